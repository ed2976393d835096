#include "config.h"

#include "render/chequer-draw.h"
#include "shot.h"
#include "support/boards.h"

/* Whether the cell looks any different with the plan laid over the board. */
static gboolean
is_marked (Shot *shot, const Shot *bare, int row, int column, double inset)
{
  cairo_rectangle_t box = chequer_box_grow (shot_get_cell (shot, row, column), -inset);

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      if (shot_get_pixel (shot, box.x + x, box.y + y) !=
          shot_get_pixel (bare, box.x + x, box.y + y))
        return TRUE;
  return FALSE;
}

static Shot *
draw_bare (const Shot *shot)
{
  Shot *bare =
      shot_new (chequer_board_copy (shot->board), CHEQUER_SHOW_BOARD, shot->viewport.cell_size);

  shot_draw (bare);
  return bare;
}

static void
test_most_change (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (Shot) shot =
      shot_new (test_board_new_random (rand, 50, 50, 26), CHEQUER_SHOW_OVERLAY, 13);
  g_autoptr (Shot) bare = draw_bare (shot);

  for (int is_paper = 0; is_paper <= 1; is_paper++)
    {
      shot->scene.is_paper = is_paper;
      shot_draw (shot);
      g_assert_cmpint (chequer_scene_get_key (&shot->scene, 13) == NULL, ==, is_paper);
      for (int i = 0; i < 50 * 50; i++)
        {
          gboolean changes = chequer_board_get (shot->board, i / 50, i % 50) !=
                             chequer_plan_get_wanted (shot->plan, i / 50, i % 50);

          g_assert_cmpint (is_marked (shot, bare, i / 50, i % 50, 2), ==, changes == is_paper);
        }
    }
}

static void
test_many_discs_are_small (void)
{
  g_autoptr (Shot) shot = shot_new (test_board_new ("AAAAAAA/AAAAAAA/AAAAAAA/AAAAAAA/AAAAAAA"),
                                    CHEQUER_SHOW_OVERLAY, 60);
  cairo_rectangle_t cell = shot_get_cell (shot, 0, 1);
  int covered[2];

  for (int is_paper = 0; is_paper <= 1; is_paper++)
    {
      shot->scene.is_paper = is_paper;
      shot_draw (shot);
      covered[is_paper] = shot_count (shot, cell, shot->plan->palette.colors[1].rgb);
    }
  g_assert_cmpint (covered[FALSE], >, 0);
  g_assert_cmpint (2 * covered[FALSE], <, covered[TRUE]);
}

static void
test_neighbors_stay_readable (void)
{
  for (int size = 12; size <= 44; size += 4)
    {
      ChequerBoard *board = create_chessboard (9, 9);
      g_autoptr (Shot) shot = NULL;
      g_autoptr (Shot) bare = NULL;

      chequer_board_set (board, 4, 4, 2);
      shot = shot_new (board, CHEQUER_SHOW_OVERLAY, size);
      bare = draw_bare (shot);
      shot_draw (shot);
      for (int i = 0; i < 9 * 9; i++)
        g_assert_cmpint (is_marked (shot, bare, i / 9, i % 9, 0.2 * size), ==, i == 4 * 9 + 4);
    }
}

static void
test_spotlight (void)
{
  g_autoptr (Shot) shot = shot_new (test_board_new ("ABAB/BCBA/ABAC"), CHEQUER_SHOW_OVERLAY, 30);
  g_autoptr (Shot) unlit = shot_new (chequer_board_copy (shot->board), CHEQUER_SHOW_OVERLAY, 30);
  ChequerSpotlight light = { 0, 2, chequer_board_get_bounds (shot->board) };

  shot->scene.spotlight = &light;
  shot_draw (shot);
  shot_draw (unlit);
  for (int i = 0; i < 12; i++)
    g_assert_cmpint (is_marked (shot, unlit, i / 4, i % 4, 1), ==, i != 5);
}

static void
test_area (void)
{
  ChequerBoard *board = test_board_new ("CCCC/CABC/CBAC");
  g_autoptr (Shot) shot = NULL;
  g_autoptr (Shot) bare = NULL;

  board->goal.area = (ChequerRect){ 1, 1, 2, 2 };
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 30);
  bare = draw_bare (shot);
  shot_draw (shot);
  for (int i = 0; i < 12; i++)
    g_assert_cmpint (is_marked (shot, bare, i / 4, i % 4, 5), ==,
                     !chequer_rect_contains (board->goal.area, (ChequerCell){ i / 4, i % 4 }));
}

static Shot *
draw_pieces (const char *rows, int spares)
{
  ChequerBoard *board = test_board_new (rows);
  Shot *shot;

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  board->palette.colors[0].spares = spares;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 60);
  shot_draw (shot);
  return shot;
}

