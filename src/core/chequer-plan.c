#include "config.h"

#include "core/chequer-plan.h"

#include "core/chequer-reshape.h"

#include <string.h>

static void
plan_clear (gpointer data)
{
  ChequerPlan *plan = data;

  g_array_unref (plan->witness);
  g_array_unref (plan->swaps);
  g_array_unref (plan->pairs);
  g_clear_pointer (&plan->route, g_array_unref);
  g_array_unref (plan->rules);
  g_free (plan->target.cells);
  chequer_grid_free (plan->finished);
  g_free (plan->places[CHEQUER_AXIS_ROW]);
  g_free (plan->places[CHEQUER_AXIS_COLUMN]);
}

ChequerPlan *
chequer_plan_ref (const ChequerPlan *plan)
{
  return g_atomic_rc_box_acquire ((gpointer) plan);
}

void
chequer_plan_unref (ChequerPlan *plan)
{
  g_atomic_rc_box_release_full (plan, plan_clear);
}

gboolean
chequer_plan_get_repeat_size (const ChequerPlan *plan, int *rows, int *columns)
{
  *rows = plan->n_roles > 0 ? plan->target.rows : plan->area.rows;
  *columns = plan->n_roles > 0 ? plan->target.columns : plan->area.columns;
  return chequer_plan_is_feasible (plan) && plan->n_roles > 0;
}

gboolean
chequer_plan_get_tile (const ChequerPlan *plan, ChequerTile *tile)
{
  int rows, columns;

  if (!chequer_plan_get_repeat_size (plan, &rows, &columns) ||
      MAX (rows, columns) > CHEQUER_MAX_TILE_SIDE)
    return FALSE;

  *tile = (ChequerTile){ rows, columns };
  for (int row = 0; row < rows; row++)
    memcpy (tile->cells[row], plan->target.cells + (gsize) row * columns, columns);
  return TRUE;
}

void
chequer_plan_fill_finished (
    const ChequerPlan *plan, int row, int column, int n_columns, guint8 *finished)
{
  if (plan->finished != NULL)
    memcpy (finished, chequer_grid_row (plan->finished, row) + column, n_columns);
  else
    chequer_repeat_fill_row (&plan->target, row - plan->area.row, column - plan->area.column,
                             n_columns, finished);
}

void
chequer_plan_fill_wanted (
    const ChequerPlan *plan, int row, int column, int n_columns, guint8 *wanted)
{
  if (plan->swaps->len > 0)
    {
      const int *places = plan->places[CHEQUER_AXIS_COLUMN] + column;
      int kind = chequer_plan_get_line_kind (plan, CHEQUER_AXIS_ROW, row);
      guint8 even = plan->role_colors[kind];
      guint8 odd = plan->role_colors[!kind];

      for (int i = 0; i < n_columns; i++)
        wanted[i] = places[i] & 1 ? odd : even;
    }
  else
    {
      chequer_plan_fill_finished (plan, row, column, n_columns, wanted);
    }
}

int
chequer_plan_list_rivals (const ChequerPlan *plan,
                          const ChequerBoard *board,
                          ChequerCell cell,
                          ChequerCell rivals[CHEQUER_MAX_TIE])
{
  ChequerCell set[CHEQUER_MAX_TIE + 1];
  int n_cells = chequer_rules_list_set (plan->rules, cell, set, CHEQUER_MAX_TIE + 1);
  guint8 colors[CHEQUER_MAX_TIE];
  guint8 counts[256] = { 0 };
  guint8 winner;
  int n_rivals = 0;

  if (n_cells == 1 || n_cells > CHEQUER_MAX_TIE || !chequer_plan_is_feasible (plan))
    return 0;

  for (int i = 0; i < n_cells; i++)
    {
      if (chequer_board_is_locked (board, set[i].row, set[i].column))
        return 0;
      colors[i] = chequer_board_get (board, set[i].row, set[i].column);
      counts[colors[i]] += colors[i] != CHEQUER_HOLE && plan->is_usable[colors[i]];
    }

  winner = chequer_plan_get_finished (plan, cell.row, cell.column);
  for (int i = 1; i < n_cells && counts[colors[0]] > 0; i++)
    if (counts[colors[i]] == counts[colors[0]] && (colors[i] == winner) != (colors[0] == winner))
      rivals[n_rivals++] = set[i];
  return n_rivals;
}

gboolean
chequer_plan_same_target (const ChequerPlan *a, const ChequerPlan *b)
{
  if (a->finished != NULL || b->finished != NULL)
    return a->finished != NULL && b->finished != NULL && chequer_rect_equal (a->area, b->area) &&
           chequer_grid_equal (a->finished, b->finished);
  return chequer_rect_equal (a->area, b->area) && a->target.rows == b->target.rows &&
         a->target.columns == b->target.columns &&
         memcmp (a->target.cells, b->target.cells, (gsize) a->target.rows * a->target.columns) == 0;
}

gboolean
chequer_plan_uses_color (const ChequerPlan *plan, int color)
{
  return plan->kept[color] + plan->painted[color] > 0 ||
         memchr (plan->role_colors, color, plan->n_roles) != NULL;
}

void
chequer_plan_apply (const ChequerPlan *plan, ChequerBoard *board)
{
  ChequerRect area = plan->area;
  g_autofree guint8 *finished = g_malloc0 (area.columns);

  g_return_if_fail (chequer_plan_is_feasible (plan));

  board->palette = plan->palette;
  for (int color = 0; plan->method->moves_pieces && color < plan->palette.n_colors; color++)
    board->palette.colors[color].spares = (int) MIN (plan->left_over[color], CHEQUER_MAX_SPARES);

  /* The swaps need not be replayed: the result is the target, with the holes left as they are. A
   * plan that swaps lines has no holes to move. */
  for (int row = 0; row < area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, area.row + row) + area.column;

      chequer_plan_fill_finished (plan, area.row + row, area.column, area.columns, finished);
      for (int i = 0; i < area.columns; i++)
        finished[i] = cells[i] == CHEQUER_HOLE ? CHEQUER_HOLE : finished[i];

      /* Rows left alone stay shared with the copy that undo keeps. */
      if (memcmp (cells, finished, area.columns) != 0)
        memcpy (chequer_board_edit_row (board, area.row + row) + area.column, finished,
                area.columns);
    }
}

ChequerBoard *
chequer_plan_copy_finished (const ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerBoard *finished = chequer_board_copy (board);

  g_clear_pointer (&finished->verdict, g_free);
  chequer_plan_apply (plan, finished);
  if (plan->method->cuts_part)
    {
      chequer_board_crop (finished, plan->area);
      finished->goal.part_rows = finished->goal.part_columns = 0;
    }
  return finished;
}
