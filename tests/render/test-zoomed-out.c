#include "config.h"

#include "render/chequer-draw.h"
#include "shot.h"
#include "support/boards.h"

static void
test_chessboard_is_even (void)
{
  static const double sizes[] = { 0.031, 0.125, 0.25, 0.37, 0.5, 0.83, 1.01, 1.4, 1.97 };
  g_autoptr (ChequerBoard) board = create_chessboard (600, 600);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Shot) shot = shot_new (chequer_board_copy (board), CHEQUER_SHOW_OVERLAY, sizes[i]);
      int side = (int) (550 * sizes[i]);
      cairo_rectangle_t box = { shot->viewport.x, shot->viewport.y, side, side };
      guint32 mean = chequer_rgb_mix (shot_get_rgb (shot, "A"), shot_get_rgb (shot, "B"), 0.5);
      guint32 first;

      shot_draw (shot);
      first = shot_get_pixel (shot, box.x, box.y);
      g_assert_cmpint (shot_count (shot, box, first), ==, (gint64) side * side);
      for (int shift = 0; shift < 24; shift += 8)
        g_assert_cmpint (ABS ((int) (first >> shift & 0xff) - (int) (mean >> shift & 0xff)), <=, 4);
    }
}

static void
assert_marked (const Shot *shot, ChequerCell cell)
{
  cairo_rectangle_t box = shot_get_cell (shot, cell.row, cell.column);

  box = chequer_box_grow ((cairo_rectangle_t){ box.x, box.y }, 7);
  g_assert_cmpint (
      shot_count (shot, box, shot_get_rgb (shot, (cell.row + cell.column) % 2 ? "B" : "A")), >=,
      20);
}

static void
test_few_changes_show (void)
{
  static const ChequerCell sizes[] = { { 4096, 4096 },
                                       { 1, CHEQUER_MAX_SIDE },
                                       { CHEQUER_MAX_SIDE, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      ChequerBoard *board = create_chessboard (sizes[i].row, sizes[i].column);
      g_autoptr (Shot) shot = NULL;
      ChequerCell wrong[10];

      for (int j = 0; j < 10; j++)
        {
          wrong[j] =
              (ChequerCell){ (board->rows - 1) * j / 9, (board->columns - 1) * (j * 3 % 10) / 9 };
          chequer_board_set (board, wrong[j].row, wrong[j].column, 2);
        }
      shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 500.0 / MAX (board->rows, board->columns));
      shot_draw (shot);
      for (int j = 0; j < 10; j++)
        assert_marked (shot, wrong[j]);
    }
}

static int
count_black_near (const Shot *shot, int row, int column, double reach)
{
  cairo_rectangle_t box = shot_get_cell (shot, row, column);

  return shot_count (shot, chequer_box_grow ((cairo_rectangle_t){ box.x, box.y }, reach),
                     CHEQUER_BLACK);
}

static void
test_crowd_leaves_board_readable (void)
{
  ChequerBoard *board = create_chessboard (1024, 1024);
  g_autoptr (Shot) shot = NULL;
  cairo_rectangle_t half;

  for (int row = 0; row < 1024; row++)
    for (int column = 0; column < 500; column++)
      chequer_board_set (board, row, column, 2);
  chequer_board_set (board, 300, 900, 2);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 0.4);
  shot_draw (shot);

  half = chequer_viewport_get_box (&shot->viewport, (ChequerRect){ 0, 0, 1024, 480 });
  g_assert_cmpfloat (shot_count (shot, half, shot_get_rgb (shot, "C")), >,
                     0.6 * half.width * half.height);
  g_assert_cmpint (count_black_near (shot, 300, 900, 12), >, 0);
  g_assert_cmpint (count_black_near (shot, 300, 200, 12), >, count_black_near (shot, 300, 900, 12));
}

