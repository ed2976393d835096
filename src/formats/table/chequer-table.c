#include "config.h"

#include "formats/table/chequer-table.h"

#include "formats/table/chequer-heading.h"
#include "formats/table/chequer-separator.h"
#include "formats/table/chequer-table-cells.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-pasted-text.h"

#include <glib/gi18n.h>

/* Titles, a size and numbering, at most. */
#define MAX_HEADING_RECORDS 10

#define MIN_WORD_LETTERS 3
#define MAX_WORD_LETTERS 16

static gboolean
is_empty_record (ChequerSpan text, char separator)
{
  const char filler[] = { ' ', '\t', '"', separator, '\0' };
  ChequerRecord record = { .text = text };

  if (!chequer_separator_is_delimiter (separator) ||
      !chequer_span_is_empty (chequer_span_skip (text, filler)))
    return FALSE;

  chequer_record_measure (&record, separator);
  return record.end == 0;
}

static ChequerSpan
strip_prefix (ChequerSpan line, ChequerSpan prefix)
{
  ChequerSpan trimmed = chequer_span_trim (line);
  gsize length = chequer_span_length (prefix);

  if (length > 0 && chequer_span_length (trimmed) >= length &&
      memcmp (trimmed.start, prefix.start, length) == 0)
    line.start = trimmed.start + length;
  return line;
}

static gboolean
is_blank_line (ChequerSpan line, char separator)
{
  return chequer_span_is_empty (chequer_span_trim (line)) &&
         (separator != '\t' || chequer_span_find (line, '\t') == NULL);
}

static void
skip_answer (ChequerTable *table, int line)
{
  chequer_reader_notice (table->reader, _ ("The text from line %d on was skipped as the answer"),
                         line);
  table->reader->reading->rewritable = FALSE;
}

/* Stops once there are too many records, so that their index stays small. */
static void
split_records (ChequerTable *table, ChequerSpan text, ChequerSpan prefix, int line)
{
  gboolean may_have_answer = !table->is_declared && table->row_lines == NULL;
  int n_barred = 0;
  int n_empty = 0;

  while (!chequer_span_is_empty (text) &&
         table->records->len <= CHEQUER_MAX_SIDE + MAX_HEADING_RECORDS)
    {
      ChequerSpan whole = chequer_record_take (&text, table->separator);
      ChequerRecord record = { strip_prefix (whole, prefix), line, n_empty };

      line += 1 + chequer_span_take_empty_lines (&text);
      if (is_blank_line (record.text, table->separator))
        continue;
      if (chequer_separator_is_delimiter (table->separator))
        line += (int) chequer_span_count (whole, '\n');

      if (may_have_answer && table->records->len > 0 &&
          chequer_pasted_text_starts_answer (chequer_span_trim (record.text)))
        {
          skip_answer (table, record.line);
          return;
        }
      if (table->separator == '|' && !table->is_declared)
        {
          gboolean is_rule = chequer_line_is_rule (record.text, n_barred == 1);

          n_barred += chequer_span_find (record.text, '|') != NULL;
          if (is_rule)
            continue;
          record.text = chequer_line_strip_bars (record.text);
        }

      n_empty = is_empty_record (record.text, table->separator) ? n_empty + 1 : 0;
      if (n_empty == 0)
        g_array_append_val (table->records, record);
    }
}

/* Refuses a board that is far too large by one row, before all of its text is looked at. */
static gboolean
check_rough_size (ChequerTable *table, GError **error)
{
  int n_records = chequer_table_count_records (table);
  ChequerRecord *middle = chequer_table_get_record (table, n_records / 2);
  int columns;

  if (n_records > CHEQUER_MAX_SIDE + MAX_HEADING_RECORDS)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The board has more rows than the limit of 131,072 a side"));
      return FALSE;
    }

  chequer_record_measure (middle, table->separator);
  columns = middle->end - middle->first;
  return n_records <= MAX_HEADING_RECORDS || columns <= 1 ||
         chequer_board_check_size (n_records - MAX_HEADING_RECORDS, columns - 1, NULL) ||
         chequer_board_check_size (n_records, columns, error);
}

static gboolean
measure_records (ChequerTable *table, GError **error)
{
  for (int i = 0; i < chequer_table_count_records (table); i++)
    {
      ChequerRecord *record = chequer_table_get_record (table, i);

      if (!chequer_progress_report (table->reader->progress, 0, error))
        return FALSE;

      chequer_record_measure (record, table->separator);
      if (record->end - record->first > CHEQUER_MAX_RECORD_CELLS)
        return chequer_board_check_size (1, record->end - record->first, error);
      if (record->has_bad_quote)
        return chequer_refuse (error,
                               _ ("Line %d has a quote that is not closed where its cell ends"),
                               chequer_table_get_line (table, record));
    }
  return TRUE;
}

