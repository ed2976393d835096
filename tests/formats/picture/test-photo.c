#include "reading.h"
#include "scenes.h"
#include "support/boards.h"

#include <math.h>

#define PHOTO_WIDTH 640

static void
assert_refused (GBytes *file, const ChequerReadOptions *options, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (chequer_read (file, options, NULL, &error));
  if (strstr (error->message, cause) == NULL)
    g_error ("“%s” does not say “%s”", error->message, cause);
}

static void
test_unaided (gconstpointer kind)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (ChequerBoard) board = scene_board_new (rand, 5 + seed, 12 - seed / 2);
      ChequerPictureGrid grid;
      g_autoptr (GdkPixbuf) photo =
          scene_photograph (rand, board, GPOINTER_TO_INT (kind), PHOTO_WIDTH, &grid);
      g_autoptr (ChequerReading) reading =
          scene_assert_reads_as (scene_encode (photo, "jpeg"), NULL, board);

      g_assert_true (test_has_notice (reading, "3 colors"));
      for (int i = 0; i < 4; i++)
        g_assert_cmpfloat (hypot (reading->grid.corners[i].x - grid.corners[i].x,
                                  reading->grid.corners[i].y - grid.corners[i].y),
                           <, 6);
    }
}

/* The strokes could pass for lines between cells of half the width. */
static void
test_stitch_symbols (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 16; i++)
    {
      g_autoptr (ChequerBoard) board = scene_board_new (rand, 8 + i, 12);
      double width = 18 + 0.7 * i;
      g_autoptr (GdkPixbuf) chart =
          scene_draw (board, SCENE_CHART, width, i % 2 ? width : 0.75 * width);

      chequer_reading_free (
          scene_assert_reads_as (scene_encode (chart, i % 3 ? "png" : "jpeg"), NULL, board));
    }
}

/* Two guessed seeds fit this chart badly, and must not keep the right one from being tried. */
static void
test_large_chart (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (72);
  g_autoptr (ChequerBoard) board = scene_board_new (rand, 35, 27);
  g_autoptr (GdkPixbuf) chart = scene_draw (board, SCENE_CHART, 19.2, 14.4);

  chequer_reading_free (scene_assert_reads_as (scene_encode (chart, "jpeg"), NULL, board));
}

/* The green beads hardly stand out from the gray, so the cream ones make a diagonal grid. */
static void
test_faint_beads (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (ChequerBoard) board = scene_chessboard_new (rand, 20, 10, SCENE_GREEN);
      g_autoptr (GdkPixbuf) photo = scene_photograph (rand, board, SCENE_BEADS, 1040, NULL);

      chequer_reading_free (scene_assert_reads_as (scene_encode (photo, "jpeg"), NULL, board));
    }
}

/* With no lines, only the mistake shows that the squares are blocks of cells. */
static void
test_blocks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n = 2; n <= 4; n++)
    for (int place = 0; place < n * n; place++)
      {
        g_autoptr (ChequerBoard) board = scene_chessboard_new (rand, 5 * n, 6 * n, SCENE_NAVY);
        g_autoptr (GdkPixbuf) picture = NULL;

        for (int row = 0; row < board->rows; row++)
          for (int column = 0; column < board->columns; column++)
            chequer_board_set (board, row, column,
                               (row / n + column / n) % 2 ? SCENE_NAVY : SCENE_CREAM);
        chequer_board_set (board, 2 * n + place / n, 2 * n + place % n, SCENE_NAVY);
        picture = scene_draw (board, SCENE_PAINTED, 16, 16);
        chequer_reading_free (scene_assert_reads_as (scene_encode (picture, "jpeg"), NULL, board));
      }
}

/* Only every second line has a change of color, and the wrong cell is a quarter of a block. */
static void
test_photographed_blocks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (SceneKind kind = SCENE_TILES; kind <= SCENE_LINED; kind++)
    {
      g_autoptr (ChequerBoard) board = scene_chessboard_new (rand, 10, 12, SCENE_NAVY);
      g_autoptr (GdkPixbuf) photo = NULL;

      for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
          chequer_board_set (board, row, column,
                             (row / 2 + column / 2) % 2 ? SCENE_NAVY : SCENE_CREAM);
      chequer_board_set (board, 4, 5, SCENE_RED);
      photo = scene_photograph (rand, board, kind, PHOTO_WIDTH, NULL);
      chequer_reading_free (scene_assert_reads_as (scene_encode (photo, "jpeg"), NULL, board));
    }
}

