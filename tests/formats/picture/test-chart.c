#include "reading.h"
#include "support/boards.h"

#include <math.h>
#include <png.h>

#define N_COLORS 4
#define LINE_RGB 0x606060
#define PAPER_RGB 0xffffff

/* One of them is that of the paper. */
static const guint32 rgbs[N_COLORS] = { PAPER_RGB, 0x144696, 0xc82828, 0x28b4b4 };

typedef struct
{
  double cell_width;
  double cell_height;
  int thickness;
  int margin;
  gboolean has_last_line;
  gboolean has_symbols;
  int noise; /* the most by which a channel is off */
} Style;

static guint32
get_rgb (const ChequerBoard *board, const Style *style, int x, int y)
{
  int column = (int) floor ((x - style->margin) / style->cell_width);
  int row = (int) floor ((y - style->margin) / style->cell_height);
  double right = x - style->margin - column * style->cell_width;
  double below = y - style->margin - row * style->cell_height;

  /* A title, as a dashed stroke in the margin. */
  if (row < 0 || column < 0)
    return y == style->margin / 2 && x % 4 == 0 ? 0 : PAPER_RGB;
  if (row > board->rows || column > board->columns ||
      (row == board->rows && below >= style->thickness) ||
      (column == board->columns && right >= style->thickness))
    return PAPER_RGB;
  if (right < style->thickness || below < style->thickness)
    return LINE_RGB;
  if (style->has_symbols && fabs (right - below) < 1 && right > style->cell_width / 4 &&
      right < style->cell_width * 3 / 4)
    return 0;
  return rgbs[chequer_board_get (board, row, column)];
}

static GBytes *
draw_chart (const ChequerBoard *board, const Style *style)
{
  int extra = 2 * style->margin + (style->has_last_line ? style->thickness : 0);
  png_image image = {
    .version = PNG_IMAGE_VERSION,
    .width = (int) ceil (board->columns * style->cell_width) + extra,
    .height = (int) ceil (board->rows * style->cell_height) + extra,
    .format = PNG_FORMAT_RGB,
    .flags = PNG_IMAGE_FLAG_FAST,
  };
  gsize n_bytes = (gsize) 3 * image.width * image.height;
  png_alloc_size_t size = 2 * n_bytes + 1000;
  g_autofree guint8 *pixels = g_malloc (n_bytes);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint8 *file = g_malloc (size);

  for (guint i = 0; i < image.width * image.height; i++)
    {
      guint32 rgb = get_rgb (board, style, (int) (i % image.width), (int) (i / image.width));

      for (int channel = 0; channel < 3; channel++)
        pixels[3 * i + channel] =
            (rgb >> (16 - 8 * channel)) ^ g_rand_int_range (rand, 0, style->noise + 1);
    }
  g_assert_true (png_image_write_to_memory (&image, file, &size, FALSE, pixels, 0, NULL));
  return g_bytes_new_take (file, size);
}

static ChequerReading *
read_chart (GBytes *png, GError **error)
{
  return chequer_read (png, &(ChequerReadOptions){ .by_grid_lines = TRUE }, NULL, error);
}

static void
assert_reads_back (GRand *rand, Style style)
{
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, g_rand_int_range (rand, 5, 14),
                                                          g_rand_int_range (rand, 5, 18), N_COLORS);
  g_autoptr (GBytes) png = draw_chart (board, &style);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = read_chart (png, &error);
  guint32 noise = 0x010101 * style.noise;

  g_assert_no_error (error);
  g_assert_cmpint (reading->board->palette.n_colors, <=, N_COLORS);
  g_assert_cmpint (reading->board->rows, ==, board->rows);
  g_assert_cmpint (reading->board->columns, ==, board->columns);
  g_assert_true (test_has_notice (reading, "grid"));
  g_assert_false (reading->rewritable);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      g_assert_cmphex (
          reading->board->palette.colors[chequer_board_get (reading->board, row, column)].rgb |
              noise,
          ==, rgbs[chequer_board_get (board, row, column)] | noise);
}

static void
test_whole_pitches (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int pitch = 6; pitch <= 64; pitch++)
    for (int thickness = 1; thickness <= 2; thickness++)
      assert_reads_back (rand, (Style){ pitch, pitch, thickness, .has_last_line = pitch % 2 });
}

/* A margin as wide as a cell, and in the color of some, is still no row. */
static void
test_margins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int margin = 1; margin <= 40; margin++)
    assert_reads_back (rand, (Style){ 16, 16, 1, margin, TRUE });
}

static void
test_scaled_and_oblong (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 100; i++)
    assert_reads_back (rand, (Style){ g_rand_double_range (rand, 12, 30),
                                      g_rand_double_range (rand, 12, 30), 1 + i % 3,
                                      g_rand_int_range (rand, 0, 30), TRUE, i % 2 });
}

static void
test_refusals (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 120, 90, N_COLORS);
  g_autoptr (GBytes) bare = draw_chart (board, &(Style){ 1, 1 });
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bare, 0, g_bytes_get_size (bare) / 2);
  g_autoptr (GError) no_lines = NULL;
  g_autoptr (GError) damage = NULL;

  g_assert_null (read_chart (bare, &no_lines));
  g_assert_nonnull (strstr (no_lines->message, "grid"));
  g_assert_null (read_chart (cut, &damage));
  g_assert_nonnull (strstr (damage->message, "cut off"));
}

static void
test_noise (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int pitch = 8; pitch <= 24; pitch++)
    assert_reads_back (rand, (Style){ pitch, pitch, 1, 20, TRUE, .noise = 7 });
}

static void
assert_default_size (const ChequerBoard *board, Style style, int rows, int columns)
{
  g_autoptr (GBytes) png = draw_chart (board, &style);
  g_autoptr (ChequerReading) reading = chequer_read (png, NULL, NULL, NULL);

  g_assert_cmpint (reading->board->rows, ==, rows);
  g_assert_cmpint (reading->board->columns, ==, columns);
}

/* With no option. The long one has more than 1,024 columns, and the plaid has only two colors. */
static void
test_chart_or_bitmap (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerBoard) small = test_board_new_random (rand, 10, 10, N_COLORS);
  g_autoptr (ChequerBoard) ribbon = test_board_new_random (rand, 6, 1100, N_COLORS);
  g_autoptr (ChequerBoard) plaid = test_board_new_random (rand, 10, 10, 1);

  assert_default_size (small, (Style){ 16, 16, 1, 0, TRUE }, 10, 10);
  assert_default_size (small, (Style){ 13, 13, 1, 0, TRUE, TRUE }, 10, 10);
  assert_default_size (ribbon, (Style){ 8, 8, 1, 0, TRUE }, 6, 1100);
  assert_default_size (plaid, (Style){ 16, 16, 1, 0, TRUE }, 161, 161);
  assert_default_size (small, (Style){ 3, 3 }, 30, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/whole-pitches", test_whole_pitches);
  g_test_add_func ("/chart/margins", test_margins);
  g_test_add_func ("/chart/scaled-and-oblong", test_scaled_and_oblong);
  g_test_add_func ("/chart/refusals", test_refusals);
  g_test_add_func ("/chart/noise", test_noise);
  g_test_add_func ("/chart/chart-or-bitmap", test_chart_or_bitmap);
  return g_test_run ();
}
