#include "core/chequer-history.h"
#include "core/chequer-reshape.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-match.h"
#include "core/solve/chequer-solve.h"
#include "support/boards.h"

#include <string.h>

#define N_COLORS 3

static void
set_match (ChequerBoard *board, const ChequerBoard *pattern)
{
  chequer_board_set_pattern (board, pattern);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
}

static ChequerBoard *
make_match (const char *rows, const char *pattern_rows)
{
  ChequerBoard *board = test_board_new (rows);
  g_autoptr (ChequerBoard) pattern = test_board_new (pattern_rows);

  set_match (board, pattern);
  return board;
}

static void
assert_becomes (const ChequerBoard *board, const char *finished_rows, int n_to_do)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  g_autoptr (ChequerBoard) finished = chequer_plan_copy_finished (plan, board);

  test_assert_plan_works (plan, board);
  test_assert_board (finished, finished_rows);
  g_assert_cmpint (plan->n_to_do, ==, n_to_do);
}

static void
assert_reports (const ChequerBoard *board, const char *words)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  g_autofree char *report = chequer_explain_report (plan, board, CHEQUER_NUMBERING_DEFAULT);

  g_assert_cmpstr (report, ==, words);
}

/* Gives the colors the labels from P on, which no pattern here has. */
static void
relabel (ChequerBoard *board)
{
  for (int color = 0; color < board->palette.n_colors; color++)
    board->palette.colors[color].label[0] = (char) ('P' + color);
}

static ChequerBoard *
turn_board (const ChequerBoard *board, int n_quarters, gboolean mirrored)
{
  ChequerBoard *turned = chequer_board_copy (board);

  for (int i = 0; i < n_quarters; i++)
    chequer_board_rotate (turned, TRUE, NULL, NULL);
  if (mirrored)
    chequer_board_mirror (turned, CHEQUER_AXIS_COLUMN);
  return turned;
}

/* The most cells that agree over every place and, unless colors go by label, every pairing. */
static int
count_most_agreeing (const ChequerBoard *board, const ChequerBoard *pattern, gboolean by_label)
{
  static const int pairings[][N_COLORS] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
                                            { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  const ChequerRect range = chequer_rect_spanning (
      (ChequerCell){ 0, 0 },
      (ChequerCell){ board->rows - pattern->rows, board->columns - pattern->columns });
  int most = 0;

  for (int pairing = 0; pairing < (by_label ? 1 : (int) G_N_ELEMENTS (pairings)); pairing++)
    for (int place = 0; place < range.rows * range.columns; place++)
      {
        int n_agreeing = 0;

        for (int i = 0; i < pattern->rows * pattern->columns; i++)
          {
            ChequerCell own = { i / pattern->columns, i % pattern->columns };
            ChequerCell cell = { range.row + place / range.columns + own.row,
                                 range.column + place % range.columns + own.column };

            n_agreeing += chequer_rect_contains (chequer_board_get_bounds (board), cell) &&
                          chequer_board_get (board, cell.row, cell.column) ==
                              pairings[pairing][chequer_board_get (pattern, own.row, own.column)];
          }
        most = MAX (most, n_agreeing);
      }
  return most;
}

static ChequerBoard *
make_random (GRand *rand)
{
  int rows = g_rand_int_range (rand, 1, 7);

  return test_board_new_random (rand, rows, g_rand_int_range (rand, 1, 7), N_COLORS);
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 400; round++)
    {
      g_autoptr (ChequerBoard) board = make_random (rand);
      g_autoptr (ChequerBoard) pattern = make_random (rand);
      g_autoptr (ChequerPlan) plan = NULL;
      const gboolean by_label = round % 2;
      int upright = count_most_agreeing (board, pattern, by_label), most = upright;
      int cost =
          MIN (board->rows, pattern->rows) * MIN (board->columns, pattern->columns) - upright;
      const int upright_cost = cost;
      ChequerRect shared;

      for (int turn = 1; turn < CHEQUER_N_TURNS && upright_cost > 0; turn++)
        {
          g_autoptr (ChequerBoard) turned = turn_board (pattern, turn % 4, turn / 4);
          int n_agreeing = count_most_agreeing (board, turned, by_label);

          cost =
              MIN (board->rows, turned->rows) * MIN (board->columns, turned->columns) - n_agreeing;
          most = 2 * cost <= upright_cost ? MAX (most, n_agreeing) : most;
        }

      if (!by_label)
        relabel (board);
      set_match (board, pattern);
      board->goal.moves = round % 3 == 0 ? CHEQUER_MOVES_REARRANGE : CHEQUER_MOVES_REPAINT;
      plan = chequer_solve (board, NULL, NULL);
      shared =
          chequer_rect_intersect (plan->match.placement.rect, chequer_board_get_bounds (board));
      g_assert_cmpint (shared.rows * shared.columns - plan->cost, ==, most);
      g_assert_cmpint (plan->n_to_do, ==,
                       pattern->rows * pattern->columns - shared.rows * shared.columns);
      test_assert_plan_works (plan, board);
    }
}

