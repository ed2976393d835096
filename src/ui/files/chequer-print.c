#include "config.h"

#include "ui/files/chequer-print.h"

#include "io/chequer-export.h"
#include "model/chequer-editor-words.h"
#include "render/paper/chequer-puzzle-sheet.h"
#include "render/paper/chequer-worksheet.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

/* How long the main thread rests each time that GTK asks whether the pages are ready. It asks from
 * an idle handler, which would otherwise spin. */
#define POLL_MICROSECONDS 2000

typedef struct
{
  ChequerJob *job;
  ChequerRunFunc lay_out;
  ChequerPages *pages; /* once the job is done */
  GError *error;
} Printing;

/* The job's data. It is apart from Printing, since the job may outlast the operation. */
typedef struct
{
  ChequerScene scene;
  ChequerPuzzleOrder order;
  ChequerPoint size;
  ChequerPages *pages;
} Layout;

static void
layout_free (gpointer data)
{
  g_clear_pointer (&((Layout *) data)->pages, chequer_pages_free);
  g_free (data);
}

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  chequer_job_abandon (printing->job);
  g_clear_pointer (&printing->pages, chequer_pages_free);
  g_clear_error (&printing->error);
  g_free (printing);
}

static gboolean
lay_out_worksheet (ChequerJob *job, GError **error)
{
  Layout *layout = job->data;
  g_autoptr (ChequerBackdrop) backdrop = NULL;

  if (layout->scene.show == CHEQUER_SHOW_PHOTO)
    {
      layout->scene.backdrop = backdrop = chequer_export_make_backdrop (
          job->board, &(ChequerExportOptions){ CHEQUER_FORMAT_PDF }, &job->progress, error);
      if (backdrop == NULL)
        return FALSE;
    }

  layout->pages = chequer_worksheet_new (&layout->scene, job->name, layout->size, error);
  return layout->pages != NULL;
}

static gboolean
lay_out_puzzles (ChequerJob *job, GError **error)
{
  Layout *layout = job->data;

  layout->pages = chequer_puzzle_sheet_new (&layout->order, layout->size, &job->progress, error);
  return layout->pages != NULL;
}

static void
on_laid_out (gpointer operation, ChequerJob *job)
{
  Printing *printing = g_object_get_data (operation, "printing");

  printing->error = g_steal_pointer (&job->error);
  if (printing->error != NULL)
    {
      gtk_print_operation_cancel (operation);
      return;
    }

  printing->pages = g_steal_pointer (&((Layout *) job->data)->pages);
  gtk_print_operation_set_n_pages (operation, printing->pages->n_pages);
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  Layout *layout = printing->job->data;

  layout->size.x = gtk_print_context_get_width (context);
  layout->size.y = gtk_print_context_get_height (context);
  chequer_job_start (printing->job, NULL, printing->lay_out, on_laid_out, operation);
}

static gboolean
on_paginate (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  g_usleep (POLL_MICROSECONDS);
  return printing->pages != NULL;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *printing)
{
  chequer_pages_draw (printing->pages, gtk_print_context_get_cairo_context (context), page);
}

/* Takes over @job, which has not been started. */
static GtkPrintOperation *
create_operation (ChequerJob *job, ChequerRunFunc lay_out, const Layout *layout)
{
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", job->name, "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
  Printing *printing = g_new (Printing, 1);

  *printing = (Printing){ job, lay_out };
  chequer_job_set_data (job, g_memdup2 (layout, sizeof *layout), layout_free);
  g_object_set_data_full (G_OBJECT (operation), "printing", printing, printing_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), printing);
  g_signal_connect (operation, "paginate", G_CALLBACK (on_paginate), printing);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), printing);
  return operation;
}

GtkPrintOperation *
chequer_print_operation_new (const ChequerScene *scene, const char *title)
{
  ChequerJob *job = chequer_job_new (scene->board, scene->plan);
  Layout layout = { *scene };

  layout.scene.board = job->board;
  job->name = g_strdup (title);
  return create_operation (job, lay_out_worksheet, &layout);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
  Printing *printing = g_object_get_data (G_OBJECT (operation), "printing");

  chequer_job_cancel (printing->job);
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR && printing->error == NULL)
    gtk_print_operation_get_error (operation, &printing->error);
  if (printing->error != NULL)
    chequer_show_error (parent, _ ("Could Not Print"), printing->error);
}

static void
run_dialog (GtkPrintOperation *operation, GtkWindow *parent)
{
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

void
chequer_print (ChequerFiles *files)
{
  ChequerEditor *editor = files->editor;
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autofree char *title = chequer_document_dup_heading (editor->document);
  ChequerScene scene;

  chequer_commit_typed_number (files->window);
  scene = (ChequerScene){
    .board = editor->board,
    .plan = chequer_editor_get_plan (editor),
    .show = chequer_editor_follows_rows (editor) ? CHEQUER_SHOW_BOARD : editor->show,
    .theme = &chequer_plain_theme,
    .numbering = editor->numbering,
  };
  if (scene.plan == NULL && scene.show != CHEQUER_SHOW_BOARD)
    {
      chequer_editor_notice (editor, chequer_editor_explain_no_plan (editor));
      return;
    }

  operation = chequer_print_operation_new (&scene, title);
  run_dialog (operation, files->window);
}

void
chequer_print_puzzles (GtkWindow *parent, const ChequerPuzzleOrder *order)
{
  ChequerJob *job = chequer_job_new (NULL, NULL);
  g_autoptr (GtkPrintOperation) operation = NULL;

  job->name = g_strdup (_ ("Puzzles"));
  operation = create_operation (job, lay_out_puzzles, &(Layout){ .order = *order });
  run_dialog (operation, parent);
}
