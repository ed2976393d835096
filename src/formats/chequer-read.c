#include "config.h"

#include "formats/chequer-read.h"

#include "formats/chequer-format-table.h"

#include <glib/gi18n.h>

#define SIGNATURE_BYTES 1024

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
  static const struct
  {
    const char *start;
    const char *word; /* that must follow soon */
    const char *advice;
  } foreign[] = {
    { "%PDF-", "", N_ ("PDF cannot be read: take a screenshot of the chart, and open that") },
    { "<", "<svg", N_ ("SVG cannot be read: export it as a PNG picture") },
    { "<!DOCTYPE svg", "", N_ ("SVG cannot be read: export it as a PNG picture") },
    { "<", "<chart", N_ ("OXS stitch charts cannot be read: export the chart as a picture") },
    { "<?xml", "",
      N_ ("This XML cannot be read: save a sheet as .xlsx or .ods, and a drawing as PNG") },
    { "/* XPM */", "", N_ ("XPM cannot be read: convert it to a PNG picture") },
    { "! XPM2", "", N_ ("XPM cannot be read: convert it to a PNG picture") },
    { "\xd0\xcf\x11\xe0", "",
      N_ ("Old .xls workbooks, .doc files and workbooks with a password cannot be read: save the sheet as .xlsx or .ods, with no password") },
    { "{\\rtf", "", N_ ("RTF cannot be read: copy the table, and paste it") },
  };
  ChequerSpan head = chequer_span_head (input, SIGNATURE_BYTES);

  chequer_span_take_any (&head, (const char *const[]){ "\xef\xbb\xbf", NULL });
  head = chequer_span_skip (head, " \r\n");
  for (gsize i = 0; i < G_N_ELEMENTS (foreign); i++)
    if (chequer_span_has_prefix (head, foreign[i].start) &&
        chequer_span_search (head, foreign[i].word) != NULL)
      return chequer_refuse (error, "%s", _ (foreign[i].advice));

  return !is_unmarked_utf16 (input) ||
         chequer_refuse (error,
                         _ ("This looks like UTF-16 with no byte order mark: save it as UTF-8"));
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
