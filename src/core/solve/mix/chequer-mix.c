/* The cheapest mix of repaints and line swaps that makes a chessboard.
 *
 * The search starts from the best plan without swaps. Each pair of colors is then a problem of its
 * own (chequer-game.h) with a lower bound, and is closed once that bound reaches the best cost
 * found. When no pair is open, the best plan is the minimum.
 *
 * Round after round, each open pair gets a budget of work, the promising ones most. It goes to
 * annealing, for better plans, and to the lower bounds that docs/search.md describes. */

#include "config.h"

#include "core/solve/mix/chequer-mix.h"

#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-repaint.h"
#include "core/solve/mix/chequer-anneal.h"
#include "core/solve/mix/chequer-bound-margins.h"
#include "core/solve/mix/chequer-bound-relaxation.h"
#include "core/solve/mix/chequer-bound-transform.h"
#include "core/solve/mix/chequer-branch-and-bound.h"
#include "core/solve/mix/chequer-incumbent.h"

#include <math.h>
#include <string.h>

#define FIRST_ALLOWANCE (1 << 18)
#define MAX_ALLOWANCE (1 << 26)

/* Branch and bound is likely to finish on a square up to this side, or a board this narrow. */
#define MAX_PROVABLE_SIDE 50
#define MAX_NARROW_SIDE 16

/* The shortest annealing run, in rounds, and the longest, in work. */
#define MIN_ANNEALING_ROUNDS 64
#define MAX_ANNEALING_WORK (1 << 30)

typedef struct
{
  guint8 colors[2];
  gint64 lower_bound; /* for plans with a swap */
  gint64 best_cost;

  gint64 budget; /* all the work allowed so far */
  gint64 annealing_work;
  gint64 branching_budget; /* what is left of it */
  gboolean relaxed;
  gboolean transformed;
  ChequerBranchAndBound *branching;
} Pair;

typedef struct
{
  const ChequerBoard *board;
  ChequerClock clock;
  ChequerIncumbent incumbent;
  GArray *pairs;     /* the open ones */
  ChequerGame *game; /* of the pair last worked on */
  gboolean provable;
  gint64 relaxing_budget;
  guint64 seed;
} Mix;

static void
clear_pair (gpointer data)
{
  g_clear_pointer (&((Pair *) data)->branching, chequer_branch_and_bound_free);
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  const Pair *one = a;
  const Pair *other = b;

  if (one->best_cost != other->best_cost)
    return one->best_cost < other->best_cost ? -1 : 1;
  return (one->lower_bound > other->lower_bound) - (one->lower_bound < other->lower_bound);
}

/* A color keeps no more cells than it has, nor than there are squares of its kind. */
static gint64
count_fewest_repaints (const ChequerPlan *repainting, const guint8 colors[2])
{
  gint64 area = (gint64) repainting->area.rows * repainting->area.columns;
  gint64 totals[2];

  for (int i = 0; i < 2; i++)
    totals[i] = repainting->role_counts[0][colors[i]] + repainting->role_counts[1][colors[i]];
  return area - MIN (MAX (totals[0], totals[1]), (area + 1) / 2) -
         MIN (MIN (totals[0], totals[1]), area / 2);
}

/* On a single line, a cell on the other color's square is repainted or costs half a swap. */
static gint64
bound_single_line (const ChequerPlan *repainting, const guint8 colors[2])
{
  gint64 length = (gint64) repainting->area.rows * repainting->area.columns;
  gint64 placed[2];

  for (int i = 0; i < 2; i++)
    placed[i] = repainting->role_counts[0][colors[i]] + repainting->role_counts[1][colors[!i]];
  return length - placed[0] - placed[1] +
         (MIN (placed[0], placed[1]) * MIN (repainting->goal.swap_cost, 2) + 1) / 2;
}

/* For the plans in these colors that have a swap. */
static gint64
bound_by_counts (const ChequerPlan *repainting, const guint8 colors[2])
{
  gint64 bound = count_fewest_repaints (repainting, colors) + repainting->goal.swap_cost;

  if (MIN (repainting->area.rows, repainting->area.columns) > 1)
    return bound;
  return MAX (bound, bound_single_line (repainting, colors));
}

int
chequer_mix_list_colors (const ChequerPlan *plan, const ChequerBoard *board, guint8 *colors)
{
  int n_candidates = chequer_plan_list_candidates (plan, colors);
  guint32 counts[256];
  int n_colors = 0;

  if (n_candidates == 2)
    return 2;
  chequer_board_count_cells (board, counts);
  for (int i = 0; i < n_candidates; i++)
    if (counts[colors[i]] > 0 || n_colors + (n_candidates - i) <= 2)
      colors[n_colors++] = colors[i];
  return n_colors;
}

