#pragma once

#include "formats/chequer-reader.h"
#include "formats/table/chequer-fields.h"

/* Text with a row on each line, before its cells are read. */
typedef struct
{
  ChequerReader *reader;
  char separator;
  gboolean is_declared; /* the separator, by the file itself */
  GArray *records;      /* the ChequerRecords that are not empty */
  int start;            /* the first record after the headings */
  gboolean is_numbered; /* each record begins with its number */
  const int *row_lines; /* where the rows were texts in a list: the line of each */
} ChequerTable;

/* The rectangle that holds all cells, in rows and fields. */
typedef struct
{
  gint64 rows;
  int first;
  int columns;
} ChequerTableExtent;

static inline ChequerRecord *
chequer_table_get_record (const ChequerTable *table, int index)
{
  return &g_array_index (table->records, ChequerRecord, index);
}

static inline int
chequer_table_count_records (const ChequerTable *table)
{
  return (int) table->records->len;
}

static inline int
chequer_table_get_line (const ChequerTable *table, const ChequerRecord *record)
{
  return table->row_lines != NULL ? table->row_lines[record->line - 1] : record->line;
}

/* Of the records from @start on. Fails if they differ in length, other than by empty fields
 * beyond the board. */
gboolean chequer_table_find_extent (const ChequerTable *table,
                                    int start,
                                    ChequerTableExtent *extent,
                                    GError **error);

/* Reads the reader's text as rows of characters or of separated cells. */
ChequerBoard *chequer_read_table (ChequerReader *reader, GError **error);

/* The same for @rows that stood in a list, on @row_lines: there is nothing else among them. */
ChequerBoard *chequer_read_listed_rows (ChequerReader *reader,
                                        ChequerSpan rows,
                                        const int *row_lines,
                                        GError **error);

/* Reads @text, which is valid UTF-8, with commas between its cells. @taken gets the lines and the
 * fields of the board, from 0. */
ChequerBoard *
chequer_read_csv (ChequerReader *reader, ChequerSpan text, ChequerRect *taken, GError **error);
