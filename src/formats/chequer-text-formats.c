/* The way into all text formats: decode, pick an example if it is a problem page, read it as a
 * list or else as a table, and find out whether Save may write over it. */

#include "config.h"

#include "formats/chequer-text-formats.h"

#include "formats/chequer-native.h"
#include "formats/chequer-text-writer.h"
#include "formats/list/chequer-list.h"
#include "formats/table/chequer-plain.h"
#include "formats/table/chequer-separator.h"
#include "formats/table/chequer-table.h"
#include "formats/text/chequer-decode.h"
#include "formats/text/chequer-page.h"

#include <glib/gi18n.h>

/* A list is sought in all of @text, from the start of its line, where a comment may begin. Rows are
 * sought only in @rows, the part that stands before any answer. */
static ChequerBoard *
read_list_or_table (
    ChequerReader *reader, ChequerSpan text, ChequerSpan rows, gboolean is_example, GError **error)
{
  const char *newline = memrchr (reader->text.start, '\n', text.start - reader->text.start);
  ChequerSpan start = { newline != NULL ? newline + 1 : reader->text.start, text.start };
  ChequerBoard *board;
  gboolean is_list;

  if (chequer_span_matches (start, "\\s*(?://|# )"))
    text.start = start.start;
  board = chequer_read_list (reader, text, &is_list, error);
  if (is_list)
    return board;

  rows = chequer_page_unwrap (rows, is_example);
  if (reader->reading->n_boards == 1 &&
      chequer_span_length (rows) < chequer_span_length (reader->text))
    chequer_reader_notice (reader, _ ("The text around the board was skipped"));
  return chequer_read_table (reader, rows, chequer_reader_find_line (reader, rows.start), error);
}

static ChequerBoard *
read_page (ChequerReader *reader, GError **error)
{
  g_autoptr (GArray) examples = NULL;
  ChequerReader inner = *reader;
  const ChequerExample *example;
  ChequerSpan rows = reader->text;
  char separator;

  if (chequer_separator_take_declared (&rows, &separator))
    return chequer_read_table (reader, reader->text, 1, error);
  if (chequer_page_is_address (reader->text))
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("This is a web address, not a board: save or copy what it leads to"));
      return NULL;
    }

  examples = chequer_page_find_examples (reader->text, &rows);
  if (examples->len == 0)
    return read_list_or_table (reader, reader->text, rows, FALSE, error);

  example = &g_array_index (examples, ChequerExample,
                            CLAMP (reader->options.board, 1, (int) examples->len) - 1);
  reader->reading->has_stated_answer = example->has_answer;
  reader->reading->stated_answer = example->answer;

  /* Among several examples each is one board, whatever blank lines its copy has gained. */
  if (examples->len > 1)
    {
      if (!chequer_reader_count_boards (reader, (int) examples->len, error))
        return NULL;
      inner.is_example = TRUE;
      inner.options.board = 0;
    }
  inner.options.joins_blocks |= inner.is_example || example->has_answer;
  return read_list_or_table (&inner, example->text, example->text, TRUE, error);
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

/* Whether writing @board gives @text again, apart from quotes, padding and the ends of lines. If
 * not, a title, code or the like was skipped, and Save would destroy it. Comparing the texts finds
 * every such loss, so no reader has to report its own. */
static gboolean
is_written_alike (const ChequerBoard *board,
                  ChequerDialect dialect,
                  ChequerSpan text,
                  ChequerProgress *progress)
{
  const char line_end[] = { ' ', '\t', '\r', '\n', dialect.separator, '\0' };
  g_autoptr (GBytes) bytes = NULL;
  guint32 counts[256];
  ChequerSpan written;

  dialect.byte_order_mark = FALSE;
  chequer_board_count_cells (board, counts);
  bytes = chequer_write_text (board, counts, &dialect, CHEQUER_PRECAUTION_NONE, progress, NULL);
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

  board = read_page (reader, error);
  reading->rewritable = board != NULL && !reader->options.read_only &&
                        is_written_alike (board, reading->dialect, text, reader->progress);
  return board;
}

ChequerBoard *
chequer_read_text (ChequerReader *reader, ChequerSpan input, GError **error)
{
  g_autofree char *storage = NULL;
  ChequerBoard *board = chequer_read_plain (reader, input);

  if (board == NULL && chequer_decode (reader, input, &storage, error))
    board = read_decoded (reader, error);
  return board;
}
