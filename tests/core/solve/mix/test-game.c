/* Each method on its own, since in a whole search one would cover for another's mistake. */

#include "core/solve/mix/chequer-anneal.h"
#include "core/solve/mix/chequer-bound-margins.h"
#include "core/solve/mix/chequer-bound-relaxation.h"
#include "core/solve/mix/chequer-bound-transform.h"
#include "core/solve/mix/chequer-branch-and-bound.h"
#include "plain.h"
#include "samples.h"

#include <math.h>

static const guint8 first_two[] = { 0, 1 };
static const ChequerClock unlimited = { .n_threads = 2, .limit = INFINITY };

/* From no labels at all, a little work at a time. */
static ChequerLabels *
search_exactly (const ChequerGame *game, const ChequerClock *clock)
{
  g_autoptr (ChequerBranchAndBound) search = chequer_branch_and_bound_new ();
  ChequerLabels *best = chequer_labels_new (game);
  gint64 work;

  best->cost = game->area + 1;
  do
    work = 1000;
  while (!chequer_branch_and_bound_search (search, game, best, &work, clock));
  return best;
}

static void
check_bounds (const ChequerGame *game, const ChequerLabels *cheapest, guint64 seed)
{
  g_autoptr (ChequerLabels) annealed = chequer_anneal (game, 4, seed, &unlimited);
  g_autoptr (ChequerLabels) arbitrary = chequer_labels_new (game);

  chequer_game_respond (game, CHEQUER_SHORT, arbitrary, NULL, NULL);
  chequer_game_respond (game, CHEQUER_LONG, arbitrary, NULL, NULL);

  g_assert_cmpint (annealed->cost, >=, cheapest->cost);
  g_assert_cmpint (chequer_margins_bound (game, cheapest), <=, cheapest->cost);
  g_assert_cmpint (chequer_margins_bound (game, annealed), <=, cheapest->cost);
  g_assert_cmpint (chequer_margins_bound (game, arbitrary), <=, cheapest->cost);
  g_assert_cmpint (chequer_relaxation_bound (game, &unlimited), <=, cheapest->cost);
}

static void
test_against_enumeration (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < (g_test_thorough () ? 20000 : 400); i++)
    {
      int rows = g_rand_int_range (rand, 1, i % 16 == 0 ? 15 : 10);
      int columns = g_rand_int_range (rand, 1, i % 8 == 1 ? 140 : 20);
      g_autoptr (ChequerBoard) board = sample_varied (rand, rows, columns);
      g_autoptr (ChequerGame) game = chequer_game_new (board, first_two);
      g_autoptr (ChequerLabels) cheapest = search_exactly (game, &unlimited);

      g_assert_cmpint (cheapest->cost, ==, plain_mix_for_pair (board, 0, 1));
      check_bounds (game, cheapest, i);
    }
}

/* Large enough for jobs to hand branches back, and for tails to be left out. */
static void
test_threads_change_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int side = 24; side < 29; side++)
    {
      g_autoptr (ChequerBoard) board = sample_noise (rand, side, 31, 2);
      g_autoptr (ChequerGame) game = chequer_game_new (board, first_two);
      g_autoptr (ChequerLabels) annealed = chequer_anneal (game, 8000, 0, &unlimited);
      g_autoptr (ChequerLabels) expected = search_exactly (game, &unlimited);

      g_assert_cmpint (expected->cost, ==, annealed->cost);
      check_bounds (game, expected, side);

      for (int n_threads = 1; n_threads <= 5; n_threads += 4)
        {
          ChequerClock clock = { .n_threads = n_threads, .limit = INFINITY };
          g_autoptr (ChequerLabels) found = search_exactly (game, &clock);

          g_assert_cmphex (found->bits[CHEQUER_SHORT][0], ==, expected->bits[CHEQUER_SHORT][0]);
          g_assert_cmpint (found->reversed, ==, expected->reversed);
        }
    }
}

static void
test_transform_matches_branching (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_proved = 0;

  for (int i = 0; i < (g_test_thorough () ? 3000 : 60); i++)
    {
      g_autoptr (ChequerBoard) board = sample_varied (rand, 12 + i % 4, 512 + i % 3);
      g_autoptr (ChequerGame) game = chequer_game_new (board, first_two);
      g_autoptr (ChequerLabels) expected = search_exactly (game, &unlimited);
      g_autoptr (ChequerLabels) found = chequer_labels_new (game);
      gint64 bound = chequer_transform_search (game, found, &unlimited);

      g_assert_true (chequer_transform_suits (board));
      g_assert_cmpint (bound, <=, expected->cost);
      g_assert_cmpint (found->cost, >=, expected->cost);
      n_proved += bound == found->cost;
    }
  g_assert_cmpint (n_proved, >, 30);
}

static void
test_bounds_meet_planted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int side = 90; side < 94; side++)
    {
      gint64 cost;
      g_autoptr (ChequerBoard) board = sample_planted (rand, side, 200 - side / 2, 0.08, &cost);
      g_autoptr (ChequerGame) game = chequer_game_new (board, first_two);
      g_autoptr (ChequerLabels) opening = chequer_anneal_greedy (game, &unlimited);

      g_assert_cmpint (opening->cost, ==, cost);
      g_assert_cmpint (chequer_margins_bound (game, opening), ==, cost);
      g_assert_cmpint (chequer_relaxation_bound (game, &unlimited), <=, cost);
      g_assert_cmpint (chequer_relaxation_bound (game, &unlimited), >=, cost - side / 4);
    }
}

static void
test_relaxation_in_strips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  const ChequerClock expired = { .limit = 0 };
  gint64 cost;
  g_autoptr (ChequerBoard) board = sample_planted (rand, 42, 50000, 0.02, &cost);
  g_autoptr (ChequerGame) game = chequer_game_new (board, first_two);
  gint64 bound = chequer_relaxation_bound (game, &unlimited);

  g_assert_cmpint (bound, <=, cost);
  g_assert_cmpint (bound, >, cost * 9 / 10);
  g_assert_cmpint (chequer_relaxation_bound (game, &expired), <, bound);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/against-enumeration", test_against_enumeration);
  g_test_add_func ("/game/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/game/transform-matches-branching", test_transform_matches_branching);
  g_test_add_func ("/game/bounds-meet-planted", test_bounds_meet_planted);
  g_test_add_func ("/game/relaxation-in-strips", test_relaxation_in_strips);
  return g_test_run ();
}
