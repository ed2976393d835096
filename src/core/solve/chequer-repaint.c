#include "config.h"

#include "core/solve/chequer-repaint.h"

#include "core/chequer-error.h"
#include "core/chequer-locks.h"
#include "core/solve/chequer-assignment.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/repeat/chequer-repeat.h"

#include <glib/gi18n.h>
#include <string.h>

/* A cell is spared exactly when it already has the color of the role that lies on it. So the
 * fewest repaints keep the most cells, and at one offset of the tile the most that can be kept
 * is the best assignment of different colors to the roles. Every offset is tried. */

/* How many steps of the assignments take about a millisecond. */
#define QUICK_STEPS (1 << 21)

/* Worth more than all cells together, so that a role gets the color that locks force on it. */
#define FORCED_GAIN ((gint64) CHEQUER_MAX_CELLS + 1)

typedef struct
{
  ChequerPlan *plan;
  const ChequerTally *tally;
  guint8 candidates[CHEQUER_MAX_COLORS];
  ChequerAssignment problem;
  guint32 counts[CHEQUER_MAX_ROLES][CHEQUER_MAX_COLORS];
  gint64 best_kept;
} Search;

static void
count_by_role (Search *search, const ChequerTile *placed)
{
  int n_colors = search->plan->palette.n_colors;

  memset (search->counts, 0, search->problem.n_roles * sizeof search->counts[0]);
  for (int row = 0; row < placed->rows; row++)
    for (int column = 0; column < placed->columns; column++)
      {
        const guint32 *restrict here = search->tally->cells[row * placed->columns + column];
        guint32 *restrict sums = search->counts[placed->cells[row][column]];

        for (int color = 0; color < n_colors; color++)
          sums[color] += here[color];
      }
}

/* Returns what would be kept if roles could share a color: no assignment keeps more. */
static gint64
pose_problem (Search *search, const guint8 *forced)
{
  gint64 ceiling = 0;

  for (int role = 0; role < search->problem.n_roles; role++)
    {
      guint32 most = 0;

      for (int choice = 0; choice < search->problem.n_choices; choice++)
        {
          guint8 color = search->candidates[choice];
          guint32 count = search->counts[role][color];

          search->problem.gains[role][choice] = count + (forced[role] == color ? FORCED_GAIN : 0);
          most = MAX (most, count);
        }
      ceiling += most;
    }
  return ceiling;
}

static void
try_offset (Search *search, const ChequerTile *placed, const guint8 *forced)
{
  ChequerPlan *plan = search->plan;
  int choices[CHEQUER_MAX_ROLES] = { 0 };
  ChequerTile colors = *placed;
  gint64 kept;

  count_by_role (search, placed);
  if (pose_problem (search, forced) <= search->best_kept)
    return;
  kept = chequer_assignment_solve (&search->problem, choices) % FORCED_GAIN;
  if (kept <= search->best_kept)
    return;

  search->best_kept = kept;
  for (int role = 0; role < plan->n_roles; role++)
    plan->role_colors[role] = search->candidates[choices[role]];
  memcpy (plan->role_counts, search->counts, plan->n_roles * sizeof search->counts[0]);

  for (int row = 0; row < placed->rows; row++)
    for (int column = 0; column < placed->columns; column++)
      colors.cells[row][column] = plan->role_colors[placed->cells[row][column]];
  chequer_plan_set_tile (plan, &colors);
}

