#include "config.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-solve.h"
#include "support/boards.h"

#include <string.h>

static void
assert_unsupported (const ChequerBoard *board, const char *word)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (chequer_solve (board, NULL, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_UNSUPPORTED);
  g_assert_nonnull (strstr (error->message, word));
}

/* The check names the choice that does not fit, and the board is solved without it. */
static void
assert_unheeded (const ChequerBoard *board, const char *word)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);

  g_assert_false (chequer_goal_check (&board->goal, &error));
  g_assert_nonnull (strstr (error->message, word));
  g_assert_true (chequer_goal_check (&plan->goal, NULL));
  g_assert_cmpint (plan->goal.moves, ==, board->goal.moves);
}

/* Swaps, both and the best part in turn. */
static void
test_only_plain_chessboards (void)
{
  for (ChequerMoves moves = CHEQUER_MOVES_REPAINT; moves <= CHEQUER_MOVES_BOTH; moves++)
    {
      g_autoptr (ChequerBoard) board = test_board_new ("ABA/BAB");

      board->goal.moves = moves;
      board->goal.part_rows = board->goal.part_columns = moves == CHEQUER_MOVES_REPAINT ? 2 : 0;
      chequer_board_set_locked (board, 1, 2, TRUE);
      assert_unsupported (board, "locked");
      chequer_board_set (board, 1, 2, CHEQUER_HOLE);
      assert_unsupported (board, "holes");
      chequer_board_set (board, 1, 2, 1);
      g_assert_true (chequer_solve_check (board, NULL));

      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_GINGHAM);
      assert_unheeded (board, "another pattern");
      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
      assert_unheeded (board, "another pattern");
    }
}

static void
test_part (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABA/BAB");

  board->goal.part_rows = 2;
  board->goal.part_columns = 4;
  assert_unsupported (board, "larger than the board");
  board->goal.part_columns = 3;
  board->goal.moves = CHEQUER_MOVES_BOTH;
  assert_unheeded (board, "only be found for repaints");
}

static void
test_stock (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABA/BAB");

  board->goal.stock_only = TRUE;
  board->palette.colors[0].in_stock = TRUE;
  assert_unsupported (board, "needs 2 colors, but the stock has 1");

  board->palette.colors[1].in_stock = TRUE;
  board->goal.moves = CHEQUER_MOVES_BOTH;
  g_assert_true (chequer_solve_check (board, NULL));
  board->goal.moves = CHEQUER_MOVES_SWAP;
  assert_unheeded (board, "no paint");
}

static void
test_names (void)
{
  ChequerPattern pattern;
  ChequerMoves moves;

  for (int i = 0; i < CHEQUER_N_PRESETS; i++)
    {
      ChequerGoal preset, own;

      g_assert_true (chequer_pattern_parse (chequer_pattern_get_name (i), &pattern));
      chequer_goal_init (&preset);
      chequer_goal_init (&own);
      chequer_goal_set_pattern (&preset, pattern);
      chequer_goal_set_tile (&own, &preset.tile);
      g_assert_cmpint (own.pattern, ==, i);
    }
  g_assert_false (chequer_pattern_parse ("custom", &pattern));
  g_assert_false (chequer_moves_parse ("swaps", &moves));
  g_assert_true (chequer_moves_parse ("both", &moves));
  g_assert_cmpint (moves, ==, CHEQUER_MOVES_BOTH);
}

static void
assert_tile_refused (const char *text, ChequerError code)
{
  g_autoptr (GError) error = NULL;
  ChequerTile tile;

  g_assert_false (chequer_tile_parse (&tile, text, FALSE, &error));
  g_assert_error (error, CHEQUER_ERROR, (int) code);
}

static void
test_tiles (void)
{
  g_autofree char *too_wide = g_strnfill (CHEQUER_MAX_TILE_SIDE + 1, 'A');
  g_autofree char *text = NULL;
  ChequerTile tile;

  g_assert_true (chequer_tile_parse (&tile, " x . é\n\n. X É/", FALSE, NULL));
  text = chequer_tile_to_string (&tile);
  g_assert_cmpstr (text, ==, "ABC/BAC");
  g_assert_true (chequer_tile_parse (&tile, too_wide + 1, FALSE, NULL));

  assert_tile_refused (" / ", CHEQUER_ERROR_INVALID);
  assert_tile_refused ("AB/A", CHEQUER_ERROR_INVALID);
  assert_tile_refused (too_wide, CHEQUER_ERROR_LIMIT);
  assert_tile_refused ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0", CHEQUER_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/goal/unsupported/only-plain-chessboards", test_only_plain_chessboards);
  g_test_add_func ("/goal/unsupported/part", test_part);
  g_test_add_func ("/goal/unsupported/stock", test_stock);
  g_test_add_func ("/goal/names", test_names);
  g_test_add_func ("/goal/tiles", test_tiles);
  return g_test_run ();
}
