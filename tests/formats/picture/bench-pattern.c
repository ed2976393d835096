/* Checking a phone's photo against its pattern, against decoding it whole. */

#include "formats/chequer-read.h"
#include "motif.h"
#include "scenes.h"
#include "support/bench.h"

#define PHOTO_WIDTH 4032
#define SIDE 50
#define N_RUNS 3

typedef struct
{
  GBytes *bytes;
  ChequerReadOptions options;
} Trial;

static ChequerBoard *
make_pattern (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  return motif_new (rand, SIDE, SIDE);
}

/* The one mistake is in a color that the pattern lacks. */
static void
check (gpointer data)
{
  const Trial *trial = data;
  g_autoptr (ChequerReading) reading = chequer_read (trial->bytes, &trial->options, NULL, NULL);

  g_assert_cmpint (chequer_board_get (reading->board, 7, 9), ==,
                   trial->options.pattern->palette.n_colors);
}

static void
check_unaided (gpointer bytes)
{
  g_autoptr (ChequerBoard) pattern = make_pattern ();

  check (&(Trial){ bytes, { .pattern = pattern } });
}

static GBytes *
make_photo (ChequerPictureGrid *grid)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) work = make_pattern ();
  g_autoptr (GdkPixbuf) photo = NULL;

  chequer_board_set (work, 7, 9, SCENE_GREEN);
  photo = scene_photograph (rand, work, SCENE_BEADS, PHOTO_WIDTH, grid);
  return scene_encode (photo, "jpeg");
}

int
main (int argc, char **argv)
{
  g_autoptr (ChequerBoard) pattern = make_pattern ();
  g_autoptr (GBytes) bytes = NULL;
  ChequerPictureGrid grid;
  Trial trial = { .options = { .pattern = pattern, .picture.has_corners = TRUE } };
  double decoding;

  if (argc > 1)
    return bench_run_on_file (check_unaided, argv[1]);

  trial.bytes = bytes = make_photo (&grid);
  for (int k = 0; k < 4; k++)
    trial.options.picture.corners[k] = chequer_picture_grid_map (
        &grid, k >= 2 ? SIDE + 0.25 : 0.25, k == 1 || k == 2 ? SIDE + 0.25 : -0.25);
  decoding = bench_measure (scene_decode_whole, bytes, N_RUNS);
  bench_report ("A photo of 12 million pixels against 50 x 50, with corners / decoding it whole",
                bench_measure (check, &trial, N_RUNS) / decoding, 6);
  bench_report ("The same without corners", bench_measure (check_unaided, bytes, N_RUNS) / decoding,
                12);
  bench_report ("The same, peak MiB", bench_measure_mebibytes (argv[0], bytes), 150);
  return bench_get_status ();
}