static GArray *
list_pairs (const ChequerBoard *board, const ChequerPlan *repainting)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  guint8 colors[CHEQUER_MAX_COLORS];
  int n_colors = chequer_mix_list_colors (repainting, board, colors);

  g_array_set_clear_func (pairs, clear_pair);

  /* A swap changes two lines, so it never spares more repaints than they have cells. */
  if (board->goal.swap_cost >= 2 * MAX (board->rows, board->columns))
    return pairs;

  for (int first = 0; first < n_colors; first++)
    for (int second = first + 1; second < n_colors; second++)
      {
        Pair pair = { { colors[first], colors[second] }, .best_cost = G_MAXINT64 };

        pair.lower_bound = bound_by_counts (repainting, pair.colors);
        if (pair.lower_bound < repainting->cost)
          g_array_append_val (pairs, pair);
      }
  return pairs;
}

static gboolean
is_open (const Mix *mix, const Pair *pair)
{
  return MAX (pair->lower_bound, mix->incumbent.lower_bound) < mix->incumbent.cost;
}

static void
publish (Mix *mix)
{
  gint64 lower_bound = G_MAXINT64;

  for (guint i = 0; i < mix->pairs->len; i++)
    lower_bound = MIN (lower_bound, g_array_index (mix->pairs, Pair, i).lower_bound);
  chequer_incumbent_raise_bound (&mix->incumbent, lower_bound);
  chequer_incumbent_publish (&mix->incumbent);
}

/* Drops the pairs that cannot win, and puts the most promising first. */
static void
review_pairs (Mix *mix)
{
  for (guint i = mix->pairs->len; i-- > 0;)
    if (!is_open (mix, &g_array_index (mix->pairs, Pair, i)))
      g_array_remove_index_fast (mix->pairs, i);
  g_array_sort (mix->pairs, compare_pairs);
}

static const ChequerGame *
load_game (Mix *mix, const Pair *pair)
{
  if (mix->game != NULL && memcmp (mix->game->colors, pair->colors, sizeof pair->colors) != 0)
    g_clear_pointer (&mix->game, chequer_game_free);
  if (mix->game == NULL)
    mix->game = chequer_game_new (mix->board, pair->colors);
  return mix->game;
}

static void
take_labels (Mix *mix, Pair *pair, const ChequerLabels *labels)
{
  gint64 lower_bound;

  if (labels->cost >= pair->best_cost)
    return;

  pair->best_cost = labels->cost;
  chequer_incumbent_offer (&mix->incumbent, mix->game, labels);
  lower_bound = is_open (mix, pair) ? chequer_margins_bound (mix->game, labels) : 0;
  pair->lower_bound = MAX (pair->lower_bound, lower_bound);
}

static void
find_first_labels (Mix *mix, Pair *pair)
{
  g_autoptr (ChequerLabels) labels = chequer_anneal_greedy (load_game (mix, pair), &mix->clock);

  take_labels (mix, pair, labels);
}

/* Each run is as long as all before it together, and waits until the pair's budget covers it. Where
 * a proof is likely, annealing gets only a small share of that. */
static void
anneal_if_due (Mix *mix, Pair *pair)
{
  gint64 round_work = chequer_game_get_round_work (mix->board);
  gint64 work =
      MAX (MIN (pair->annealing_work, MAX_ANNEALING_WORK), MIN_ANNEALING_ROUNDS * round_work);
  g_autoptr (ChequerLabels) labels = NULL;

  if (pair->annealing_work + work > pair->budget / (mix->provable ? 16 : 1))
    return;

  labels = chequer_anneal (load_game (mix, pair), work / round_work, mix->seed++, &mix->clock);
  pair->annealing_work += work;
  take_labels (mix, pair, labels);
}

/* Labels that have only a cost, that of the best plan so far. An exact method replaces them if it
 * finds cheaper ones. */
static ChequerLabels *
new_labels_to_beat (Mix *mix, const Pair *pair)
{
  ChequerLabels *labels = chequer_labels_new (load_game (mix, pair));

  labels->cost = mix->incumbent.cost;
  return labels;
}

static void
take_result (Mix *mix, Pair *pair, const ChequerLabels *labels, gint64 lower_bound)
{
  pair->lower_bound = MAX (pair->lower_bound, lower_bound);
  if (labels->cost < mix->incumbent.cost)
    take_labels (mix, pair, labels);
}

static void
transform_if_due (Mix *mix, Pair *pair)
{
  g_autoptr (ChequerLabels) labels = NULL;

  if (pair->transformed || !chequer_transform_suits (mix->board) ||
      pair->budget < chequer_transform_estimate_work (mix->board) / 8)
    return;

  labels = new_labels_to_beat (mix, pair);
  take_result (mix, pair, labels, chequer_transform_search (mix->game, labels, &mix->clock));
  pair->transformed = TRUE;
}

static void
branch_if_due (Mix *mix, Pair *pair)
{
  g_autoptr (ChequerLabels) labels = NULL;
  gboolean done;

  /* Resuming the search costs a pass over the board. */
  if (!chequer_branch_and_bound_can_search (mix->board) ||
      pair->branching_budget < 32 * (gint64) chequer_board_get_area (mix->board))
    return;

  labels = new_labels_to_beat (mix, pair);
  if (pair->branching == NULL)
    pair->branching = chequer_branch_and_bound_new ();
  done = chequer_branch_and_bound_search (pair->branching, mix->game, labels,
                                          &pair->branching_budget, &mix->clock);
  take_result (mix, pair, labels, done ? labels->cost : 0);
}

