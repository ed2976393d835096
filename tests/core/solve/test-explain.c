#include "config.h"

#include "core/chequer-steps.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-solve.h"
#include "support/boards.h"

/* @pattern is a glob. */
static void
assert_explains (const ChequerBoard *board, const char *cost, const char *pattern)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  g_autofree char *cost_text = chequer_explain_cost (plan);
  g_autofree char *text = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);

  g_assert_cmpstr (cost_text, ==, cost);
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
assert_explains_rows (const char *rows, ChequerMoves moves, const char *cost, const char *pattern)
{
  g_autoptr (ChequerBoard) board = test_board_new (rows);

  board->goal.moves = moves;
  assert_explains (board, cost, pattern);
}

static void
test_counts (void)
{
  assert_explains_rows ("ABA/BCB/ABA", CHEQUER_MOVES_REPAINT, "1 cell to repaint",
                        "9 cells, 8 can stay: 1 cell to repaint.\nThe even squares, like row 1, "
                        "column 1, hold 4 A, 1 C.\nThe odd squares hold 4 B.\nNo two colors"
                        "*A and B, which keep 4 and 4.");
  assert_explains_rows ("AAAA/BAAC/AACA", CHEQUER_MOVES_REPAINT, "5 cells to repaint",
                        "*hold 5 A, 1 B.\nA leads on both the even and the odd*keep 2 and 5*");
  assert_explains_rows ("A_A/_A_", CHEQUER_MOVES_REPAINT, "0 cells to repaint",
                        "3 cells, 3 can stay: 0 cells*hold 3 A.\n*hold no cells.\n*");
}

static void
test_numbers_as_labels (void)
{
  assert_explains_rows ("010/111", CHEQUER_MOVES_REPAINT, "1 cell to repaint",
                        "*hold 2 of color 0, 1 of color 1.*");
}

static void
test_numbering (void)
{
  static const ChequerNumbering knitters = { 1, CHEQUER_CORNER_BOTTOM_RIGHT };
  g_autoptr (ChequerBoard) board = test_board_new ("CBAB/BABA/CCCC");
  g_autoptr (ChequerBoard) lines = test_board_new ("10010/01101/10010");
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerPlan) swaps = NULL;
  g_autofree char *text = NULL;
  g_autofree char *step_text = NULL;
  g_autofree char *swaps_text = NULL;
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  board->goal.area = (ChequerRect){ 0, 0, 2, 3 };
  plan = chequer_solve (board, NULL, NULL);
  chequer_step_next (&step, plan, board);
  text = chequer_explain (plan, board, knitters);
  step_text = chequer_step_describe (&step, plan, knitters);
  g_assert_nonnull (strstr (text, "Only the cells from row 2, column 2 to row 3, column 4"));
  g_assert_cmpstr (step_text, ==, "Row 3, column 4: C to A");

  lines->goal.moves = CHEQUER_MOVES_SWAP;
  swaps = chequer_solve (lines, NULL, NULL);
  swaps_text = chequer_explain (swaps, lines, knitters);
  g_assert_nonnull (strstr (swaps_text, "Misplaced columns: 4, 5."));
}

static void
test_ties (void)
{
  assert_explains_rows ("AB/AB", CHEQUER_MOVES_REPAINT, "2 cells to repaint",
                        "*These choices tie: A with B; B with A.");
  assert_explains_rows ("AA/AA", CHEQUER_MOVES_REPAINT, "2 cells to repaint",
                        "*tie: A with any other color; any other color with A.");
  assert_explains_rows ("ABC/DEF/GHI", CHEQUER_MOVES_REPAINT, "7 cells to repaint",
                        "*tie: A with B; A with D; * and 8 more.");
}

static void
test_goals (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("CCCC/CABA/CBAB");

  board->goal.part_rows = board->goal.part_columns = 2;
  assert_explains (board, "0 cells to repaint",
                   "4 cells, 4 can stay*\nNo part of 2 × 2 * row 2, column 2.\n*");

  chequer_goal_init (&board->goal);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_ROWS);
  assert_explains (
      board, "5 cells to repaint",
      "12 cells, 7 can stay: 5 cells*become C hold 5 C, 2 B, 1 A.\n*become A hold 2 A, *");
}