/* The square hole of a thing on a cell is no mistake in a block of 3 x 3 cells. */
static void
test_square_hole (void)
{
  const int side = 60, hole = side / 3, thing = 2 * side / 3;
  const int navy_x = 2 * side - thing / 2, navy_y = side - thing / 2, middle = 3 * side;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = scene_chessboard_new (rand, 8, 8, SCENE_NAVY);
  g_autoptr (GdkPixbuf) picture = scene_draw (board, SCENE_PAINTED, side, side);

  /* The thing is cut from a navy cell, and its hole from the margin. */
  gdk_pixbuf_copy_area (picture, navy_x, navy_y, thing, thing, picture, middle - thing / 2,
                        middle - thing / 2);
  gdk_pixbuf_copy_area (picture, 0, 0, hole, hole, picture, middle - hole / 2, middle - hole / 2);
  chequer_reading_free (scene_assert_reads_as (scene_encode (picture, "jpeg"), NULL, board));
}

/* The lines cannot be seen in the black row, and the grid goes on beyond it. */
static void
test_black_row (void)
{
  g_autoptr (ChequerBoard) board = test_board_new (
      "AAAAAAAA/ABAAACAA/AAADAAAD/AAAAAAAA/DDDDDDDD/AAAAAAAA/ADAAADAA/AAACAAAA/AAAAAAAA");
  g_autoptr (GdkPixbuf) chart = scene_draw (board, SCENE_LINED, 24, 24);

  chequer_reading_free (scene_assert_reads_as (scene_encode (chart, "jpeg"), NULL, board));
}

static void
test_options (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) board = scene_board_new (rand, 7, 9);
  ChequerPictureGrid grid;
  g_autoptr (GdkPixbuf) photo = scene_photograph (rand, board, SCENE_TILES, PHOTO_WIDTH, &grid);
  g_autoptr (GBytes) file = scene_encode (photo, "jpeg");
  g_autoptr (ChequerReading) reduced =
      chequer_read (file, &(ChequerReadOptions){ .color_count = 2 }, NULL, NULL);
  ChequerReadOptions options = { .picture = { .rows = 7, .columns = 9 } };

  g_assert_cmpint (reduced->board->palette.n_colors, ==, 2);
  chequer_reading_free (scene_assert_reads_as (g_bytes_ref (file), &options, board));
  options.picture.rows = 5;
  assert_refused (file, &options, "5 × 9");

  options.picture = (ChequerPictureOptions){ .has_corners = TRUE };
  memcpy (options.picture.corners, grid.corners, sizeof grid.corners);
  chequer_reading_free (scene_assert_reads_as (g_bytes_ref (file), &options, board));

  options.picture.rows = options.picture.columns = 4;
  options.picture.corners[0] = grid.corners[1];
  options.picture.corners[1] = grid.corners[0];
  assert_refused (file, &options, "go round");
}

/* Loaders are optional, so gdk-pixbuf itself is asked. */
static gboolean
can_decode (const char *path)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (path, NULL);

  return pixbuf != NULL;
}

static gboolean
can_encode (GdkPixbuf *picture, const char *type)
{
  g_autofree char *data = NULL;
  gsize size;

  return gdk_pixbuf_save_to_buffer (picture, &data, &size, type, NULL, NULL);
}

static void
assert_refused_for_its_loader (GMappedFile *file, const char *type)
{
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

  g_test_message ("There is no loader for %s here", type);
  assert_refused (bytes, NULL, "not installed");
}

static void
test_formats (void)
{
  static const char *const types[] = { "png", "bmp", "tiff" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ChequerBoard) board = scene_board_new (rand, 6, 8);
  g_autoptr (GdkPixbuf) photo = scene_photograph (rand, board, SCENE_TILES, PHOTO_WIDTH, NULL);
  g_autoptr (ChequerBoard) sample = test_board_new ("ABABA/BABAB/ABCBA/BABAB");

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (can_encode (photo, types[i]))
      chequer_reading_free (scene_assert_reads_as (scene_encode (photo, types[i]), NULL, board));

  /* gdk-pixbuf cannot write these. The JPEG lies on its side, with an orientation tag. */
  for (const char *const *type = (const char *[]){ "gif", "webp", "heic", "avif", "jpg", NULL };
       *type != NULL; type++)
    {
      g_autofree char *name = g_strconcat ("tiles.", *type, NULL);
      const char *path = g_test_get_filename (G_TEST_DIST, "formats", "picture", name, NULL);
      g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

      if (can_decode (path))
        chequer_reading_free (scene_assert_reads_as (g_mapped_file_get_bytes (file), NULL, sample));
      else
        assert_refused_for_its_loader (file, *type);
    }
}

