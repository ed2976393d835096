/* Reads text with a row on each line:
 *
 *   lines -> trimmings -> separator -> tokens -> a block -> headings -> margins -> palette
 */

#include "config.h"

#include "formats/table/chequer-table.h"

#include "formats/table/chequer-choice.h"
#include "formats/table/chequer-coordinates.h"
#include "formats/table/chequer-heading.h"
#include "formats/table/chequer-separator.h"
#include "formats/table/chequer-trimmings.h"
#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

#define MIN_WORDS_A_LINE 3

/* Whether the lines from @first to before @end are sentences: unlike the labels of a board, most of
 * their words occur only once. With @is_rectangle they would also pass for a board, so some line
 * must then end in a full stop as well. */
static gboolean
is_prose (const ChequerTable *table, int first, int end, gboolean is_rectangle)
{
  g_autoptr (GString) sample = chequer_table_sample (table, first, end);
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ChequerSpan text = chequer_span_new (sample->str, sample->len);
  ChequerFields fields = { text, CHEQUER_SEPARATOR_SPACE };
  ChequerToken word;
  guint n_words = 0;

  if (table->is_declared || (is_rectangle && !chequer_span_matches (text, "[^\"'].*[a-z][.!?]\\s")))
    return FALSE;

  for (; chequer_fields_next (&fields, &word); n_words++)
    if (chequer_span_is_prose (word.text))
      g_hash_table_add (words, g_strndup (word.text.start, chequer_span_length (word.text)));
  return 2 * g_hash_table_size (words) > n_words &&
         n_words >= MIN_WORDS_A_LINE * chequer_span_count (text, '\n');
}

static ChequerBoard *
refuse_prose (const ChequerTable *table, GError **error)
{
  g_clear_error (error);
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                       _ ("This text has no board in it"));
  chequer_reader_count_boards (table->reader, 1, NULL);
  return NULL;
}

/* A spreadsheet with a whole row typed into each cell of one column, or rows of characters behind
 * their numbers. Fills @rows with them, unless the column is one of labels. */
static gboolean
unfold_column (const ChequerTable *table, ChequerRect area, ChequerTable *rows)
{
  gboolean all_are_colors = TRUE;

  rows->lines = g_array_new (FALSE, FALSE, sizeof (ChequerLine));
  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const ChequerToken *token = chequer_tokens_get (table->tokens, row, area.column);
      ChequerLine line = { token->text, chequer_tokens_get_line (table->tokens, row) };

      if (token->is_literal || chequer_span_has_any (line.text, "\"\n") ||
          chequer_span_is_one_character (line.text) ||
          (chequer_span_find (line.text, ' ') != NULL &&
           (area.column == 0 || !chequer_span_matches (line.text, "\\S(?: +\\S)+$"))))
        return FALSE;
      all_are_colors &= chequer_span_is_empty (line.text) || chequer_span_is_color_name (line.text);
      g_array_append_val (rows->lines, line);
    }
  return !all_are_colors && chequer_table_tokenize (rows, NULL) &&
         chequer_table_check_rows (rows, chequer_tokens_get_bounds (rows->tokens), NULL);
}

/* "oak" over "ash" are two rows of three cells, which may not be what was meant. */
static gboolean
looks_like_words (const ChequerTable *table, ChequerRect area, const ChequerBoard *board)
{
  if (table->separator != CHEQUER_SEPARATOR_NONE || table->is_listed ||
      board->palette.n_colors <= board->columns)
    return FALSE;

  for (int row = area.row; row < area.row + area.rows; row++)
    if (!chequer_span_matches (chequer_table_get_line (table, row)->text,
                               "\\s*(?=.*(?i:[aeiouy]))\\S{2,15}[a-z]\\s*$"))
      return FALSE;
  return TRUE;
}