static Pair *
find_pair_to_relax (const Mix *mix)
{
  Pair *lowest = NULL;

  for (guint i = 0; i < mix->pairs->len; i++)
    {
      Pair *pair = &g_array_index (mix->pairs, Pair, i);

      if (!pair->relaxed && is_open (mix, pair) &&
          (lowest == NULL || pair->lower_bound < lowest->lower_bound))
        lowest = pair;
    }
  return lowest;
}

/* The lowest bounds first, since the bound for the board is the lowest of them all. */
static void
relax_pairs (Mix *mix, gint64 allowance)
{
  gint64 work = chequer_relaxation_estimate_work (mix->board);
  Pair *pair;

  /* Where no proof is likely, this is the bound that the user sees, so it starts early. */
  gint64 advance = mix->provable ? 0 : work - work / 16;

  mix->relaxing_budget += mix->provable ? allowance / 2 : 2 * allowance;
  while (mix->relaxing_budget + advance >= work && !chequer_clock_is_up (&mix->clock) &&
         (pair = find_pair_to_relax (mix)) != NULL)
    {
      gint64 lower_bound = chequer_relaxation_bound (load_game (mix, pair), &mix->clock);

      pair->lower_bound = MAX (pair->lower_bound, lower_bound);
      pair->relaxed = TRUE;
      mix->relaxing_budget -= work;
    }
}

static void
work_on_pair (Mix *mix, Pair *pair, gint64 allowance)
{
  static void (*const steps[]) (Mix *, Pair *) = { anneal_if_due, transform_if_due, branch_if_due };

  pair->budget += allowance;
  pair->branching_budget += mix->provable ? allowance : allowance / 2;
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (is_open (mix, pair) && !chequer_clock_is_up (&mix->clock))
      {
        steps[i](mix, pair);
        chequer_incumbent_publish (&mix->incumbent);
      }
}

static void
search_pairs (Mix *mix)
{
  for (guint i = 1; i < mix->pairs->len && !chequer_clock_is_up (&mix->clock); i++)
    if (is_open (mix, &g_array_index (mix->pairs, Pair, i)))
      {
        find_first_labels (mix, &g_array_index (mix->pairs, Pair, i));
        chequer_incumbent_publish (&mix->incumbent);
      }

  for (gint64 allowance = FIRST_ALLOWANCE;; allowance = MIN (2 * allowance, MAX_ALLOWANCE))
    {
      review_pairs (mix);
      publish (mix);
      if (mix->pairs->len == 0 || chequer_clock_is_up (&mix->clock))
        break;

      for (guint i = 0; i < mix->pairs->len; i++)
        work_on_pair (mix, &g_array_index (mix->pairs, Pair, i), allowance / (i + 1));
      relax_pairs (mix, allowance);
    }
}

/* Whether branch and bound is likely to finish. Doubling the longer side costs it about as much as
 * three more lines on the shorter one. */
static gboolean
is_provable (const ChequerBoard *board)
{
  double side = MIN (board->rows, board->columns);
  double length = MAX (board->rows, board->columns);

  return side <= MAX_NARROW_SIDE || side + 3 * log2 (length / side) <= MAX_PROVABLE_SIDE;
}

/* From the best repainting, or from where an earlier search left off. */
static void
mix_init (Mix *mix, const ChequerBoard *board, const ChequerSearch *search)
{
  g_autoptr (ChequerPlan) repainting = chequer_plan_new (board, &board->goal);
  const ChequerPlan *resume = search->resume;
  gboolean resumes;

  chequer_repaint_area (repainting, board);
  resumes = resume != NULL && resume->cost <= repainting->cost;

  *mix = (Mix){ board, { search->progress, search->n_threads } };
  mix->pairs = list_pairs (board, repainting);
  mix->provable = is_provable (board);
  chequer_incumbent_init (&mix->incumbent, board, search,
                          chequer_plan_ref (resumes ? resume : repainting));
  if (resume != NULL)
    {
      chequer_incumbent_raise_bound (&mix->incumbent, resume->lower_bound);
      mix->seed = (guint64) resume->cost << 24; /* not to repeat that search's runs */
    }
}

ChequerPlan *
chequer_solve_mix (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  Mix mix;

  mix_init (&mix, board, search);

  chequer_clock_start (&mix.clock, INFINITY);
  review_pairs (&mix);
  if (mix.pairs->len > 0)
    find_first_labels (&mix, &g_array_index (mix.pairs, Pair, 0));
  publish (&mix);

  chequer_clock_start (&mix.clock, search->time_limit);
  search_pairs (&mix);
  chequer_progress_report (search->progress, 1, NULL);

  g_array_unref (mix.pairs);
  g_clear_pointer (&mix.game, chequer_game_free);
  return chequer_incumbent_finish (&mix.incumbent);
}
