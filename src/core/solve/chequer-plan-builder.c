#include "config.h"

#include "core/solve/chequer-plan-builder.h"

#include "core/solve/chequer-tally.h"

#include <string.h>

static int
count_usable (const ChequerPlan *plan)
{
  int count = 0;

  for (int color = 0; color < plan->palette.n_colors; color++)
    count += plan->is_usable[color];
  return count;
}

/* Allows more colors until there are @needed: first those in the palette, then new ones. A new
 * color keeps no cell and has no spares, so none is added while the palette has one to offer. */
static void
top_up_colors (ChequerPlan *plan, int needed)
{
  for (int color = 0; count_usable (plan) < needed; color++)
    {
      if (color == plan->palette.n_colors)
        chequer_palette_add_unused (&plan->palette);
      plan->is_usable[color] = TRUE;
    }
}

void
chequer_plan_use_colors_at_hand (ChequerPlan *plan, const ChequerBoard *board, int needed)
{
  g_autoptr (ChequerTally) tally = NULL;

  if (plan->goal.stock_only)
    return;

  tally = chequer_tally_new_for_area (board, chequer_board_get_bounds (board), 1, 1);
  for (int color = 0; color < plan->palette.n_colors; color++)
    plan->is_usable[color] = tally->cells[0][color] > 0 ||
                             (plan->method->moves_pieces && plan->palette.colors[color].spares > 0);
  top_up_colors (plan, needed);
}

static void
allow_colors (ChequerPlan *plan)
{
  const ChequerGoal *goal = &plan->goal;

  for (int i = 0; i < plan->palette.n_colors; i++)
    {
      const ChequerColor *color = &plan->palette.colors[i];

      plan->is_usable[i] =
          goal->keep_order ? color->order > 0 : !goal->stock_only || color->in_stock;
    }
  if (!goal->keep_order && !goal->stock_only)
    top_up_colors (plan, chequer_tile_count_roles (&goal->tile));
}

ChequerPlan *
chequer_plan_new (const ChequerBoard *board, const ChequerGoal *goal)
{
  ChequerPlan *plan = g_atomic_rc_box_new0 (ChequerPlan);

  plan->method = chequer_goal_get_method (goal);
  plan->goal = *goal;
  plan->palette = board->palette;
  plan->area = chequer_board_get_goal_area (board);
  plan->board_rows = board->rows;
  plan->board_columns = board->columns;
  plan->witness = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  plan->swaps = g_array_new (FALSE, FALSE, sizeof (ChequerSwap));
  plan->pairs = g_array_new (FALSE, FALSE, sizeof (ChequerPair));
  plan->rules = g_array_new (FALSE, FALSE, sizeof (ChequerRule));
  allow_colors (plan);
  return plan;
}

int
chequer_plan_list_candidates (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_COLORS])
{
  int count = 0;

  chequer_palette_get_order (&plan->palette, colors);
  for (int i = 0; i < plan->palette.n_colors; i++)
    if (plan->is_usable[colors[i]])
      colors[count++] = colors[i];
  return count;
}

void
chequer_plan_set_tile (ChequerPlan *plan, const ChequerTile *colors)
{
  g_free (plan->target.cells);
  plan->target =
      (ChequerRepeat){ colors->rows, colors->columns, g_malloc_n (colors->rows, colors->columns) };
  for (int row = 0; row < colors->rows; row++)
    memcpy (plan->target.cells + (gsize) row * colors->columns, colors->cells[row],
            colors->columns);
}

void
chequer_plan_set_repeat (ChequerPlan *plan, const ChequerRepeat *roles)
{
  g_free (plan->target.cells);
  plan->target =
      (ChequerRepeat){ roles->rows, roles->columns, g_malloc_n (roles->rows, roles->columns) };
  for (int i = 0; i < roles->rows * roles->columns; i++)
    plan->target.cells[i] = plan->role_colors[roles->cells[i]];
}

void
chequer_plan_set_chessboard (ChequerPlan *plan, guint8 first, guint8 second)
{
  chequer_plan_set_tile (plan, &(ChequerTile){ 2, 2, { { first, second }, { second, first } } });
  plan->n_roles = 2;
  plan->role_colors[0] = first;
  plan->role_colors[1] = second;
}

static int *
count_up (int n_lines)
{
  int *places = g_new (int, n_lines);

  for (int i = 0; i < n_lines; i++)
    places[i] = i;
  return places;
}

void
chequer_plan_add_swap (ChequerPlan *plan, ChequerSwap swap)
{
  if (plan->swaps->len == 0)
    {
      plan->places[CHEQUER_AXIS_ROW] = count_up (plan->board_rows);
      plan->places[CHEQUER_AXIS_COLUMN] = count_up (plan->board_columns);
    }
  g_array_append_val (plan->swaps, swap);
  plan->places[swap.axis][swap.a] = swap.b;
  plan->places[swap.axis][swap.b] = swap.a;
}

