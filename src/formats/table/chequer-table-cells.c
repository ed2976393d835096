/* Turns the fields of a table into colors. Rows of characters are translated whole; separated
 * cells are parsed once each, and then found in the cell cache. */

#include "config.h"

#include "formats/table/chequer-table-cells.h"

#include "formats/text/chequer-cell-cache.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-label-map.h"

#include <glib/gi18n.h>

#define SYMBOL_SLOT_BITS 10

/* The color of a square or an emoji, by its last three bytes. */
typedef struct
{
  guint32 key;
  guint8 color;
} Symbol;

typedef struct
{
  const ChequerTable *table;
  ChequerLabelMap *label_map;
  ChequerCellCache *cache;
  Symbol *symbols; /* the latest one in each slot */
} Cells;

static int
get_color (ChequerLabelMap *label_map, const ChequerField *field, GError **error)
{
  g_autoptr (GString) label = NULL;
  ChequerSpan text = field->text;

  if (!field->is_quoted || chequer_span_find (text, '"') == NULL)
    return chequer_label_map_get (label_map, text, error);

  text = chequer_span_head (text, (gsize) 4 * CHEQUER_MAX_LABEL);
  label = g_string_new_len (text.start, (gssize) chequer_span_length (text));
  g_string_replace (label, "\"\"", "\"", 0);
  return chequer_label_map_get (label_map, chequer_span_new (label->str, label->len), error);
}

static gboolean
read_fields (const Cells *cells, const ChequerRecord *record, guint8 *row, GError **error)
{
  ChequerSpan text = record->text;
  char separator = cells->table->separator;
  ChequerFields fields = chequer_fields_new (text, separator);
  int columns = cells->table->area.columns;
  ChequerField field;

  /* A field takes its delimiter with it, but leaves white space. */
  int taken = chequer_separator_is_delimiter (separator) ? 1 : 0;

  for (int i = record->indent; i < cells->table->area.column; i++)
    chequer_fields_next (&fields, &field);

  for (int n = 0; n < columns;)
    {
      const char *start = fields.rest.start;
      int color;

      if (!chequer_fields_next (&fields, &field))
        break;
      color = get_color (cells->label_map, &field, error);
      if (color < 0)
        return FALSE;
      row[n++] = color;

      /* Whether a quote opens a field depends on what follows, so a bare one is not remembered. */
      if (separator != CHEQUER_SEPARATOR_NONE && start > text.start && !fields.is_done &&
          (field.is_quoted || !chequer_span_has_prefix (field.text, "\"")))
        {
          fields.rest.start -= taken;
          chequer_cell_cache_learn (
              cells->cache, (ChequerSpan){ start + 1 - taken, fields.rest.start }, text.end, color);
          n += chequer_cell_cache_recall (cells->cache, &fields.rest, row + n, columns - n);
          fields.rest.start += taken;
        }
    }
  return TRUE;
}

/* @text has nothing but symbols. FALSE if one of them is a color too many. */
static gboolean
read_symbols (const Cells *cells, ChequerSpan text, guint8 *restrict row)
{
  for (const char *p = text.start; p < text.end;)
    {
      ChequerSpan label = chequer_span_new (p, chequer_symbol_length (p));
      const guint8 *last = (const guint8 *) label.end - 3;
      guint32 key = last[0] | last[1] << 8 | last[2] << 16;
      Symbol *symbol = &cells->symbols[(key * 2654435761U) >> (32 - SYMBOL_SLOT_BITS)];

      if (symbol->key != key)
        {
          int color = chequer_label_map_get (cells->label_map, label, NULL);

          if (color < 0)
            return FALSE;
          *symbol = (Symbol){ key, color };
        }
      *row++ = symbol->color;
      p = label.end;
    }
  return TRUE;
}

/* The short cuts for a character a cell. Any error is left to read_fields(). */
static gboolean
read_plain_characters (const Cells *cells, ChequerSpan text, guint8 *row)
{
  int columns = cells->table->area.columns;

  if (chequer_span_length (text) == (gsize) columns)
    return chequer_byte_map_translate (chequer_label_map_get_byte_map (cells->label_map),
                                       text.start, row, columns);
  return chequer_span_count_symbols (text) == (gsize) columns && read_symbols (cells, text, row);
}

static gboolean
read_record (const Cells *cells, const ChequerRecord *record, guint8 *row, GError **error)
{
  if (cells->table->separator == CHEQUER_SEPARATOR_NONE &&
      record->n_fields == cells->table->area.columns &&
      read_plain_characters (cells, chequer_span_trim (record->text), row))
    return TRUE;
  if (read_fields (cells, record, row, error))
    return TRUE;

  chequer_prefix_error_with_line (error, chequer_table_get_line (cells->table, record));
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
    chequer_reader_notice (reader, _ ("Row %d is empty, and was read as holes"), empty_row + 1);
  if (empty_column >= 0)
    chequer_reader_notice (reader, _ ("Column %d is empty, and was read as holes"),
                           empty_column + 1);
}

ChequerBoard *
chequer_table_read_cells (const ChequerTable *table, int rows, GError **error)
{
  g_autoptr (ChequerBoard) board = chequer_board_new (rows, table->area.columns);
  g_autoptr (ChequerLabelMap) label_map = chequer_label_map_new (table->reader);
  g_autoptr (ChequerCellCache) cache = chequer_cell_cache_new (table->separator);
  g_autofree Symbol *symbols = g_new0 (Symbol, 1 << SYMBOL_SLOT_BITS);
  const Cells cells = { table, label_map, cache, symbols };
  int empty_row = -1;
  int row = 0;

  for (int i = 0; i < table->area.rows; i++)
    {
      const ChequerRecord *record = chequer_table_get_row (table, i);

      for (int n = 0; i > 0 && n < record->n_empty_before; n++)
        {
          if (empty_row < 0)
            empty_row = row;
          memset (chequer_board_edit_row (board, row++), CHEQUER_HOLE, board->columns);
        }
      if (!chequer_progress_report (table->reader->progress, (double) row / board->rows, error) ||
          !read_record (&cells, record, chequer_board_edit_row (board, row), error))
        return NULL;
      row++;
    }

  if (!chequer_label_map_finish (label_map, board, error))
    return NULL;
  note_empty_lines (table->reader, board, empty_row);
  return g_steal_pointer (&board);
}
