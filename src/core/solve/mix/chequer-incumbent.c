/* Keeps the best solution so far, and hands it to the listener at most ten times a second. */

#include "config.h"

#include "core/solve/mix/chequer-incumbent.h"

#include "core/solve/chequer-plan-builder.h"

#include <string.h>

#define MIN_QUIET_TIME (G_USEC_PER_SEC / 10)

/* After publishing a plan, the search goes on for at least this many times as long as that took. */
#define QUIET_FACTOR 8

void
chequer_incumbent_init (ChequerIncumbent *incumbent,
                        const ChequerBoard *board,
                        const ChequerSearch *search,
                        ChequerPlan *plan)
{
  *incumbent = (ChequerIncumbent){ board, search, plan->cost, .plan = plan, .has_improved = TRUE };
}

void
chequer_incumbent_offer (ChequerIncumbent *incumbent,
                         const ChequerGame *game,
                         const ChequerLabels *labels)
{
  if (labels->cost >= incumbent->cost)
    return;

  if (incumbent->labels == NULL)
    incumbent->labels = chequer_labels_new (game);
  chequer_labels_keep_best (incumbent->labels, labels);
  incumbent->colors[0] = game->colors[labels->reversed];
  incumbent->colors[1] = game->colors[!labels->reversed];
  incumbent->cost = labels->cost;
  incumbent->has_improved = TRUE;
}

void
chequer_incumbent_raise_bound (ChequerIncumbent *incumbent, gint64 lower_bound)
{
  lower_bound = MIN (lower_bound, incumbent->cost);
  if (lower_bound > incumbent->lower_bound)
    {
      incumbent->lower_bound = lower_bound;
      incumbent->has_improved = TRUE;
    }
}

/* Gives @plan the swaps that the best labels, or else the plan so far, have along @axis. */
static void
add_swaps (const ChequerIncumbent *incumbent, ChequerPlan *plan, ChequerAxis axis)
{
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  int n_lines = rows ? incumbent->board->rows : incumbent->board->columns;
  int side = chequer_game_get_row_side (incumbent->board) ^ !rows;
  g_autofree guint8 *phases = g_new (guint8, n_lines);

  for (int i = 0; i < n_lines; i++)
    phases[i] = incumbent->labels != NULL ? chequer_bits_get (incumbent->labels->bits[side], i)
                                          : chequer_plan_get_line_kind (incumbent->plan, axis, i);
  chequer_plan_sort_lines (plan, axis, phases);
}

/* A published plan never changes, so an improvement always makes a new one. */
static void
update_plan (ChequerIncumbent *incumbent)
{
  const ChequerPlan *old = incumbent->plan;
  const guint8 *colors = incumbent->labels != NULL ? incumbent->colors : old->role_colors;
  ChequerPlan *plan;

  if (old->cost == incumbent->cost && old->lower_bound == incumbent->lower_bound)
    return;

  plan = chequer_plan_new (incumbent->board, &incumbent->board->goal);
  chequer_plan_set_chessboard (plan, colors[0], colors[1]);
  add_swaps (incumbent, plan, CHEQUER_AXIS_ROW);
  add_swaps (incumbent, plan, CHEQUER_AXIS_COLUMN);
  if (old->cost == incumbent->cost)
    memcpy (plan->role_counts, old->role_counts, 2 * sizeof plan->role_counts[0]);
  else
    chequer_plan_count_roles (plan, incumbent->board);
  chequer_plan_finish (plan);
  plan->lower_bound = incumbent->lower_bound;

  chequer_plan_unref (incumbent->plan);
  incumbent->plan = plan;
}

void
chequer_incumbent_publish (ChequerIncumbent *incumbent)
{
  gint64 start;
  gint64 now;

  if (incumbent->search->improved == NULL || !incumbent->has_improved)
    return;
  start = g_get_monotonic_time ();
  if (start < incumbent->quiet_until)
    return;

  update_plan (incumbent);
  now = g_get_monotonic_time ();
  incumbent->quiet_until = now + MAX (MIN_QUIET_TIME, QUIET_FACTOR * (now - start));
  incumbent->has_improved = FALSE;
  incumbent->search->improved (incumbent->plan, incumbent->search->user_data);
}

ChequerPlan *
chequer_incumbent_finish (ChequerIncumbent *incumbent)
{
  update_plan (incumbent);
  g_clear_pointer (&incumbent->labels, chequer_labels_free);
  return g_steal_pointer (&incumbent->plan);
}
