/* No two alike: changes the fewest cells so that no two neighbors look alike.
 *
 * Two like neighbors are a clash, and one of them must change. Groups of clashing cells with no
 * cell in common therefore give a lower bound, and say which cells to change. With more looks than
 * a cell has neighbors, each of those cells has a color left to take, and the plan is usually
 * proved at once. With fewer, or too few pieces, rounds of annealing, of better bounds and of exact
 * search follow, each twice as long as the last, until the plan meets the bound or the time is up.
 */

#include "config.h"

#include "core/solve/scatter/chequer-scatter.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/scatter/chequer-exact.h"
#include "core/solve/scatter/chequer-matching.h"

#include <math.h>
#include <string.h>

/* On a board of up to this many cells, the search runs to its end whatever the time limit. */
#define ALWAYS_PROVED 12

/* The work of a round, in the units of chequer-clock.h. */
#define FIRST_WORK (1 << 19)
#define FIRST_WORK_PER_CELL 200
#define MAX_WORK ((gint64) 1 << 36)

/* The time limit is also a limit on work, which usually comes first: so the plan is the same on
 * every run, unless the machine is slow or busy. */
#define WORK_PER_SECOND 5e8

/* Once the number of changes is proved, the search goes on for a plan that buys fewer pieces, until
 * this many rounds in a row have found none. */
#define MAX_IDLE_ROUNDS 4

/* The annealer's penalty for each missing piece, in changed cells: the first if pieces may be
 * bought, and the second, which doubles while pieces stay short, if not. */
#define BOUGHT_WEIGHT 0.45
#define MISSING_WEIGHT 2.0
#define MAX_MISSING_WEIGHT 1000.0

/* About a dozen arrays of a byte a cell, and the list of pairs if every cell is in one. */
#define MAX_BYTES_PER_CELL 28

typedef struct
{
  const ChequerBoard *board;
  const ChequerSearch *search;
  ChequerColoring *coloring;
  GArray *pairs;
  ChequerBest best;
  gboolean exhausted; /* no coloring is better than the best */
  ChequerDice dice;
} Scatter;

/* Where corners count, the four cells of a square all touch, and need four looks. */
static gboolean
has_looks_for_squares (const ChequerColoring *coloring)
{
  const guint8 *top = coloring->original;
  const guint8 *bottom = top + coloring->stride;

  for (int i = 0; coloring->n_neighbors == 8 && coloring->n_looks < 4 &&
                  i < coloring->size - coloring->stride - 1;
       i++)
    if (MAX (MAX (top[i], top[i + 1]), MAX (bottom[i], bottom[i + 1])) != CHEQUER_HOLE)
      return FALSE;
  return TRUE;
}

/* Marks the cells that must change, because their color is not allowed or a locked neighbor has it.
 * Fails, with an obstacle in the plan, if such a cell is locked itself or locks leave it no
 * color. */
static gboolean
check_locks (ChequerColoring *coloring, ChequerPlan *plan)
{
  for (int cell = 0; cell < coloring->size; cell++)
    {
      guint8 color = coloring->original[cell];
      gboolean locked = coloring->flags[cell] & CHEQUER_CELL_LOCKED;
      ChequerCell witness[2];
      int i = 0;

      if (color == CHEQUER_HOLE ||
          (coloring->allowed[color] && !chequer_coloring_touches (coloring, cell, color, 0)))
        continue;

      coloring->flags[cell] |= CHEQUER_CELL_FORCED;
      coloring->n_needed++;
      while (i < coloring->n_colors &&
             chequer_coloring_touches (coloring, cell, coloring->colors[i], 0))
        i++;
      if (!locked && i < coloring->n_colors)
        continue;

      witness[0] = chequer_coloring_locate (coloring, cell);
      witness[1] = chequer_coloring_locate (coloring,
                                            chequer_coloring_find_alike (coloring, cell, color, 0));
      if (!locked)
        chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_NO_COLORING, witness, 1);
      else if (!coloring->allowed[color])
        chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_LOCKS, witness, 1);
      else
        chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_LOCKED_CLASH, witness, 2);
      return FALSE;
    }
  return TRUE;
}

