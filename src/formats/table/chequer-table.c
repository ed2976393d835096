/* Reads text with a row on each line: removes what was pasted around it, guesses the separator,
 * splits it into records, picks a block, skips its margins, and reads the cells that are left. */

#include "config.h"

#include "formats/table/chequer-table.h"

#include "formats/table/chequer-frame.h"
#include "formats/table/chequer-heading.h"
#include "formats/table/chequer-table-blocks.h"
#include "formats/table/chequer-separator.h"
#include "formats/table/chequer-table-cells.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-pasted-text.h"

#include <glib/gi18n.h>

#define N_SAMPLE_LINES 10
#define MIN_WORD_LETTERS 3
#define MAX_WORD_LETTERS 16

/* A spreadsheet with a whole row typed into each cell of one column, or the texts of a list
 * without its brackets. Returns their records, or NULL if the column is one of labels. */
static GArray *
find_rows_in_column (const ChequerTable *table)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (ChequerRecord));
  gboolean all_are_colors = TRUE;
  int columns = 0;

  for (int i = 0; i < table->area.rows; i++)
    {
      ChequerRecord row = *chequer_table_get_row (table, i);
      ChequerField field = chequer_record_get_field (&row, table->separator, table->area.column);

      row.text = field.text;
      row.indent = 0;
      chequer_record_measure (&row, CHEQUER_SEPARATOR_NONE);
      if (chequer_span_find (row.text, ' ') != NULL &&
          (table->area.column == 0 || chequer_span_count_words (row.text) != (gsize) row.n_fields))
        return NULL;
      if (field.is_guarded || chequer_span_has_any (row.text, "\"\n") || row.n_fields < 2 ||
          (columns > 0 && row.n_fields != columns))
        return NULL;

      all_are_colors &= chequer_span_is_color_name (row.text);
      columns = row.n_fields;
      g_array_append_val (rows, row);
    }
  return all_are_colors ? NULL : g_steal_pointer (&rows);
}

static void
unfold_single_column (ChequerTable *table)
{
  GArray *rows = find_rows_in_column (table);
  ChequerCells cells = chequer_table_get_cells (table);

  if (rows == NULL)
    {
      chequer_reader_notice (table->reader, _ ("Each line was read as one cell"));
      return;
    }

  chequer_reader_notice (table->reader,
                         _ ("Each character of the single column was read as a cell"));
  g_array_unref (table->records);
  table->records = rows;
  table->separator = CHEQUER_SEPARATOR_NONE;
  table->area = chequer_table_trim (table, (ChequerRect){ 0, 0, (int) rows->len, G_MAXINT });
  if (table->row_lines == NULL)
    table->area = chequer_cells_skip_margins (table->reader, &cells, table->area);
}

/* A list that was not recognized must not be read as a table with brackets in its labels. */
static gboolean
check_is_no_list (const ChequerTable *table, GError **error)
{
  const ChequerRecord *record = chequer_table_get_row (table, -1);
  ChequerField last;

  if (table->separator == CHEQUER_SEPARATOR_NONE || table->is_declared)
    return TRUE;

  last = chequer_record_get_field (record, table->separator, record->end - 1);
  if (last.is_quoted || last.is_guarded || chequer_span_length (last.text) < 2 ||
      chequer_span_has_any (last.text, "[{(") ||
      !(chequer_byte_is_in (last.text.end[-1], "]}") || chequer_span_has_suffix (last.text, "))")))
    return TRUE;
  return chequer_refuse (
      error, _ ("Line %d ends a list whose start is cut off, or is in a form that cannot be read"),
      record->line);
}

/* "oak" over "ash" are two rows of three cells, which may not be what was meant. */
static gboolean
looks_like_words (const ChequerTable *table, const ChequerBoard *board)
{
  if (table->separator != CHEQUER_SEPARATOR_NONE || table->row_lines != NULL ||
      board->columns < MIN_WORD_LETTERS || board->columns > MAX_WORD_LETTERS ||
      board->palette.n_colors <= board->columns)
    return FALSE;

  for (int i = 0; i < table->area.rows; i++)
    {
      ChequerSpan row = chequer_span_trim (chequer_table_get_row (table, i)->text);

      if (!g_ascii_islower (row.end[-1]) || !chequer_span_has_any (row, "aeiouyAEIOU"))
        return FALSE;
    }
  return TRUE;
}

