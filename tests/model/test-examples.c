#include "config.h"

#include "editing.h"

#include "core/solve/chequer-solve.h"
#include "model/chequer-examples.h"

static ChequerBoard *
create (const char *title)
{
  for (int i = 0; i < CHEQUER_N_EXAMPLES; i++)
    if (g_str_equal (chequer_example_get_title (i), title))
      return chequer_example_create (i);
  g_assert_not_reached ();
}

static ChequerPlan *
solve (const ChequerBoard *board)
{
  ChequerPlan *plan = chequer_solve (board, NULL, NULL);

  test_assert_plan_works (plan, board);
  g_assert_true (chequer_plan_is_optimal (plan));
  return plan;
}

static void
test_hallway (void)
{
  g_autoptr (ChequerBoard) board = create ("Hallway");
  g_autoptr (ChequerPlan) plan = solve (board);

  g_assert_true (chequer_goal_is_default (&board->goal));
  g_assert_cmpint (plan->cost, ==, 7);
}

static void
test_shuffled (void)
{
  g_autoptr (ChequerBoard) board = create ("Shuffled");
  g_autoptr (ChequerPlan) plan = solve (board);

  g_assert_cmpint (board->goal.moves, ==, CHEQUER_MOVES_SWAP);
  g_assert_cmpint (plan->cost, >, 1);
}

static void
test_shuffled_and_stained (void)
{
  g_autoptr (ChequerBoard) board = create ("Shuffled and Stained");
  g_autoptr (ChequerPlan) plan = solve (board);

  g_assert_cmpint (plan->n_repaints, ==, 3);
  g_assert_cmpuint (plan->swaps->len, >, 1);
}

static void
test_room (void)
{
  g_autoptr (ChequerBoard) board = create ("L-Shaped Room");
  g_autoptr (ChequerPlan) plan = solve (board);

  g_assert_cmpint (chequer_board_get (board, 0, board->columns - 1), ==, CHEQUER_HOLE);
  g_assert_true (chequer_board_has_locks (board));
  g_assert_cmpint (plan->cost, ==, 4);
}

static void
test_bead_chart (void)
{
  g_autoptr (ChequerBoard) board = create ("Bead Chart");
  g_autoptr (ChequerPlan) plan = solve (board);
  int rows, columns;

  g_assert_cmpint (board->goal.pattern, ==, CHEQUER_PATTERN_AUTO);
  g_assert_true (chequer_plan_get_repeat_size (plan, &rows, &columns));
  g_assert_true (rows == 4 && columns == 6);
  g_assert_cmpint (plan->cost, ==, 2);
}

static void
test_floor (void)
{
  g_autoptr (ChequerBoard) board = create ("Tiled Floor");
  g_autoptr (ChequerPlan) plan = solve (board);

  g_assert_cmpint (plan->cost, ==, 8);
  g_assert_cmpint (plan->n_moved, ==, 5);
  g_assert_cmpint (plan->n_bought, ==, 3);
}

static void
test_quilt (void)
{
  g_autoptr (ChequerBoard) board = create ("Quilt");
  g_autoptr (ChequerPlan) plan = solve (board);
  guint32 counts[256];

  chequer_board_count_cells (board, counts);
  for (int color = 0; color < board->palette.n_colors; color++)
    g_assert_true (counts[color] == 0 || counts[color] == 12);
  g_assert_cmpint (plan->cost, >, 4);
  g_assert_cmpint (plan->n_moved, ==, plan->cost);
}

/* In Topcoder's, A leads on both the light and the dark squares, which is that problem's trap. */
static void
test_contests (void)
{
  g_autoptr (ChequerBoard) topcoder = create ("Topcoder MulticolorChessboard");
  g_autoptr (ChequerBoard) leetcode = create ("LeetCode 782, Transform to Chessboard");
  g_autoptr (ChequerPlan) repaints = solve (topcoder);
  g_autoptr (ChequerPlan) swaps = solve (leetcode);

  g_assert_cmpint (repaints->cost, ==, 12);
  g_assert_cmpuint (swaps->swaps->len, ==, 2);
  g_assert_cmpstr (leetcode->palette.colors[1].label, ==, "1");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/examples/hallway", test_hallway);
  g_test_add_func ("/examples/shuffled", test_shuffled);
  g_test_add_func ("/examples/shuffled-and-stained", test_shuffled_and_stained);
  g_test_add_func ("/examples/l-shaped-room", test_room);
  g_test_add_func ("/examples/bead-chart", test_bead_chart);
  g_test_add_func ("/examples/tiled-floor", test_floor);
  g_test_add_func ("/examples/quilt", test_quilt);
  g_test_add_func ("/examples/contests", test_contests);
  return run_tests ();
}
