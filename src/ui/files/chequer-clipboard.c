#include "config.h"

#include "ui/files/chequer-clipboard.h"

#include "formats/chequer-write.h"
#include "model/chequer-commands.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

#define TEXT_TYPE "text/plain;charset=utf-8"

/* A spreadsheet would take minutes to paste a larger table. */
#define MAX_TABLE_CELLS 250000

/* The forms in which a board is offered; any may be NULL. */
typedef struct
{
  ChequerBoard *board;
  GBytes *text;
  GBytes *whole;
  GBytes *table;
  GBytes *picture;
} Copy;

static void
add_form (GPtrArray *providers, ChequerFormat format, GBytes *bytes)
{
  if (bytes != NULL)
    g_ptr_array_add (providers, gdk_content_provider_new_for_bytes (
                                    chequer_format_get_info (format)->mime_type, bytes));
}

static void
offer (GtkWidget *widget, const Copy *copy, const GError *error)
{
  g_autoptr (GPtrArray) providers = g_ptr_array_new ();
  g_autoptr (GdkContentProvider) provider = NULL;

  if (error != NULL)
    {
      chequer_show_error (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Could Not Copy"), error);
      return;
    }

  /* As a string, it is also offered under the older names for text. */
  if (copy->text != NULL)
    {
      g_autofree char *text =
          g_strndup (g_bytes_get_data (copy->text, NULL), g_bytes_get_size (copy->text));

      g_ptr_array_add (providers, gdk_content_provider_new_for_bytes (TEXT_TYPE, copy->text));
      g_ptr_array_add (providers, gdk_content_provider_new_typed (G_TYPE_STRING, text));
    }
  add_form (providers, CHEQUER_FORMAT_CHEQUER, copy->whole);
  add_form (providers, CHEQUER_FORMAT_HTML, copy->table);
  add_form (providers, CHEQUER_FORMAT_PNG, copy->picture);

  provider =
      gdk_content_provider_new_union ((GdkContentProvider **) providers->pdata, providers->len);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), provider);
}

static gboolean
copy_run (gpointer data, ChequerProgress *progress, GError **error)
{
  static const ChequerFormat plainest_first[] = { CHEQUER_FORMAT_TXT, CHEQUER_FORMAT_TSV,
                                                  CHEQUER_FORMAT_JSON };
  Copy *copy = data;

  copy->whole =
      chequer_write (copy->board, &(ChequerDialect){ CHEQUER_FORMAT_CHEQUER }, progress, error);
  for (gsize i = 0; copy->whole != NULL && copy->text == NULL && i < G_N_ELEMENTS (plainest_first);
       i++)
    copy->text =
        chequer_write (copy->board, &(ChequerDialect){ plainest_first[i] }, progress, NULL);
  if (copy->text == NULL && copy->whole != NULL)
    copy->text = g_bytes_ref (copy->whole);
  if (chequer_board_get_area (copy->board) <= MAX_TABLE_CELLS)
    copy->table =
        chequer_write (copy->board, &(ChequerDialect){ CHEQUER_FORMAT_HTML }, progress, NULL);
  return copy->whole != NULL && chequer_progress_report (progress, 1, error);
}

static void
copy_done (gpointer widget, gpointer data, const GError *error)
{
  offer (widget, data, error);
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  chequer_board_free (copy->board);
  g_clear_pointer (&copy->whole, g_bytes_unref);
  g_clear_pointer (&copy->text, g_bytes_unref);
  g_clear_pointer (&copy->table, g_bytes_unref);
  g_free (copy);
}

/* Takes @job over. A slow copy must not land after a later one. */
static void
follow_copy (GtkWidget *widget, ChequerEditor *editor, ChequerJob *job)
{
  g_object_set_data_full (G_OBJECT (gtk_widget_get_clipboard (widget)), "chequer-copy", job,
                          (GDestroyNotify) chequer_job_abandon);
  chequer_document_add_job (chequer_editor_get_document (editor), g_object_ref (job));
}

void
chequer_clipboard_copy (GtkWidget *widget, ChequerEditor *editor)
{
  static const ChequerJobKind kind = { copy_run, copy_done, copy_free };
  Copy *copy = g_new0 (Copy, 1);

  copy->board = chequer_command_copy (editor);
  follow_copy (widget, editor, chequer_job_start (&kind, _ ("Copying…"), widget, copy));
}

static void
on_text_made (gpointer widget, GFile *file, GBytes *bytes, const GError *error)
{
  offer (widget, &(Copy){ .text = bytes }, error);
}

static void
on_table_made (gpointer widget, GFile *file, GBytes *bytes, const GError *error)
{
  offer (widget, &(Copy){ .table = bytes }, error);
}

static void
on_picture_made (gpointer widget, GFile *file, GBytes *bytes, const GError *error)
{
  offer (widget, &(Copy){ .picture = bytes }, error);
}

void
chequer_clipboard_copy_as (GtkWidget *widget,
                           ChequerEditor *editor,
                           ChequerFormat format,
                           ChequerShow show)
{
  gboolean is_picture = format == CHEQUER_FORMAT_PNG;
  const ChequerPlan *plan = is_picture ? chequer_editor_get_plan (editor) : NULL;
  g_autoptr (ChequerBoard) board = is_picture
                                       ? chequer_board_copy (chequer_editor_get_board (editor))
                                       : chequer_command_copy (editor);
  ChequerExportOptions options = {
    .format = format,
    .show = plan != NULL && (show != CHEQUER_SHOW_TARGET || chequer_plan_is_feasible (plan))
                ? show
                : CHEQUER_SHOW_BOARD,
    .numbering = chequer_editor_get_numbering (editor),
  };
  ChequerWriteFunc made = is_picture                      ? on_picture_made
                          : format == CHEQUER_FORMAT_HTML ? on_table_made
                                                          : on_text_made;

  follow_copy (widget, editor, chequer_transfer_export (board, plan, &options, NULL, made, widget));
}
