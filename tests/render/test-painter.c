#include "config.h"

#include "core/chequer-rgb.h"
#include "render/chequer-draw.h"
#include "shot.h"
#include "support/boards.h"

#include <math.h>

static ChequerBoard *
create_swap_board (const char *rows)
{
  ChequerBoard *board = test_board_new (rows);

  board->goal.moves = CHEQUER_MOVES_SWAP;
  return board;
}

/* A place on a large cell that no mark covers. */
static guint32
get_ground (const Shot *shot, int row, int column)
{
  cairo_rectangle_t box = shot_get_cell (shot, row, column);

  return shot_get_pixel (shot, box.x + 0.12 * box.width, box.y + 0.88 * box.height);
}

static int
count_in_middle (const Shot *shot, int row, int column, guint32 rgb)
{
  cairo_rectangle_t box = shot_get_cell (shot, row, column);

  return shot_count (shot, chequer_box_grow (box, -0.3 * box.width), rgb);
}

static gboolean
is_blank (const Shot *shot, cairo_rectangle_t box)
{
  return shot_count (shot, box, CHEQUER_WHITE) == (int) (box.width * box.height);
}

static gboolean
is_outlined (const Shot *shot, int row, int column, guint32 rgb)
{
  cairo_rectangle_t box = shot_get_cell (shot, row, column);

  return shot_get_pixel (shot, box.x + box.width / 4, box.y) == rgb &&
         shot_get_pixel (shot, box.x + box.width / 4, box.y + box.height - 1) == rgb;
}

static void
test_grid_on_edges (void)
{
  static const double sizes[] = { 7.3, 11.9, 19.37, 70.51 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Shot) shot = shot_new (test_board_new ("AAAAAAAAA/AAAAAAAAA/AAAAAAAAA"),
                                        CHEQUER_SHOW_BOARD, sizes[i / 2]);
      guint32 rgb = shot_get_rgb (shot, "A");
      double pixel;

      shot->viewport.scale = 1 + (int) (i % 2);
      shot->viewport.x += 0.3;
      pixel = 1.0 / shot->viewport.scale;
      shot_draw (shot);
      for (int column = 1; column < 9; column++)
        {
          cairo_rectangle_t box = shot_get_cell (shot, 1, column);

          g_assert_cmphex (shot_get_pixel (shot, box.x - pixel, box.y + 1), ==, rgb);
          g_assert_cmphex (shot_get_pixel (shot, box.x, box.y + 1), !=, rgb);
          g_assert_cmphex (shot_get_pixel (shot, box.x + 1, box.y + 1), ==, rgb);
          g_assert_cmphex (shot_get_pixel (shot, box.x + 1, box.y), !=, rgb);
          g_assert_cmphex (shot_get_pixel (shot, box.x + 1, box.y - pixel), ==, rgb);
        }
    }
}

