/* Shows the figures of chequer-proof-figures.h. Every item is a focusable widget made of swatches,
 * which style.css shapes into bars, lines and dominoes. The widgets are reused from plan to plan,
 * so that the focus stays where it is while a search improves the plan. */

#include "config.h"

#include "ui/panel/chequer-proof-pane.h"

#include "core/solve/chequer-explain.h"
#include "model/chequer-editor-words.h"
#include "render/paper/chequer-symbols.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"
#include "ui/panel/chequer-proof-figures.h"

#include <glib/gi18n.h>

#define MAX_BAR_WIDTH 140
#define LOSER_OPACITY 0.7

struct _ChequerProofPane
{
  ChequerPane parent_instance;

  GtkLabel *conclusion;
  GtkLabel *key;
  GtkBox *figures;
  GtkLabel *words;

  ChequerPlan *plan; /* that is shown */
  ChequerNumbering numbering;
  ChequerSymbols symbols;
};

G_DEFINE_FINAL_TYPE (ChequerProofPane, chequer_proof_pane, CHEQUER_TYPE_PANE)

static const struct
{
  const char *css_class;
  guint max_per_line;
} layouts[] = {
  [CHEQUER_ITEM_BAR] = { "bars", 1 },
  [CHEQUER_ITEM_COLOR] = { "counts", 4 },
  [CHEQUER_ITEM_LINE] = { "lines", 8 },
  [CHEQUER_ITEM_DOMINO] = { "dominoes", 5 },
};

static void
on_item_entered (ChequerProofPane *self, GParamSpec *pspec, GtkEventController *controller)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  GtkWidget *item = gtk_event_controller_get_widget (controller);
  gboolean is_inside;

  if (chequer_pane_is_updating (self))
    return;

  g_object_get (controller, pspec->name, &is_inside, NULL);
  chequer_editor_set_spotlight (editor, is_inside ? g_object_get_data (G_OBJECT (item), "spotlight")
                                                  : NULL);
}

static void
watch (ChequerProofPane *self, GtkWidget *item, GtkEventController *controller, const char *signal)
{
  chequer_listen (self, controller, signal, G_CALLBACK (on_item_entered));
  gtk_widget_add_controller (item, controller);
}

