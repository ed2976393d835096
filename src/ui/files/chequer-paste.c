/* Programs offer what is copied in several forms, and the best one is not always the first: a
 * spreadsheet offers its cells as a table, a picture and text, and a browser offers a picture with
 * its address. So the forms are fetched one after another, best first, until one will do. */

#include "config.h"

#include "ui/files/chequer-paste.h"

#include "formats/chequer-format-table.h"
#include "formats/sheet/chequer-workbook.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

typedef enum
{
  FORM_NATIVE,
  FORM_FILES,
  FORM_TABLE,
  FORM_PICTURE,
  FORM_TEXT,
  N_FORMS,
} Form;

/* One paste or drop on its way in. */
typedef struct
{
  GWeakRef files;
  ChequerOpenFunc open;
  GObject *source; /* a GdkClipboard or a GdkDrop */
  GdkContentFormats *offered;
  Form form;
  GBytes *table;
  GBytes *bytes;   /* of any other form */
  GSList *dropped; /* the files */
  GError *error;   /* the last */
} Receipt;

static void
receipt_free (gpointer data)
{
  Receipt *receipt = data;

  g_weak_ref_clear (&receipt->files);
  g_object_unref (receipt->source);
  gdk_content_formats_unref (receipt->offered);
  g_clear_pointer (&receipt->table, g_bytes_unref);
  g_clear_pointer (&receipt->bytes, g_bytes_unref);
  g_slist_free_full (receipt->dropped, g_object_unref);
  g_clear_error (&receipt->error);
  g_free (receipt);
}

/* Files and text are left to GTK to convert; the rest goes to our readers as it is. */
static GdkContentFormats *
list_formats (Form form)
{
  GdkContentFormatsBuilder *builder = gdk_content_formats_builder_new ();

  if (form == FORM_FILES || form == FORM_TEXT)
    gdk_content_formats_builder_add_gtype (builder,
                                           form == FORM_FILES ? GDK_TYPE_FILE_LIST : G_TYPE_STRING);
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if ((form == FORM_NATIVE && info->kind == CHEQUER_KIND_NATIVE) ||
        (form == FORM_TABLE && info->format == CHEQUER_FORMAT_HTML) ||
        (form == FORM_PICTURE && info->kind == CHEQUER_KIND_PICTURE && info->read != NULL))
      gdk_content_formats_builder_add_mime_type (builder, info->mime_type);
  return gdk_content_formats_builder_free_to_formats (builder);
}

/* A table wins over its text only by its fills, and never over a problem page that is laid out
 * with tables. */
static gboolean
choose_run (ChequerJob *job, GError **error)
{
  Receipt *receipt = job->data;
  ChequerProgress *progress = &job->progress;
  g_autoptr (ChequerWorkbook) workbook = chequer_workbook_load (receipt->table, progress, NULL);
  g_autoptr (ChequerReading) text = chequer_read (receipt->bytes, NULL, progress, NULL);
  g_autoptr (GArray) blocks = NULL;
  const ChequerReadOptions by_fill = { .sheet.by = CHEQUER_SHEET_BY_FILL };
  guint likeliest;

  if (workbook != NULL)
    blocks = chequer_workbook_find_boards (workbook, &by_fill, &likeliest, progress, NULL);
  if (blocks == NULL || blocks->len == 0 || (text != NULL && text->has_stated_answer))
    g_clear_pointer (&receipt->table, g_bytes_unref);
  return chequer_progress_report (progress, 1, error);
}

static void
deliver (ChequerFiles *files, Receipt *receipt)
{
  if (receipt->table != NULL || receipt->bytes != NULL)
    chequer_files_paste (files, receipt->table != NULL ? receipt->table : receipt->bytes);
  else if (receipt->dropped != NULL)
    receipt->open (files, receipt->dropped->data);
  else
    chequer_editor_notice (files->editor, receipt->error != NULL
                                              ? receipt->error->message
                                              : _ ("There is no board to paste"));

  for (GSList *other = g_slist_next (receipt->dropped); other != NULL; other = other->next)
    g_application_open (g_application_get_default (), (GFile **) &other->data, 1, "");
}

static void
choose_done (gpointer files, ChequerJob *job)
{
  if (job->error == NULL)
    deliver (files, job->data);
}

static void
finish (Receipt *receipt)
{
  g_autoptr (ChequerFiles) files = g_weak_ref_get (&receipt->files);

  if (GDK_IS_DROP (receipt->source))
    gdk_drop_finish (GDK_DROP (receipt->source), receipt->error == NULL ? GDK_ACTION_COPY : 0);

  if (files != NULL && receipt->table != NULL && receipt->bytes != NULL)
    {
      ChequerJob *job = chequer_job_new (NULL, NULL);

      chequer_job_set_data (job, receipt, receipt_free);
      chequer_document_add_job (
          files->editor->document,
          chequer_job_start (job, _ ("Reading…"), choose_run, choose_done, files));
      return;
    }
  if (files != NULL)
    deliver (files, receipt);
  receipt_free (receipt);
}

static void fetch (Receipt *receipt);

