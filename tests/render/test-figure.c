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
test_preview_fits (void)
{
  static const ChequerCell sizes[] = { { 1, 1 }, { 8, 10 }, { 700, 500 }, { 1, CHEQUER_MAX_SIDE } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Shot) shot =
          shot_new (create_chessboard (sizes[i].row, sizes[i].column), CHEQUER_SHOW_OVERLAY, 1);
      int width, height;

      shot->image = chequer_figure_preview (&shot->scene, 400, 300);
      width = cairo_image_surface_get_width (shot->image);
      height = cairo_image_surface_get_height (shot->image);
      g_assert_true (width <= 400 && height <= 300 && (width >= 399 || height >= 299));
      g_assert_cmphex (image_get_pixel (shot->image, 0, 0), ==, CHEQUER_WHITE);
      g_assert_cmpint (shot_count (shot, (cairo_rectangle_t){ 0, 0, width, height }, CHEQUER_WHITE),
                       <, width * height - 1000);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/caption-and-legend", test_caption_and_legend);
  g_test_add_func ("/figure/pieces-fit-together", test_pieces_fit_together);
  g_test_add_func ("/figure/preview-fits", test_preview_fits);
  return g_test_run ();
}
