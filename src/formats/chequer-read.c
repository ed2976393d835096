#include "config.h"

#include "formats/chequer-read.h"

#include "formats/chequer-format-table.h"

#include <glib/gi18n.h>

#define SIGNATURE_BYTES 16

/* Two ASCII characters, each with a zero byte on the same side. */
static gboolean
is_unmarked_utf16 (ChequerSpan input)
{
  const char *p = input.start;

  return chequer_span_length (input) >= 4 &&
         ((g_ascii_isprint (p[0]) && p[1] == 0 && p[2] != 0 && p[3] == 0) ||
          (g_ascii_isprint (p[1]) && p[0] == 0 && p[3] != 0 && p[2] == 0));
}

/* Files that people may well try to open, and that deserve better than a complaint about a line. */
static gboolean
check_is_not_foreign (ChequerSpan input, GError **error)
{
  static const char *const documents[] = {
    "PK\x03\x04", "\xd0\xcf\x11\xe0", "{\\rtf", "<!DOCTYPE", "<!doctype", "<html", "<table", NULL
  };
  static const char *const pictures[] = { "\xff\xd8\xff", "%PDF-",         "<?xml ",
                                          "<svg ",        "<!DOCTYPE svg", NULL };
  static const char *const binary_pictures[] = { "GIF8", "RIFF", "BM", "II*", NULL };

  if (chequer_span_take_any (&input, pictures))
    return chequer_refuse (error,
                           _ ("JPEG, PDF, SVG and XML cannot be read: a picture must be a PNG"));
  if (chequer_span_take_any (&input, documents))
    return chequer_refuse (
        error,
        _ ("This is an office document, a web page or an archive: save the sheet as CSV, or copy its cells"));
  if (is_unmarked_utf16 (input))
    return chequer_refuse (error,
                           _ ("This looks like UTF-16 with no byte order mark: save it as UTF-8"));
  if (chequer_span_take_any (&input, binary_pictures) &&
      chequer_span_find (chequer_span_head (input, SIGNATURE_BYTES), '\0') != NULL)
    return chequer_refuse (error,
                           _ ("GIF, WebP, BMP and TIFF cannot be read: a picture must be a PNG"));
  return TRUE;
}

static ChequerBoard *
read_board (ChequerReader *reader, ChequerSpan input, GError **error)
{
  const ChequerFormatInfo *info = chequer_formats;
  g_autoptr (GError) failure = NULL;
  ChequerBoard *board;

  while (info->name != NULL && (info->recognize == NULL || !info->recognize (input)))
    info++;
  if (info->name == NULL)
    {
      if (!check_is_not_foreign (input, error))
        return NULL;
      info = chequer_format_get_info (CHEQUER_FORMAT_TXT);
    }

  reader->reading->dialect.format = info->format;
  reader->reading->rewritable = info->is_rewritten;
  board = info->read (reader, input, &failure);

  if (g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOMEM))
    chequer_read_refuse_large (input.start, chequer_span_length (input) / 2, reader->progress,
                               error);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return board;
}

ChequerReading *
chequer_read (GBytes *bytes,
              const ChequerReadOptions *options,
              ChequerProgress *progress,
              GError **error)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  ChequerReader reader = { .progress = progress, .reading = reading };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (options != NULL)
    reader.options = *options;

  if (size == 0)
    chequer_set_empty_error (error);
  else if (size > CHEQUER_MAX_FILE_SIZE)
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                         _ ("The file is larger than the limit of 1 GiB"));
  else
    reading->board = read_board (&reader, chequer_span_new (data, size), error);

  if (reading->n_boards > 1 && reader.options.board == 0)
    {
      g_autofree char *hint = g_strdup_printf (
          /* Translators: do not translate the option. */
          ngettext ("There may be %d board here: --board N takes one of them",
                    "There may be %d boards here: --board N takes one of them", reading->n_boards),
          reading->n_boards);

      chequer_reader_add_hint (&reader, reading->board, hint, error);
    }
  if (reading->board == NULL || !chequer_reader_count_boards (&reader, reading->n_boards, error))
    return NULL;
  return g_steal_pointer (&reading);
}

void
chequer_read_refuse_large (const char *head,
                           gsize length,
                           ChequerProgress *progress,
                           GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = NULL;

  /* The cut goes between two characters, of UTF-16 or of UTF-8. */
  length = length > 2 ? (length - 2) / 2 * 2 : 0;
  for (int i = 0; i < 3 && length > 0 && (head[length] & 0xc0) == 0x80; i++)
    length--;

  bytes = g_bytes_new_static (head, length);
  chequer_reading_free (chequer_read (bytes, NULL, progress, &failure));
  if (g_error_matches (failure, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT))
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (chequer_progress_report (progress, 1, error))
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                         _ ("There is not enough memory for a file of this size"));
}
