#include "config.h"

#include "ui/files/chequer-print.h"

#include "model/chequer-editor-words.h"
#include "render/paper/chequer-worksheet.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  ChequerScene scene; /* owns its board and plan */
  char *title;
  ChequerWorksheet *worksheet;
} Printing;

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  g_clear_pointer (&printing->worksheet, chequer_worksheet_free);
  chequer_board_free ((ChequerBoard *) printing->scene.board);
  chequer_plan_unref ((ChequerPlan *) printing->scene.plan);
  g_free (printing->title);
  g_free (printing);
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  GError *error = NULL;

  g_clear_pointer (&printing->worksheet, chequer_worksheet_free);
  printing->worksheet = chequer_worksheet_new (&printing->scene, printing->title,
                                               gtk_print_context_get_width (context),
                                               gtk_print_context_get_height (context));

  gtk_print_operation_set_n_pages (operation, chequer_worksheet_count_pages (printing->worksheet));
  if (!chequer_worksheet_check (printing->worksheet, &error))
    chequer_print_fail (operation, error);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *printing)
{
  chequer_worksheet_draw_page (printing->worksheet, gtk_print_context_get_cairo_context (context),
                               page);
}

GtkPrintOperation *
chequer_print_operation_new_blank (const char *title)
{
  return g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", title, "unit", GTK_UNIT_POINTS,
                       "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
}

GtkPrintOperation *
chequer_print_operation_new (const ChequerScene *scene, const char *title)
{
  GtkPrintOperation *operation = chequer_print_operation_new_blank (title);
  Printing *printing = g_new0 (Printing, 1);

  printing->scene = *scene;
  printing->scene.board = chequer_board_copy (scene->board);
  printing->scene.plan = chequer_plan_ref (scene->plan);
  printing->title = g_strdup (title);
  g_object_set_data_full (G_OBJECT (operation), "printing", printing, printing_free);

  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), printing);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), printing);
  return operation;
}

void
chequer_print_fail (GtkPrintOperation *operation, GError *error)
{
  g_object_set_data_full (G_OBJECT (operation), "error", error, (GDestroyNotify) g_error_free);
  gtk_print_operation_cancel (operation);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
  g_autoptr (GError) error = g_object_steal_data (G_OBJECT (operation), "error");

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR && error == NULL)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    chequer_show_error (parent, _ ("Could Not Print"), error);
}

void
chequer_print_run (GtkPrintOperation *operation, GtkWindow *parent)
{
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

void
chequer_print (GtkWindow *parent, ChequerEditor *editor, ChequerShow show)
{
  g_autoptr (GtkPrintOperation) operation = NULL;
  ChequerScene scene = {
    .board = chequer_editor_get_board (editor),
    .plan = chequer_editor_get_plan (editor),
    .show = show,
    .theme = &chequer_plain_theme,
    .numbering = chequer_editor_get_numbering (editor),
  };

  if (scene.plan == NULL)
    {
      chequer_editor_notice (editor, chequer_editor_explain_no_plan (editor));
      return;
    }

  operation = chequer_print_operation_new (
      &scene, chequer_document_get_title (chequer_editor_get_document (editor)));
  chequer_print_run (operation, parent);
}
