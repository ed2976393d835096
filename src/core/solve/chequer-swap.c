#include "config.h"

#include "core/solve/chequer-swap.h"

#include "core/solve/chequer-plan-builder.h"

#include <string.h>

/* Swaps never change which cells share a row or a column. A chessboard has two colors, two kinds
 * of row that are each other's opposite, and lines whose colors are balanced; so any board that
 * swaps can mend has all that too, and is a chessboard once the kinds of row and of column
 * alternate. A swap moves two lines, so it mends at most two misplaced ones, and a misplaced
 * line of each kind can always be paired: the fewest swaps are half the misplaced lines. */

/* The first cell from @row on that has neither color. */
static gboolean
find_other_color (const ChequerBoard *board, int row, guint8 a, guint8 b, ChequerCell *found)
{
  for (; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        if (cells[column] != a && cells[column] != b)
          {
            *found = (ChequerCell){ row, column };
            return TRUE;
          }
    }
  return FALSE;
}

/* The first row that is neither the first row, as the two colors spell it, nor its opposite;
 * -1 if there is none. */
static int
find_stray_row (const ChequerBoard *board, const guint8 *column_phases, guint8 a, guint8 b)
{
  g_autofree guint8 *like_first = g_malloc (board->columns);
  g_autofree guint8 *opposite = g_malloc (board->columns);

  for (int column = 0; column < board->columns; column++)
    {
      like_first[column] = column_phases[column] ? b : a;
      opposite[column] = column_phases[column] ? a : b;
    }

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      if (memcmp (cells, cells[0] == a ? like_first : opposite, board->columns) != 0)
        return row;
    }
  return -1;
}

static void
blame_stray_row (ChequerPlan *plan, const ChequerBoard *board, int row, ChequerCell second)
{
  const guint8 *first = chequer_board_row (board, 0);
  const guint8 *stray = chequer_board_row (board, row);
  ChequerCell third;
  int column = 0;

  if (find_other_color (board, row, first[0], chequer_board_get (board, second.row, second.column),
                        &third))
    {
      ChequerCell cells[] = { { 0, 0 }, second, third };

      chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_THIRD_COLOR, cells, G_N_ELEMENTS (cells));
      return;
    }

  while ((stray[column] == first[column]) == (stray[0] == first[0]))
    column++;
  chequer_plan_set_obstacle (
      plan, CHEQUER_OBSTACLE_CORNERS,
      (ChequerCell[]){ { 0, 0 }, { 0, column }, { row, 0 }, { row, column } }, 4);
}

/* Names the two kinds of line so that the fewest are out of place when 0 comes first. Returns
 * whether that exchanged the names, or -1 if the kinds are unbalanced. */
static int
orient_phases (guint8 *phases, int n_lines)
{
  int ones = 0;
  int misplaced = 0;
  gboolean flip;

  for (int i = 0; i < n_lines; i++)
    {
      ones += phases[i];
      misplaced += phases[i] != i % 2;
    }
  if (ABS (n_lines - 2 * ones) > 1)
    return -1;

  /* With an odd number of lines there is no choice: the more frequent kind takes both ends. */
  flip = n_lines % 2 == 1 ? 2 * ones > n_lines : 2 * misplaced > n_lines;
  for (int i = 0; i < n_lines; i++)
    phases[i] ^= flip;
  return flip;
}

static guint8
pick_other_color (const ChequerPlan *plan, guint8 color)
{
  guint8 candidates[CHEQUER_MAX_COLORS] = { 0 };

  chequer_plan_list_candidates (plan, candidates);
  return candidates[candidates[0] == color];
}

static void
finish_plan (ChequerPlan *plan, guint8 first, guint8 second)
{
  guint32 area = (guint32) plan->area.rows * plan->area.columns;

  chequer_plan_set_chessboard (plan, first, second);
  plan->role_counts[0][first] = (area + 1) / 2;
  plan->role_counts[1][second] = area / 2;
  chequer_plan_finish (plan);
}

ChequerPlan *
chequer_solve_swap (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  ChequerPlan *plan = chequer_plan_new (board, &board->goal);
  g_autofree guint8 *row_phases = g_malloc (board->rows);
  g_autofree guint8 *column_phases = g_malloc (board->columns);
  guint8 a = chequer_board_get (board, 0, 0);
  ChequerCell second = { 0 };
  guint8 b = find_other_color (board, 0, a, a, &second)
                 ? chequer_board_get (board, second.row, second.column)
                 : pick_other_color (plan, a);
  int stray, rows_flipped, columns_flipped;

  for (int row = 0; row < board->rows; row++)
    row_phases[row] = chequer_board_get (board, row, 0) != a;
  for (int column = 0; column < board->columns; column++)
    column_phases[column] = chequer_board_get (board, 0, column) != a;

  stray = find_stray_row (board, column_phases, a, b);
  if (stray >= 0)
    {
      blame_stray_row (plan, board, stray, second);
      return plan;
    }

  rows_flipped = orient_phases (row_phases, board->rows);
  columns_flipped = orient_phases (column_phases, board->columns);
  if (rows_flipped < 0 || columns_flipped < 0)
    {
      ChequerCell end = columns_flipped < 0 ? (ChequerCell){ 0, board->columns - 1 }
                                            : (ChequerCell){ board->rows - 1, 0 };

      chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_UNBALANCED,
                                 (ChequerCell[]){ { 0, 0 }, end }, 2);
      return plan;
    }

  chequer_plan_sort_lines (plan, CHEQUER_AXIS_ROW, row_phases);
  chequer_plan_sort_lines (plan, CHEQUER_AXIS_COLUMN, column_phases);
  if (rows_flipped == columns_flipped)
    finish_plan (plan, a, b);
  else
    finish_plan (plan, b, a);
  return plan;
}
