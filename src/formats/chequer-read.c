#include "config.h"

#include "formats/chequer-read.h"

#include "formats/chequer-format-table.h"

#include <glib/gi18n.h>

/* Files that people may well try to open, and that deserve better than a complaint about a line. */
static gboolean
check_is_not_foreign (ChequerSpan input, GError **error)
{
  /* clang-format off */
  static const struct
  {
    const char *start; /* a pattern */
    const char *message;
  } foreign[] = {
    { "%PDF-", N_ ("PDF cannot be read: take a screenshot of the chart, and open that") },
    { "<!DOCTYPE svg|(?:<.*)?<svg", N_ ("SVG cannot be read: export it as a PNG picture") },
    { "(?:<.*)?<chart", N_ ("OXS stitch charts cannot be read: export the chart as a picture") },
    { "(?i:<!doctype html|<(?:html|head|body|meta)[\\s>]|<(p|div|span|pre|ul|h\\d)[\\s>].*</\\1>)",
      N_ ("This web page has no table in it: copy the text of the board, and paste that") },
    { "<\\?xml", N_ ("This XML cannot be read: save a sheet as .xlsx or .ods, and a drawing as PNG") },
    { "/\\* XPM \\*/|! XPM2", N_ ("XPM cannot be read: convert it to a PNG picture") },
    { "\\xd0\\xcf\\x11\\xe0",
      N_ ("Old .xls workbooks, .doc files and workbooks with a password cannot be read: save the sheet as .xlsx or .ods, with no password") },
    { "[ -~]\\0[^\\0]\\0|\\0[ -~]\\0[^\\0]", N_ ("This looks like UTF-16 with no byte order mark: save it as UTF-8") },
    { "\\{\\\\rtf", N_ ("RTF cannot be read: copy the table, and paste it") },
  };
  /* clang-format on */
  ChequerSpan head = chequer_span_skip (input, "\xef\xbb\xbf \r\n");

  /* Most boards begin with a letter or a digit, and need not wait for the patterns to compile. */
  if (chequer_span_length (head) < 2 || (g_ascii_isalnum (head.start[0]) && head.start[1] != '\0'))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (foreign); i++)
    if (chequer_span_matches (head, foreign[i].start))
      return chequer_refuse (error, "%s", _ (foreign[i].message));

  return TRUE;
}

static ChequerBoard *
read_board (ChequerReader *reader, ChequerSpan input, GError **error)
{
  const ChequerFormatInfo *info = chequer_formats;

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
  return info->read (reader, input, error);
}

/* Where there are several boards and none was asked for, the notice or the error says so. */
static void
mention_other_boards (ChequerReader *reader, GError **error)
{
  int n_boards = reader->reading->n_boards;
  g_autofree char *hint = g_strdup_printf (
      ngettext ("There may be %d board here", "There may be %d boards here", n_boards), n_boards);

  if (reader->reading->board != NULL)
    chequer_reader_advise (reader, CHEQUER_ADVICE_CHOOSE_BOARD, "%s", hint);
  else if (error != NULL && chequer_error_get_advice (*error) == CHEQUER_ADVICE_NONE &&
           !g_error_matches (*error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED))
    {
      g_autofree char *message = (*error)->message;

      (*error)->message = g_strdup_printf (C_ ("between two sentences", "%s. %s"), message, hint);
      chequer_error_advise (error, CHEQUER_ADVICE_CHOOSE_BOARD);
    }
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

  if (reading->board != NULL && reading->n_boards > 1 && reader.options.joins_blocks &&
      !reading->can_join)
    {
      g_clear_pointer (&reading->board, chequer_board_free);
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("Only blocks of a text or of a sheet can be joined"));
    }
  if (reading->n_boards > 1 && reader.options.board == 0 &&
      (reading->board == NULL || !reader.options.joins_blocks))
    mention_other_boards (&reader, error);
  if (reading->board == NULL || !chequer_reader_count_boards (&reader, reading->n_boards, error))
    return NULL;
  return g_steal_pointer (&reading);
}
