#include "config.h"

#include "ui/judge/chequer-verdict-bar.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerVerdictBar
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkWidget *output_box;
  GtkLabel *output;

  ChequerBoard *board;
};

G_DEFINE_FINAL_TYPE (ChequerVerdictBar, chequer_verdict_bar, ADW_TYPE_BIN)

static void
on_opened (ChequerVerdictBar *self, ChequerDocument *document)
{
  gboolean is_failure = chequer_board_equal (self->board, chequer_document_get_board (document));

  gtk_widget_set_visible (GTK_WIDGET (self), is_failure);
  if (is_failure)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-proof", NULL);
}

/* After an edit the numbers are no longer about the board in sight. Hiding the bar would move the
 * board under the pointer, so they are dimmed. */
static void
on_changed (ChequerVerdictBar *self, const ChequerDelta *delta, ChequerDocument *document)
{
  gtk_widget_set_sensitive (
      GTK_WIDGET (self->heading),
      chequer_board_equal (self->board, chequer_document_get_board (document)));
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

GtkWidget *
chequer_verdict_bar_new (ChequerDocument *document, const ChequerVerdict *verdict)
{
  ChequerVerdictBar *self = g_object_new (CHEQUER_TYPE_VERDICT_BAR, NULL);
  g_autofree char *fault = chequer_verdict_describe_fault (verdict);
  g_autofree char *output =
      g_strstrip (g_strjoin ("\n", verdict->run->out, verdict->run->err, NULL));
  int answer = (int) verdict->plan->cost;

  if (verdict->answer != NULL)
    chequer_label_printf (self->heading, _ ("Your program says %s; the answer is %d"),
                          verdict->answer, answer);
  else
    /* Translators: %s is a sentence such as “The program passed the time limit”. */
    chequer_label_printf (self->heading, _ ("%s; the answer is %d"), fault, answer);
  chequer_label_printf (self->output, "%s\n%s", _ ("It printed:"), output);
  gtk_widget_set_visible (self->output_box, *output != '\0');

  self->board = chequer_board_copy (verdict->board);
  chequer_listen (self, document, "opened", G_CALLBACK (on_opened));
  chequer_listen (self, document, "changed", G_CALLBACK (on_changed));
  chequer_listen (self, document, "replaced", G_CALLBACK (gtk_widget_hide));
  return GTK_WIDGET (self);
}