/* Whether the rows have their spaces in different places, and would line up with those as cells, or
 * have only one other sign. */
static gboolean
may_have_spaces_as_cells (const ChequerTable *table)
{
  ChequerSpan top = chequer_table_get_row (table, 0)->text;
  ChequerSpan sign =
      chequer_record_get_field (chequer_table_get_row (table, 0), CHEQUER_SEPARATOR_NONE, 0).text;
  g_autofree char *blank_and_sign =
      g_strdup_printf (" %.*s", (int) chequer_span_length (sign), sign.start);
  gboolean has_one_sign = TRUE;
  gboolean lines_up = TRUE;
  gboolean differ = FALSE;

  if (chequer_separator_is_delimiter (table->separator) || table->area.column > 0)
    return FALSE;

  for (int i = 0; i < MIN (table->area.rows, N_SAMPLE_LINES); i++)
    {
      const ChequerRecord *record = chequer_table_get_row (table, i);
      ChequerSpan row = record->text;
      glong length = g_utf8_pointer_to_offset (row.start, row.end);
      const char *above = top.start;

      has_one_sign &= chequer_span_is_empty (chequer_span_skip (row, blank_and_sign));
      lines_up &= length == g_utf8_pointer_to_offset (top.start, top.end) &&
                  length == record->n_fields + (glong) chequer_span_count (row, ' ');
      for (const char *p = row.start; p < row.end && above < top.end; p = g_utf8_next_char (p))
        {
          differ |= (*p == ' ') != (*above == ' ');
          above = g_utf8_next_char (above);
        }
    }
  return differ && (has_one_sign || lines_up);
}

/* What the rows may hold besides cells, as a sentence; NULL if nothing. */
static const char *
find_doubt (const ChequerTable *table)
{
  for (int i = 0; i < MIN (table->area.rows, N_SAMPLE_LINES); i++)
    if (table->separator == CHEQUER_SEPARATOR_SPACE &&
        chequer_pasted_text_has_legend_entry (chequer_table_get_row (table, i)->text))
      return _ ("A legend beside or above the board counts as cells: put it below");
  if (may_have_spaces_as_cells (table))
    return _ ("Spaces are never cells: if they are a color, put a sign such as “.” in their place");
  return NULL;
}

static ChequerBoard *
read_area (ChequerTable *table, GError **error)
{
  int rows = chequer_table_count_rows (table, table->area, error);
  ChequerBoard *board;

  if (rows > 0 && table->area.columns == 1 && table->separator != CHEQUER_SEPARATOR_NONE &&
      !table->is_declared)
    {
      unfold_single_column (table);
      rows = chequer_table_count_rows (table, table->area, error);
    }
  if (rows < 0 || !chequer_board_check_size (rows, table->area.columns, error))
    return NULL;

  board = chequer_table_read_cells (table, rows, error);
  if (board != NULL && looks_like_words (table, board))
    /* Translators: do not translate “sep=,”. */
    chequer_reader_notice (
        table->reader,
        _ ("Each letter was read as a cell; if each line is one cell, put a line “sep=,” above them"));
  return board;
}

static ChequerBoard *
read_records (ChequerTable *table, GError **error)
{
  ChequerReader *reader = table->reader;
  gboolean is_one_of_several = reader->reading->n_boards > 1;
  const char *doubt;
  ChequerBoard *board;

  if (!check_is_no_list (table, error) ||
      (!is_one_of_several && !chequer_table_choose_block (table, error)) ||
      !chequer_table_skip_margins (table, error))
    return NULL;

  doubt = find_doubt (table);
  board = read_area (table, error);
  if (doubt != NULL)
    chequer_reader_add_hint (reader, board, doubt, error);
  if (board != NULL && !is_one_of_several && reader->reading->n_boards > 1 &&
      reader->options.board == 0)
    chequer_reader_notice (
        reader, _ ("Blocks with a gap between them were joined, though one may be a legend"));
  return board;
}

static void
note_dialect (const ChequerTable *table)
{
  ChequerDialect *dialect = &table->reader->reading->dialect;

  if (!chequer_separator_is_delimiter (table->separator))
    dialect->format = CHEQUER_FORMAT_TXT;
  else
    dialect->format = table->separator == '\t' ? CHEQUER_FORMAT_TSV : CHEQUER_FORMAT_CSV;
  if (chequer_byte_is_in (table->separator, ",; "))
    dialect->separator = table->separator;
  dialect->declares_separator = table->is_declared;
}

