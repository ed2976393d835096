/* The way into all text formats: decode, pick an example if it is a problem page, read it as a
 * list or else as a table, and find out whether Save may write over it. */

#include "config.h"

#include "formats/chequer-text-formats.h"

#include "formats/chequer-native.h"
#include "formats/chequer-text-writer.h"
#include "formats/list/chequer-list.h"
#include "formats/table/chequer-separator.h"
#include "formats/table/chequer-table.h"
#include "formats/table/chequer-block.h"
#include "formats/text/chequer-decode.h"
#include "formats/text/chequer-pasted-text.h"

#include <glib/gi18n.h>

/* Narrows the reader's text to one example, if it is a problem page. */
static gboolean
choose_example (ChequerReader *reader, GError **error)
{
  g_autoptr (GArray) examples = chequer_pasted_text_find_examples (reader->text);
  const ChequerExample *example;

  if (examples->len == 0)
    return TRUE;
  if (examples->len > 1 && !chequer_reader_count_boards (reader, (int) examples->len, error))
    return FALSE;

  example = &g_array_index (examples, ChequerExample,
                            CLAMP (reader->options.board, 1, (int) examples->len) - 1);
  reader->reading->has_stated_answer = example->has_answer;
  reader->reading->stated_answer = example->answer;
  reader->text.end = example->text.end;
  if (examples->len > 1 && reader->options.board > 1)
    {
      reader->n_lines_above = chequer_reader_find_line (reader, example->text.start) - 1;
      reader->text = example->text;
    }
  return TRUE;
}

static ChequerBoard *
read_list_or_table (ChequerReader *reader, GError **error)
{
  ChequerSpan text = reader->text;
  ChequerList list = { CHEQUER_LIST_NONE };
  char separator;

  if (chequer_separator_take_declared (&text, &separator))
    return chequer_read_table (reader, error);
  if (chequer_pasted_text_is_address (text))
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("This is a web address, not a board: save or copy what it leads to"));
      return NULL;
    }
  if (!choose_example (reader, error))
    return NULL;

  if (!chequer_text_is_character_grid (reader->text))
    list = chequer_list_find (reader->text);
  if (list.shape != CHEQUER_LIST_NONE)
    return chequer_read_list (reader, list, error);
  return chequer_read_table (reader, error);
}

static ChequerSpan
trim_end (ChequerSpan text, const char *set)
{
  while (text.end > text.start && chequer_byte_is_in (text.end[-1], set))
    text.end--;
  return text;
}

static gboolean
are_equal_without (ChequerSpan a, ChequerSpan b, const char *ignored)
{
  for (;; a.start++, b.start++)
    {
      if (a.start < a.end && b.start < b.end && *a.start == *b.start)
        continue;

      a = chequer_span_skip (a, ignored);
      b = chequer_span_skip (b, ignored);
      if (chequer_span_is_empty (a) || chequer_span_is_empty (b))
        return chequer_span_is_empty (a) && chequer_span_is_empty (b);
      if (*a.start != *b.start)
        return FALSE;
    }
}

/* Whether writing @board gives @text again, but for quotes, padding and the ends of lines. So
 * whatever a reader passed over counts as a loss, without that reader having to say so. */
static gboolean
is_written_alike (const ChequerBoard *board,
                  ChequerDialect dialect,
                  ChequerSpan text,
                  ChequerProgress *progress)
{
  const char line_end[] = { ' ', '\t', '\r', '\n', dialect.separator, '\0' };
  g_autoptr (GBytes) bytes = NULL;
  ChequerCensus census;
  ChequerSpan written;

  dialect.byte_order_mark = FALSE;
  chequer_board_count_cells (board, census.counts);
  if (chequer_read_has_room (2 * chequer_span_length (text)))
    bytes = chequer_write_text (board, &census, &dialect, CHEQUER_PRECAUTION_NONE, progress, NULL);
  if (bytes == NULL)
    return FALSE;

  written = chequer_span_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (dialect.format == CHEQUER_FORMAT_JSON || dialect.format == CHEQUER_FORMAT_TOPCODER)
    return are_equal_without (text, written, "\"' \t\r\n");

  text = trim_end (chequer_span_skip (text, "\r\n"), line_end);
  written = trim_end (written, line_end);
  while (!chequer_span_is_empty (text) || !chequer_span_is_empty (written))
    if (!are_equal_without (trim_end (chequer_span_take_line (&text), line_end),
                            trim_end (chequer_span_take_line (&written), line_end),
                            dialect.format == CHEQUER_FORMAT_TXT ? "\"" : "\"' "))
      return FALSE;
  return TRUE;
}

static ChequerBoard *
read_decoded (ChequerReader *reader, GError **error)
{
  ChequerReading *reading = reader->reading;
  ChequerSpan text = reader->text;
  const char *newline = chequer_span_find (text, '\n');
  ChequerBoard *board;

  reading->dialect.crlf = newline != NULL && newline > text.start && newline[-1] == '\r';
  if (chequer_text_is_native (text))
    {
      reading->dialect.format = CHEQUER_FORMAT_CHEQUER;
      return chequer_read_native (reader, error);
    }

  board = read_list_or_table (reader, error);
  reading->rewritable = board != NULL && !reader->options.read_only &&
                        is_written_alike (board, reading->dialect, text, reader->progress);
  return board;
}

ChequerBoard *
chequer_read_text (ChequerReader *reader, ChequerSpan input, GError **error)
{
  g_autofree char *storage = NULL;
  ChequerBoard *board = NULL;

  if (reader->options.header != CHEQUER_HEADER_YES)
    board = chequer_read_block (reader, input);
  if (board == NULL && chequer_decode (reader, input, &storage, error))
    board = read_decoded (reader, error);
  return board;
}