static void
test_swaps (void)
{
  assert_explains_rows (
      "0110/0110/1001/1001", CHEQUER_MOVES_SWAP, "2 swaps",
      "4 lines are misplaced*: 2 swaps.\n*Misplaced rows: 2, 3. The opposite order would "
      "misplace 2.\nMisplaced columns: 3, 4.*");
  assert_explains_rows ("10/01", CHEQUER_MOVES_SWAP, "0 swaps",
                        "*No row is misplaced.\nNo column is misplaced.");
  assert_explains_rows ("01010/01010/10101/10102", CHEQUER_MOVES_BOTH, "2 moves",
                        "*= 1 + 1 × 1 = 2.\n*Misplaced rows: 2, 3.*ruled out*");
}

static void
test_unproved (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 40, 40, 2);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *cost = NULL;
  g_autofree char *text = NULL;

  board->goal.moves = CHEQUER_MOVES_BOTH;
  plan = chequer_solve (board, &(ChequerSearch){ .time_limit = 0 }, NULL);
  cost = chequer_explain_cost (plan);
  text = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);
  expected = g_strdup_printf ("%d moves; at least %d are needed", (int) plan->cost,
                              (int) plan->lower_bound);
  g_assert_cmpstr (cost, ==, expected);
  g_assert_true (g_str_has_suffix (text, "not yet that this one is the cheapest."));
}

static void
test_swap_obstacles (void)
{
  assert_explains_rows (
      "AB/BC", CHEQUER_MOVES_SWAP, "Impossible",
      "*third color (A at row 1, column 1; B at row 1, column 2; C at row 2, column 2)*");
  assert_explains_rows ("ABA/BAB/ABB", CHEQUER_MOVES_SWAP, "Impossible",
                        "*rows 1 and 3 cross columns 1 and 3*");
  assert_explains_rows ("AABA/BBAB", CHEQUER_MOVES_SWAP, "Impossible",
                        "Row 1 has the color A in 3 of its 4 cells*");
  assert_explains_rows ("AB/AB", CHEQUER_MOVES_SWAP, "Impossible",
                        "Column 1 has the color A in 2 of its 2 cells*");
}

static void
test_lock_obstacles (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABC/BBA");

  chequer_board_set_locked (board, 0, 1, TRUE);
  assert_explains (board, "3 cells to repaint", "*Only choices that keep every locked cell*");
  chequer_board_set_locked (board, 1, 1, TRUE);
  assert_explains (board, "Impossible",
                   "*cannot all keep*: B at row 1, column 2; B at row 2, column 2.");

  board->goal.stock_only = TRUE;
  board->palette.colors[0].in_stock = board->palette.colors[2].in_stock = TRUE;
  g_strlcpy (board->palette.colors[1].name, "Navy", sizeof board->palette.colors[1].name);
  assert_explains (board, "Impossible", "*not in stock: Navy at row 1, column 2.");
}

static void
test_no_repeat (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 40, 40, 5);

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
  assert_explains (board, "Nothing to check", "There is nothing to check it against*");
}

static void
test_numbering_from_zero (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AB/BB");
  g_autoptr (ChequerPlan) plan = NULL;
  g_autofree char *text = NULL;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  plan = chequer_solve (board, NULL, NULL);
  text = chequer_explain (plan, board, (ChequerNumbering){ 0 });
  g_assert_true (g_pattern_match_simple ("*rows 0 and 1 cross columns 0 and 1*", text));
}

static void
test_commonest_out_of_stock (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AAAA/BAAC/AACA");

  board->goal.stock_only = TRUE;
  board->palette.colors[1].in_stock = board->palette.colors[2].in_stock = TRUE;
  assert_explains (board, "9 cells to repaint", "*hold 5 A, 1 B.\nNo two colors*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explain/counts", test_counts);
  g_test_add_func ("/explain/ties", test_ties);
  g_test_add_func ("/explain/goals", test_goals);
  g_test_add_func ("/explain/swaps", test_swaps);
  g_test_add_func ("/explain/unproved", test_unproved);
  g_test_add_func ("/explain/obstacles/swaps", test_swap_obstacles);
  g_test_add_func ("/explain/obstacles/locks", test_lock_obstacles);
  g_test_add_func ("/explain/obstacles/no-repeat", test_no_repeat);
  g_test_add_func ("/explain/numbering-from-zero", test_numbering_from_zero);
  g_test_add_func ("/explain/commonest-out-of-stock", test_commonest_out_of_stock);
  g_test_add_func ("/explain/numbers-as-labels", test_numbers_as_labels);
  g_test_add_func ("/explain/numbering", test_numbering);
  return g_test_run ();
}
