#include "config.h"

#include "formats/chequer-reader.h"

#include <glib/gi18n.h>

void
chequer_reader_advise (ChequerReader *reader, ChequerAdvice advice, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (reader->reading != NULL)
    chequer_reading_add_notice (reader->reading, g_strdup_vprintf (format, arguments), advice);
  va_end (arguments);
}

gboolean
chequer_reader_count_boards (ChequerReader *reader, int n_boards, GError **error)
{
  if (reader->is_example)
    return TRUE;

  reader->reading->n_boards = n_boards;
  return reader->options.board <= n_boards ||
         chequer_refuse (error,
                         ngettext ("There is no board %d: the input holds only %d board",
                                   "There is no board %d: the input holds only %d boards",
                                   n_boards),
                         reader->options.board, n_boards);
}

int
chequer_reader_find_line (const ChequerReader *reader, const char *position)
{
  return 1 + (int) chequer_span_count ((ChequerSpan){ reader->text.start, position }, '\n');
}

void
chequer_set_empty_error (GError **error)
{
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                       _ ("The board is empty: there are no cells to read"));
}

void
chequer_prefix_error_with_line (GError **error, int line)
{
  /* Translators: a whole sentence on what is wrong follows. */
  g_prefix_error (error, _ ("Line %d: "), line);
}
