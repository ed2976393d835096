#include "core/solve/chequer-solve.h"
#include "plain.h"
#include "samples.h"

#include <math.h>

typedef struct
{
  const ChequerBoard *board;
  ChequerProgress progress;
  ChequerPlan *latest;
  int n_until_cancel;
} Listener;

static ChequerPlan *
solve (const ChequerBoard *board, ChequerSearch search)
{
  ChequerPlan *plan = chequer_solve (board, &search, NULL);

  g_assert_nonnull (plan);
  test_assert_plan_works (plan, board);
  return plan;
}

static ChequerPlan *
prove (const ChequerBoard *board, int n_threads)
{
  ChequerPlan *plan =
      solve (board, (ChequerSearch){ .time_limit = INFINITY, .n_threads = n_threads });

  g_assert_true (chequer_plan_is_optimal (plan));
  return plan;
}

static ChequerPlan *
hurry (const ChequerBoard *board)
{
  return solve (board, (ChequerSearch){ .time_limit = 0 });
}

static void
assert_no_worse (const ChequerPlan *plan, const ChequerPlan *earlier)
{
  g_assert_cmpint (plan->cost, <=, earlier->cost);
  g_assert_cmpint (plan->lower_bound, >=, earlier->lower_bound);
}

static void
test_against_enumeration (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < (g_test_thorough () ? 30000 : 800); i++)
    {
      int rows = g_rand_int_range (rand, 1, 9);
      g_autoptr (ChequerBoard) board = sample_varied (rand, rows, g_rand_int_range (rand, 1, 14));
      g_autoptr (ChequerPlan) plan = NULL;
      g_autoptr (ChequerPlan) hurried = NULL;

      if (i % 4 == 0)
        sample_limit_stock (rand, board);
      plan = prove (board, 0);
      hurried = hurry (board);

      g_assert_cmpint (plan->cost, ==, plain_mix (board));
      g_assert_cmpint (hurried->cost, <=, plain_repaints (board, chequer_board_get_bounds (board)));
      assert_no_worse (plan, hurried);
    }
}

static void
test_examples (void)
{
  static const struct
  {
    const char *rows;
    int swap_cost;
    int cost;
    guint n_swaps;
  } examples[] = {
    { "A", 1, 0, 0 },
    { "AAA/AAA/AAA", 0, 4, 0 },
    { "AABB", 1, 1, 1 },
    { "AABB", 2, 2, 0 },
    { "ABAB/BABA", 0, 0, 0 },
    { "AABB/BBAA/AABB/BBAC", 1, 2, 1 },
    { "AABB/BBAA/AABB/BBAC", CHEQUER_MAX_SWAP_COST, 8, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new (examples[i].rows);
      g_autoptr (ChequerPlan) plan = NULL;

      board->goal.moves = CHEQUER_MOVES_BOTH;
      board->goal.swap_cost = examples[i].swap_cost;
      plan = prove (board, 0);
      g_assert_cmpint (plan->cost, ==, examples[i].cost);
      g_assert_cmpuint (plan->swaps->len, ==, examples[i].n_swaps);
    }
}

static void
test_first_plan_matches_swapping (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 200; i++)
    {
      gint64 n_swaps;
      int rows = g_rand_int_range (rand, 1, 80);
      g_autoptr (ChequerBoard) board = sample_planted (rand, rows, i / 2 + 1, 0, &n_swaps);
      g_autoptr (ChequerPlan) plan = NULL;

      board->goal.swap_cost = g_rand_int_range (rand, 0, 60);
      plan = hurry (board);
      g_assert_cmpint (plan->cost, <=, n_swaps * board->goal.swap_cost);
    }
}

/* With no time to search, which is what "at once" comes to. */
static void
test_cheap_boards_are_proved_at_once (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  gint64 planted_cost;
  g_autoptr (ChequerBoard) planted = sample_planted (rand, 401, 300, 0.1, &planted_cost);
  g_autoptr (ChequerBoard) plain = sample_noise (rand, 301, 333, 1);
  g_autoptr (ChequerPlan) plan = hurry (planted);
  g_autoptr (ChequerPlan) plain_plan = hurry (plain);

  g_assert_cmpint (plan->cost, ==, planted_cost);
  g_assert_true (chequer_plan_is_optimal (plan));
  g_assert_true (chequer_plan_is_optimal (plain_plan));
}

