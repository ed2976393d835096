/* The search must use each lower bound. In a whole search one covers for another, so meson.build
 * compiles a copy of it that calls the switched_ functions below, and they leave only one on. */

#include "core/solve/mix/chequer-bound-margins.h"
#include "core/solve/mix/chequer-bound-relaxation.h"
#include "core/solve/mix/chequer-bound-transform.h"
#include "core/solve/mix/chequer-branch-and-bound.h"
#include "core/solve/mix/chequer-mix.h"
#include "samples.h"

/* Only a search that lacks its bound runs this long. */
#define DEADLINE 20

static enum { COUNTS, MARGINS, RELAXATION, TRANSFORM, BRANCHING } switched_on;

__typeof__ (chequer_margins_bound) switched_margins_bound;
__typeof__ (chequer_relaxation_bound) switched_relaxation_bound;
__typeof__ (chequer_transform_search) switched_transform_search;
__typeof__ (chequer_branch_and_bound_can_search) switched_branch_and_bound_can_search;

gint64
switched_margins_bound (const ChequerGame *game, const ChequerLabels *labels)
{
  return switched_on == MARGINS ? chequer_margins_bound (game, labels) : 0;
}

gint64
switched_relaxation_bound (const ChequerGame *game, const ChequerClock *clock)
{
  return switched_on == RELAXATION ? chequer_relaxation_bound (game, clock) : 0;
}

gint64
switched_transform_search (const ChequerGame *game, ChequerLabels *best, const ChequerClock *clock)
{
  return switched_on == TRANSFORM ? chequer_transform_search (game, best, clock) : 0;
}

gboolean
switched_branch_and_bound_can_search (const ChequerBoard *board)
{
  return switched_on == BRANCHING && chequer_branch_and_bound_can_search (board);
}

/* That the bound proves the plan, and that counting alone does not. */
static void
assert_proves (int bound, const ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerPlan) counted = NULL;

  switched_on = bound;
  plan = chequer_solve_mix (board, &(ChequerSearch){ .time_limit = DEADLINE }, NULL);
  test_assert_plan_works (plan, board);
  g_assert_cmpint (plan->lower_bound, ==, plan->cost);

  switched_on = COUNTS;
  counted = chequer_solve_mix (board, &(ChequerSearch){ .time_limit = 0 }, NULL);
  g_assert_cmpint (counted->lower_bound, <, plan->cost);
}

static void
test_counts (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AAAAAA/AAAAAA/AAAAAA/AAAAAB");
  g_autoptr (ChequerPlan) plan = NULL;

  board->goal.moves = CHEQUER_MOVES_BOTH;
  switched_on = COUNTS;
  plan = chequer_solve_mix (board, &(ChequerSearch){ .time_limit = 0 }, NULL);
  g_assert_cmpint (plan->cost, ==, 11);
  g_assert_cmpint (plan->lower_bound, ==, 11);
}

static void
test_planted (gconstpointer bound)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gint64 cost;
  g_autoptr (ChequerBoard) board = sample_planted (rand, 40, 44, 0.05, &cost);

  assert_proves (GPOINTER_TO_INT (bound), board);
}

static void
test_narrow_noise (gconstpointer bound)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) board = sample_noise (rand, 12, 600, 2);

  assert_proves (GPOINTER_TO_INT (bound), board);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bounds/counts", test_counts);
  g_test_add_data_func ("/bounds/margins", GINT_TO_POINTER (MARGINS), test_planted);
  g_test_add_data_func ("/bounds/relaxation", GINT_TO_POINTER (RELAXATION), test_planted);
  g_test_add_data_func ("/bounds/transform", GINT_TO_POINTER (TRANSFORM), test_narrow_noise);
  g_test_add_data_func ("/bounds/branch-and-bound", GINT_TO_POINTER (BRANCHING), test_narrow_noise);
  return g_test_run ();
}
