#include "config.h"

#include "core/solve/chequer-plan-builder.h"

#include <string.h>

ChequerPlan *
chequer_plan_new (const ChequerBoard *board, const ChequerGoal *goal)
{
  ChequerPlan *plan = g_atomic_rc_box_new0 (ChequerPlan);
  int n_roles = chequer_tile_count_roles (&goal->tile);

  plan->method = chequer_goal_get_method (goal);
  plan->goal = *goal;
  plan->palette = board->palette;
  plan->area = chequer_board_get_bounds (board);
  plan->witness = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  plan->swaps = g_array_new (FALSE, FALSE, sizeof (ChequerSwap));

  /* A new color saves no cell, so it is never better than one that is there and free. */
  while (!goal->stock_only && plan->palette.n_colors < n_roles)
    chequer_palette_add_unused (&plan->palette);
  return plan;
}

int
chequer_plan_list_candidates (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_COLORS])
{
  int count = 0;

  chequer_palette_get_order (&plan->palette, colors);
  for (int i = 0; i < plan->palette.n_colors; i++)
    if (!plan->goal.stock_only || plan->palette.colors[colors[i]].in_stock)
      colors[count++] = colors[i];
  return count;
}

void
chequer_plan_set_tile (ChequerPlan *plan, const ChequerTile *colors)
{
  g_free (plan->aim.cells);
  plan->target = *colors;
  plan->aim =
      (ChequerRepeat){ colors->rows, colors->columns, g_malloc_n (colors->rows, colors->columns) };
  for (int row = 0; row < colors->rows; row++)
    memcpy (plan->aim.cells + (gsize) row * colors->columns, colors->cells[row], colors->columns);
}

void
chequer_plan_set_chessboard (ChequerPlan *plan, guint8 first, guint8 second)
{
  chequer_plan_set_tile (plan, &(ChequerTile){ 2, 2, { { first, second }, { second, first } } });
  plan->n_roles = 2;
  plan->role_colors[0] = first;
  plan->role_colors[1] = second;
}

/* Pairs each 1 on an even place with a 0 on an odd one, in order, which keeps the links short. */
static void
list_swaps (GArray *swaps, ChequerAxis axis, const guint8 *phases, int n_lines)
{
  int odd = 1;

  for (int even = 0; even < n_lines; even += 2)
    {
      ChequerSwap swap;

      if (phases[even] == 0)
        continue;
      while (odd < n_lines && phases[odd] == 1)
        odd += 2;
      g_assert (odd < n_lines);

      swap = (ChequerSwap){ axis, MIN (even, odd), MAX (even, odd) };
      g_array_append_val (swaps, swap);
      odd += 2;
    }
}

void
chequer_plan_take_phases (ChequerPlan *plan, guint8 *row_phases, guint8 *column_phases)
{
  list_swaps (plan->swaps, CHEQUER_AXIS_ROW, row_phases, plan->area.rows);
  list_swaps (plan->swaps, CHEQUER_AXIS_COLUMN, column_phases, plan->area.columns);

  if (plan->swaps->len > 0)
    {
      plan->row_phases = row_phases;
      plan->column_phases = column_phases;
    }
  else
    {
      g_free (row_phases);
      g_free (column_phases);
    }
}

void
chequer_plan_finish (ChequerPlan *plan)
{
  gint64 swap_cost = plan->method->has_price ? plan->goal.swap_cost : 1;

  plan->n_repaints = 0;
  memset (plan->kept, 0, sizeof plan->kept);
  memset (plan->painted, 0, sizeof plan->painted);
  for (int role = 0; role < plan->n_roles; role++)
    {
      guint8 color = plan->role_colors[role];
      guint32 total = 0;

      for (int other = 0; other < plan->palette.n_colors; other++)
        total += plan->role_counts[role][other];
      plan->kept[color] = plan->role_counts[role][color];
      plan->painted[color] = total - plan->kept[color];
      plan->n_repaints += plan->painted[color];
    }
  plan->cost = plan->n_repaints + swap_cost * plan->swaps->len;
  plan->lower_bound = plan->cost;
}

void
chequer_plan_count_roles (ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerRect area = plan->area;
  g_autofree guint8 *wanted = g_malloc0 (area.columns);
  guint32 counts[CHEQUER_MAX_ROLES][256] = { 0 }; /* with room for holes */
  guint8 roles[256] = { 0 };

  for (int role = 0; role < plan->n_roles; role++)
    roles[plan->role_colors[role]] = role;

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row) + area.column;

      chequer_plan_fill_wanted (plan, row, area.column, area.columns, wanted);
      for (int i = 0; i < area.columns; i++)
        counts[roles[wanted[i]]][cells[i]]++;
    }

  for (int role = 0; role < plan->n_roles; role++)
    memcpy (plan->role_counts[role], counts[role], sizeof plan->role_counts[role]);
}

void
chequer_plan_set_obstacle (ChequerPlan *plan,
                           ChequerObstacle obstacle,
                           const ChequerCell *witness,
                           guint n_cells)
{
  plan->obstacle = obstacle;
  plan->cost = -1;
  plan->lower_bound = -1;
  g_array_append_vals (plan->witness, witness, n_cells);
}
