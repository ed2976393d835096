#include "config.h"

#include "core/solve/chequer-repaint.h"

#include "core/chequer-locks.h"
#include "core/solve/chequer-assignment.h"
#include "core/solve/chequer-plan-builder.h"

#include <string.h>

/* A cell is spared exactly when it already has the color of the role that lies on it. So the
 * fewest repaints keep the most cells, and at one offset of the tile the most that can be kept
 * is the best assignment of different colors to the roles. Every offset is tried. */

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

  plan->target = *placed;
  for (int row = 0; row < placed->rows; row++)
    for (int column = 0; column < placed->columns; column++)
      plan->target.cells[row][column] = plan->role_colors[placed->cells[row][column]];
}

ChequerPlan *
chequer_solve_repaint (const ChequerBoard *board,
                       const ChequerGoal *goal,
                       const ChequerTally *tally,
                       ChequerProgress *progress,
                       GError **error)
{
  g_autoptr (ChequerPlan) plan = chequer_plan_new (board, goal);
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
        return NULL;
      chequer_tile_number_roles (&placed);
      if (chequer_locks_force_colors (plan, demands, &placed, forced))
        try_offset (search, &placed, forced);
    }

  if (search->best_kept < 0)
    chequer_locks_blame (plan, board, demands);
  else
    chequer_plan_finish (plan);
  return g_steal_pointer (&plan);
}
