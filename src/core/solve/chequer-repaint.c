/* The fewest changed cells that make a tile, by repainting or by moving pieces.
 *
 * A cell is spared exactly when it already has the color of the role that lies on it. What a color
 * must buy also depends only on the role that it gets. So at one offset of the tile, the best
 * choice is the best assignment of different colors to the roles. Every offset is tried. */

#include "config.h"

#include "core/solve/chequer-repaint.h"

#include "core/solve/chequer-assignment.h"
#include "core/solve/chequer-locks.h"
#include "core/solve/chequer-plan-builder.h"

#include <string.h>

/* A score weighs cells kept and pieces bought. One of what matters more outweighs all of the other,
 * and a color that is forced on a role outweighs both. */
#define MAJOR ((gint64) 2 * CHEQUER_MAX_CELLS)
#define FORCED (MAJOR * MAJOR * 2)

#define NO_SCORE G_MININT64

typedef struct
{
  const ChequerPlan *plan;
  guint8 candidates[CHEQUER_MAX_COLORS];
  gint64 totals[CHEQUER_MAX_COLORS]; /* of each color in the area */

  /* At the offset that is being tried. */
  guint32 counts[CHEQUER_MAX_ROLES][CHEQUER_MAX_COLORS];
  gint64 sizes[CHEQUER_MAX_ROLES];
  ChequerAssignment problem;
} Choice;

static Choice *
choice_new (const ChequerPlan *plan)
{
  Choice *choice = g_new (Choice, 1);

  choice->plan = plan;
  choice->problem.n_roles = plan->n_roles;
  choice->problem.n_choices = chequer_plan_list_candidates (plan, choice->candidates);
  return choice;
}

static void
count_by_role (Choice *choice, const ChequerTally *tally, const ChequerTile *placed)
{
  int n_colors = choice->plan->palette.n_colors;

  memset (choice->counts, 0, choice->problem.n_roles * sizeof choice->counts[0]);
  for (int row = 0; row < placed->rows; row++)
    for (int column = 0; column < placed->columns; column++)
      {
        const guint32 *restrict here = tally->cells[row * placed->columns + column];
        guint32 *restrict sums = choice->counts[placed->cells[row][column]];

        for (int color = 0; color < n_colors; color++)
          sums[color] += here[color];
      }
}

static void
add_up_counts (Choice *choice)
{
  memset (choice->totals, 0, choice->plan->palette.n_colors * sizeof choice->totals[0]);
  for (int role = 0; role < choice->problem.n_roles; role++)
    {
      choice->sizes[role] = 0;
      for (int color = 0; color < choice->plan->palette.n_colors; color++)
        {
          choice->sizes[role] += choice->counts[role][color];
          choice->totals[color] += choice->counts[role][color];
        }
    }
}

static gint64
count_bought (const Choice *choice, int role, guint8 color)
{
  const ChequerPlan *plan = choice->plan;
  gint64 on_board = plan->goal.reuse ? choice->totals[color] : choice->counts[role][color];

  if (!plan->method->moves_pieces)
    return 0;
  return MAX (choice->sizes[role] - on_board - plan->palette.colors[color].spares, 0);
}

/* Where nothing may be bought, the best score is a plan that buys nothing, or else the nearest. */
static gint64
score (const Choice *choice, int role, guint8 color)
{
  gint64 kept = choice->counts[role][color];
  gint64 bought = count_bought (choice, role, color);

  return choice->plan->goal.buy ? kept * MAJOR - bought : kept - bought * MAJOR;
}

/* Returns the score if roles could share a color: no assignment does better. */
static gint64
pose_problem (Choice *choice, const guint8 *forced)
{
  gint64 ceiling = 0;

  add_up_counts (choice);
  for (int role = 0; role < choice->problem.n_roles; role++)
    {
      gint64 most = NO_SCORE;

      for (int i = 0; i < choice->problem.n_choices; i++)
        {
          gint64 gain = score (choice, role, choice->candidates[i]);

          choice->problem.gains[role][i] =
              gain + (forced[role] == choice->candidates[i] ? FORCED : 0);
          most = MAX (most, gain);
        }
      ceiling += most;
    }
  return ceiling;
}

/* Fills in each role's color, and returns their score. */
static gint64
assign_colors (const Choice *choice, guint8 colors[CHEQUER_MAX_ROLES])
{
  int assigned[CHEQUER_MAX_ROLES] = { 0 };
  gint64 total = 0;

  chequer_assignment_solve (&choice->problem, assigned);
  for (int role = 0; role < choice->problem.n_roles; role++)
    {
      colors[role] = choice->candidates[assigned[role]];
      total += score (choice, role, colors[role]);
    }
  return total;
}

