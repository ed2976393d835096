#include "config.h"

#include "ui/files/chequer-clipboard.h"

#include "formats/chequer-write.h"
#include "model/chequer-commands.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

#define TEXT_TYPE "text/plain;charset=utf-8"
#define OWN_TYPE "application/x-chequer"

typedef struct
{
  ChequerBoard *board;
  GBytes *whole;
  GBytes *text;
} Copy;

static void
offer (GtkWidget *widget, GBytes *bytes, const char *mime_type, GBytes *whole)
{
  GdkContentProvider *providers[3] = { gdk_content_provider_new_for_bytes (mime_type, bytes) };
  g_autoptr (GdkContentProvider) provider = NULL;
  gsize n_providers = 1;

  /* As a string, it is also offered under the older names for text. */
  if (g_str_equal (mime_type, TEXT_TYPE))
    {
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      providers[n_providers++] = gdk_content_provider_new_typed (G_TYPE_STRING, text);
    }
  if (whole != NULL)
    providers[n_providers++] = gdk_content_provider_new_for_bytes (OWN_TYPE, whole);

  provider = gdk_content_provider_new_union (providers, n_providers);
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
  return copy->whole != NULL && chequer_progress_report (progress, 1, error);
}

static void
complain (GtkWidget *widget, const GError *error)
{
  chequer_show_error (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Could Not Copy"), error);
}

static void
copy_done (gpointer widget, gpointer data, const GError *error)
{
  Copy *copy = data;

  if (error != NULL)
    complain (widget, error);
  else
    offer (widget, copy->text != NULL ? copy->text : copy->whole, TEXT_TYPE, copy->whole);
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  chequer_board_free (copy->board);
  g_clear_pointer (&copy->whole, g_bytes_unref);
  g_clear_pointer (&copy->text, g_bytes_unref);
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
  if (error != NULL)
    complain (widget, error);
  else
    offer (widget, bytes, TEXT_TYPE, NULL);
}

static void
on_picture_made (gpointer widget, GFile *file, GBytes *bytes, const GError *error)
{
  if (error != NULL)
    complain (widget, error);
  else
    offer (widget, bytes, chequer_format_get_info (CHEQUER_FORMAT_PNG)->mime_type, NULL);
}

static void
on_table_made (gpointer widget, GFile *file, GBytes *bytes, const GError *error)
{
  if (error != NULL)
    complain (widget, error);
  else
    offer (widget, bytes, chequer_format_get_info (CHEQUER_FORMAT_HTML)->mime_type, NULL);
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
    .first_number = chequer_editor_get_first_number (editor),
  };

  follow_copy (widget, editor,
               chequer_transfer_export (board, plan, &options, NULL,
                                        is_picture ? on_picture_made : on_text_made, widget));
}
