#include "core/solve/chequer-tally.h"
#include "core/solve/repeat/chequer-repeat.h"
#include "samples.h"
#include "support/bench.h"

typedef struct
{
  const ChequerBoard *board;
  const ChequerBoard *tile;
} Chart;

static void
find (gpointer data)
{
  const Chart *chart = data;
  ChequerRect area = chequer_board_get_bounds (chart->board);
  ChequerRepeat roles;

  chequer_find_repeat_in_area (chart->board, &area, &roles, NULL, NULL);
  g_assert_true (roles.rows == chart->tile->rows && roles.columns == chart->tile->columns);
  g_free (roles.cells);
}

/* The baseline: a count of the whole board for every size of tile. */
static void
count_every_size (gpointer board)
{
  for (int rows = 1; rows <= CHEQUER_MAX_TILE_SIDE; rows++)
    for (int columns = 1; columns <= CHEQUER_MAX_TILE_SIDE; columns++)
      chequer_tally_free (
          chequer_tally_new_for_area (board, chequer_board_get_bounds (board), rows, columns));
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 13, 29, 6);
  g_autoptr (ChequerBoard) board = sample_tiled (tile, 1000, 1000);
  g_autoptr (ChequerBoard) largest = sample_tiled (tile, 8192, 8192);
  g_autoptr (ChequerBoard) long_tile = test_board_new_random (rand, 200, 197, 6);
  g_autoptr (ChequerBoard) inside = sample_tiled (long_tile, 994, 994);
  g_autoptr (ChequerBoard) framed = NULL;
  double seconds;

  sample_spoil (rand, inside, 0.05);
  framed = sample_framed (inside, (int[]){ 3, 3, 3, 3 }, 0);
  sample_spoil (rand, board, 0.05);
  seconds = bench_measure (find, &(Chart){ board, tile }, 3);
  bench_report ("Finding the repeat of 1000 x 1000, in seconds", seconds, 1);
  bench_report ("The same, to counting every size of tile",
                seconds / bench_measure (count_every_size, board, 1), 0.5);
  bench_report ("With a repeat of 200 x 197 and a border, in seconds",
                bench_measure (find, &(Chart){ framed, long_tile }, 3), 1);
  bench_report ("8192 x 8192, in seconds", bench_measure (find, &(Chart){ largest, tile }, 3), 2);
  return bench_get_status ();
}