/* Makes the choice the plan's, which numbers its roles as they appear in @placed. */
static void
adopt (ChequerPlan *plan,
       const Choice *choice,
       const ChequerTile *placed,
       const guint8 *colors,
       const guint8 *forced)
{
  ChequerTile target = *placed;
  int n_seen = 0;

  for (int row = 0; row < placed->rows; row++)
    for (int column = 0; column < placed->columns; column++)
      {
        int role = placed->cells[row][column];

        target.cells[row][column] = colors[role];
        if (memchr (plan->role_colors, colors[role], n_seen) != NULL)
          continue;
        plan->role_is_forced[n_seen] = forced[role] != CHEQUER_HOLE;
        memcpy (plan->role_counts[n_seen], choice->counts[role], sizeof choice->counts[role]);
        plan->role_colors[n_seen++] = colors[role];
      }
  chequer_plan_set_tile (plan, &target);
}

gboolean
chequer_repaint_tally (ChequerPlan *plan,
                       const ChequerBoard *board,
                       const ChequerTally *tally,
                       ChequerProgress *progress,
                       GError **error)
{
  int n_offsets = chequer_tally_count_offsets (tally);
  g_auto (ChequerLocks) locks = { 0 };
  g_autofree Choice *choice = NULL;
  gint64 best = NO_SCORE;

  plan->n_roles = chequer_tile_count_roles (&plan->goal.tile);
  choice = choice_new (plan);
  chequer_locks_init (&locks, plan, tally);

  for (int offset = 0; offset < n_offsets; offset++)
    {
      ChequerTile placed = chequer_tile_shift (&plan->goal.tile, offset);
      guint8 forced[CHEQUER_MAX_ROLES];
      guint8 colors[CHEQUER_MAX_ROLES] = { 0 };
      gint64 total;

      if (!chequer_progress_report (progress, (double) offset / n_offsets, error))
        return FALSE;
      if (!chequer_locks_force_colors (&locks, &placed, forced))
        continue;

      count_by_role (choice, tally, &placed);
      total = pose_problem (choice, forced) > best ? assign_colors (choice, colors) : NO_SCORE;
      if (total > best)
        {
          best = total;
          adopt (plan, choice, &placed, colors, forced);
        }
    }

  if (best == NO_SCORE)
    {
      g_autoptr (GArray) culprits = chequer_locks_blame (&locks, board);

      chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_LOCKS, (ChequerCell *) culprits->data,
                                 culprits->len);
      return TRUE;
    }

  chequer_plan_finish (plan);
  return TRUE;
}

void
chequer_repaint_area (ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerTally) tally =
      chequer_tally_new_for_area (board, plan->area, plan->goal.tile.rows, plan->goal.tile.columns);

  chequer_repaint_tally (plan, board, tally, NULL, NULL);
}

/* Any other choice differs in some role, so each free role in turn is denied its color. */
gboolean
chequer_find_runner_up (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_ROLES], gint64 *cost)
{
  g_autofree Choice *choice = choice_new (plan);
  guint8 forced[CHEQUER_MAX_ROLES] = { 0 };
  gint64 best = NO_SCORE;

  memcpy (choice->counts, plan->role_counts, sizeof choice->counts);
  for (int role = 0; role < plan->n_roles; role++)
    forced[role] = plan->role_is_forced[role] ? plan->role_colors[role] : CHEQUER_HOLE;

  for (int denied = 0; denied < plan->n_roles; denied++)
    {
      guint8 others[CHEQUER_MAX_ROLES] = { 0 };
      gint64 total, changed = 0, bought = 0;

      pose_problem (choice, forced);
      for (int i = 0; i < choice->problem.n_choices; i++)
        if (choice->candidates[i] == plan->role_colors[denied] && !plan->role_is_forced[denied])
          choice->problem.gains[denied][i] -= FORCED / 2;
      total = assign_colors (choice, others);

      for (int role = 0; role < plan->n_roles; role++)
        {
          changed += choice->sizes[role] - choice->counts[role][others[role]];
          bought += count_bought (choice, role, others[role]);
        }
      if (others[denied] != plan->role_colors[denied] && total > best &&
          (plan->goal.buy || bought == 0))
        {
          best = total;
          *cost = changed;
          memcpy (colors, others, plan->n_roles);
        }
    }
  return best != NO_SCORE;
}
