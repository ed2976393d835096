#include "config.h"

#include "formats/chequer-table-cells.h"

#include "formats/chequer-lexicon.h"

#include <glib/gi18n.h>

static int
get_color (ChequerLexicon *lexicon, const ChequerField *field, GError **error)
{
  g_autoptr (GString) label = NULL;
  ChequerSpan text = field->text;

  if (!field->is_quoted || chequer_span_find (text, '"') == NULL)
    return chequer_lexicon_get (lexicon, text, error);

  text = chequer_span_head (text, (gsize) 4 * CHEQUER_MAX_LABEL);
  label = g_string_new_len (text.start, (gssize) chequer_span_length (text));
  g_string_replace (label, "\"\"", "\"", 0);
  return chequer_lexicon_get (lexicon, chequer_span_new (label->str, label->len), error);
}

static gboolean
read_fields (ChequerFields fields,
             const ChequerTableExtent *extent,
             ChequerLexicon *lexicon,
             guint8 *cells,
             GError **error)
{
  const ChequerByteMap *map = chequer_lexicon_get_byte_map (lexicon);
  const char *previous = NULL; /* the cell before, if it is one byte */
  ChequerField field;

  for (int i = 0; i < extent->first; i++)
    chequer_fields_next (&fields, &field);

  for (int n = 0; n < extent->columns && chequer_fields_next (&fields, &field);)
    {
      const char *current = chequer_span_length (field.text) == 1 ? field.text.start : NULL;
      int color = get_color (lexicon, &field, error);

      if (color < 0)
        return FALSE;
      cells[n++] = color;

      if (previous != NULL && current != NULL && fields.separator != CHEQUER_SEPARATOR_NONE)
        {
          int n_more = chequer_byte_map_translate_run (map, previous, current, fields.rest.end,
                                                       cells + n, extent->columns - n);
          gssize skipped = n_more * (current - previous);

          n += n_more;
          fields.rest.start += skipped;
          current += skipped;
        }
      previous = current;
    }
  return TRUE;
}

static gboolean
read_record (const ChequerTable *table,
             const ChequerRecord *record,
             const ChequerTableExtent *extent,
             ChequerLexicon *lexicon,
             guint8 *cells,
             GError **error)
{
  ChequerSpan trimmed = chequer_span_trim (record->text);

  if (table->separator == CHEQUER_SEPARATOR_NONE &&
      chequer_span_length (trimmed) == (gsize) extent->columns &&
      chequer_byte_map_translate (chequer_lexicon_get_byte_map (lexicon), trimmed.start, cells,
                                  extent->columns))
    return TRUE;
  if (read_fields (chequer_fields_new (record->text, table->separator), extent, lexicon, cells,
                   error))
    return TRUE;

  chequer_prefix_error_with_line (
      error, table->row_lines != NULL ? table->row_lines[record->line - 1] : record->line);
  return FALSE;
}

static int
find_empty_column (const ChequerBoard *board)
{
  for (int column = 0; column < board->columns; column++)
    {
      int row = 0;

      while (row < board->rows && chequer_board_get (board, row, column) == CHEQUER_HOLE)
        row++;
      if (row == board->rows)
        return column;
    }
  return -1;
}

static void
note_empty_lines (ChequerReader *reader, const ChequerBoard *board, int empty_row)
{
  int empty_column = find_empty_column (board);

  if (empty_row >= 0)
    chequer_reader_notice (reader, _("Row %d is empty, and was read as holes"), empty_row + 1);
  if (empty_column >= 0)
    chequer_reader_notice (reader, _("Column %d is empty, and was read as holes"),
                                      empty_column + 1);
}

ChequerBoard *
chequer_table_read_cells (const ChequerTable *table,
                          const ChequerTableExtent *extent,
                          GError **error)
{
  g_autoptr (ChequerBoard) board = chequer_board_new ((int) extent->rows, extent->columns);
  g_autoptr (ChequerLexicon) lexicon = chequer_lexicon_new (table->reader);
  int empty_row = -1;
  int row = 0;

  for (int i = table->start; i < chequer_table_count_records (table); i++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);

      for (int n = 0; i > table->start && n < record->n_empty_before; n++)
        {
          if (empty_row < 0)
            empty_row = row;
          memset (chequer_board_edit_row (board, row++), CHEQUER_HOLE, board->columns);
        }
      if (!chequer_progress_report (table->reader->progress, (double) row / board->rows, error) ||
          !read_record (table, record, extent, lexicon, chequer_board_edit_row (board, row), error))
        return NULL;
      row++;
    }

  if (!chequer_lexicon_finish (lexicon, board, error))
    return NULL;
  note_empty_lines (table->reader, board, empty_row);
  return g_steal_pointer (&board);
}