/* Pairs each 1 on an even place with a 0 on an odd one, in order, which keeps the links short. */
void
chequer_plan_sort_lines (ChequerPlan *plan, ChequerAxis axis, const guint8 *phases)
{
  int n_lines = axis == CHEQUER_AXIS_ROW ? plan->board_rows : plan->board_columns;
  int odd = 1;

  for (int even = 0; even < n_lines; even += 2)
    if (phases[even] == 1)
      {
        while (odd < n_lines && phases[odd] == 1)
          odd += 2;
        g_assert (odd < n_lines);
        chequer_plan_add_swap (plan, (ChequerSwap){ axis, MIN (even, odd), MAX (even, odd) });
        odd += 2;
      }
}

/* For each color of the target: how many cells of each color lie on its squares. NULL for others.
 */
typedef const guint32 *Changes[CHEQUER_MAX_COLORS];

static void
count_pieces (ChequerPlan *plan, const Changes changes)
{
  plan->n_moved = plan->n_from_spares = plan->n_bought = plan->n_exchanges = 0;
  for (int color = 0; color < plan->palette.n_colors; color++)
    {
      guint32 reusable = plan->goal.reuse ? plan->lifted[color] : 0;
      guint32 spares = plan->palette.colors[color].spares;

      plan->moved[color] = MIN (plan->painted[color], reusable);
      plan->from_spares[color] = MIN (plan->painted[color] - plan->moved[color], spares);
      plan->bought[color] = plan->painted[color] - plan->moved[color] - plan->from_spares[color];
      plan->left_over[color] = reusable - plan->moved[color] + spares - plan->from_spares[color];
      plan->n_moved += plan->moved[color];
      plan->n_from_spares += plan->from_spares[color];
      plan->n_bought += plan->bought[color];

      for (int other = 0; plan->moved[color] > 0 && other < color; other++)
        if (changes[color] != NULL && changes[other] != NULL)
          plan->n_exchanges += MIN (changes[color][other], changes[other][color]);
    }
}

static void
count_changes (ChequerPlan *plan, const Changes changes)
{
  gint64 swap_cost = plan->method->has_price ? plan->goal.swap_cost : 1;

  plan->n_repaints = 0;
  memset (plan->kept, 0, sizeof plan->kept);
  memset (plan->painted, 0, sizeof plan->painted);
  memset (plan->lifted, 0, sizeof plan->lifted);
  for (int to = 0; to < plan->palette.n_colors; to++)
    for (int from = 0; changes[to] != NULL && from < plan->palette.n_colors; from++)
      if (from == to)
        {
          plan->kept[to] = changes[to][to];
        }
      else
        {
          plan->painted[to] += changes[to][from];
          plan->lifted[from] += changes[to][from];
          plan->n_repaints += changes[to][from];
        }

  if (plan->method->moves_pieces)
    count_pieces (plan, changes);
  plan->cost = plan->n_repaints + swap_cost * plan->swaps->len;
  plan->lower_bound = plan->cost;
  if (plan->n_bought > 0 && !plan->goal.buy)
    chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_SHORT, NULL, 0);
}

void
chequer_plan_finish (ChequerPlan *plan)
{
  Changes changes = { 0 };

  for (int role = 0; role < plan->n_roles; role++)
    changes[plan->role_colors[role]] = plan->role_counts[role];
  count_changes (plan, changes);
}

/* By the color wanted and then the color there, with room for holes in both. */
typedef guint32 Counts[256][256];

static Counts *
count_by_wanted (const ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerRect area = plan->area;
  g_autofree guint8 *wanted = g_malloc0 (area.columns);
  Counts *counts = g_new0 (Counts, 1);

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row) + area.column;

      chequer_plan_fill_wanted (plan, row, area.column, area.columns, wanted);
      for (int i = 0; i < area.columns; i++)
        (*counts)[wanted[i]][cells[i]]++;
    }
  return counts;
}

void
chequer_plan_count_roles (ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree Counts *counts = count_by_wanted (plan, board);

  for (int role = 0; role < plan->n_roles; role++)
    memcpy (plan->role_counts[role], (*counts)[plan->role_colors[role]],
            sizeof plan->role_counts[role]);
}

void
chequer_plan_finish_with_grid (ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree Counts *counts = count_by_wanted (plan, board);
  Changes changes = { 0 };

  for (int color = 0; color < plan->palette.n_colors; color++)
    changes[color] = (*counts)[color];
  count_changes (plan, changes);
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
  plan->n_repaints = plan->n_exchanges = 0;
  g_array_append_vals (plan->witness, witness, n_cells);
}
