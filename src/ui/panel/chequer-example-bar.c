#include "config.h"

#include "ui/panel/chequer-example-bar.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerExampleBar
{
  ChequerPane parent_instance;

  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *title;
  GtkLabel *expected;

  guint index; /* of the example that the board is, or was before it was edited */
};

G_DEFINE_FINAL_TYPE (ChequerExampleBar, chequer_example_bar, CHEQUER_TYPE_PANE)

static const ChequerChoice *
get_example (const ChequerImportSource *page, guint index)
{
  return &g_array_index (page->choices, ChequerChoice, index);
}

/* The example is found by its cells, so that the bar follows Undo. Returns whether there is one. */
static gboolean
find_example (ChequerExampleBar *self, const ChequerImportSource *page, const ChequerBoard *board)
{
  self->index = MIN (self->index, page->choices->len - 1);
  for (guint i = 0; i < page->choices->len; i++)
    {
      guint index = (self->index + i) % page->choices->len;

      if (chequer_board_same_cells (board, get_example (page, index)->reading->board))
        {
          self->index = index;
          return TRUE;
        }
    }
  return FALSE;
}

static void
show_expected (ChequerExampleBar *self, gint64 answer, const ChequerPlan *plan)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, answer);
  gboolean agrees = plan != NULL && plan->cost == answer;

  /* Translators: %s is the answer that a contest problem gives for its example. */
  chequer_label_printf (self->expected, agrees ? _ ("Expected %s ✓") : _ ("Expected %s"), number);
  chequer_widget_set_css_class (self->expected, "success", agrees);
  chequer_widget_set_css_class (self->expected, "warning", plan != NULL && !agrees);
}

static void
chequer_example_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerExampleBar *self = CHEQUER_EXAMPLE_BAR (pane);
  const ChequerImportSource *page = editor->page;
  const ChequerChoice *example;
  gboolean is_unedited;

  chequer_widget_show_if (GTK_WIDGET (self), page != NULL);
  if (page == NULL)
    return;

  is_unedited = find_example (self, page, editor->board);
  example = get_example (page, self->index);
  chequer_label_printf (self->title, _ ("Example %d of %d"), example->options.board,
                        page->n_boards);
  gtk_widget_set_sensitive (self->previous_button, self->index > 0);
  gtk_widget_set_sensitive (self->next_button, self->index + 1 < page->choices->len);

  /* The line stays even when it is empty, so that nothing below it moves at the first edit. */
  if (is_unedited && example->reading->has_stated_answer)
    show_expected (self, example->reading->stated_answer, chequer_editor_get_plan (editor));
  else
    chequer_label_update (self->expected, "");
}

static void
on_clicked (ChequerExampleBar *self, GtkWidget *button)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  ChequerDocument *document = editor->document;
  g_autoptr (ChequerOrigin) origin = chequer_origin_copy (document->origin);
  gboolean was_modified = chequer_document_get_modified (document);

  self->index += button == self->next_button ? 1 : -1;
  chequer_editor_select (editor, (ChequerRect){ 0 });
  chequer_editor_apply (
      editor, &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD,
                              .source = get_example (editor->page, self->index)->reading->board });

  /* Another example of the same file is nothing to save. */
  if (origin != NULL && !was_modified)
    chequer_document_mark_saved (document, chequer_document_get_revision (document), origin);
  chequer_pane_update (self);
}

static void
chequer_example_bar_class_init (ChequerExampleBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_example_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-example-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerExampleBar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerExampleBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerExampleBar, title);
  gtk_widget_class_bind_template_child (widget_class, ChequerExampleBar, expected);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
chequer_example_bar_init (ChequerExampleBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