/* Too many places to judge each, so they are sampled. The motif is sparse, to be easily missed. */
static void
test_sampled_places (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (ChequerBoard) large = test_board_new_random (rand, 260, 300, N_COLORS);
      g_autoptr (ChequerBoard) small = NULL;
      g_autoptr (ChequerBoard) turned = NULL;
      g_autoptr (ChequerPlan) plan = NULL;
      ChequerBoard *board;

      for (int i = 0; i < large->rows * large->columns; i++)
        if (g_rand_int_range (rand, 0, 50) > 0)
          chequer_board_set (large, i / large->columns, i % large->columns, 0);
      small = chequer_board_copy (large);
      chequer_board_crop (small, (ChequerRect){ 101, 77, 50, 60 });
      chequer_board_set (small, 7, 9, (chequer_board_get (small, 7, 9) + 1) % N_COLORS);
      turned = turn_board (small, round % 3, round == 2);

      board = round < 3 ? large : turned;
      if (round % 2 == 1)
        relabel (board);
      set_match (board, round < 3 ? turned : large);
      plan = chequer_solve (board, NULL, NULL);
      g_assert_cmpint (plan->cost, ==, 1);
      test_assert_plan_works (plan, board);
    }
}

static void
test_holes_and_missing_colors (void)
{
  g_autoptr (ChequerBoard) board = make_match ("AB_/BBA", "ABA/C_A/AAA");

  assert_becomes (board, "AB_/CBA", 4);
  assert_reports (
      board, "1 mistake; 4 cells still to do\nThe pattern’s top left cell lies on row 1, column 1");

  board->pattern_placement =
      chequer_placement_new (3, 3, CHEQUER_TURN_NONE, (ChequerCell){ -2, 1 });
  assert_becomes (board, "AA_/BBA", 7);
}

static void
test_pairing (void)
{
  g_autoptr (ChequerBoard) board = make_match ("XXY/XYY/XXX", "AAB/ABB/ABA");

  assert_becomes (board, "XXY/XYY/XYX", 0);
  assert_reports (board, "The pattern’s colors are paired with the board’s: A as X, B as Y");

  board->pattern_placement.rect = chequer_board_get_bounds (board);
  chequer_board_pair_colors (board, (guint8[]){ 1, 0 });
  assert_becomes (board, "YYX/YXX/YXY", 0);
  g_assert_cmpstr (chequer_palette_get_title (&board->pattern->palette, 0), ==, "A");
}

static void
test_obstacles (void)
{
  g_autoptr (ChequerBoard) board = make_match ("AAB/ABB/AAA", "AAB/ABB/ABA");
  g_autoptr (ChequerPlan) locked = NULL;
  g_autoptr (ChequerPlan) short_plan = NULL;
  g_autoptr (GError) error = NULL;

  board->pattern_placement.rect = chequer_board_get_bounds (board);
  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  board->goal.buy = FALSE;
  short_plan = chequer_solve (board, NULL, NULL);
  g_assert_cmpint (short_plan->obstacle, ==, CHEQUER_OBSTACLE_SHORT);

  chequer_board_set_locked (board, 2, 1, TRUE);
  locked = chequer_solve (board, NULL, NULL);
  g_assert_cmpint (locked->obstacle, ==, CHEQUER_OBSTACLE_LOCKED_MISTAKE);
  g_assert_cmpint (g_array_index (locked->witness, ChequerCell, 0).row, ==, 2);

  board->goal.area = (ChequerRect){ 0, 0, 2, 3 };
  assert_becomes (board, "AAB/ABB/AAA", 0);

  chequer_board_set_pattern (board, NULL);
  g_assert_null (chequer_solve (board, NULL, &error));
  g_assert_nonnull (strstr (error->message, "no pattern"));
}