static void
set_ragged_error (const ChequerTable *table, int start, int index, GError **error)
{
  const ChequerRecord *record = chequer_table_get_record (table, index);
  const ChequerRecord *above = chequer_table_get_record (table, index - 1);
  int n_cells = record->n_fields;

  if (table->row_lines != NULL)
    chequer_set_ragged_row_error (error, record->line, chequer_table_get_line (table, record),
                                  n_cells, above->n_fields);
  else if (index == start + 1)
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                 ngettext ("Line %d has %d cell, but line %d has %d",
                           "Line %d has %d cells, but line %d has %d", n_cells),
                 record->line, n_cells, above->line, above->n_fields);
  else
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                 ngettext ("Line %d has %d cell, but the lines above have %d",
                           "Line %d has %d cells, but the lines above have %d", n_cells),
                 record->line, n_cells, above->n_fields);
}

gboolean
chequer_table_find_extent (const ChequerTable *table,
                           int start,
                           ChequerTableExtent *extent,
                           GError **error)
{
  int fewest_fields = G_MAXINT;
  int end = 0;

  *extent = (ChequerTableExtent){ .first = G_MAXINT };
  for (int i = start; i < chequer_table_count_records (table); i++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);

      fewest_fields = MIN (fewest_fields, record->n_fields);
      end = MAX (end, record->end);
      if (fewest_fields < end)
        {
          set_ragged_error (table, start, i, error);
          return FALSE;
        }
      extent->first = MIN (extent->first, record->first);
      extent->rows += 1 + (i > start ? record->n_empty_before : 0);
    }

  extent->first += table->is_numbered;
  extent->columns = end - extent->first;
  if (extent->columns <= 0)
    chequer_set_empty_error (error);
  return extent->columns > 0;
}

/* A spreadsheet with a whole row typed into each cell of one column, or the texts of a list
 * without its brackets. Returns their records, or NULL if the column is one of labels. */
static GArray *
find_rows_in_column (const ChequerTable *table, int column)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (ChequerRecord));
  gboolean all_are_colors = TRUE;
  int columns = 0;

  for (int i = table->start; i < chequer_table_count_records (table); i++)
    {
      ChequerRecord row = *chequer_table_get_record (table, i);
      ChequerField field = chequer_record_get_field (&row, table->separator, column);

      row.text = field.text;
      chequer_record_measure (&row, CHEQUER_SEPARATOR_NONE);
      if (field.is_guarded || chequer_span_has_any (row.text, " \"\n") || row.n_fields < 2 ||
          (columns > 0 && row.n_fields != columns))
        return NULL;

      all_are_colors &= chequer_span_is_color_name (row.text);
      columns = row.n_fields;
      g_array_append_val (rows, row);
    }
  return all_are_colors ? NULL : g_steal_pointer (&rows);
}

static void
unfold_single_column (ChequerTable *table, ChequerTableExtent *extent)
{
  g_autoptr (GArray) rows = find_rows_in_column (table, extent->first);

  if (rows == NULL)
    {
      chequer_reader_notice (table->reader, _ ("Each line was read as one cell"));
      return;
    }

  chequer_reader_notice (table->reader,
                         _ ("Each character of the single column was read as a cell"));
  g_array_set_size (table->records, 0);
  g_array_append_vals (table->records, rows->data, rows->len);
  table->start = 0;
  table->separator = CHEQUER_SEPARATOR_NONE;
  table->reader->reading->rewritable = FALSE;
  chequer_table_find_extent (table, 0, extent, NULL);
}

/* What no list could be made of must not pass for cells with brackets in their labels. */
static gboolean
check_is_no_list (const ChequerTable *table, GError **error)
{
  const ChequerRecord *record =
      chequer_table_get_record (table, chequer_table_count_records (table) - 1);
  ChequerField last;

  if (table->separator == CHEQUER_SEPARATOR_NONE || table->is_declared || table->row_lines != NULL)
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

  for (int i = table->start; i < chequer_table_count_records (table); i++)
    {
      ChequerSpan row = chequer_span_trim (chequer_table_get_record (table, i)->text);

      if (!g_ascii_islower (row.end[-1]) || !chequer_span_has_any (row, "aeiouyAEIOU"))
        return FALSE;
    }
  return TRUE;
}

static ChequerBoard *
read_records (ChequerTable *table, GError **error)
{
  ChequerTableExtent extent;
  ChequerBoard *board;

  if (table->records->len == 0)
    {
      chequer_set_empty_error (error);
      return NULL;
    }
  if (!check_rough_size (table, error) || !measure_records (table, error) ||
      !check_is_no_list (table, error) ||
      (table->row_lines == NULL && !chequer_table_skip_headings (table, error)) ||
      !chequer_table_find_extent (table, table->start, &extent, error))
    return NULL;

  if (extent.columns == 1 && chequer_separator_is_delimiter (table->separator) &&
      !table->is_declared && !table->is_numbered)
    unfold_single_column (table, &extent);
  if (!chequer_board_check_size (extent.rows, extent.columns, error))
    return NULL;

  board = chequer_table_read_cells (table, &extent, error);
  if (board != NULL && looks_like_words (table, board))
    /* Translators: do not translate “sep=,”. */
    chequer_reader_notice (
        table->reader,
        _ ("Each letter was read as a cell; if each line is one cell, put a line “sep=,” above them"));
  return board;
}