/* Finds the groups, and lets one cell of each, and every cell outside them, keep its color. */
static void
match_clashes (ChequerColoring *coloring, ChequerProgress *progress)
{
  g_autofree guint8 *keys = g_malloc (coloring->size);

  for (int cell = 0; cell < coloring->size; cell++)
    keys[cell] =
        coloring->flags[cell] == 0 ? coloring->looks[coloring->original[cell]] : CHEQUER_HOLE;
  coloring->n_needed += chequer_matching_grow (coloring, keys, coloring->mates, progress);
  for (int cell = 0; cell < coloring->size; cell++)
    if (keys[cell] != CHEQUER_HOLE)
      chequer_coloring_set (coloring, cell, coloring->original[cell]);
}

/* Lists the pairs of like neighbors that the proof shows. Unlike the groups of the bound, they
 * include locked and forced cells. A group of three cells gives one pair, and a group of four gives
 * two. */
static void
list_pairs (const ChequerColoring *coloring, GArray *pairs, ChequerProgress *progress)
{
  g_autofree guint8 *keys = g_malloc (coloring->size);
  g_autofree guint8 *mates = g_memdup2 (coloring->mates, coloring->size);

  for (int cell = 0; cell < coloring->size; cell++)
    keys[cell] = coloring->looks[coloring->original[cell]];
  chequer_matching_grow (coloring, keys, mates, progress);
  for (int cell = 0; cell < coloring->size; cell++)
    {
      int mate = chequer_coloring_get_mate (coloring, mates, cell);

      if (mates[mate] == 0)
        continue;
      mates[cell] = mates[mate] = 0;
      g_array_append_vals (pairs,
                           &(ChequerPair){ chequer_coloring_locate (coloring, MIN (cell, mate)),
                                           chequer_coloring_locate (coloring, MAX (cell, mate)) },
                           1);
    }
}

/* A lower bound on the missing pieces. One look can fill only so many cells without touching itself
 * (its room), so more pieces of it are of no use. Without reuse, every change also takes a
 * spare. */
static int
bound_shortage (const ChequerColoring *coloring, int n_changes, ChequerProgress *progress)
{
  int room = coloring->n_cells / chequer_coloring_count_classes (coloring); /* at least */
  gint64 n_pieces[256] = { 0 };
  gint64 n_usable = 0;
  gint64 n_spares = 0;

  for (int i = 0; i < coloring->n_colors; i++)
    {
      guint8 color = coloring->colors[i];

      n_pieces[coloring->looks[color]] += coloring->counts[color] + coloring->spares[color];
      n_spares += coloring->spares[color];
    }
  for (int pass = 0; pass < 2 && n_usable < coloring->n_cells; pass++)
    {
      room = pass == 0 ? room : chequer_matching_count_room (coloring, progress);
      n_usable = 0;
      for (int look = 0; look < CHEQUER_MAX_COLORS; look++)
        n_usable += MIN (n_pieces[look], room);
    }
  return (int) MAX (coloring->n_cells - n_usable,
                    coloring->reuse ? 0 : MAX (n_changes - n_spares, 0));
}

static void
resume_from (Scatter *scatter, const ChequerPlan *plan)
{
  ChequerColoring *coloring = scatter->coloring;
  ChequerRect area = coloring->area;
  g_autofree guint8 *cells = g_malloc0 (coloring->size);

  for (int row = 0; row < area.rows; row++)
    chequer_plan_fill_finished (plan, area.row + row, area.column, area.columns,
                                cells + chequer_coloring_get_row_start (coloring, row));
  chequer_coloring_load (coloring, cells);
  chequer_best_offer (&scatter->best, coloring);
  scatter->best.bound.n_changed = MAX (scatter->best.bound.n_changed, (int) plan->lower_bound);
  scatter->dice.state += plan->cost; /* not to repeat that search */
}

