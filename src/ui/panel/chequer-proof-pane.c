#include "config.h"

#include "ui/panel/chequer-proof-pane.h"

#include "core/solve/chequer-explain.h"
#include "model/chequer-editor-words.h"
#include "ui/chequer-widgets.h"
#include "ui/panel/chequer-proof-figures.h"

struct _ChequerProofPane
{
  ChequerPane parent_instance;

  GtkLabel *conclusion;
  AdwBin *figures;
  GtkLabel *words;

  ChequerPlan *plan; /* that is shown */
  ChequerNumbering numbering;
};

G_DEFINE_FINAL_TYPE (ChequerProofPane, chequer_proof_pane, CHEQUER_TYPE_PANE)

static GtkWidget *
create_label (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* The first paragraph is the conclusion, which stands above the figures. */
static void
show_words (ChequerProofPane *self, const char *words)
{
  g_autoptr (GString) spaced = g_string_new (words);
  g_auto (GStrv) parts = NULL;

  g_string_replace (spaced, "\n", "\n\n", 0);
  g_string_replace (spaced, " + ", "\u00a0+\u00a0", 0);
  g_string_replace (spaced, " = ", "\u00a0=\u00a0", 0);
  parts = g_strsplit (spaced->str, "\n\n", 2);
  chequer_label_update (self->conclusion, parts[0]);
  chequer_label_show (self->words, parts[1]);
}

static void
chequer_proof_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerProofPane *self = CHEQUER_PROOF_PANE (pane);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  ChequerNumbering numbering = editor->numbering;
  gboolean is_waiting = chequer_editor_awaits_plan (editor);
  gboolean has_proof = plan != NULL && chequer_plan_is_feasible (plan);
  g_autofree char *words = NULL;

  chequer_widget_set_css_class (self, "dim-label", is_waiting);
  if (is_waiting || !editor->shows_proof ||
      (plan != NULL && plan == self->plan && numbering.first == self->numbering.first &&
       numbering.corner == self->numbering.corner))
    return;

  if (!chequer_rect_is_empty (editor->spotlight.area))
    chequer_editor_set_spotlight (editor, NULL);
  g_clear_pointer (&self->plan, chequer_plan_unref);
  adw_bin_set_child (self->figures, has_proof ? chequer_proof_figures_new (editor) : NULL);
  if (plan == NULL)
    {
      show_words (self, chequer_editor_explain_no_plan (editor));
      return;
    }

  self->plan = chequer_plan_ref (plan);
  self->numbering = numbering;
  words = chequer_explain_beside_figures (plan, editor->board, numbering);
  show_words (self, words);
  chequer_widget_set_css_class (self->conclusion, "heading", has_proof);
}

static void
chequer_proof_pane_finalize (GObject *object)
{
  g_clear_pointer (&CHEQUER_PROOF_PANE (object)->plan, chequer_plan_unref);

  G_OBJECT_CLASS (chequer_proof_pane_parent_class)->finalize (object);
}

static void
chequer_proof_pane_class_init (ChequerProofPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_proof_pane_finalize;
  CHEQUER_PANE_CLASS (klass)->update = chequer_proof_pane_update;
}

static void
chequer_proof_pane_init (ChequerProofPane *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));

  self->conclusion = GTK_LABEL (create_label ("heading"));
  self->figures = ADW_BIN (adw_bin_new ());
  self->words = GTK_LABEL (create_label ("words"));
  gtk_label_set_selectable (self->words, TRUE);
  gtk_box_append (box, GTK_WIDGET (self->conclusion));
  gtk_box_append (box, GTK_WIDGET (self->figures));
  gtk_box_append (box, GTK_WIDGET (self->words));
  gtk_widget_add_css_class (GTK_WIDGET (box), "proof");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
