/* A cell and its images must agree, and no two such sets share a cell. So each set is settled by a
 * vote of its own, and together the votes make the fewest repaints.
 *
 * After a stroke only the sets near it vote again. The plan's finished cells are a copy-on-write
 * grid, so the new plan shares all the rest with the one before. */

#include "config.h"

#include "core/solve/chequer-symmetry.h"

#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-vote.h"

/* How many cells can vote in a few milliseconds, even if most of them tie. */
#define QUICK_CELLS (1 << 15)

/* A cell, its two mirror images, and their common image. */
#define MAX_SET 4

static void
add_rule (ChequerPlan *plan, ChequerRuleKind kind)
{
  ChequerRule rule = chequer_rule_centered (kind, plan->area);

  g_array_append_val (plan->rules, rule);
}

static void
list_rules (ChequerPlan *plan)
{
  ChequerPattern pattern = plan->goal.pattern;

  if (pattern == CHEQUER_PATTERN_MIRROR_LEFT_RIGHT || pattern == CHEQUER_PATTERN_MIRROR_BOTH)
    add_rule (plan, CHEQUER_RULE_LEFT_RIGHT);
  if (pattern == CHEQUER_PATTERN_MIRROR_TOP_BOTTOM || pattern == CHEQUER_PATTERN_MIRROR_BOTH)
    add_rule (plan, CHEQUER_RULE_TOP_BOTTOM);
  if (pattern == CHEQUER_PATTERN_HALF_TURN)
    add_rule (plan, CHEQUER_RULE_HALF_TURN);
}

/* Counts a cell into the plan's totals, with an @amount of 1, or out of them, with -1. */
static void
count_cell (ChequerPlan *plan, guint8 color, guint8 finished, int amount)
{
  if (color == CHEQUER_HOLE)
    return;

  if (color == finished)
    {
      plan->kept[color] += amount;
      return;
    }
  plan->lifted[color] += amount;
  if (finished != CHEQUER_HOLE)
    plan->painted[finished] += amount;
  plan->n_repaints += amount;
}

/* Gives the set of @cell the color that it votes for. FALSE if its locks conflict. */
static gboolean
settle_set (ChequerPlan *plan, const ChequerBoard *board, ChequerCell cell)
{
  ChequerCell set[MAX_SET];
  int n_cells = chequer_rules_list_set (plan->rules, cell, set, MAX_SET);
  int winner = chequer_vote (plan, board, set, n_cells);

  for (int i = 0; winner >= 0 && i < n_cells; i++)
    {
      guint8 old = chequer_plan_get_finished (plan, set[i].row, set[i].column);
      guint8 color = chequer_board_get (board, set[i].row, set[i].column);

      if (old == winner || color == CHEQUER_HOLE)
        continue;
      count_cell (plan, color, old, -1);
      count_cell (plan, color, winner, 1);
      chequer_grid_edit_row (plan->finished, set[i].row)[set[i].column] = winner;
    }
  return winner >= 0;
}

/* Stops at the first set whose locks conflict. */
static void
settle_rect (ChequerPlan *plan, const ChequerBoard *board, ChequerRect rect)
{
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      if (!chequer_plan_is_feasible (plan) ||
          !settle_set (plan, board, (ChequerCell){ row, column }))
        return;
}

static gboolean
settle_all (ChequerPlan *plan, const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerTally) tally = chequer_tally_new_for_area (board, plan->area, 1, 1);
  ChequerRect voters = plan->area;

  plan->finished = chequer_grid_copy (board->cells);
  memcpy (plan->kept, tally->cells[0], sizeof plan->kept);

  /* Every set has a cell in the left half of a mirror's area, or in the top half. */
  if (chequer_rules_count (plan->rules, CHEQUER_RULE_LEFT_RIGHT) > 0)
    voters.columns = (voters.columns + 1) / 2;
  if (chequer_rules_count (plan->rules, CHEQUER_RULE_LEFT_RIGHT) < (int) plan->rules->len)
    voters.rows = (voters.rows + 1) / 2;

  for (int i = 0; plan->rules->len > 0 && i < voters.rows; i++)
    {
      if (!chequer_progress_report (progress, (double) i / voters.rows, error))
        return FALSE;
      settle_rect (plan, board, (ChequerRect){ voters.row + i, voters.column, 1, voters.columns });
    }
  return TRUE;
}

static void
settle_changes (ChequerPlan *plan, const ChequerBoard *board, const ChequerSearch *search)
{
  const ChequerPlan *previous = search->previous;
  const ChequerCellChange *end = search->changes + search->n_changes;

  plan->finished = chequer_grid_copy (previous->finished);
  plan->n_repaints = previous->n_repaints;
  memcpy (plan->kept, previous->kept, sizeof plan->kept);
  memcpy (plan->painted, previous->painted, sizeof plan->painted);
  memcpy (plan->lifted, previous->lifted, sizeof plan->lifted);
  for (const ChequerCellChange *change = search->changes; change < end; change++)
    if (chequer_rect_contains (plan->area, change->cell))
      {
        guint8 finished = chequer_plan_get_finished (plan, change->cell.row, change->cell.column);

        count_cell (plan, change->old_color, finished, -1);
        count_cell (plan, change->color, finished, 1);
      }

  /* The neighbors vote again too, since a cell has a say in how their ties are broken. */
  for (const ChequerCellChange *change = search->changes; change < end; change++)
    settle_rect (
        plan, board,
        chequer_rect_intersect (
            plan->area, (ChequerRect){ change->cell.row - 1, change->cell.column - 1, 3, 3 }));
}

static gboolean
can_build_on_previous (const ChequerBoard *board, const ChequerSearch *search)
{
  const ChequerPlan *previous = search->previous;

  if (previous == NULL || previous->finished == NULL || !chequer_plan_is_feasible (previous) ||
      !chequer_goal_equal (&previous->goal, &board->goal) || search->n_changes > QUICK_CELLS / 9)
    return FALSE;
  return !board->goal.stock_only || chequer_palette_equal (&previous->palette, &board->palette);
}

gboolean
chequer_symmetry_is_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  return chequer_board_get_area (board) <= QUICK_CELLS || can_build_on_previous (board, search);
}

ChequerPlan *
chequer_solve_symmetry (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  g_autoptr (ChequerPlan) plan = chequer_plan_new (board, &board->goal);

  list_rules (plan);
  if (can_build_on_previous (board, search))
    settle_changes (plan, board, search);
  else if (!settle_all (plan, board, search->progress, error))
    return NULL;

  if (chequer_plan_is_feasible (plan))
    plan->cost = plan->lower_bound = plan->n_repaints;
  return g_steal_pointer (&plan);
}
