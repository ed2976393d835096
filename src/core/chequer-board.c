#include "config.h"

#include "core/chequer-board.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
chequer_board_check_size (gint64 rows, gint64 columns, GError **error)
{
  const char *fault = NULL;

  if (rows < 1 || columns < 1)
    return chequer_fail (error, CHEQUER_ERROR_INVALID, _ ("The board has no cells"));

  if (rows > CHEQUER_MAX_SIDE)
    fault = _ ("The board has more rows than the limit of 131,072 a side");
  else if (columns > CHEQUER_MAX_SIDE)
    fault = _ ("The board has more columns than the limit of 131,072 a side");
  else if (rows * columns > CHEQUER_MAX_CELLS)
    fault = _ ("The board has more cells than the limit of 67,108,864");
  return fault == NULL || chequer_fail (error, CHEQUER_ERROR_LIMIT, "%s", fault);
}

ChequerBoard *
chequer_board_new (int rows, int columns)
{
  ChequerBoard *board = g_new0 (ChequerBoard, 1);

  g_assert (chequer_board_check_size (rows, columns, NULL));

  board->rows = rows;
  board->columns = columns;
  board->cells = chequer_grid_new (rows, columns);
  chequer_goal_init (&board->goal);
  return board;
}

ChequerBoard *
chequer_board_copy (const ChequerBoard *board)
{
  ChequerBoard *copy = g_memdup2 (board, sizeof *board);

  copy->cells = chequer_grid_copy (board->cells);
  if (board->locks != NULL)
    copy->locks = chequer_grid_copy (board->locks);
  copy->verdict = g_strdup (board->verdict);
  copy->photo = chequer_photo_copy (board->photo);
  if (board->pattern != NULL)
    copy->pattern = chequer_board_copy (board->pattern);
  return copy;
}

void
chequer_board_free (ChequerBoard *board)
{
  if (board == NULL)
    return;

  chequer_grid_free (board->cells);
  chequer_grid_free (board->locks);
  g_free (board->verdict);
  chequer_photo_free (board->photo);
  chequer_board_free (board->pattern);
  g_free (board);
}

void
chequer_board_set_pattern (ChequerBoard *board, const ChequerBoard *pattern)
{
  ChequerBoard *copy = NULL;

  if (pattern != NULL)
    {
      copy = chequer_board_new (pattern->rows, pattern->columns);
      chequer_grid_free (copy->cells);
      copy->cells = chequer_grid_copy (pattern->cells);
      copy->palette = pattern->palette;
    }
  chequer_board_free (board->pattern);
  board->pattern = copy;
  board->pattern_placement = (ChequerPlacement){ 0 };
}

void
chequer_board_exchange (ChequerBoard *a, ChequerBoard *b)
{
  ChequerBoard held = *a;

  *a = *b;
  *b = held;
}

void
chequer_board_set (ChequerBoard *board, int row, int column, guint8 color)
{
  if (color == CHEQUER_HOLE)
    chequer_board_set_locked (board, row, column, FALSE);
  chequer_board_edit_row (board, row)[column] = color;
}

void
chequer_board_set_locked (ChequerBoard *board, int row, int column, gboolean locked)
{
  if (chequer_board_is_locked (board, row, column) == (locked != FALSE) ||
      chequer_board_get (board, row, column) == CHEQUER_HOLE)
    return;

  if (board->locks == NULL)
    board->locks = chequer_grid_new (board->rows, board->columns);
  chequer_grid_edit_row (board->locks, row)[column] = locked != FALSE;
}

int
chequer_board_find_lock (const ChequerBoard *board, int row, int column)
{
  const guint8 *locks, *found;

  if (board->locks == NULL)
    return -1;

  locks = chequer_grid_row (board->locks, row);
  found = memchr (locks + column, 1, board->columns - column);
  return found != NULL ? (int) (found - locks) : -1;
}

gboolean
chequer_board_has_holes (const ChequerBoard *board)
{
  return chequer_grid_contains (board->cells, CHEQUER_HOLE);
}

gboolean
chequer_board_has_locks (const ChequerBoard *board)
{
  return board->locks != NULL && chequer_grid_contains (board->locks, 1);
}

gboolean
chequer_board_same_cells (const ChequerBoard *a, const ChequerBoard *b)
{
  if (!chequer_grid_equal (a->cells, b->cells))
    return FALSE;
  if (a->locks != NULL && b->locks != NULL)
    return chequer_grid_equal (a->locks, b->locks);
  return !chequer_board_has_locks (a) && !chequer_board_has_locks (b);
}

gboolean
chequer_board_equal (const ChequerBoard *a, const ChequerBoard *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  return chequer_goal_equal (&a->goal, &b->goal) && chequer_photo_equal (a->photo, b->photo) &&
         chequer_placement_equal (a->pattern_placement, b->pattern_placement) &&
         chequer_board_equal (a->pattern, b->pattern) &&
         chequer_palette_equal (&a->palette, &b->palette) && chequer_board_same_cells (a, b);
}

void
chequer_board_count_area (const ChequerBoard *board, ChequerRect area, guint32 counts[256])
{
  memset (counts, 0, 256 * sizeof *counts);
  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row) + area.column;

      for (int i = 0; i < area.columns; i++)
        counts[cells[i]]++;
    }
}

void
chequer_board_count_cells (const ChequerBoard *board, guint32 counts[256])
{
  chequer_board_count_area (board, chequer_board_get_bounds (board), counts);
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const guint32 *counts = user_data;

  return (int) counts[*(const guint8 *) b] - (int) counts[*(const guint8 *) a];
}

int
chequer_colors_sort_by_count (guint8 *colors, int n_colors, const guint32 *counts)
{
  g_qsort_with_data (colors, n_colors, 1, compare_counts, (gpointer) counts);
  while (n_colors > 0 && counts[colors[n_colors - 1]] == 0)
    n_colors--;
  return n_colors;
}
