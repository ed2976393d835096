#include "core/solve/chequer-solve.h"
#include "samples.h"
#include "support/bench.h"

#define SECONDS_TO_PROVE 10
#define SECONDS_TO_SEARCH 2

typedef struct
{
  ChequerBoard *board;
  double time_limit;
  gint64 cost;
  gint64 lower_bound;
} Trial;

static void
search (gpointer data)
{
  Trial *trial = data;
  g_autoptr (ChequerPlan) plan =
      chequer_solve (trial->board, &(ChequerSearch){ .time_limit = trial->time_limit }, NULL);

  trial->cost = plan->cost;
  trial->lower_bound = plan->lower_bound;
}

/* The cheapest labels for the columns of a square board of even side, selected by counting. */
#ifdef __x86_64__
__attribute__ ((target ("popcnt")))
#endif
static int
label_columns (const guint64 *columns, int side, guint64 labels)
{
  guint8 n_with_extra[2 * 64 + 2] = { 0 };
  int cost = 0;

  for (int i = 0; i < side; i++)
    {
      int wrong = __builtin_popcountll (columns[i] ^ labels);

      cost += wrong;
      n_with_extra[2 * (side - wrong) + (i % 2 == 0)]++;
    }
  for (int i = 0, left = side / 2; left > 0; left -= n_with_extra[i++])
    cost += MIN (left, n_with_extra[i]) * (i - side);
  return cost + __builtin_popcountll (labels & 0x5555555555555555);
}

/* The baseline: every balanced labelling of the rows, with bit counts, on one thread. */
static void
enumerate (gpointer data)
{
  Trial *trial = data;
  int side = trial->board->rows;
  guint64 all = (G_GUINT64_CONSTANT (1) << side) - 1;
  guint64 columns[2][64] = { 0 };

  for (int column = 0; column < side; column++)
    for (int row = 0; row < side; row++)
      columns[!chequer_board_get (trial->board, row, column)][column] |= G_GUINT64_CONSTANT (1)
                                                                         << row;

  trial->cost = G_MAXINT64;
  for (guint64 labels = all >> side / 2; labels <= all;)
    {
      guint64 carried = labels + (labels & -labels);

      for (int order = 0; order < 2; order++)
        {
          int cost = label_columns (columns[order], side, labels);

          trial->cost = MIN (trial->cost, cost);
        }
      labels = carried | ((labels ^ carried) >> 2 >> __builtin_ctzll (labels));
    }
}

static void
report_largest_proved (void)
{
  int largest_enumerated = 0;
  int largest_searched = 0;
  double baseline = 0;

  for (int side = 20; side < 64; side += 2)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (side);
      g_autoptr (ChequerBoard) board = sample_noise (rand, side, side, 2);
      Trial trial = { board, SECONDS_TO_PROVE };
      double seconds = bench_measure (search, &trial, 1);

      if (trial.lower_bound < trial.cost)
        break;
      largest_searched = side;
      g_print ("%d x %d: proved in %.3f s", side, side, seconds);

      /* Two more lines take four times as long. */
      if (baseline < SECONDS_TO_PROVE / 3.0)
        {
          baseline = bench_measure (enumerate, &trial, 1);
          g_assert_cmpint (trial.cost, ==, trial.lower_bound);
          largest_enumerated = baseline <= SECONDS_TO_PROVE ? side : largest_enumerated;
          g_print (", %.4f of the %.3f s of plain enumeration", seconds / baseline, baseline);
        }
      g_print ("\n");
    }
  g_print ("Largest side proved in %d s: %d; by plain enumeration: %d\n", SECONDS_TO_PROVE,
           largest_searched, largest_enumerated);
  bench_report ("The side that enumeration reaches, to the side proved",
                (double) largest_enumerated / largest_searched, 0.7);
}

static void
report_gap (ChequerBoard *board, const char *kind, double goal)
{
  Trial first = { board, 0 };
  Trial trial = { board, SECONDS_TO_SEARCH };
  double seconds = bench_measure (search, &first, 1);

  search (&trial);
  g_print ("%d x %d, %s: first plan %" G_GINT64_FORMAT " in %.3f s; after %d s %" G_GINT64_FORMAT
           ", at least %" G_GINT64_FORMAT "\n",
           board->rows, board->columns, kind, first.cost, seconds, SECONDS_TO_SEARCH, trial.cost,
           trial.lower_bound);
  bench_report ("  The gap, in percent",
                100 * (1 - (double) trial.lower_bound / (double) trial.cost), goal);
}

int
main (void)
{
  static const int sides[] = { 50, 200, 1000 };
  static const double random_gaps[] = { 7, 4, 2.5 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  report_largest_proved ();
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      gint64 planted_cost;
      g_autoptr (ChequerBoard) planted =
          sample_planted (rand, sides[i], sides[i], 0.1, &planted_cost);
      g_autoptr (ChequerBoard) noise = sample_noise (rand, sides[i], sides[i], 2);

      report_gap (planted, "shuffled with 10% wrong", 0);
      report_gap (noise, "random", random_gaps[i]);
    }
  return bench_get_status ();
}