static ChequerBoard *
read_area (ChequerTable *table, ChequerRect area, GError **error)
{
  ChequerReader *reader = table->reader;
  g_auto (ChequerTable) rows = { reader, .is_listed = table->is_listed };
  gboolean is_column =
      area.columns == 1 && table->separator != CHEQUER_SEPARATOR_NONE && !table->is_declared;
  ChequerBoard *board;

  if (is_column && unfold_column (table, area, &rows))
    {
      chequer_reader_notice (reader, _ ("Each character of the single column was read as a cell"));
      table = &rows;
      area = chequer_tokens_get_bounds (rows.tokens);
      if (!table->is_listed)
        area = chequer_tokens_skip_margins (rows.tokens, reader, area);
    }
  else if (is_column)
    chequer_reader_notice (reader, _ ("Each line was read as one cell"));

  if (!chequer_table_check_rows (table, area, error))
    return NULL;
  board = chequer_tokens_read_texts (table->tokens, reader, area, error);
  if (board != NULL && looks_like_words (table, area, board))
    chequer_reader_notice (
        reader,
        /* Translators: do not translate “sep=,”. */
        _ ("Each letter was read as a cell; if each line is one cell, put a line “sep=,” above them"));
  return board;
}

/* Reads the block that is the board, without its headings and margins. */
static ChequerBoard *
read_block (ChequerTable *table, ChequerRect area, GError **error)
{
  ChequerReader *reader = table->reader;
  ChequerRect used;

  if (!chequer_table_skip_headings (table, &area, error) ||
      (reader->options.header != CHEQUER_HEADER_NO &&
       chequer_tokens_list_cells (table->tokens, area) &&
       !(chequer_table_check_rows (table, area, error) &&
         chequer_tokens_place_listed_cells (table->tokens, &area, error))))
    return NULL;

  /* Rows beyond the last line were laid out from a flat row or from coordinates, and have no
   * margins. */
  if (area.row >= chequer_table_count_lines (table))
    {
      chequer_reader_notice (reader, _ ("The cells were laid out as %d × %d"), area.rows,
                             area.columns);
      return chequer_tokens_read_texts (table->tokens, reader, area, error);
    }

  area = chequer_tokens_skip_margins (table->tokens, reader, area);
  used = chequer_tokens_trim (table->tokens, area);
  area = (ChequerRect){ area.row, used.column, area.rows, used.columns };

  /* A block needs no full stop to count as prose if the text around it is prose too. */
  if (is_prose (table, area.row, area.row + area.rows,
                area.rows == chequer_table_count_lines (table) ||
                    !is_prose (table, 0, chequer_table_count_lines (table), FALSE)))
    return refuse_prose (table, error);
  return read_area (table, area, error);
}

static ChequerBoard *
read_lines (ChequerTable *table, GError **error)
{
  g_autoptr (GArray) legends = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  ChequerBoard *board = NULL;
  ChequerRect area;

  if (!chequer_table_tokenize (table, error))
    return NULL;

  /* A line for each cell makes one board, whatever blank lines it has. */
  area = chequer_tokens_trim (table->tokens, chequer_tokens_get_bounds (table->tokens));
  if (chequer_tokens_list_cells (table->tokens, area) ||
      chequer_table_choose_block (table, &area, legends, error))
    board = read_block (table, area, error);

  /* For prose, "no board" is a better message than that one line is shorter than another. */
  if (board == NULL && !chequer_progress_is_cancelled (table->reader->progress) &&
      table->lines->len > 0 && is_prose (table, 0, chequer_table_count_lines (table), FALSE))
    return refuse_prose (table, error);
  if (board == NULL)
    return NULL;

  for (guint i = 0; i < legends->len; i++)
    chequer_tokens_name_colors (table->tokens, g_array_index (legends, ChequerRect, i), board);
  if (table->legend != NULL)
    chequer_tokens_name_colors (table->legend, chequer_tokens_get_bounds (table->legend), board);
  if (table->legend != NULL || legends->len > 0)
    chequer_reader_notice (table->reader, _ ("The legend was read as the names of the colors"));
  return board;
}

/* Markdown has a bar at both ends of a row, or at neither. "\|" could be a bar within a cell, or a
 * backslash at the end of one. */
static gboolean
strip_outer_bars (ChequerTable *table, GError **error)
{
  for (int i = 0; i < chequer_table_count_lines (table); i++)
    {
      ChequerLine *line = chequer_table_get_line (table, i);

      if (chequer_span_search (line->text, "\\|") != NULL)
        return chequer_refuse (
            error, _ ("Line %d has a backslash before a bar, so it is unclear where the cell ends"),
            line->number);
      line->text = chequer_span_trim (line->text);
      line->text.start += chequer_span_has_prefix (line->text, "|");
      line->text.end -= chequer_span_has_suffix (line->text, "|");
    }
  return TRUE;
}

