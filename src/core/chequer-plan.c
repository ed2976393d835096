#include "config.h"

#include "core/chequer-plan.h"

#include <string.h>

static void
plan_clear (gpointer data)
{
  ChequerPlan *plan = data;

  g_array_unref (plan->witness);
  g_array_unref (plan->swaps);
  g_free (plan->row_phases);
  g_free (plan->column_phases);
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

/* Lays a row of the target along @cells, starting @offset cells into it. */
static void
repeat_target_row (const ChequerTile *target, int row, int offset, int n_cells, guint8 *cells)
{
  const guint8 *period = target->cells[row % target->rows];
  int filled = MIN (n_cells, target->columns);

  for (int i = 0; i < filled; i++)
    cells[i] = period[(offset + i) % target->columns];
  for (; filled < n_cells; filled *= 2)
    memcpy (cells + filled, cells, MIN (filled, n_cells - filled));
}

void
chequer_plan_fill_wanted (
    const ChequerPlan *plan, int row, int column, int n_columns, guint8 *wanted)
{
  if (plan->row_phases != NULL)
    {
      const guint8 *phases = plan->column_phases + column;
      guint8 even = plan->target.cells[plan->row_phases[row]][0];
      guint8 odd = plan->target.cells[plan->row_phases[row]][1];

      for (int i = 0; i < n_columns; i++)
        wanted[i] = phases[i] ? odd : even;
    }
  else
    {
      repeat_target_row (&plan->target, row - plan->area.row, column - plan->area.column, n_columns,
                         wanted);
    }
}

void
chequer_plan_apply (const ChequerPlan *plan, ChequerBoard *board)
{
  ChequerRect area = plan->area;
  g_autofree guint8 *finished = g_malloc0 (area.columns);

  g_return_if_fail (chequer_plan_is_feasible (plan));

  /* Where lines move there are no holes, so every plan ends in its target, holes aside. */
  board->palette = plan->palette;
  for (int row = 0; row < area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, area.row + row) + area.column;

      repeat_target_row (&plan->target, row, 0, area.columns, finished);
      for (int i = 0; i < area.columns; i++)
        finished[i] = cells[i] == CHEQUER_HOLE ? CHEQUER_HOLE : finished[i];

      /* Rows left alone stay shared with the copy that undo keeps. */
      if (memcmp (cells, finished, area.columns) != 0)
        memcpy (chequer_board_edit_row (board, area.row + row) + area.column, finished,
                area.columns);
    }
}
