/* Finds blocks by the recursive XY-cut: sort the rectangles along one axis, cut at every gap, and
 * do the same to each piece along the other axis. */

#include "config.h"

#include "formats/cells/chequer-tokens.h"

#include <stdlib.h>

/* No real layout nests deeper, and a spiral would take a sort for each of its turns. */
#define MAX_DEPTH 16

/* A matrix with more runs of cells than this is a board with many holes. The gaps in its further
 * rows are ignored, which keeps the sorting short. */
#define MAX_RUNS 4096

static int
compare_rows (const void *a, const void *b)
{
  return ((const ChequerRect *) a)->row - ((const ChequerRect *) b)->row;
}

static int
compare_columns (const void *a, const void *b)
{
  return ((const ChequerRect *) a)->column - ((const ChequerRect *) b)->column;
}

static void
cut (ChequerRect *used, guint n_used, int depth, GArray *blocks)
{
  gboolean by_rows = depth % 2 == 0;

  qsort (used, n_used, sizeof *used, by_rows ? compare_rows : compare_columns);
  for (guint start = 0, end; start < n_used; start = end)
    {
      ChequerRect piece = used[start];

      for (end = start + 1;
           end < n_used && (by_rows ? used[end].row <= piece.row + piece.rows
                                    : used[end].column <= piece.column + piece.columns);
           end++)
        piece = chequer_rect_union (piece, used[end]);

      if ((depth > 0 && end - start == n_used) || depth == MAX_DEPTH)
        g_array_append_val (blocks, piece);
      else
        cut (used + start, end - start, depth + 1, blocks);
    }
}

GArray *
chequer_find_blocks (const ChequerRect *used, guint n_used)
{
  g_autofree ChequerRect *copy = g_memdup2 (used, n_used * sizeof *used);
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (ChequerRect));

  if (n_used > 0)
    cut (copy, n_used, 0, blocks);
  return blocks;
}

/* From the first cell of @row in @area that is not blank to the last. */
static ChequerRect
trim_row (const ChequerTokens *self, ChequerRect area, int row)
{
  int start = area.column;
  int end = MIN (chequer_tokens_get_length (self, row), area.column + area.columns);
  const guint32 *ids = chequer_tokens_get_row (self, row);

  while (start < end && ids[start] == CHEQUER_BLANK)
    start++;
  while (start < end && ids[end - 1] == CHEQUER_BLANK)
    end--;
  return start < end ? (ChequerRect){ row, start, 1, end - start } : (ChequerRect){ 0 };
}

ChequerRect
chequer_tokens_trim (const ChequerTokens *self, ChequerRect area)
{
  ChequerRect used = { 0 };

  for (int row = area.row; row < area.row + area.rows; row++)
    used = chequer_rect_union (used, trim_row (self, area, row));
  return used;
}

GArray *
chequer_tokens_find_blocks (const ChequerTokens *self, ChequerRect area)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  ChequerRect above = { 0 }; /* the last run of the row above */

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      ChequerRect whole = trim_row (self, area, row);
      int end = whole.column + whole.columns;

      /* Gaps below one run part nothing, so most boards are not searched for any. */
      gboolean is_covered = whole.column >= above.column && end <= above.column + above.columns;

      above = (ChequerRect){ 0 };
      for (int column = whole.column; column < end; column++)
        {
          ChequerRect run = { row, column, 1, 0 };

          if (chequer_tokens_get_id (self, row, column) == CHEQUER_BLANK)
            continue;
          column = is_covered || runs->len > MAX_RUNS ? end : column;
          while (column < end && chequer_tokens_get_id (self, row, column) != CHEQUER_BLANK)
            column++;
          run.columns = column - run.column;
          above = run;
          g_array_append_val (runs, run);
        }
    }
  return chequer_find_blocks ((const ChequerRect *) runs->data, runs->len);
}