static void
test_pieces (void)
{
  g_autoptr (Shot) moved = draw_pieces ("ABABABA/BBBAAAB/ABABABA", 0);
  g_autoptr (Shot) bare = draw_bare (moved);
  g_autoptr (Shot) bought = draw_pieces ("ABA/BCB/ABA", 0);
  g_autoptr (Shot) spare = draw_pieces ("ABA/BCB/ABA", 1);

  /* The arrow crosses the cells between the two that are exchanged. */
  g_assert_true (is_marked (moved, bare, 1, 2, 0) && is_marked (moved, bare, 1, 3, 0));
  g_assert_false (is_marked (moved, bare, 1, 6, 0));
  g_assert_true (is_marked (spare, bought, 1, 1, 0));
  g_assert_nonnull (chequer_scene_get_key (&spare->scene, 60));
}

static void
test_dominoes (void)
{
  ChequerBoard *board = test_board_new ("AABC/BCDE");
  g_autoptr (Shot) shot = NULL;
  g_autoptr (Shot) bare = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 40);
  bare = draw_bare (shot);
  shot->scene.shows_proof = TRUE;
  shot_draw (shot);
  for (int i = 0; i < 8; i++)
    g_assert_cmpint (is_marked (shot, bare, i / 4, i % 4, 1), ==, i < 2);
}

static void
test_kinds_of_line (void)
{
  ChequerBoard *board = test_board_new ("ABAB/ABAB/BABA/BABA");
  g_autoptr (Shot) shot = NULL;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 60);
  shot->scene.shows_proof = TRUE;
  shot_draw (shot);
  for (int row = 0; row < 4; row++)
    {
      cairo_rectangle_t last = shot_get_cell (shot, row, 3);
      cairo_rectangle_t beside = { last.x + 62, last.y, shot->viewport.margins.right - 2, 60 };

      g_assert_cmpint (shot_count (shot, beside, shot_get_rgb (shot, row < 2 ? "A" : "B")), >, 50);
      g_assert_cmpint (shot_count (shot, beside, chequer_plain_theme.error) > 0, ==,
                       chequer_plan_get_line_kind (shot->plan, CHEQUER_AXIS_ROW, row) != row % 2);
    }
}

/* The miniature is magenta above and cyan below. It shows on its cells, and on a disc. */
static void
test_miniature (void)
{
  const int area = CHEQUER_MINIATURE_SIDE * CHEQUER_MINIATURE_SIDE;
  ChequerBoard *board = create_chessboard (5, 5);
  g_autoptr (Shot) shot = NULL;

  for (int i = 0; i < area; i++)
    chequer_miniature_set_pixel (&board->palette.colors[0].miniature, i, i >= area / 2,
                                 i < area / 2 ? 0xff00ff : 0x00ffff);
  chequer_board_set (board, 2, 2, 2);
  shot = shot_new (board, CHEQUER_SHOW_OVERLAY, 40);
  shot_draw (shot);
  for (int column = 0; column < 3; column++)
    {
      cairo_rectangle_t cell = shot_get_cell (shot, 2, column);

      g_assert_cmpint (shot_get_pixel (shot, cell.x + 20, cell.y + 14) == 0xff00ff, ==,
                       column != 1);
      g_assert_cmpint (shot_get_pixel (shot, cell.x + 20, cell.y + 26) == 0x00ffff, ==,
                       column != 1);
    }
}

/* Both sides of a tie are dashed however many ties there are, and on small cells if there are few.
 */
static void
test_ties (void)
{
  static const int cases[][2] = { { 150, 16 }, { 1, 4 } }; /* ties, cell size */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChequerBoard *board = create_chessboard (41, 41);
      g_autoptr (Shot) shot = NULL;

      for (int k = 0; k < cases[i][0]; k++)
        chequer_board_set (board, 30 - k / 10, 5 + k % 10, 2);
      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MIRROR_LEFT_RIGHT);
      shot = shot_new (board, CHEQUER_SHOW_OVERLAY, cases[i][1]);
      shot_draw (shot);

      g_assert_cmpint (shot->plan->cost, ==, cases[i][0]);
      g_assert_true (chequer_scene_has_ties (&shot->scene));
      for (int row = 3; row <= 30; row += 27)
        for (int column = 5; column <= 35; column += 30)
          {
            cairo_rectangle_t box = chequer_box_grow (shot_get_cell (shot, row, column), 6);

            g_assert_cmpint (shot_count (shot, box, chequer_plain_theme.error) > 0, ==, row == 30);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/most-change", test_most_change);
  g_test_add_func ("/marks/many-discs-are-small", test_many_discs_are_small);
  g_test_add_func ("/marks/neighbors-stay-readable", test_neighbors_stay_readable);
  g_test_add_func ("/marks/spotlight", test_spotlight);
  g_test_add_func ("/marks/area", test_area);
  g_test_add_func ("/marks/pieces", test_pieces);
  g_test_add_func ("/marks/dominoes", test_dominoes);
  g_test_add_func ("/marks/kinds-of-line", test_kinds_of_line);
  g_test_add_func ("/marks/miniature", test_miniature);
  g_test_add_func ("/marks/ties", test_ties);
  return g_test_run ();
}