static void
test_cancelled (void)
{
  g_autoptr (ChequerBoard) board = make_match ("AB", "BA");
  g_autoptr (GError) error = NULL;
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  g_assert_null (chequer_solve (board, &(ChequerSearch){ .progress = &progress }, &error));
  g_assert_nonnull (error);
}

/* Every cell has a color of its own, so each shows where it came from. */
static void
assert_in_step (const ChequerBoard *board, ChequerPlacement placement)
{
  const ChequerRect shared =
      chequer_rect_intersect (placement.rect, chequer_board_get_bounds (board));

  g_assert_false (chequer_rect_is_empty (shared));
  for (int i = 0; i < shared.rows * shared.columns; i++)
    {
      ChequerCell cell = { shared.row + i / shared.columns, shared.column + i % shared.columns };
      ChequerCell own = chequer_placement_find (placement, cell);
      guint8 color = chequer_board_get (board, cell.row, cell.column);

      if (color != CHEQUER_HOLE)
        g_assert_cmpint (color, ==, chequer_board_get (board->pattern, own.row, own.column));
      if (color != CHEQUER_HOLE)
        g_assert_cmpint (chequer_photo_is_in_doubt (board->photo, cell), ==, color == 6);
    }
}

static void
test_edits_keep_step (void)
{
  static const ChequerEdit edits[] = {
    { CHEQUER_EDIT_ROTATE_RIGHT },
    { CHEQUER_EDIT_INSERT_LINES, .rect = { 0, 0, 2, 1 }, .axis = CHEQUER_AXIS_ROW,
      .color = CHEQUER_HOLE },
    { CHEQUER_EDIT_MIRROR, .axis = CHEQUER_AXIS_COLUMN },
    { CHEQUER_EDIT_ROTATE_RIGHT },
    { CHEQUER_EDIT_RESIZE, .rect = { 0, 0, 5, 7 }, .color = CHEQUER_HOLE },
    { CHEQUER_EDIT_DELETE_LINES, .rect = { 0, 0, 1, 1 }, .axis = CHEQUER_AXIS_COLUMN },
    { CHEQUER_EDIT_ROTATE_LEFT },
    { CHEQUER_EDIT_MIRROR, .axis = CHEQUER_AXIS_ROW },
  };
  g_autoptr (ChequerBoard) board = make_match ("ABCD/EFGH/IJKL", "ABCD/EFGH/IJKL");
  g_autoptr (ChequerHistory) history = chequer_history_new (1 << 20);
  ChequerBoard *split;
  ChequerDelta delta;

  board->photo = g_new0 (ChequerPhoto, 1);
  board->photo->placement.rect = board->pattern_placement.rect = chequer_board_get_bounds (board);
  chequer_photo_set_in_doubt (board->photo, (ChequerCell){ 1, 2 });
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_assert_true (chequer_edit_apply (&edits[i], board, NULL, NULL, NULL));
      assert_in_step (board, board->pattern_placement);
      assert_in_step (board, board->photo->placement);
    }

  split = chequer_board_copy (board);
  chequer_board_splice (split, CHEQUER_AXIS_ROW, 1, 0, 1, 0, NULL);
  chequer_history_replace (history, board, split, &delta);
  g_assert_null (board->photo);
  g_assert_true (chequer_rect_is_empty (board->pattern_placement.rect));

  chequer_history_undo (history, board, &delta);
  assert_in_step (board, board->pattern_placement);
  assert_in_step (board, board->photo->placement);
}

static void
test_names_of_turns (void)
{
  g_autoptr (ChequerBoard) right = make_match ("DA/EB/FC", "ABC/DEF");
  g_autoptr (ChequerBoard) transposed = make_match ("AD/BE/CF", "ABC/DEF");

  assert_reports (right, "The pattern is turned a quarter to the right");
  assert_reports (transposed,
                  "The pattern is turned a quarter to the right, and mirrored left to right");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/against-brute-force", test_against_brute_force);
  g_test_add_func ("/match/sampled-places", test_sampled_places);
  g_test_add_func ("/match/holes-and-missing-colors", test_holes_and_missing_colors);
  g_test_add_func ("/match/pairing", test_pairing);
  g_test_add_func ("/match/obstacles", test_obstacles);
  g_test_add_func ("/match/cancelled", test_cancelled);
  g_test_add_func ("/match/edits-keep-step", test_edits_keep_step);
  g_test_add_func ("/match/names-of-turns", test_names_of_turns);
  return g_test_run ();
}
