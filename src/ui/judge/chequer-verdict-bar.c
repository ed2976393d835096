#include "config.h"

#include "ui/judge/chequer-verdict-bar.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerVerdictBar
{
  ChequerPane parent_instance;

  GtkLabel *heading;
  GtkWidget *output_box;
  GtkLabel *output;

  ChequerBoard *board; /* as it was opened */
};

G_DEFINE_FINAL_TYPE (ChequerVerdictBar, chequer_verdict_bar, CHEQUER_TYPE_PANE)

static void
on_opened (ChequerVerdictBar *self, ChequerDocument *document)
{
  const ChequerBoard *board = document->board;
  g_auto (GStrv) parts = NULL;

  g_clear_pointer (&self->board, chequer_board_free);
  gtk_widget_set_visible (GTK_WIDGET (self), board->verdict != NULL && *board->verdict != '\0');
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  self->board = chequer_board_copy (board);
  parts = g_strsplit (board->verdict, "\n", 2);
  gtk_label_set_text (self->heading, parts[0]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->heading), TRUE);
  gtk_widget_set_visible (self->output_box, parts[1] != NULL);
  if (parts[1] != NULL)
    chequer_label_printf (self->output, "%s\n%s", _ ("It printed:"), g_strchug (parts[1]));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-proof", NULL);
}

/* After an edit the numbers are no longer about the board in sight. Hiding the bar would move the
 * board under the pointer, so they are dimmed. */
static void
on_changed (ChequerVerdictBar *self, const ChequerDelta *delta, ChequerDocument *document)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->heading),
                            chequer_board_equal (self->board, document->board));
}

static void
chequer_verdict_bar_attach (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerDocument *document = editor->document;

  chequer_listen (pane, document, "opened", G_CALLBACK (on_opened));
  chequer_listen (pane, document, "changed", G_CALLBACK (on_changed));
  chequer_listen (pane, document, "replaced", G_CALLBACK (gtk_widget_hide));
}

static void
chequer_verdict_bar_finalize (GObject *object)
{
  chequer_board_free (CHEQUER_VERDICT_BAR (object)->board);

  G_OBJECT_CLASS (chequer_verdict_bar_parent_class)->finalize (object);
}

static void
chequer_verdict_bar_class_init (ChequerVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_verdict_bar_finalize;
  CHEQUER_PANE_CLASS (klass)->attach = chequer_verdict_bar_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-verdict-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerVerdictBar, heading);
  gtk_widget_class_bind_template_child (widget_class, ChequerVerdictBar, output_box);
  gtk_widget_class_bind_template_child (widget_class, ChequerVerdictBar, output);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
chequer_verdict_bar_init (ChequerVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