static void
note_dialect (const ChequerTable *table)
{
  ChequerReading *reading = table->reader->reading;

  switch (table->separator)
    {
    case ',':
    case ';':
      reading->dialect.format = CHEQUER_FORMAT_CSV;
      reading->dialect.separator = table->separator;
      break;
    case '\t':
      reading->dialect.format = CHEQUER_FORMAT_TSV;
      break;
    case CHEQUER_SEPARATOR_NONE:
    case CHEQUER_SEPARATOR_SPACE:
      reading->dialect.format = CHEQUER_FORMAT_TXT;
      reading->dialect.separator = table->separator;
      break;
    default:
      reading->dialect.format = CHEQUER_FORMAT_CSV;
      reading->rewritable = FALSE;
      break;
    }
  reading->dialect.declares_separator = table->is_declared;
}

static ChequerSpan
strip_page (ChequerReader *reader)
{
  ChequerSpan whole = reader->text;
  ChequerSpan text = chequer_pasted_text_strip (whole);

  if (text.start == whole.start)
    return text;

  chequer_reader_notice (reader, _ ("The text around the board was skipped"));
  reader->reading->rewritable = FALSE;
  return text;
}

/* The guess goes by the first lines, which have to lose their prefix first. */
static char
guess_separator_after_prefix (ChequerSpan text, ChequerSpan prefix)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int i = 0; i < MAX_HEADING_RECORDS; i++)
    {
      ChequerSpan line = strip_prefix (chequer_span_take_filled_line (&text), prefix);

      if (chequer_span_length (line) > CHEQUER_MAX_CELLS / MAX_HEADING_RECORDS)
        break;
      g_string_append_len (lines, line.start, (gssize) chequer_span_length (line));
      g_string_append_c (lines, '\n');
    }
  return chequer_separator_guess (chequer_span_new (lines->str, lines->len));
}

/* It could be Markdown's bar within a cell, or a backslash at the end of one. */
static gboolean
check_bars (ChequerReader *reader, ChequerSpan text, GError **error)
{
  const char *escape = chequer_span_search (text, "\\|");

  if (escape != NULL)
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                 _ ("Line %d has a backslash before a bar, so it is unclear where the cell ends"),
                 chequer_reader_find_line (reader, escape));
  return escape == NULL;
}

ChequerBoard *
chequer_read_table (ChequerReader *reader, GError **error)
{
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (ChequerRecord));
  ChequerTable table = { .reader = reader, .records = records };
  ChequerSpan text = reader->text;
  ChequerSpan prefix = chequer_span_new (text.start, 0);

  table.is_declared = chequer_separator_take_declared (&text, &table.separator);
  if (!table.is_declared)
    {
      text = strip_page (reader);
      prefix = chequer_pasted_text_find_common_prefix (text);
      table.separator = chequer_span_is_empty (prefix)
                            ? chequer_separator_guess (text)
                            : guess_separator_after_prefix (text, prefix);
    }
  if (!chequer_span_is_empty (prefix))
    {
      chequer_reader_notice (reader, _ ("The “%.*s” at the start of each line was skipped"),
                             (int) chequer_span_length (prefix), prefix.start);
      reader->reading->rewritable = FALSE;
    }

  if (table.separator == '|' && !table.is_declared && !check_bars (reader, text, error))
    return NULL;

  note_dialect (&table);
  split_records (&table, text, prefix, chequer_reader_find_line (reader, text.start));
  return read_records (&table, error);
}

ChequerBoard *
chequer_read_listed_rows (ChequerReader *reader,
                          ChequerSpan rows,
                          const int *row_lines,
                          GError **error)
{
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (ChequerRecord));
  ChequerTable table = { .reader = reader, .records = records, .row_lines = row_lines };

  if (!chequer_text_is_character_grid (rows))
    table.separator = chequer_separator_guess (rows);
  if (table.separator != CHEQUER_SEPARATOR_NONE)
    reader->reading->rewritable = FALSE;

  split_records (&table, rows, chequer_span_new (rows.start, 0), 1);
  return read_records (&table, error);
}

ChequerBoard *
chequer_read_csv (ChequerReader *reader, ChequerSpan text, ChequerRect *taken, GError **error)
{
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (ChequerRecord));
  ChequerTable table = {
    .reader = reader, .separator = ',', .is_declared = TRUE, .records = records
  };
  ChequerTableExtent extent;
  ChequerBoard *board;

  reader->text = text;
  split_records (&table, text, chequer_span_new (text.start, 0), 1);
  board = read_records (&table, error);
  if (board != NULL && chequer_table_find_extent (&table, table.start, &extent, NULL))
    *taken = (ChequerRect){ chequer_table_get_record (&table, table.start)->line - 1, extent.first,
                            board->rows, board->columns };
  return board;
}