static void
test_clusters_look_no_cleaner (void)
{
  static const double sizes[] = { 0.9, 2.25, 3.5 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) board = create_chessboard (300, 300);

  /* 180 in one corner, and one alone. */
  for (int i = 0; i < 180; i++)
    chequer_board_set (board, g_rand_int_range (rand, 20, 100), g_rand_int_range (rand, 20, 100),
                       2);
  chequer_board_set (board, 250, 250, 2);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Shot) shot = shot_new (chequer_board_copy (board), CHEQUER_SHOW_OVERLAY, sizes[i]);
      int alone;

      shot_draw (shot);
      alone = count_black_near (shot, 250, 250, 16);
      g_assert_cmpint (alone, >, 0);
      for (int j = 0; j < 100 * 100; j++)
        if (chequer_board_get (board, j / 100, j % 100) == 2)
          g_assert_cmpint (count_black_near (shot, j / 100, j % 100, 16), >=, alone);
    }
}

static void
edit_at_random (Shot *shot, GRand *rand)
{
  ChequerBoard *board = shot->board;
  int side = g_rand_int_range (rand, 0, 8) == 0 ? 150 : 1;
  ChequerRect rect = { g_rand_int_range (rand, 0, board->rows),
                       g_rand_int_range (rand, 0, board->columns), side, side };
  int color = g_rand_int_range (rand, 0, board->goal.part_rows > 0 ? 3 : 4);

  rect = chequer_rect_intersect (rect, chequer_board_get_bounds (board));
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      chequer_board_set (board, row, column, color == 3 ? CHEQUER_HOLE : color);
  chequer_painter_invalidate (shot->painter, &rect);

  if (g_rand_int_range (rand, 0, 10) == 0)
    board->palette.colors[color % 3].rgb = g_rand_int (rand) & 0xffffff;
  if (board->goal.part_rows == 0 && g_rand_int_range (rand, 0, 10) == 0)
    chequer_goal_set_pattern (&board->goal, g_rand_int_range (rand, 0, CHEQUER_N_PRESETS));
}

static void
test_caches_stay_true (gconstpointer part_side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (Shot) shot = shot_new (create_chessboard (401, 333), CHEQUER_SHOW_OVERLAY, 0.6);

  shot->board->goal.part_rows = shot->board->goal.part_columns = GPOINTER_TO_INT (part_side);
  for (int i = 0; i < 60; i++)
    {
      g_autoptr (Shot) fresh = NULL;

      edit_at_random (shot, rand);
      shot->scene.plan = NULL;
      if (g_rand_boolean (rand))
        shot_draw (shot);

      shot_solve (shot);
      shot->scene.show = g_rand_int_range (rand, CHEQUER_SHOW_BOARD, CHEQUER_SHOW_TARGET + 1);
      shot->viewport.cell_size = 0.05 * (1 << g_rand_int_range (rand, 0, 8));
      shot->viewport.x = 50 - g_rand_double (rand) * 200 * shot->viewport.cell_size;
      shot_draw (shot);

      fresh = shot_new (chequer_board_copy (shot->board), shot->scene.show, 1);
      fresh->viewport = shot->viewport;
      shot_draw (fresh);
      g_assert_cmpint (image_compare (shot->image, fresh->image), ==, 0);
    }
}

static void
test_many_swaps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  ChequerBoard *board = test_board_new_shuffled (rand, CHEQUER_MAX_SIDE, 2);
  g_autoptr (Shot) shot = NULL;
  cairo_rectangle_t beside;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 0.004);
  g_assert_cmpuint (shot->plan->swaps->len, >, 30000);
  shot_draw (shot);
  beside = (cairo_rectangle_t){ shot->viewport.x + 4, shot->viewport.y + 2, 1, 500 };
  g_assert_cmpint (shot_count (shot, beside, CHEQUER_WHITE), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zoomed-out/chessboard-is-even", test_chessboard_is_even);
  g_test_add_func ("/zoomed-out/few-changes-show", test_few_changes_show);
  g_test_add_func ("/zoomed-out/crowd-leaves-board-readable", test_crowd_leaves_board_readable);
  g_test_add_func ("/zoomed-out/clusters-look-no-cleaner", test_clusters_look_no_cleaner);
  g_test_add_data_func ("/zoomed-out/caches/whole", GINT_TO_POINTER (0), test_caches_stay_true);
  g_test_add_data_func ("/zoomed-out/caches/part", GINT_TO_POINTER (250), test_caches_stay_true);
  g_test_add_func ("/zoomed-out/many-swaps", test_many_swaps);
  return g_test_run ();
}