static void
test_same_plan_on_any_threads (void)
{
  static const int sizes[][3] = { { 30, 30, 2 }, { 50, 22, 2 }, { 19, 20, 26 }, { 16, 900, 3 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (ChequerBoard) board = sample_noise (rand, sizes[i][0], sizes[i][1], sizes[i][2]);
      g_autoptr (ChequerPlan) expected = prove (board, 1);

      for (int n_threads = 2; n_threads <= 5; n_threads += 3)
        {
          g_autoptr (ChequerPlan) plan = prove (board, n_threads);

          g_assert_true (chequer_plan_same_target (plan, expected));
          g_assert_cmpmem (plan->swaps->data, plan->swaps->len * sizeof (ChequerSwap),
                           expected->swaps->data, expected->swaps->len * sizeof (ChequerSwap));
        }
    }
}

static void
on_improved (const ChequerPlan *plan, gpointer user_data)
{
  Listener *listener = user_data;

  test_assert_plan_works (plan, listener->board);
  if (listener->latest != NULL)
    assert_no_worse (plan, listener->latest);
  g_clear_pointer (&listener->latest, chequer_plan_unref);
  listener->latest = chequer_plan_ref (plan);

  if (--listener->n_until_cancel == 0)
    chequer_progress_cancel (&listener->progress);
}

static void
test_improves_and_resumes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (ChequerBoard) board = sample_noise (rand, 120, 130, 2);
  g_autoptr (ChequerPlan) first = hurry (board);
  Listener listener = { board, .n_until_cancel = 2 };
  ChequerSearch search = { &listener.progress, INFINITY, 0, first, on_improved, &listener };
  g_autoptr (ChequerPlan) later = solve (board, search);
  g_autoptr (ChequerPlan) resumed = solve (board, (ChequerSearch){ .resume = later });

  g_assert_true (later->cost < first->cost || later->lower_bound > first->lower_bound);
  assert_no_worse (later, listener.latest);
  assert_no_worse (resumed, later);
  chequer_plan_unref (listener.latest);
}

static void
test_resumes_to_a_proof (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (ChequerBoard) board = sample_varied (rand, 16, 17);
      g_autoptr (ChequerPlan) hurried = hurry (board);
      g_autoptr (ChequerPlan) fresh = prove (board, 0);
      g_autoptr (ChequerPlan) resumed =
          solve (board, (ChequerSearch){ .time_limit = INFINITY, .resume = hurried });

      g_assert_cmpint (resumed->cost, ==, fresh->cost);
      g_assert_cmpint (resumed->lower_bound, ==, fresh->cost);
    }
}

static gpointer
cancel_soon (gpointer progress)
{
  g_usleep (G_USEC_PER_SEC / 20);
  chequer_progress_cancel (progress);
  return NULL;
}

/* None of these could be proved in a lifetime, so a search that ends was stopped. */
static void
test_stops (void)
{
  static const int sizes[][3] = { { 48, 400, 2 }, { 90, 90, 9 }, { 500, 400, 2 }, { 60, 9000, 2 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (ChequerBoard) board = sample_noise (rand, sizes[i][0], sizes[i][1], sizes[i][2]);
      ChequerProgress progress = { 0 };
      GThread *thread = g_thread_new ("cancel", cancel_soon, &progress);
      g_autoptr (ChequerPlan) cancelled = solve (board, (ChequerSearch){ &progress, INFINITY, 3 });
      g_autoptr (ChequerPlan) timed = solve (board, (ChequerSearch){ .time_limit = 0.03 });

      g_thread_join (thread);
      g_assert_cmpint (cancelled->lower_bound, <, timed->cost);
      g_assert_cmpint (timed->lower_bound, <, cancelled->cost);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mix/examples", test_examples);
  g_test_add_func ("/mix/against-enumeration", test_against_enumeration);
  g_test_add_func ("/mix/first-plan-matches-swapping", test_first_plan_matches_swapping);
  g_test_add_func ("/mix/cheap-boards-are-proved-at-once", test_cheap_boards_are_proved_at_once);
  g_test_add_func ("/mix/same-plan-on-any-threads", test_same_plan_on_any_threads);
  g_test_add_func ("/mix/improves-and-resumes", test_improves_and_resumes);
  g_test_add_func ("/mix/resumes-to-a-proof", test_resumes_to_a_proof);
  g_test_add_func ("/mix/stops", test_stops);
  return g_test_run ();
}
