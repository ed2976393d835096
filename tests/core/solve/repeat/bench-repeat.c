#include "core/solve/chequer-tally.h"
#include "core/solve/repeat/chequer-repeat.h"
#include "samples.h"
#include "support/bench.h"

static void
find (gpointer board)
{
  ChequerTile pattern;

  chequer_find_repeat (board, &pattern, NULL, NULL);
  g_assert_true (pattern.rows == 13 && pattern.columns == 29);
}

/* The baseline: a count of the whole board for every size of tile. */
static void
count_every_size (gpointer board)
{
  for (int rows = 1; rows <= CHEQUER_MAX_TILE_SIDE; rows++)
    for (int columns = 1; columns <= CHEQUER_MAX_TILE_SIDE; columns++)
      chequer_tally_free (chequer_tally_new (board, rows, columns));
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 13, 29, 6);
  g_autoptr (ChequerBoard) board = sample_tiled (tile, 1000, 1000);
  g_autoptr (ChequerBoard) largest = sample_tiled (tile, 8192, 8192);
  double seconds;

  sample_spoil (rand, board, 0.05);
  seconds = bench_measure (find, board, 3);
  bench_report ("Finding the repeat of 1000 x 1000, in seconds", seconds, 1);
  bench_report ("The same, to counting every size of tile",
                seconds / bench_measure (count_every_size, board, 1), 0.5);
  bench_report ("8192 x 8192, to 1000 x 1000", bench_measure (find, largest, 3) / seconds, 10);
  return bench_get_status ();
}
