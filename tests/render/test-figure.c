#include "config.h"

#include "render/chequer-draw.h"
#include "render/chequer-figure.h"
#include "shot.h"
#include "support/boards.h"

static double
measure_height (const ChequerScene *scene)
{
  g_autoptr (ChequerFigure) picture = chequer_figure_new (scene, 0);
  double width, height;

  chequer_figure_get_size (picture, &width, &height);
  return height;
}

static void
test_caption_and_legend (void)
{
  g_autoptr (Shot) shot = shot_new (test_board_new ("AB/BB"), CHEQUER_SHOW_BOARD, 1);
  double bare = measure_height (&shot->scene);

  shot->scene.show = CHEQUER_SHOW_OVERLAY;
  g_assert_cmpfloat (measure_height (&shot->scene), >, bare + 20);

  shot->scene.show = CHEQUER_SHOW_BOARD;
  g_strlcpy (shot->board->palette.colors[0].label, "light oak", CHEQUER_MAX_LABEL);
  g_assert_cmpfloat (measure_height (&shot->scene), >, bare + 20);
}

static cairo_surface_t *
draw_in_pieces (ChequerFigure *picture, int side)
{
  double width, height;
  cairo_surface_t *image;
  cairo_t *cr;

  chequer_figure_get_size (picture, &width, &height);
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  cr = cairo_create (image);
  for (int y = 0; y < height; y += side)
    for (int x = 0; x < width; x += side)
      {
        cairo_reset_clip (cr);
        cairo_rectangle (cr, x, y, side, side);
        cairo_clip (cr);
        chequer_figure_draw (picture, cr, 1);
      }
  cairo_destroy (cr);
  return image;
}

static void
test_pieces_fit_together (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int cell_size = 2; cell_size <= 17; cell_size += 5)
    {
      ChequerBoard *board = test_board_new_shuffled (rand, 30, 40);
      g_autoptr (ChequerFigure) picture = NULL;
      g_autoptr (Shot) shot = NULL;
      cairo_surface_t *pieces;

      board->goal.moves = cell_size > 10 ? CHEQUER_MOVES_SWAP : CHEQUER_MOVES_REPAINT;
      shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 1);
      picture = chequer_figure_new (&shot->scene, cell_size);
      shot->image = draw_in_pieces (picture, 4096);
      pieces = draw_in_pieces (picture, 97);

      /* Curves that are cut off round a little differently. */
      g_assert_cmpint (image_compare (shot->image, pieces), <=, 16);
      cairo_surface_destroy (pieces);
    }
}

static void
test_corner (void)
{
  g_autoptr (Shot) shot = shot_new (create_chessboard (8, 100), CHEQUER_SHOW_OVERLAY, 1);
  g_autoptr (ChequerFigure) figure = chequer_figure_new (&shot->scene, 10);
  cairo_surface_t *whole = draw_in_pieces (figure, 4096);

  shot->image = chequer_figure_draw_corner (figure, 300);
  g_assert_cmpint (cairo_image_surface_get_width (shot->image), ==, 300);
  g_assert_cmpint (cairo_image_surface_get_height (shot->image), ==,
                   cairo_image_surface_get_height (whole));
  g_assert_cmpint (image_compare (shot->image, whole), <=, 16);
  cairo_surface_destroy (whole);
}

static void
test_plain (void)
{
  g_autoptr (Shot) shot = shot_new (test_board_new ("ABA/BBB"), CHEQUER_SHOW_BOARD, 1);
  g_autoptr (ChequerFigure) figure = NULL;

  shot->scene.is_plain = TRUE;
  figure = chequer_figure_new (&shot->scene, 30);
  shot->image = chequer_figure_draw_corner (figure, 1000);
  g_assert_cmpint (cairo_image_surface_get_width (shot->image), ==, 90);
  g_assert_cmpint (cairo_image_surface_get_height (shot->image), ==, 60);
  g_assert_cmpint (
      shot_count (shot, (cairo_rectangle_t){ 31, 31, 29, 29 }, shot_get_rgb (shot, "B")), ==,
      (gint64) 29 * 29);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/caption-and-legend", test_caption_and_legend);
  g_test_add_func ("/figure/pieces-fit-together", test_pieces_fit_together);
  g_test_add_func ("/figure/corner", test_corner);
  g_test_add_func ("/figure/plain", test_plain);
  return g_test_run ();
}
