#include "core/solve/chequer-solve.h"
#include "core/solve/scatter/chequer-deal.h"
#include "samples.h"
#include "support/bench.h"

#include <sys/resource.h>

typedef struct
{
  const ChequerBoard *board;
  double time_limit;
  gint64 cost;
  gint64 lower_bound;
} Trial;

static void
solve (gpointer data)
{
  Trial *trial = data;
  g_autoptr (ChequerPlan) plan =
      chequer_solve (trial->board, &(ChequerSearch){ .time_limit = trial->time_limit }, NULL);

  g_assert_true (chequer_plan_is_feasible (plan));
  trial->cost = plan->cost;
  trial->lower_bound = plan->lower_bound;
}

/* The slowest of some shuffled boards of each number of colors. One that is not proved takes for
 * ever. */
static double
time_proofs (int side, int fewest_colors, int most_colors, int n_boards, ChequerMoves moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  double slowest = 0;

  for (int n_colors = fewest_colors; n_colors <= most_colors; n_colors++)
    for (int i = 0; i < n_boards; i++)
      {
        g_autoptr (ChequerBoard) board = sample_quilt (rand, side, side, n_colors, moves);
        Trial trial = { board, CHEQUER_DEFAULT_TIME_LIMIT };
        double seconds = bench_measure (solve, &trial, 3);

        slowest = MAX (slowest, trial.cost == trial.lower_bound ? seconds : G_MAXINT);
      }
  return slowest;
}

static double
measure_gap (int side, int n_colors, gboolean corners, double time_limit)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  g_autoptr (ChequerBoard) board =
      sample_quilt (rand, side, side, n_colors, CHEQUER_MOVES_REARRANGE);
  Trial trial = { board, time_limit };

  board->goal.corners = corners;
  solve (&trial);
  return 100 * ((double) trial.cost / (double) trial.lower_bound - 1);
}

/* Equally many pieces of each color, with some left over. */
static void
deal_five (gpointer data)
{
  const ChequerBoard *shape = data;
  guint32 counts[CHEQUER_MAX_COLORS] = { 0 };

  for (int color = 0; color < shape->palette.n_colors; color++)
    counts[color] = chequer_board_get_area (shape) / shape->palette.n_colors + 1;
  for (guint32 seed = 0; seed < 5; seed++)
    {
      g_autoptr (ChequerDeal) deal = chequer_deal_new (shape, counts, seed, NULL, NULL);

      g_assert_cmpuint (deal->n_contacts, ==, 0);
    }
}

static double
time_deal (int side, int n_colors)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  g_autoptr (ChequerBoard) shape = test_board_new_random (rand, side, side, n_colors);

  shape->goal.corners = TRUE;
  return bench_measure (deal_five, shape, 3) / 5;
}

int
main (void)
{
  struct rusage usage;

  bench_report ("25 x 25 of 4 to 8 colors, moving pieces, slowest proof of 100 in ms",
                1000 * time_proofs (25, 4, 8, 20, CHEQUER_MOVES_REARRANGE), 20);
  bench_report ("100 x 100, slowest of 15 in ms",
                1000 * time_proofs (100, 4, 8, 3, CHEQUER_MOVES_REARRANGE), 100);
  bench_report ("1000 x 1000 of 5 colors, moving pieces, in seconds",
                time_proofs (1000, 5, 5, 1, CHEQUER_MOVES_REARRANGE), 2);
  bench_report ("The same by repainting", time_proofs (1000, 5, 5, 1, CHEQUER_MOVES_REPAINT), 2);
  getrusage (RUSAGE_SELF, &usage);
  bench_report ("Peak memory, in MiB", (double) usage.ru_maxrss / 1024, 100);
  bench_report ("25 x 25 of 3 colors, percent above the bound with a limit of 2 s",
                measure_gap (25, 3, FALSE, 2), 12);
  bench_report ("25 x 25 of 8 colors with corners, percent above the bound with a limit of 1 s",
                measure_gap (25, 8, TRUE, 1), 5);
  bench_report ("Dealing 18 x 18 in 14 colors with corners, in ms", 1000 * time_deal (18, 14), 50);
  bench_report ("Dealing 100 x 100 likewise, in ms", 1000 * time_deal (100, 14), 1000);
  bench_report ("Dealing 100 x 100 in 6 colors with corners, in ms", 1000 * time_deal (100, 6),
                1000);
  return bench_get_status ();
}