/* A list that was not recognized must not be read as a table with brackets in its labels. Its last
 * cell then closes a bracket that it does not open. */
static gboolean
check_is_no_list (const ChequerTable *table, GError **error)
{
  const ChequerLine *last = chequer_table_get_line (table, chequer_table_count_lines (table) - 1);
  ChequerFields fields = { last->text, table->separator };
  gboolean ends_list = FALSE;
  ChequerToken cell;

  /* A last paragraph in brackets is a remark. */
  fields.is_done = table->separator == CHEQUER_SEPARATOR_NONE ||
                   !chequer_span_has_any (last->text, "]})") ||
                   (last->follows_gap && chequer_span_matches (last->text, "\\[[^]]*\\] *$"));
  while (chequer_fields_next (&fields, &cell))
    if (!chequer_span_is_empty (cell.text))
      ends_list = !cell.is_literal && cell.text.start != fields.unquoted &&
                  chequer_span_matches (cell.text, "[^[{(]+(?:[]}]|\\)\\))$");
  return !ends_list ||
         chequer_refuse (
             error,
             _ ("Line %d ends a list whose start is cut off, or is in a form that cannot be read"),
             last->number);
}

/* Takes the trimmings off the lines, and finds their separator. */
static gboolean
prepare_lines (ChequerTable *table, GError **error)
{
  chequer_table_strip_prefix (table);
  if (table->reader->options.header != CHEQUER_HEADER_NO)
    {
      chequer_table_strip_legend (table);
      if (!chequer_table_strip_captions (table, error))
        return FALSE;
    }
  if (table->lines->len == 0)
    return TRUE;

  if (chequer_table_strip_frame (table))
    table->separator = '|';
  else
    chequer_table_guess_separator (table);
  return check_is_no_list (table, error) &&
         (table->separator != '|' || strip_outer_bars (table, error));
}

ChequerBoard *
chequer_read_table (ChequerReader *reader, ChequerSpan text, int line, GError **error)
{
  g_auto (ChequerTable) table = { reader };
  ChequerDialect *dialect = &reader->reading->dialect;
  const char *start = text.start;

  table.is_declared = chequer_separator_take_declared (&text, &table.separator);
  line += (int) chequer_span_count ((ChequerSpan){ start, text.start }, '\n');
  if (!chequer_table_split (&table, text, line, error) ||
      (!table.is_declared && !prepare_lines (&table, error)))
    return NULL;

  if (!chequer_separator_is_delimiter (table.separator))
    dialect->format = CHEQUER_FORMAT_TXT;
  else
    dialect->format = table.separator == '\t' ? CHEQUER_FORMAT_TSV : CHEQUER_FORMAT_CSV;
  if (chequer_byte_is_in (table.separator, ",; "))
    dialect->separator = table.separator;
  dialect->declares_separator = table.is_declared;
  return read_lines (&table, error);
}

ChequerBoard *
chequer_read_listed_rows (ChequerReader *reader, ChequerSpan rows, int line, GError **error)
{
  g_auto (ChequerTable) table = { reader, .is_listed = TRUE };
  ChequerRect area;

  if (!chequer_table_split (&table, rows, line, error))
    return NULL;

  chequer_table_guess_separator (&table);
  for (int i = 0; i < chequer_table_count_lines (&table) && table.pitch == 0; i++)
    {
      ChequerSpan row = chequer_table_get_line (&table, i)->text;

      if (chequer_span_is_empty (row) ||
          chequer_span_length (chequer_span_trim (row)) < chequer_span_length (row))
        {
          g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                       _ ("Row %d of the list on line %d is empty, or has a space for a cell"),
                       i + 1, line);
          return NULL;
        }
    }
  if (!chequer_table_tokenize (&table, error))
    return NULL;

  /* Spaces within quotes are there on purpose, even all along an edge. */
  area = chequer_tokens_get_bounds (table.tokens);
  return read_area (&table, table.pitch > 0 ? area : chequer_tokens_trim (table.tokens, area),
                    error);
}
