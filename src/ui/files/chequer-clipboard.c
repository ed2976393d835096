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

/* Returns whether the value was something that can be a board. */
static gboolean
take_value (ChequerOpener *opener, const GValue *value)
{
  g_autoptr (GBytes) bytes = NULL;

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL)
    {
      GSList *files = g_value_get_boxed (value);

      chequer_opener_open_file (opener, files->data);
      for (files = files->next; files != NULL; files = files->next)
        g_application_open (g_application_get_default (), (GFile **) &files->data, 1, "");
      return TRUE;
    }

  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    bytes = g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value)));
  if (bytes != NULL)
    chequer_opener_paste (opener, bytes);
  return bytes != NULL;
}

/* One paste or drop on its way in. */
typedef struct
{
  GWeakRef opener;
  GdkDrop *drop; /* NULL for the clipboard */
} Receipt;

static void
finish_receipt (Receipt *receipt, const GValue *value, GBytes *bytes, const GError *error)
{
  g_autoptr (ChequerOpener) opener = g_weak_ref_get (&receipt->opener);

  if (opener != NULL && bytes != NULL)
    chequer_opener_paste (opener, bytes);
  else if (opener != NULL && (value == NULL || !take_value (opener, value)))
    chequer_editor_notice (chequer_opener_get_editor (opener),
                           error != NULL ? error->message : _ ("There is no board to paste"));

  if (receipt->drop != NULL)
    gdk_drop_finish (receipt->drop, error == NULL ? GDK_ACTION_COPY : 0);
  g_clear_object (&receipt->drop);
  g_weak_ref_clear (&receipt->opener);
  g_free (receipt);
}

static void
on_value_received (GObject *source, GAsyncResult *result, gpointer receipt)
{
  g_autoptr (GError) error = NULL;
  const GValue *value =
      GDK_IS_DROP (source)
          ? gdk_drop_read_value_finish (GDK_DROP (source), result, &error)
          : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &error);

  finish_receipt (receipt, value, NULL, error);
}

static void
on_stream_drained (GObject *sink, GAsyncResult *result, gpointer receipt)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, &error) >= 0)
    bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));
  finish_receipt (receipt, NULL, bytes, error);
}

static void
on_stream_received (GObject *source, GAsyncResult *result, gpointer receipt)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source)
          ? gdk_drop_read_finish (GDK_DROP (source), result, NULL, &error)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, &error);

  if (stream == NULL)
    finish_receipt (receipt, NULL, NULL, error);
  else
    g_output_stream_splice_async (
        sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_stream_drained, receipt);
}

/* @source is a GdkClipboard or a GdkDrop. A spreadsheet offers a picture of its cells beside
 * their text, so text comes first; a picture is taken as it is, never decoded by GTK. */
static void
receive (ChequerOpener *opener, gpointer source, GdkContentFormats *offered)
{
  g_autoptr (GdkContentFormats) formats =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (offered));
  const char *mime_types[] = { OWN_TYPE, chequer_format_get_info (CHEQUER_FORMAT_PNG)->mime_type,
                               NULL };
  GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                               : G_TYPE_STRING;
  gboolean as_value = gdk_content_formats_contain_gtype (formats, type) &&
                      !gdk_content_formats_contain_mime_type (formats, OWN_TYPE);
  Receipt *receipt = g_new0 (Receipt, 1);

  g_weak_ref_init (&receipt->opener, opener);
  if (GDK_IS_DROP (source))
    receipt->drop = g_object_ref (source);

  if (as_value && receipt->drop != NULL)
    gdk_drop_read_value_async (source, type, G_PRIORITY_DEFAULT, NULL, on_value_received, receipt);
  else if (as_value)
    gdk_clipboard_read_value_async (source, type, G_PRIORITY_DEFAULT, NULL, on_value_received,
                                    receipt);
  else if (receipt->drop != NULL)
    gdk_drop_read_async (source, mime_types, G_PRIORITY_DEFAULT, NULL, on_stream_received, receipt);
  else if (gdk_content_formats_contain_mime_type (formats, mime_types[0]) ||
           gdk_content_formats_contain_mime_type (formats, mime_types[1]))
    gdk_clipboard_read_async (source, mime_types, G_PRIORITY_DEFAULT, NULL, on_stream_received,
                              receipt);
  else
    finish_receipt (receipt, NULL, NULL, NULL);
}

void
chequer_clipboard_paste (GtkWidget *widget, ChequerOpener *opener)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  receive (opener, clipboard, gdk_clipboard_get_formats (clipboard));
}

static gboolean
on_drop (ChequerOpener *opener, GdkDrop *drop)
{
  receive (opener, drop, gdk_drop_get_formats (drop));
  return TRUE;
}

void
chequer_clipboard_accept_drops (GtkWidget *widget, ChequerOpener *opener)
{
  GdkContentFormats *formats;
  GtkDropTargetAsync *target;

  /* It is looked up by name, and under Wayland nothing has registered it yet. */
  g_type_ensure (GDK_TYPE_FILE_LIST);
  formats = gdk_content_formats_parse ("GdkFileList gchararray image/png " OWN_TYPE);
  target = gtk_drop_target_async_new (gdk_content_formats_union_deserialize_mime_types (formats),
                                      GDK_ACTION_COPY);
  chequer_listen (opener, target, "drop", G_CALLBACK (on_drop));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
