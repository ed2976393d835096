#include "config.h"

#include "formats/table/chequer-records.h"

#include "formats/table/chequer-frame.h"
#include "formats/table/chequer-separator.h"
#include "formats/text/chequer-pasted-text.h"

#include <glib/gi18n.h>

/* Titles, a size and numbering, at most. */
#define MAX_HEADING_RECORDS 10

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

static gboolean
is_blank_line (ChequerSpan line, char separator)
{
  return chequer_span_is_empty (chequer_span_trim (line)) &&
         (separator != '\t' || chequer_span_find (line, '\t') == NULL);
}

/* Stops once there are too many records, so that their index stays small. */
static void
split_records (ChequerTable *table, ChequerSpan text, ChequerSpan prefix, int line)
{
  gboolean may_have_answer = !table->is_declared && table->row_lines == NULL;
  gboolean follows_gap = FALSE;
  int n_barred = 0;
  int n_empty = 0;

  while (!chequer_span_is_empty (text) &&
         table->records->len <= CHEQUER_MAX_SIDE + MAX_HEADING_RECORDS)
    {
      ChequerSpan whole = chequer_record_take (&text, table->separator);
      ChequerRecord record = { chequer_line_strip_prefix (whole, prefix), line, n_empty,
                               follows_gap };
      int n_skipped = chequer_span_take_empty_lines (&text);

      line += 1 + n_skipped;
      follows_gap |= n_skipped > 0;
      if (is_blank_line (record.text, table->separator))
        {
          follows_gap |= !chequer_span_equal (whole, CHEQUER_FRAME_LINE);
          continue;
        }
      if (chequer_separator_is_delimiter (table->separator))
        line += (int) chequer_span_count (whole, '\n');

      if (may_have_answer && table->records->len > 0 &&
          chequer_pasted_text_starts_answer (chequer_span_trim (record.text)))
        {
          chequer_reader_notice (
              table->reader, _ ("The text from line %d on was skipped as the answer"), record.line);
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
      follows_gap = n_empty > 0 || n_skipped > 0;
      if (n_empty == 0)
        g_array_append_val (table->records, record);
    }
}

/* Refuses a board that is far too large by one row, before all of its text is looked at. */
static gboolean
check_rough_size (ChequerTable *table, GError **error)
{
  int n_records = (int) table->records->len;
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
  for (int i = 0; i < (int) table->records->len; i++)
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

gboolean
chequer_table_split (
    ChequerTable *table, ChequerSpan text, ChequerSpan prefix, int line, GError **error)
{
  table->records = g_array_new (FALSE, FALSE, sizeof (ChequerRecord));
  split_records (table, text, prefix, line);
  if (table->records->len == 0)
    {
      chequer_set_empty_error (error);
      return FALSE;
    }
  if (!check_rough_size (table, error) || !measure_records (table, error))
    return FALSE;

  table->area =
      chequer_table_trim (table, (ChequerRect){ 0, 0, (int) table->records->len, G_MAXINT });
  return TRUE;
}

void
chequer_table_clear (ChequerTable *table)
{
  g_clear_pointer (&table->records, g_array_unref);
}

static ChequerSpan
get_text (gpointer data, int row, int column)
{
  ChequerTable *table = data;
  const ChequerRecord *record = chequer_table_get_record (table, row);
  ChequerField field = { .text = { record->text.end, record->text.end } };

  if (column < record->indent || column >= record->indent + record->end)
    return field.text;
  if (record != table->cursor_record || column < table->cursor_index)
    {
      table->cursor_record = record;
      table->cursor_index = record->indent;
      table->cursor = chequer_fields_new (record->text, table->separator);
    }
  while (table->cursor_index <= column && chequer_fields_next (&table->cursor, &field))
    table->cursor_index++;

  /* A cell that is marked as plain text keeps its mark, and so is never taken for a margin. */
  if (field.is_guarded || (field.is_quoted && table->separator == CHEQUER_SEPARATOR_SPACE))
    field.text.start--;
  return field.text;
}

ChequerCells
chequer_table_get_cells (ChequerTable *table)
{
  table->cursor_record = NULL;
  return (ChequerCells){ get_text, NULL, table };
}

ChequerRect
chequer_table_trim (const ChequerTable *table, ChequerRect area)
{
  int first = G_MAXINT;
  int end = 0;

  for (int i = area.row; i < area.row + area.rows; i++)
    {
      first = MIN (first, chequer_table_get_record (table, i)->first);
      end = MAX (end, chequer_table_get_record (table, i)->end);
    }
  first = MAX (first, area.column);
  return (ChequerRect){ area.row, first, area.rows, MIN (end, area.column + area.columns) - first };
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

int
chequer_table_count_rows (const ChequerTable *table, ChequerRect area, GError **error)
{
  int fewest_fields = G_MAXINT;
  int end = 0;
  int rows = 0;

  for (int i = area.row; i < area.row + area.rows; i++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);
      int indent = MIN (record->indent, area.column);

      fewest_fields = MIN (fewest_fields, indent + record->n_fields);
      end = MAX (end, MIN (indent + record->end, area.column + area.columns));
      if (fewest_fields < end)
        {
          set_ragged_error (table, area.row, i, error);
          return -1;
        }
      rows += 1 + (i > area.row ? record->n_empty_before : 0);
    }
  if (area.columns > 0)
    return rows;

  chequer_set_empty_error (error);
  return -1;
}