/* No byte of this header is zero: the sides are 257, and the aspect ratio is given as 1. */
static void
test_gif_without_zeros (void)
{
  static const char gif[] = "GIF89a\1\1\1\1\x80\1\x31\x10\x20\x30\xf0\xe0\xd0"
                            ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;";
  g_autoptr (ChequerReading) reading = test_try_read (gif, sizeof gif - 1, NULL, NULL);

  g_assert_cmpint (reading->dialect.format, ==, CHEQUER_FORMAT_GIF);
  g_assert_cmpint (reading->board->columns, ==, 257);
}

static void
test_bad_input (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) board = scene_board_new (rand, 1, 1);
  g_autoptr (GdkPixbuf) photo = scene_photograph (rand, board, SCENE_BEADS, PHOTO_WIDTH, NULL);
  g_autoptr (GBytes) file = scene_encode (photo, "jpeg");
  gsize size = g_bytes_get_size (file);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (file, 0, size / 2);
  g_autofree guint8 *vast = g_memdup2 (g_bytes_get_data (file, NULL), size);

  test_assert_refused (vast, (gssize) size, CHEQUER_ERROR_NO_GRID, "--corners");
  assert_refused (half, NULL, "cut off");

  /* The height and the width, in the frame's header. */
  memset ((guint8 *) memmem (vast, size, "\xff\xc0", 2) + 5, 0xea, 4);
  test_assert_refused (vast, (gssize) size, CHEQUER_ERROR_LIMIT, "limit");
}

static void
test_one_color (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AAAAA/AAAAA/AAAAA/AAAAA");
  g_autoptr (GdkPixbuf) chart = scene_draw (board, SCENE_CHART, 30, 30);
  g_autoptr (ChequerReading) reading =
      scene_assert_reads_as (scene_encode (chart, "jpeg"), NULL, board);

  g_assert_true (test_has_notice (reading, "look the same"));
}

/* A grid's homography is inverted twice for each strip that is added. */
static void
test_many_inversions (void)
{
  ChequerPictureGrid grid = { { { 100, 50 }, { 900, 80 }, { 1000, 700 }, { 20, 600 } }, 4, 5 };
  ChequerHomography homography = chequer_picture_grid_get_homography (&grid);

  for (int i = 0; i < 100; i++)
    homography = chequer_homography_invert (&homography);
  g_assert_cmpfloat_with_epsilon (chequer_homography_map (&homography, 5, 4).y, 700, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/photo/tiles", GINT_TO_POINTER (SCENE_TILES), test_unaided);
  g_test_add_data_func ("/photo/painted", GINT_TO_POINTER (SCENE_PAINTED), test_unaided);
  g_test_add_data_func ("/photo/beads", GINT_TO_POINTER (SCENE_BEADS), test_unaided);
  g_test_add_func ("/photo/stitch-symbols", test_stitch_symbols);
  g_test_add_func ("/photo/large-chart", test_large_chart);
  g_test_add_func ("/photo/faint-beads", test_faint_beads);
  g_test_add_func ("/photo/blocks", test_blocks);
  g_test_add_func ("/photo/photographed-blocks", test_photographed_blocks);
  g_test_add_func ("/photo/square-hole", test_square_hole);
  g_test_add_func ("/photo/black-row", test_black_row);
  g_test_add_func ("/photo/options", test_options);
  g_test_add_func ("/photo/formats", test_formats);
  g_test_add_func ("/photo/gif-without-zeros", test_gif_without_zeros);
  g_test_add_func ("/photo/bad-input", test_bad_input);
  g_test_add_func ("/photo/one-color", test_one_color);
  g_test_add_func ("/photo/many-inversions", test_many_inversions);
  return g_test_run ();
}
