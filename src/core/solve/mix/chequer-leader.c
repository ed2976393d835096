#include "config.h"

#include "core/solve/mix/chequer-leader.h"

#include "core/solve/chequer-plan-builder.h"

#include <string.h>

#define MIN_QUIET_TIME (G_USEC_PER_SEC / 10)

/* How many times longer to search than it took to publish. */
#define QUIET_FACTOR 8

void
chequer_leader_init (ChequerLeader *leader,
                     const ChequerBoard *board,
                     const ChequerSearch *search,
                     ChequerPlan *plan)
{
  *leader = (ChequerLeader){ board, search, plan->cost, .plan = plan, .has_news = TRUE };
}

void
chequer_leader_offer (ChequerLeader *leader, const ChequerGame *game, const ChequerLabels *labels)
{
  if (labels->cost >= leader->cost)
    return;

  if (leader->labels == NULL)
    leader->labels = chequer_labels_new (game);
  chequer_labels_keep_best (leader->labels, labels);
  leader->colors[0] = game->colors[labels->reversed];
  leader->colors[1] = game->colors[!labels->reversed];
  leader->cost = labels->cost;
  leader->has_news = TRUE;
}

void
chequer_leader_raise_bound (ChequerLeader *leader, gint64 lower_bound)
{
  lower_bound = MIN (lower_bound, leader->cost);
  if (lower_bound > leader->lower_bound)
    {
      leader->lower_bound = lower_bound;
      leader->has_news = TRUE;
    }
}

static guint8 *
list_phases (const ChequerLeader *leader, ChequerAxis axis)
{
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  int n_lines = rows ? leader->board->rows : leader->board->columns;
  int side = chequer_game_get_row_side (leader->board) ^ !rows;
  const guint8 *known = rows ? leader->plan->row_phases : leader->plan->column_phases;
  guint8 *phases = g_new (guint8, n_lines);

  for (int i = 0; i < n_lines; i++)
    {
      if (leader->labels != NULL)
        phases[i] = chequer_bits_get (leader->labels->bits[side], i);
      else
        phases[i] = known != NULL ? known[i] : i % 2;
    }
  return phases;
}

/* A plan that anyone may have seen never changes, so news always takes a new one. */
static void
update_plan (ChequerLeader *leader)
{
  const ChequerPlan *old = leader->plan;
  const guint8 *colors = leader->labels != NULL ? leader->colors : old->target.cells[0];
  ChequerPlan *plan;

  if (old->cost == leader->cost && old->lower_bound == leader->lower_bound)
    return;

  plan = chequer_plan_new (leader->board, &leader->board->goal);
  chequer_plan_set_chessboard (plan, colors[0], colors[1]);
  chequer_plan_take_phases (plan, list_phases (leader, CHEQUER_AXIS_ROW),
                            list_phases (leader, CHEQUER_AXIS_COLUMN));
  if (old->cost == leader->cost)
    memcpy (plan->role_counts, old->role_counts, 2 * sizeof plan->role_counts[0]);
  else
    chequer_plan_count_roles (plan, leader->board);
  chequer_plan_finish (plan);
  plan->lower_bound = leader->lower_bound;

  chequer_plan_unref (leader->plan);
  leader->plan = plan;
}

void
chequer_leader_publish (ChequerLeader *leader)
{
  gint64 start;
  gint64 now;

  if (leader->search->improved == NULL || !leader->has_news)
    return;
  start = g_get_monotonic_time ();
  if (start < leader->quiet_until)
    return;

  update_plan (leader);
  now = g_get_monotonic_time ();
  leader->quiet_until = now + MAX (MIN_QUIET_TIME, QUIET_FACTOR * (now - start));
  leader->has_news = FALSE;
  leader->search->improved (leader->plan, leader->search->user_data);
}

ChequerPlan *
chequer_leader_finish (ChequerLeader *leader)
{
  update_plan (leader);
  g_clear_pointer (&leader->labels, chequer_labels_free);
  return g_steal_pointer (&leader->plan);
}