static GtkWidget *
create_label (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* An item holds a box of two swatches and a label. */
static GtkWidget *
create_item (ChequerProofPane *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *item = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_box_append (box, g_object_new (CHEQUER_TYPE_SWATCH, NULL));
  gtk_box_append (box, g_object_new (CHEQUER_TYPE_SWATCH, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  watch (self, item, gtk_event_controller_motion_new (), "notify::contains-pointer");
  watch (self, item, gtk_event_controller_focus_new (), "notify::contains-focus");
  return item;
}

static void
show_item (ChequerProofPane *self,
           GtkWidget *widget,
           ChequerItemKind kind,
           const ChequerProofItem *item)
{
  const ChequerColor *colors = self->plan->palette.colors;
  const char *symbol = self->symbols.text[item->color];
  GtkWidget *box = gtk_widget_get_first_child (widget);
  GtkWidget *first = gtk_widget_get_first_child (box);
  GtkWidget *second = gtk_widget_get_next_sibling (first);
  GtkWidget *label = gtk_widget_get_last_child (box);
  gboolean is_line = kind == CHEQUER_ITEM_LINE;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (box),
                                  is_line ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  if (is_line)
    chequer_swatch_set_color (CHEQUER_SWATCH (first),
                              &(ChequerColor){ .rgb = colors[item->color].rgb }, item->text);
  else
    chequer_swatch_set_color (CHEQUER_SWATCH (first), &colors[item->color], symbol);
  chequer_swatch_set_color (CHEQUER_SWATCH (second), &colors[item->second_color],
                            kind == CHEQUER_ITEM_DOMINO ? self->symbols.text[item->second_color]
                                                        : "");
  gtk_widget_set_visible (second, kind != CHEQUER_ITEM_COLOR);
  gtk_widget_set_size_request (second, (int) (item->length * MAX_BAR_WIDTH), -1);
  gtk_widget_set_visible (label, !is_line && item->text != NULL);
  chequer_label_update (GTK_LABEL (label), item->text != NULL ? item->text : "");

  chequer_widget_set_css_class (widget, "marked", item->is_marked);
  chequer_widget_set_title (widget, item->description);
  g_object_set_data_full (G_OBJECT (widget), "spotlight",
                          g_memdup2 (&item->spotlight, sizeof item->spotlight), g_free);
}

/* A figure is a box of a title, a flow box of items, and a note on those left out. */
static GtkWidget *
append_figure (ChequerProofPane *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *title = create_label ("heading");
  GtkWidget *items = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (items), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  title, NULL, -1);
  gtk_box_append (box, title);
  gtk_box_append (box, items);
  gtk_box_append (box, create_label ("caption"));
  gtk_box_append (self->figures, GTK_WIDGET (box));
  return GTK_WIDGET (box);
}

static void
show_figure (ChequerProofPane *self, GtkWidget *box, const ChequerProofFigure *figure)
{
  GtkWidget *title = gtk_widget_get_first_child (box);
  GtkFlowBox *items = GTK_FLOW_BOX (gtk_widget_get_next_sibling (title));
  GtkWidget *note = gtk_widget_get_last_child (box);
  int n_items = (int) figure->items->len;
  GtkFlowBoxChild *surplus;

  chequer_label_update (GTK_LABEL (title), figure->title);
  chequer_label_printf (
      GTK_LABEL (note),
      figure->kind == CHEQUER_ITEM_BAR
          ? ngettext ("and %'d other color", "and %'d other colors", figure->n_omitted)
          : ngettext ("and %'d more", "and %'d more", figure->n_omitted),
      figure->n_omitted);
  gtk_widget_set_css_classes (title,
                              (const char *[]){ figure->is_loser ? "caption" : "heading", NULL });
  gtk_widget_set_visible (GTK_WIDGET (items), n_items > 0);
  gtk_widget_set_opacity (box, figure->is_loser ? LOSER_OPACITY : 1);
  gtk_widget_set_visible (note, figure->n_omitted > 0);
  gtk_widget_set_css_classes (box, (const char *[]){ layouts[figure->kind].css_class, NULL });
  gtk_flow_box_set_max_children_per_line (items, layouts[figure->kind].max_per_line);

  for (int i = 0; i < n_items; i++)
    {
      if (gtk_flow_box_get_child_at_index (items, i) == NULL)
        gtk_flow_box_append (items, create_item (self));
      show_item (self, GTK_WIDGET (gtk_flow_box_get_child_at_index (items, i)), figure->kind,
                 &g_array_index (figure->items, ChequerProofItem, i));
    }
  while ((surplus = gtk_flow_box_get_child_at_index (items, n_items)) != NULL)
    gtk_flow_box_remove (items, GTK_WIDGET (surplus));
}

static void
show_figures (ChequerProofPane *self, const ChequerBoard *board)
{
  g_autoptr (GArray) figures = chequer_proof_list_figures (self->plan, board, self->numbering);
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self->figures));
  const char *key = chequer_proof_get_key (self->plan);

  chequer_label_update (self->key, key != NULL ? key : "");
  gtk_widget_set_visible (GTK_WIDGET (self->key), key != NULL);
  chequer_palette_get_symbols (&self->plan->palette, &self->symbols);
  for (guint i = 0; i < figures->len; i++, box = gtk_widget_get_next_sibling (box))
    {
      if (box == NULL)
        box = append_figure (self);
      show_figure (self, box, &g_array_index (figures, ChequerProofFigure, i));
    }
  while (box != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (box);

      gtk_box_remove (self->figures, box);
      box = next;
    }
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
  chequer_label_update (self->words, parts[1] != NULL ? parts[1] : "");
  gtk_widget_set_visible (GTK_WIDGET (self->words), parts[1] != NULL);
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
  gtk_widget_set_visible (GTK_WIDGET (self->key), has_proof);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), has_proof);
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
  if (has_proof)
    show_figures (self, editor->board);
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
  self->key = GTK_LABEL (create_label ("remark"));
  self->figures = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  self->words = GTK_LABEL (create_label ("words"));
  gtk_label_set_selectable (self->words, TRUE);
  gtk_box_append (box, GTK_WIDGET (self->conclusion));
  gtk_box_append (box, GTK_WIDGET (self->key));
  gtk_box_append (box, GTK_WIDGET (self->figures));
  gtk_box_append (box, GTK_WIDGET (self->words));
  gtk_widget_add_css_class (GTK_WIDGET (box), "proof");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