/* Finds the bounds and a first coloring. */
static void
start (Scatter *scatter)
{
  ChequerColoring *coloring = scatter->coloring;
  ChequerProgress *progress = scatter->search->progress;
  const ChequerPlan *resume = scatter->search->resume;
  ChequerScore *bound = &scatter->best.bound;

  match_clashes (coloring, progress);
  list_pairs (coloring, scatter->pairs, progress);
  bound->n_changed = coloring->n_needed;
  if (!chequer_exact_is_rigid (coloring))
    chequer_local_fill (coloring, &scatter->dice);
  else if (chequer_exact_lay_rigid (coloring))
    bound->n_changed = coloring->score.n_changed;
  else
    scatter->exhausted = TRUE;

  scatter->exhausted |= !has_looks_for_squares (coloring);
  if (scatter->exhausted)
    return;

  bound->n_short = bound_shortage (coloring, bound->n_changed, progress);
  chequer_best_offer (&scatter->best, coloring);
  if (resume != NULL && chequer_plan_is_feasible (resume))
    resume_from (scatter, resume);
}

static gboolean
is_feasible (const Scatter *scatter, ChequerScore score)
{
  return score.n_empty == 0 && (scatter->coloring->buy || score.n_short == 0);
}

/* Whether the answer is final: the fewest changes, or that there is no plan. */
static gboolean
is_proved (const Scatter *scatter)
{
  const ChequerBest *best = &scatter->best;

  if (is_feasible (scatter, best->score))
    return scatter->exhausted || best->score.n_changed == best->bound.n_changed;
  return scatter->exhausted || (best->score.n_empty == 0 && !is_feasible (scatter, best->bound));
}

static ChequerPlan *
begin_plan (const ChequerBoard *board)
{
  ChequerPlan *plan = chequer_plan_new (board, &board->goal);
  int n_looks = plan->goal.corners && plan->area.rows > 1 && plan->area.columns > 1 ? 4 : 2;
  int n_colors = n_looks;
  guint8 looks[256];

  /* Colors are added until there are enough looks to fill a rectangle. */
  do
    chequer_plan_use_colors_at_hand (plan, board, n_colors++);
  while (chequer_palette_get_looks (&plan->palette, plan->is_usable, looks) < n_looks &&
         n_colors <= CHEQUER_MAX_COLORS);
  return plan;
}

static ChequerPlan *
make_plan (const Scatter *scatter)
{
  const ChequerColoring *coloring = scatter->coloring;
  ChequerPlan *plan = begin_plan (scatter->board);
  gboolean complete = scatter->best.score.n_empty == 0;

  g_array_unref (plan->pairs);
  plan->pairs = g_array_ref (scatter->pairs);
  if (complete)
    {
      plan->finished = chequer_grid_copy (scatter->board->cells);
      chequer_coloring_write (coloring, scatter->best.cells, plan->finished);
      chequer_plan_finish_with_grid (plan, scatter->board);
    }

  if (!is_feasible (scatter, scatter->best.score))
    chequer_plan_set_obstacle (plan,
                               !is_proved (scatter) ? CHEQUER_OBSTACLE_UNDECIDED
                               : complete           ? CHEQUER_OBSTACLE_SHORT
                                                    : CHEQUER_OBSTACLE_NO_COLORING,
                               NULL, 0);
  if (!is_proved (scatter))
    plan->lower_bound = scatter->best.bound.n_changed;
  return plan;
}

static void
publish (const Scatter *scatter)
{
  if (scatter->search->improved != NULL && is_feasible (scatter, scatter->best.score))
    {
      g_autoptr (ChequerPlan) plan = make_plan (scatter);

      scatter->search->improved (plan, scatter->search->user_data);
    }
}

static void
offer_lattice (Scatter *scatter, int lattice)
{
  chequer_local_lay_lattice (scatter->coloring, lattice, &scatter->dice);
  chequer_best_offer (&scatter->best, scatter->coloring);
}