static void
go_on (Receipt *receipt)
{
  receipt->form = receipt->bytes != NULL || receipt->dropped != NULL    ? N_FORMS
                  : receipt->table != NULL && receipt->form < FORM_TEXT ? FORM_TEXT
                                                                        : receipt->form + 1;
  fetch (receipt);
}

static gboolean
is_web_address (GFile *file)
{
  return g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https") ||
         g_file_has_uri_scheme (file, "data") || g_file_has_uri_scheme (file, "blob");
}

static void
on_value_received (GObject *source, GAsyncResult *result, gpointer data)
{
  Receipt *receipt = data;
  const GValue *value =
      GDK_IS_DROP (source)
          ? gdk_drop_read_value_finish (GDK_DROP (source), result, &receipt->error)
          : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &receipt->error);
  const char *text =
      value != NULL && receipt->form == FORM_TEXT ? g_value_get_string (value) : NULL;
  GSList *list = value != NULL && receipt->form == FORM_FILES ? g_value_get_boxed (value) : NULL;

  if (text != NULL)
    receipt->bytes = g_bytes_new (text, strlen (text));
  if (list != NULL && is_web_address (list->data))
    g_set_error_literal (
        &receipt->error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
        _ ("This is only a web address: copy the picture itself, or save it and open the file"));
  else
    receipt->dropped = g_slist_copy_deep (list, (GCopyFunc) (GCallback) g_object_ref, NULL);
  go_on (receipt);
}

static void
on_stream_drained (GObject *sink, GAsyncResult *result, gpointer data)
{
  Receipt *receipt = data;
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, &receipt->error) > 0)
    bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));

  if (receipt->form != FORM_TABLE)
    receipt->bytes = g_steal_pointer (&bytes);
  else if (bytes != NULL && chequer_format_get_info (CHEQUER_FORMAT_HTML)
                                ->recognize (chequer_span_new (g_bytes_get_data (bytes, NULL),
                                                               g_bytes_get_size (bytes))))
    receipt->table = g_steal_pointer (&bytes);
  go_on (receipt);
}

static void
on_stream_received (GObject *source, GAsyncResult *result, gpointer data)
{
  Receipt *receipt = data;
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source)
          ? gdk_drop_read_finish (GDK_DROP (source), result, NULL, &receipt->error)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, &receipt->error);

  if (stream == NULL)
    go_on (receipt);
  else
    g_output_stream_splice_async (
        sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_stream_drained, receipt);
}

static void
fetch (Receipt *receipt)
{
  g_autoptr (GdkContentFormats) wanted = list_formats (receipt->form);
  GType type = gdk_content_formats_match_gtype (wanted, receipt->offered);
  const char *mime_types[] = { gdk_content_formats_match_mime_type (wanted, receipt->offered),
                               NULL };
  gpointer source = receipt->source;

  if (receipt->form == N_FORMS)
    {
      finish (receipt);
      return;
    }
  if (type == G_TYPE_INVALID && mime_types[0] == NULL)
    {
      go_on (receipt);
      return;
    }

  g_clear_error (&receipt->error);
  if (type != G_TYPE_INVALID && GDK_IS_DROP (source))
    gdk_drop_read_value_async (source, type, G_PRIORITY_DEFAULT, NULL, on_value_received, receipt);
  else if (type != G_TYPE_INVALID)
    gdk_clipboard_read_value_async (source, type, G_PRIORITY_DEFAULT, NULL, on_value_received,
                                    receipt);
  else if (GDK_IS_DROP (source))
    gdk_drop_read_async (source, mime_types, G_PRIORITY_DEFAULT, NULL, on_stream_received, receipt);
  else
    gdk_clipboard_read_async (source, mime_types, G_PRIORITY_DEFAULT, NULL, on_stream_received,
                              receipt);
}

static void
receive (ChequerFiles *files, gpointer source, GdkContentFormats *offered, ChequerOpenFunc open)
{
  Receipt *receipt = g_new0 (Receipt, 1);

  g_weak_ref_init (&receipt->files, files);
  receipt->open = open;
  receipt->source = g_object_ref (source);
  receipt->offered =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (offered));
  fetch (receipt);
}

void
chequer_clipboard_paste (ChequerFiles *files)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (files->window));

  receive (files, clipboard, gdk_clipboard_get_formats (clipboard), chequer_files_open);
}

static gboolean
on_drop (ChequerFiles *files, GdkDrop *drop, double x, double y, GObject *target)
{
  receive (files, drop, gdk_drop_get_formats (drop), g_object_get_data (target, "open"));
  return TRUE;
}

void
chequer_clipboard_accept_drops (GtkWidget *widget, ChequerFiles *files, ChequerOpenFunc open)
{
  GdkContentFormats *formats = gdk_content_formats_new (NULL, 0);
  GtkDropTargetAsync *target;

  for (Form form = 0; form < N_FORMS; form++)
    {
      g_autoptr (GdkContentFormats) more = list_formats (form);

      formats = gdk_content_formats_union (formats, more);
    }
  target = gtk_drop_target_async_new (gdk_content_formats_union_deserialize_mime_types (formats),
                                      GDK_ACTION_COPY);
  g_object_set_data (G_OBJECT (target), "open", open);
  chequer_listen (files, target, "drop", G_CALLBACK (on_drop));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
