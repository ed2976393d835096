#include "config.h"

#include "formats/chequer-pitch.h"
#include "support/boards.h"

#define LINE_COLOR 4

/* A random chart, @pitch pixels a cell, of which the first @thickness are grid line. */
static ChequerBoard *
draw_chart (GRand *rand, int pitch, int thickness)
{
  g_autoptr (ChequerBoard) cells = test_board_new_random (rand, 13, 17, LINE_COLOR);
  ChequerBoard *pixels = chequer_board_new (12 * pitch + thickness, 16 * pitch + thickness);

  for (int y = 0; y < pixels->rows; y++)
    for (int x = 0; x < pixels->columns; x++)
      {
        gboolean on_line = y % pitch < thickness || x % pitch < thickness;

        chequer_board_set (pixels, y, x,
                           on_line ? LINE_COLOR : chequer_board_get (cells, y / pitch, x / pitch));
      }
  return pixels;
}

static void
test_grid_lines (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int pitch = 6; pitch <= 64; pitch++)
    for (int thickness = 1; thickness <= 2; thickness++)
      {
        g_autoptr (ChequerBoard) pixels = draw_chart (rand, pitch, thickness);

        g_assert_cmpint (chequer_guess_pitch (pixels), ==, pitch);
      }
}

static void
test_bare_pixels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int n_colors = 1; n_colors <= 6; n_colors++)
    {
      g_autoptr (ChequerBoard) pixels = test_board_new_random (rand, 120, 90, n_colors);

      g_assert_cmpint (chequer_guess_pitch (pixels), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pitch/grid-lines", test_grid_lines);
  g_test_add_func ("/pitch/bare-pixels", test_bare_pixels);
  return g_test_run ();
}