static gboolean
choose_target (ChequerPlan *plan,
               const ChequerBoard *board,
               const ChequerTally *tally,
               ChequerProgress *progress,
               GError **error)
{
  const ChequerGoal *goal = &plan->goal;
  g_autoptr (GArray) demands = chequer_locks_list_demands (tally, board->palette.n_colors);
  g_autofree Search *search = g_new (Search, 1);
  int n_offsets = goal->tile.rows * goal->tile.columns;

  plan->n_roles = chequer_tile_count_roles (&goal->tile);
  search->plan = plan;
  search->tally = tally;
  search->best_kept = -1;
  search->problem.n_roles = plan->n_roles;
  search->problem.n_choices = chequer_plan_list_candidates (plan, search->candidates);

  for (int offset = 0; offset < n_offsets; offset++)
    {
      ChequerTile placed = chequer_tile_shift (&goal->tile, offset);
      guint8 forced[CHEQUER_MAX_ROLES];

      if (!chequer_progress_report (progress, (double) offset / n_offsets, error))
        return FALSE;
      chequer_tile_number_roles (&placed);
      if (chequer_locks_force_colors (plan, demands, &placed, forced))
        try_offset (search, &placed, forced);
    }

  if (search->best_kept < 0)
    chequer_locks_blame (plan, board, demands);
  else
    chequer_plan_finish (plan);
  return TRUE;
}

ChequerPlan *
chequer_solve_repaint (const ChequerBoard *board,
                       const ChequerGoal *goal,
                       const ChequerTally *tally,
                       ChequerProgress *progress,
                       GError **error)
{
  g_autoptr (ChequerPlan) plan = chequer_plan_new (board, goal);

  return choose_target (plan, board, tally, progress, error) ? g_steal_pointer (&plan) : NULL;
}

void
chequer_repaint_area (ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerTally) tally =
      chequer_tally_new_for_area (board, plan->area, plan->goal.tile.rows, plan->goal.tile.columns);

  choose_target (plan, board, tally, NULL, NULL);
}

gboolean
chequer_check_stock (const ChequerBoard *board, int n_roles, GError **error)
{
  int in_stock = chequer_palette_count_stock (&board->palette);

  return !board->goal.stock_only || in_stock >= n_roles ||
         chequer_unsupported (error,
                              ngettext ("The pattern needs %d color, but the stock has %d",
                                        "The pattern needs %d colors, but the stock has %d",
                                        n_roles),
                              n_roles, in_stock);
}

static gboolean
has_tally (const ChequerSearch *search, const ChequerTile *tile)
{
  const ChequerTally *tally = search->tally != NULL ? *search->tally : NULL;

  return tally != NULL && tally->rows == tile->rows && tally->columns == tile->columns;
}

gboolean
chequer_pattern_is_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  const ChequerTile *tile = &board->goal.tile;
  gsize offsets = (gsize) tile->rows * tile->columns;
  gsize roles = chequer_tile_count_roles (tile);
  gsize colors = MAX ((gsize) board->palette.n_colors, roles);

  if (board->goal.pattern == CHEQUER_PATTERN_AUTO)
    return chequer_board_get_area (board) <= CHEQUER_QUICK_SEARCH_CELLS;
  return (has_tally (search, tile) || chequer_board_get_area (board) <= CHEQUER_QUICK_PASS_CELLS) &&
         offsets * (offsets + roles * roles) * colors <= QUICK_STEPS;
}

ChequerPlan *
chequer_solve_pattern (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  g_autoptr (ChequerTally) own_tally = NULL;
  ChequerTally **tally = search->tally != NULL ? search->tally : &own_tally;
  ChequerGoal goal = board->goal;

  if (goal.pattern == CHEQUER_PATTERN_AUTO &&
      !(chequer_find_repeat (board, &goal.tile, search->progress, error) &&
        chequer_check_stock (board, chequer_tile_count_roles (&goal.tile), error)))
    return NULL;

  if (goal.tile.rows == 0)
    {
      ChequerPlan *plan = chequer_plan_new (board, &goal);

      chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_NO_REPEAT, NULL, 0);
      return plan;
    }

  if (!has_tally (search, &goal.tile))
    {
      g_clear_pointer (tally, chequer_tally_free);
      *tally = chequer_tally_new (board, goal.tile.rows, goal.tile.columns);
    }
  return chequer_solve_repaint (board, &goal, *tally, search->progress, error);
}
