#pragma once

#include "formats/cells/chequer-tokens.h"
#include "formats/table/chequer-fields.h"

/* A text with a row on each line, while it is being read. Prefixes, frames and legends are first
 * cut off the lines. Then each line is tokenized into the row of the matrix with the same index. */

typedef struct
{
  ChequerSpan text; /* a quoted field may carry it over several lines of the input */
  int number;
  gboolean follows_gap;
  int n_empty_above; /* lines of white space that may turn out to be rows of blank cells */
} ChequerLine;

typedef struct
{
  ChequerReader *reader;
  GArray *lines;
  GStringChunk *copies; /* of lines that had to be rewritten */
  char separator;
  gboolean is_declared; /* by a line such as "sep=;", so the text is CSV and nothing else */
  gboolean is_listed;   /* the lines were the texts of a list, so each is a row */
  int pitch;            /* if spaces are cells, the characters for each cell, 1 or 2; otherwise 0 */
  ChequerTokens *tokens;
  ChequerTokens *legend; /* the keys and names that were taken off the lines, or NULL */
} ChequerTable;

/* Splits @text, which begins on line @number, into the lines that are not blank. */
gboolean chequer_table_split (ChequerTable *self, ChequerSpan text, int number, GError **error);
void chequer_table_clear (ChequerTable *self);

static inline int
chequer_table_count_lines (const ChequerTable *self)
{
  return (int) self->lines->len;
}

static inline ChequerLine *
chequer_table_get_line (const ChequerTable *self, int index)
{
  return &g_array_index (self->lines, ChequerLine, index);
}

/* Removes the lines that have become blank. With @leave_gaps they part what is around them. */
void chequer_table_drop_blank_lines (ChequerTable *self, gboolean leave_gaps);

/* A new string with the first few lines from @first to before @end, which stand for all of them
 * where something is guessed. */
GString *chequer_table_sample (const ChequerTable *self, int first, int end);

/* Fills the matrix by the separator, or by the pitch. */
gboolean chequer_table_tokenize (ChequerTable *self, GError **error);

/* Fails unless each row of @area that has a cell reaches as far as the others. */
gboolean chequer_table_check_rows (const ChequerTable *self, ChequerRect area, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerTable, chequer_table_clear)
