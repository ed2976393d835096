#include "core/solve/chequer-solve.h"
#include "support/bench.h"
#include "support/boards.h"

#define SIDE 2000

typedef struct
{
  ChequerBoard *board;
  gint64 cost;
} Trial;

static void
solve (gpointer data)
{
  Trial *trial = data;
  g_autoptr (ChequerPlan) plan = chequer_solve (trial->board, NULL, NULL);

  trial->cost = plan->cost;
}

/* The baseline, for two colors: a table of how many cells differ from one of the chessboards. */
static void
use_prefix_sums (gpointer data)
{
  static int sums[SIDE + 1][SIDE + 1];
  Trial *trial = data;
  int size = trial->board->goal.part_rows;
  int best = size * size;

  for (int row = 0; row < SIDE; row++)
    {
      const guint8 *cells = chequer_board_row (trial->board, row);

      for (int column = 0; column < SIDE; column++)
        sums[row + 1][column + 1] = sums[row][column + 1] + sums[row + 1][column] -
                                    sums[row][column] + (cells[column] != (row + column) % 2);
    }

  for (int row = size; row <= SIDE; row++)
    for (int column = size; column <= SIDE; column++)
      {
        int wrong = sums[row][column] - sums[row - size][column] - sums[row][column - size] +
                    sums[row - size][column - size];

        best = MIN (best, MIN (wrong, size * size - wrong));
      }
  trial->cost = best;
}

int
main (void)
{
  static const int sizes[] = { 8, 100, 1000, 1999 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, SIDE, SIDE, 2);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *what =
          g_strdup_printf ("Best part of side %d in %d x %d, to prefix sums", sizes[i], SIDE, SIDE);
      Trial ours = { board };
      Trial plain = { board };

      board->goal.part_rows = board->goal.part_columns = sizes[i];
      bench_report (what, bench_measure_ratio (solve, &ours, use_prefix_sums, &plain, 15), 1);
      g_assert_cmpint (ours.cost, ==, plain.cost);
    }
  return bench_get_status ();
}