/* Each round anneals, raises the bound and tries the exact search, and has twice the work of the
 * one before. */
static void
improve (Scatter *scatter)
{
  ChequerColoring *coloring = scatter->coloring;
  ChequerBest *best = &scatter->best;
  gboolean small = coloring->n_cells <= ALWAYS_PROVED;
  ChequerClock clock = { scatter->search->progress };
  double short_weight = coloring->buy ? BOUGHT_WEIGHT : MISSING_WEIGHT;
  gint64 work = FIRST_WORK + (gint64) FIRST_WORK_PER_CELL * coloring->n_cells;
  double work_left;
  int n_classes = chequer_coloring_count_classes (coloring);
  int n_idle = 0;

  chequer_clock_start (&clock, small ? INFINITY : scatter->search->time_limit);
  work_left = clock.limit * WORK_PER_SECOND;
  for (int round = 0; work_left >= 1 && !chequer_clock_is_up (&clock); round++)
    {
      ChequerScore before = best->score;

      if (scatter->exhausted || !chequer_coloring_prefers (coloring, best->bound, best->score) ||
          (!small && n_idle >= MAX_IDLE_ROUNDS && is_proved (scatter)))
        break;
      if (n_idle == 0)
        publish (scatter);

      /* The last round takes all that is left, since a run that is cut short is wasted. */
      work = work_left < 3.0 * (double) work ? (gint64) work_left : work;
      chequer_coloring_load (coloring, best->cells);

      /* While no plan makes do with the pieces at hand, two rounds in three start from a lattice.
       */
      if (round > 1 && round % 3 != 1 && coloring->reuse && !is_feasible (scatter, best->score))
        offer_lattice (scatter, round % n_classes);
      chequer_local_anneal (coloring, best, work - work / 8, short_weight, &scatter->dice, &clock);
      if (!coloring->buy && coloring->score.n_short > best->bound.n_short)
        short_weight = MIN (2 * short_weight, MAX_MISSING_WEIGHT);

      /* A lattice is a poor start unless a look is crowded, so annealing gets two rounds first. */
      if (round == 1 || (round == 0 && work_left < (double) work + 1))
        for (int i = 0; i < n_classes && !is_proved (scatter) &&
                        !chequer_progress_is_cancelled (clock.progress);
             i++)
          offer_lattice (scatter, i);
      if (best->score.n_changed > best->bound.n_changed)
        {
          int n_needed =
              coloring->n_needed + chequer_exact_bound_excess (coloring, best, work / 8, &clock);

          best->bound.n_changed = MAX (best->bound.n_changed, n_needed);
        }
      if (chequer_coloring_prefers (coloring, best->bound, best->score))
        scatter->exhausted =
            chequer_exact_search (coloring, best, small ? G_MAXINT64 : work / 8, &clock);

      n_idle = chequer_coloring_prefers (coloring, best->score, before) ? 0 : n_idle + 1;
      work_left -= (double) work;
      work = MIN (2 * work, MAX_WORK);
    }
}

ChequerPlan *
chequer_solve_scatter (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  g_autoptr (ChequerPlan) plan = begin_plan (board);
  g_autoptr (ChequerColoring) coloring = NULL;
  g_autofree guint8 *cells = NULL;
  Scatter scatter = { board, search, .pairs = plan->pairs, .best.score.n_empty = G_MAXINT };

  if (!chequer_check_memory ((gsize) plan->area.rows * plan->area.columns * MAX_BYTES_PER_CELL,
                             error))
    return NULL;

  scatter.coloring = coloring = chequer_coloring_new (plan, board);
  cells = g_memdup2 (coloring->cells, coloring->size);
  scatter.best.cells = cells;
  if (!check_locks (coloring, plan))
    return g_steal_pointer (&plan);

  start (&scatter);
  if (!chequer_progress_report (search->progress, 0, error))
    return NULL;
  improve (&scatter);
  chequer_progress_report (search->progress, 1, NULL);
  return make_plan (&scatter);
}
