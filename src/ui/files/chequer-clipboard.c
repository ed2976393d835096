#include "config.h"

#include "ui/files/chequer-clipboard.h"

#include "formats/chequer-write.h"
#include "model/chequer-commands.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

#define TEXT_TYPE "text/plain;charset=utf-8"

/* A spreadsheet would take minutes to paste a larger table. */
#define MAX_TABLE_CELLS 250000

/* The job of the last Copy As is attached to the clipboard under this key. The next copy abandons
 * it, so that a slow one cannot land after a later one. */
#define JOB_KEY "chequer-copy"

/* Copied cells. They are on the clipboard at once, and are written out only when somebody pastes,
 * on a worker and in the one form that is asked for. */
G_DECLARE_FINAL_TYPE (ChequerCopy, chequer_copy, CHEQUER, COPY, GdkContentProvider)

struct _ChequerCopy
{
  GdkContentProvider parent_instance;

  ChequerBoard *board;
};

G_DEFINE_FINAL_TYPE (ChequerCopy, chequer_copy, GDK_TYPE_CONTENT_PROVIDER)

static const char *
get_mime_type (ChequerFormat format)
{
  return chequer_format_get_info (format)->mime_type;
}

static GdkContentFormats *
chequer_copy_ref_formats (GdkContentProvider *provider)
{
  const char *types[] = { TEXT_TYPE, "text/plain", get_mime_type (CHEQUER_FORMAT_CHEQUER),
                          get_mime_type (CHEQUER_FORMAT_HTML) };
  gboolean has_table = chequer_board_get_area (CHEQUER_COPY (provider)->board) <= MAX_TABLE_CELLS;

  return gdk_content_formats_new (types, G_N_ELEMENTS (types) - !has_table);
}

/* Text is in the plainest format that can hold the cells. */
static GBytes *
write_as (const ChequerBoard *board, const char *mime_type, GError **error)
{
  static const ChequerFormat plainest_first[] = { CHEQUER_FORMAT_TXT, CHEQUER_FORMAT_TSV,
                                                  CHEQUER_FORMAT_JSON };
  gboolean is_text = g_str_has_prefix (mime_type, "text/plain");
  gboolean is_table = g_str_equal (mime_type, get_mime_type (CHEQUER_FORMAT_HTML));
  GBytes *bytes = NULL;

  for (gsize i = 0; is_text && bytes == NULL && i < G_N_ELEMENTS (plainest_first); i++)
    bytes = chequer_write (board, &(ChequerDialect){ plainest_first[i] }, NULL, NULL);
  if (bytes == NULL)
    bytes = chequer_write (
        board, &(ChequerDialect){ is_table ? CHEQUER_FORMAT_HTML : CHEQUER_FORMAT_CHEQUER }, NULL,
        error);
  return bytes;
}

static void
write_in_thread (GTask *task, gpointer self, gpointer stream, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = write_as (CHEQUER_COPY (self)->board, g_task_get_name (task), &error);

  if (bytes != NULL &&
      g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 NULL, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
chequer_copy_write_async (GdkContentProvider *provider,
                          const char *mime_type,
                          GOutputStream *stream,
                          int priority,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (provider, cancellable, callback, user_data);

  g_task_set_name (task, mime_type);
  g_task_set_task_data (task, g_object_ref (stream), g_object_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static gboolean
chequer_copy_write_finish (GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
chequer_copy_finalize (GObject *object)
{
  chequer_board_free (CHEQUER_COPY (object)->board);

  G_OBJECT_CLASS (chequer_copy_parent_class)->finalize (object);
}

static void
chequer_copy_class_init (ChequerCopyClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_copy_finalize;
  provider_class->ref_formats = chequer_copy_ref_formats;
  provider_class->write_mime_type_async = chequer_copy_write_async;
  provider_class->write_mime_type_finish = chequer_copy_write_finish;
}

static void
chequer_copy_init (ChequerCopy *self)
{
}

void
chequer_clipboard_copy (ChequerFiles *files)
{
  g_autoptr (ChequerCopy) copy = g_object_new (chequer_copy_get_type (), NULL);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (files->window));

  copy->board = chequer_command_copy (files->editor);
  g_object_set_data (G_OBJECT (clipboard), JOB_KEY, NULL);
  gdk_clipboard_set_content (clipboard, GDK_CONTENT_PROVIDER (copy));
}

static void
on_exported (gpointer window, ChequerJob *job)
{
  ChequerFormat format = ((ChequerExportOptions *) job->data)->format;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);

  if (job->error != NULL)
    {
      chequer_show_error (window, _ ("Could Not Copy"), job->error);
    }
  else if (format == CHEQUER_FORMAT_PNG || format == CHEQUER_FORMAT_HTML)
    {
      g_autoptr (GdkContentProvider) provider =
          gdk_content_provider_new_for_bytes (get_mime_type (format), job->bytes);

      gdk_clipboard_set_content (clipboard, provider);
    }
  else
    {
      g_autofree char *text =
          g_strndup (g_bytes_get_data (job->bytes, NULL), g_bytes_get_size (job->bytes));

      gdk_clipboard_set_text (clipboard, text);
    }
}

void
chequer_clipboard_copy_as (ChequerFiles *files, ChequerFormat format)
{
  ChequerEditor *editor = files->editor;
  GtkWidget *widget = GTK_WIDGET (files->window);
  gboolean is_picture = format == CHEQUER_FORMAT_PNG;
  const ChequerPlan *plan = is_picture ? chequer_editor_get_plan (editor) : NULL;
  g_autoptr (ChequerBoard) board =
      is_picture ? chequer_board_copy (editor->board) : chequer_command_copy (editor);
  ChequerExportOptions options = {
    .format = format,
    .show = plan != NULL && (editor->show != CHEQUER_SHOW_TARGET || chequer_plan_is_feasible (plan))
                ? editor->show
                : CHEQUER_SHOW_BOARD,
    .numbering = editor->numbering,
  };
  ChequerJob *job = chequer_transfer_export (board, plan, &options, NULL, on_exported, widget);

  g_object_set_data_full (G_OBJECT (gtk_widget_get_clipboard (widget)), JOB_KEY, job,
                          (GDestroyNotify) chequer_job_abandon);
  chequer_document_add_job (editor->document, g_object_ref (job));
}