/* Sprites, paths on an image, and paths alone. */
static void
test_cells (void)
{
  static const struct
  {
    double cell_size;
    int scale;
  } ways[] = { { 100, 1 }, { 60, 2 }, { 200, 1 }, { 100, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (Shot) shot =
          shot_new (test_board_new ("ABA/BCB/AB_"), CHEQUER_SHOW_OVERLAY, ways[i].cell_size);
      guint32 a = shot_get_rgb (shot, "A");
      guint32 b = shot_get_rgb (shot, "B");
      int plain_ink;

      shot->viewport.scale = ways[i].scale;
      shot_draw (shot);
      g_assert_cmphex (get_ground (shot, 0, 0), ==, a);
      g_assert_cmphex (get_ground (shot, 1, 1), ==, shot_get_rgb (shot, "C"));
      g_assert_cmpint (count_in_middle (shot, 1, 1, a), >, 100);
      g_assert_cmpint (count_in_middle (shot, 0, 1, a), ==, 0);
      g_assert_cmpint (count_in_middle (shot, 2, 2, a), ==, 0);
      g_assert_cmpint (count_in_middle (shot, 2, 2, CHEQUER_WHITE), >, 100);
      g_assert_cmpint (shot_count (shot, shot_get_cell (shot, 0, 0), chequer_rgb_get_ink (a)), >,
                       5);
      plain_ink = shot_count (shot, shot_get_cell (shot, 0, 1), chequer_rgb_get_ink (b));
      g_assert_cmpint (plain_ink, >, 5);

      chequer_board_set_locked (shot->board, 0, 1, TRUE);
      chequer_painter_invalidate (shot->painter, &(ChequerRect){ 0, 1, 1, 1 });
      shot->scene.show = CHEQUER_SHOW_BOARD;
      shot_draw (shot);
      g_assert_cmpint (count_in_middle (shot, 1, 1, a), ==, 0);
      g_assert_cmpint (shot_count (shot, shot_get_cell (shot, 0, 1), chequer_rgb_get_ink (b)), >,
                       plain_ink + 50);

      shot->scene.show = CHEQUER_SHOW_TARGET;
      shot_draw (shot);
      g_assert_cmphex (get_ground (shot, 1, 1), ==, a);
      g_assert_cmpint (count_in_middle (shot, 1, 1, chequer_rgb_get_ink (a)), >, 5);
      g_assert_cmpint (count_in_middle (shot, 0, 0, chequer_rgb_get_ink (a)), ==, 0);
    }
}

static void
test_mixed_plan (void)
{
  ChequerBoard *board = test_board_new ("AABB/AABB/BBAA/BBCA");
  g_autoptr (Shot) shot = NULL;

  board->goal.moves = CHEQUER_MOVES_BOTH;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 80);
  g_assert_cmpuint (shot->plan->swaps->len, ==, 2);
  shot_draw (shot);
  g_assert_cmpint (count_in_middle (shot, 3, 2, shot_get_rgb (shot, "A")), >, 100);
  g_assert_cmpint (count_in_middle (shot, 0, 1, shot_get_rgb (shot, "B")), ==, 0);

  /* The ring goes along with its cell. */
  shot->scene.show = CHEQUER_SHOW_TARGET;
  shot_draw (shot);
  {
    g_autoptr (ChequerBoard) finished = chequer_board_copy (board);
    ChequerCell cell = { 3, 2 };

    chequer_plan_apply (shot->plan, finished);
    for (guint i = 0; i < shot->plan->swaps->len; i++)
      {
        ChequerSwap swap = g_array_index (shot->plan->swaps, ChequerSwap, i);
        int *line = swap.axis == CHEQUER_AXIS_ROW ? &cell.row : &cell.column;

        if (*line == swap.a || *line == swap.b)
          *line = swap.a + swap.b - *line;
      }
    for (int i = 0; i < 16; i++)
      {
        guint32 rgb = finished->palette.colors[chequer_board_get (finished, i / 4, i % 4)].rgb;

        g_assert_cmphex (get_ground (shot, i / 4, i % 4), ==, rgb);
        g_assert_cmpint (count_in_middle (shot, i / 4, i % 4, chequer_rgb_get_ink (rgb)) > 0, ==,
                         i / 4 == cell.row && i % 4 == cell.column);
      }
  }
}

static void
test_links_and_steps (void)
{
  g_autoptr (Shot) shot =
      shot_new (create_swap_board ("ABAB/ABAB/BABA/BABA"), CHEQUER_SHOW_OVERLAY, 60);
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
  guint32 before;

  g_assert_true (chequer_step_next (&step, shot->plan, shot->board));
  shot->scene.step = &step;
  shot_draw (shot);
  for (int row = 0; row < 4; row++)
    {
      cairo_rectangle_t last = shot_get_cell (shot, row, 3);
      gboolean moves = row == step.swap.a || row == step.swap.b;

      g_assert_cmpint (is_blank (shot, (cairo_rectangle_t){ last.x + 66, last.y + 25, 8, 10 }), ==,
                       !moves);
      if (moves)
        g_assert_true (is_outlined (shot, row, 1, chequer_plain_theme.accent));
    }

  before = get_ground (shot, step.swap.a, 1);
  shot->scene.moving = &step.swap;
  shot->scene.moved = 1;
  shot_draw (shot);
  g_assert_cmphex (get_ground (shot, step.swap.b, 1), ==, before);
  g_assert_cmphex (get_ground (shot, step.swap.a, 1), !=, before);
}

static void
test_witnesses (void)
{
  static const char *const boards[] = { "ABAB/BACA/ABAB", "ABAB/BABA/ABAA", "AABAA/BBABB" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (Shot) shot = shot_new (create_swap_board (boards[i]), CHEQUER_SHOW_OVERLAY, 60);

      g_assert_cmpuint (shot->plan->witness->len, >=, 2);
      shot_draw (shot);
      for (guint j = 0; j < shot->plan->witness->len; j++)
        {
          ChequerCell cell = g_array_index (shot->plan->witness, ChequerCell, j);

          g_assert_true (is_outlined (shot, cell.row, cell.column, chequer_plain_theme.error));
        }
    }
}