static ChequerSpan
strip_surroundings (ChequerReader *reader)
{
  ChequerSpan text = chequer_pasted_text_strip (reader->text);
  const char *legend = chequer_pasted_text_find_legend (text);

  if (text.start > reader->text.start)
    chequer_reader_notice (reader, _ ("The text around the board was skipped"));
  if (legend == NULL || reader->options.header == CHEQUER_HEADER_NO)
    return text;

  chequer_reader_notice (reader, _ ("The text from line %d on was skipped as a legend"),
                         chequer_reader_find_line (reader, legend));
  return (ChequerSpan){ text.start, legend };
}

/* The guess goes by the first lines, which have to lose their prefix first. */
static char
guess_separator_after_prefix (ChequerSpan text, ChequerSpan prefix)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int i = 0; i < N_SAMPLE_LINES; i++)
    {
      ChequerSpan line = chequer_line_strip_prefix (chequer_span_take_filled_line (&text), prefix);

      if (chequer_span_length (line) > CHEQUER_MAX_CELLS / N_SAMPLE_LINES)
        break;
      g_string_append_len (lines, line.start, (gssize) chequer_span_length (line));
      g_string_append_c (lines, '\n');
    }
  return chequer_separator_guess (chequer_span_new (lines->str, lines->len));
}

/* It could be Markdown's bar within a cell, or a backslash at the end of one. */
static gboolean
check_bars (ChequerSpan text, int line, GError **error)
{
  text.end = chequer_span_search (text, "\\|");
  return text.end == NULL ||
         chequer_refuse (
             error,
             _ ("Line %d has a backslash before a bar, so it is unclear where the cell ends"),
             line + (int) chequer_span_count (text, '\n'));
}

ChequerBoard *
chequer_read_table (ChequerReader *reader, GError **error)
{
  g_autoptr (GString) unframed = NULL;
  g_auto (ChequerTable) table = { reader };
  ChequerSpan text = reader->text;
  ChequerSpan prefix = chequer_span_new (text.start, 0);
  gboolean has_bars = FALSE;
  int line;

  table.is_declared = chequer_separator_take_declared (&text, &table.separator);
  if (!table.is_declared)
    {
      text = strip_surroundings (reader);
      prefix = chequer_pasted_text_find_common_prefix (text);
      if (reader->options.header != CHEQUER_HEADER_NO)
        unframed = chequer_frame_remove (text, &has_bars);
    }
  line = chequer_reader_find_line (reader, text.start);

  if (unframed != NULL)
    {
      chequer_reader_notice (reader, _ ("The frame was skipped"));
      text = chequer_span_new (unframed->str, unframed->len);
    }
  if (!chequer_span_is_empty (prefix))
    {
      chequer_reader_notice (reader, _ ("The “%.*s” at the start of each line was skipped"),
                             (int) chequer_span_length (prefix), prefix.start);
      table.separator = guess_separator_after_prefix (text, prefix);
    }
  else if (!table.is_declared)
    {
      table.separator = has_bars ? '|' : chequer_separator_guess (text);
    }

  note_dialect (&table);
  if ((table.separator == '|' && !table.is_declared && !check_bars (text, line, error)) ||
      !chequer_table_split (&table, text, prefix, line, error))
    return NULL;
  return read_records (&table, error);
}

ChequerBoard *
chequer_read_listed_rows (ChequerReader *reader,
                          ChequerSpan rows,
                          const int *row_lines,
                          GError **error)
{
  g_auto (ChequerTable) table = { reader, .row_lines = row_lines };

  if (!chequer_text_is_character_grid (rows))
    table.separator = chequer_separator_guess (rows);
  if (!chequer_table_split (&table, rows, chequer_span_new (rows.start, 0), 1, error))
    return NULL;
  return read_area (&table, error);
}

ChequerBoard *
chequer_read_csv (ChequerReader *reader, ChequerSpan text, ChequerRect *taken, GError **error)
{
  g_auto (ChequerTable) table = { reader, ',', .is_declared = TRUE };
  ChequerBoard *board = NULL;

  reader->text = text;
  if (chequer_table_split (&table, text, chequer_span_new (text.start, 0), 1, error))
    board = read_records (&table, error);
  if (board != NULL)
    *taken = (ChequerRect){ chequer_table_get_row (&table, 0)->line - 1, table.area.column,
                            board->rows, board->columns };
  return board;
}
