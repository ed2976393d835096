#pragma once

#include "formats/cells/chequer-cells.h"
#include "formats/table/chequer-fields.h"

/* Text with a row on each line, before its cells are read. Rectangles in it count records and
 * fields. */
typedef struct
{
  ChequerReader *reader;
  char separator;
  gboolean is_declared; /* the separator, by the file itself */
  const int *row_lines; /* where the rows were texts in a list: the line of each */
  GArray *records;      /* the ChequerRecords that are not empty */
  ChequerRect area;     /* what is not yet ruled out as the board */

  /* The field after the last one that was asked for, so that a walk along a row is linear. */
  const ChequerRecord *cursor_record;
  int cursor_index;
  ChequerFields cursor;
} ChequerTable;

static inline ChequerRecord *
chequer_table_get_record (const ChequerTable *table, int index)
{
  return &g_array_index (table->records, ChequerRecord, index);
}

/* The same, counted from the top of the area, or from its bottom if @row is negative. */
static inline ChequerRecord *
chequer_table_get_row (const ChequerTable *table, int row)
{
  return chequer_table_get_record (table, table->area.row + row + (row < 0 ? table->area.rows : 0));
}

static inline int
chequer_table_get_line (const ChequerTable *table, const ChequerRecord *record)
{
  return table->row_lines != NULL ? table->row_lines[record->line - 1] : record->line;
}

/* Fills the table from @text, which begins on @line and has @prefix before each row. */
gboolean chequer_table_split (
    ChequerTable *table, ChequerSpan text, ChequerSpan prefix, int line, GError **error);

ChequerCells chequer_table_get_cells (ChequerTable *table);

/* @area without its empty outer columns. */
ChequerRect chequer_table_trim (const ChequerTable *table, ChequerRect area);

/* The rows that @area makes, with the empty ones in it. Fails with -1 if its records differ in
 * length, other than by empty fields beyond it. */
int chequer_table_count_rows (const ChequerTable *table, ChequerRect area, GError **error);

void chequer_table_clear (ChequerTable *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerTable, chequer_table_clear)