static void
test_best_part (void)
{
  ChequerBoard *board = test_board_new ("AAAA/AAAB/AABA");
  g_autoptr (Shot) shot = NULL;

  board->goal.part_rows = board->goal.part_columns = 2;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 60);
  shot_draw (shot);
  g_assert_cmphex (get_ground (shot, 1, 2), ==, shot_get_rgb (shot, "A"));
  g_assert_cmphex (get_ground (shot, 0, 0), !=, shot_get_rgb (shot, "A"));
  g_assert_cmphex (get_ground (shot, 0, 1), ==, get_ground (shot, 0, 0));
}

static void
test_scrolled (void)
{
  g_autoptr (Shot) shot =
      shot_new (create_chessboard (2, CHEQUER_MAX_SIDE), CHEQUER_SHOW_BOARD, 400);
  ChequerMargins margins = shot->viewport.margins;
  cairo_rectangle_t left = { 0, margins.top, margins.left, 800 };

  shot->viewport.x -= 400.0 * 131000 + 100;
  shot_draw (shot);
  g_assert_cmphex (get_ground (shot, 0, 131001), ==, shot_get_rgb (shot, "B"));
  g_assert_false (is_blank (shot, left));
  g_assert_cmpint (shot_count (shot, left, shot_get_rgb (shot, "A")), ==, 0);
  g_assert_false (is_blank (shot, (cairo_rectangle_t){ 0, 0, 1000, margins.top - 2 }));

  shot->viewport.x = 5000;
  shot_draw (shot);
  g_assert_true (is_blank (shot, (cairo_rectangle_t){ 0, 0, 1000, 800 }));
}

static void
test_margins_hold_still (void)
{
  g_autoptr (Shot) shot = shot_new (create_swap_board ("AABB/BBAA"), CHEQUER_SHOW_OVERLAY, 40);
  ChequerMargins margins;

  shot_draw (shot);
  shot->scene.plan = NULL;
  margins = chequer_painter_measure (shot->painter, &shot->scene);
  g_assert_cmpmem (&margins, sizeof margins, &shot->viewport.margins, sizeof margins);
}

/* Whatever the zoom and the scrolling, Cairo takes the drawing, and a cell is where its box is. */
static void
test_any_viewport (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int i = 0; i < 300; i++)
    {
      ChequerBoard *board = test_board_new_shuffled (rand, g_rand_int_range (rand, 1, 90),
                                                     g_rand_int_range (rand, 1, 90));
      double size = exp (g_rand_double_range (rand, -6, 6));
      ChequerCell cell = { g_rand_int_range (rand, 0, board->rows),
                           g_rand_int_range (rand, 0, board->columns) };
      ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
      g_autoptr (Shot) shot = NULL;

      board->goal.moves = i % 2 == 0 ? CHEQUER_MOVES_SWAP : CHEQUER_MOVES_REPAINT;
      shot = shot_new (
          board, g_rand_int_range (rand, CHEQUER_SHOW_OVERLAY, CHEQUER_SHOW_TARGET + 1), size);
      shot->viewport.width = shot->viewport.height = 200;
      shot->viewport.x = 70.3 - (cell.column + 0.12) * size;
      shot->viewport.y = 70.3 - (cell.row + 0.88) * size;
      shot->viewport.scale = g_rand_int_range (rand, 0, 3);
      if (chequer_step_next (&step, shot->plan, board))
        shot->scene.step = &step;
      shot->scene.moving = step.kind == CHEQUER_STEP_SWAP ? &step.swap : NULL;
      shot->scene.moved = g_rand_double (rand);
      shot_draw (shot);

      shot->scene = (ChequerScene){ board, .theme = &chequer_plain_theme };
      shot_draw (shot);
      if (size >= 20)
        g_assert_cmphex (
            get_ground (shot, cell.row, cell.column), ==,
            board->palette.colors[chequer_board_get (board, cell.row, cell.column)].rgb);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/grid-on-edges", test_grid_on_edges);
  g_test_add_func ("/painter/cells", test_cells);
  g_test_add_func ("/painter/mixed-plan", test_mixed_plan);
  g_test_add_func ("/painter/links-and-steps", test_links_and_steps);
  g_test_add_func ("/painter/witnesses", test_witnesses);
  g_test_add_func ("/painter/best-part", test_best_part);
  g_test_add_func ("/painter/scrolled", test_scrolled);
  g_test_add_func ("/painter/margins-hold-still", test_margins_hold_still);
  g_test_add_func ("/painter/any-viewport", test_any_viewport);
  return g_test_run ();
}
