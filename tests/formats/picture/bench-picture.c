/* Reading a phone's photo, against decoding it whole; and what a dragged corner has to redo. */

#include "crafts.h"
#include "formats/chequer-read.h"
#include "formats/picture/chequer-grid-finder.h"
#include "formats/picture/chequer-picture-board.h"
#include "scenes.h"
#include "support/bench.h"
#include "support/boards.h"

#define PHOTO_WIDTH 4032
#define SIDE 50
#define N_RUNS 5

static void
read_board (gpointer bytes)
{
  g_autoptr (ChequerReading) reading = chequer_read (bytes, NULL, NULL, NULL);

  g_assert_cmpint (reading->board->palette.n_colors, ==, 3);
}

static void
read_cells (gpointer data)
{
  ChequerReading *reading = data;
  g_autoptr (GArray) doubtful = NULL;

  chequer_board_free (
      chequer_picture_read_board (reading->picture, &reading->grid, 0, &doubtful, NULL, NULL));
}

static void
find_size_and_read_cells (gpointer data)
{
  ChequerReading *reading = data;
  ChequerPictureOptions given = { .has_corners = TRUE };

  memcpy (given.corners, reading->grid.corners, sizeof given.corners);
  g_assert_true (chequer_picture_find_grid (reading->picture, &given, &reading->grid, NULL, NULL));
  g_assert_cmpint (reading->grid.rows, ==, SIDE);
  read_cells (reading);
}

static GBytes *
make_photo (int side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = scene_board_new (rand, side, side);
  g_autoptr (GdkPixbuf) photo = scene_photograph (rand, board, SCENE_TILES, PHOTO_WIDTH, NULL);

  return scene_encode (photo, "jpeg");
}

static GBytes *
make_craft (int rows, int columns, Craft craft)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, rows, columns, 3);
  g_autoptr (GdkPixbuf) picture = craft_draw (board, craft, NULL);

  return scene_encode (picture, "jpeg");
}

int
main (int argc, char **argv)
{
  g_autoptr (GBytes) floor = NULL;
  g_autoptr (GBytes) mosaic = NULL;
  g_autoptr (GBytes) plate = NULL;
  g_autoptr (GBytes) chart = NULL;
  g_autoptr (ChequerReading) reading = NULL;

  if (argc > 1)
    return bench_run_on_file (read_board, argv[1]);

  floor = make_photo (12);
  mosaic = make_photo (SIDE);
  bench_report ("A photo of 12 million pixels, 12 x 12 / decoding it whole",
                bench_measure (read_board, floor, N_RUNS) /
                    bench_measure (scene_decode_whole, floor, N_RUNS),
                6);
  bench_report ("The same, 50 x 50",
                bench_measure (read_board, mosaic, N_RUNS) /
                    bench_measure (scene_decode_whole, mosaic, N_RUNS),
                6);
  bench_report ("The same, peak MiB", bench_measure_mebibytes (argv[0], mosaic), 150);

  plate = make_craft (32, 48, (Craft){ CRAFT_STUDS, 74.5, 0.08 });
  chart = make_craft (99, 199, (Craft){ CRAFT_SYMBOLS, 15 });
  bench_report ("A photo of 12 million pixels, 32 x 48 studs / decoding it whole",
                bench_measure (read_board, plate, N_RUNS) /
                    bench_measure (scene_decode_whole, plate, N_RUNS),
                6);
  bench_report ("A chart of 99 x 199 symbols, ms", 1000 * bench_measure (read_board, chart, N_RUNS),
                1000);

  reading = chequer_read (mosaic, NULL, NULL, NULL);
  bench_report ("A dragged corner of 50 x 50, ms",
                1000 * bench_measure (read_cells, reading, N_RUNS), 50);
  bench_report ("The same, with the size to be found, ms",
                1000 * bench_measure (find_size_and_read_cells, reading, N_RUNS), 50);
  return bench_get_status ();
}
