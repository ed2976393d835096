#include "config.h"

#include "editing.h"

#include "core/chequer-reshape.h"
#include "core/solve/chequer-solve.h"
#include "support/bench.h"

#define N_CLICKS 5000
#define N_COLORS 6

typedef struct
{
  ChequerEditor *editor;
  GRand *rand;
} Clicking;

static void
click_about (gpointer data)
{
  Clicking *clicking = data;
  const ChequerBoard *board = clicking->editor->board;

  for (int i = 0; i < N_CLICKS; i++)
    {
      int row = g_rand_int_range (clicking->rand, 0, board->rows);
      int column = g_rand_int_range (clicking->rand, 0, board->columns);

      paint_cell (clicking->editor, row, column,
                  (chequer_board_get (board, row, column) + 1) % N_COLORS);
      g_assert_nonnull (chequer_editor_get_plan (clicking->editor));
    }
}

static double
time_clicks (int side, ChequerPattern pattern, ChequerMoves moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ChequerBoard *board = test_board_new_random (rand, side, side, N_COLORS);
  g_autoptr (ChequerEditor) editor = NULL;

  chequer_goal_set_pattern (&board->goal, pattern);
  board->goal.moves = moves;
  editor = chequer_editor_new (board);
  settle (editor);
  return bench_measure (click_about, &(Clicking){ editor, rand }, 9);
}

static void
compare_clicks (const char *what, ChequerPattern pattern, ChequerMoves moves)
{
  double small = time_clicks (8, pattern, moves);
  double large = time_clicks (4096, pattern, moves);

  bench_report (what, large / small, 2);
  bench_report ("  a click at 4096 x 4096, ms", 1000 * large / N_CLICKS, 1);
}

typedef struct
{
  ChequerBoard *board;
  ChequerPlan *plan;
} Solved;

/* The baseline: what any edit that touches every row must do for the sake of undo. */
static void
copy_rows (gpointer data)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (((Solved *) data)->board);

  for (int row = 0; row < board->rows; row++)
    chequer_board_edit_row (board, row);
}

static void
apply_plan (gpointer data)
{
  Solved *solved = data;
  g_autoptr (ChequerBoard) board = chequer_board_copy (solved->board);

  chequer_plan_apply (solved->plan, board);
}

static void
index_steps (gpointer data)
{
  Solved *solved = data;

  chequer_steps_prepare (solved->plan, solved->board, NULL, NULL);
  chequer_step_index_free (chequer_step_index_new (solved->plan, solved->board));
}

static void
crop (gpointer data)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (((Solved *) data)->board);

  chequer_board_crop (board, (ChequerRect){ 1, 1, board->rows - 1, board->columns - 1 });
}

static void
compare_passes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 8192, 8192, N_COLORS);
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  Solved solved = { board, plan };
  double copying = bench_measure (copy_rows, &solved, 5);

  bench_report ("Apply All at 8192 x 8192 / copying the cells",
                bench_measure (apply_plan, &solved, 5) / copying, 3);
  bench_report ("indexing its steps / copying the cells",
                bench_measure (index_steps, &solved, 5) / copying, 2);
  bench_report ("copying a selection of nearly all / copying the cells",
                bench_measure (crop, &solved, 5) / copying, 2);
}

int
main (void)
{
  compare_clicks ("from a painted cell to the new count, 4096 x 4096 / 8 x 8",
                  CHEQUER_PATTERN_CHESSBOARD, CHEQUER_MOVES_REPAINT);
  compare_clicks ("the same for houndstooth", CHEQUER_PATTERN_HOUNDSTOOTH, CHEQUER_MOVES_REPAINT);
  compare_clicks ("the same for houndstooth, by moving pieces", CHEQUER_PATTERN_HOUNDSTOOTH,
                  CHEQUER_MOVES_REARRANGE);
  compare_clicks ("the same for a mirror", CHEQUER_PATTERN_MIRROR_LEFT_RIGHT,
                  CHEQUER_MOVES_REPAINT);
  compare_clicks ("the same for both mirrors", CHEQUER_PATTERN_MIRROR_BOTH, CHEQUER_MOVES_REPAINT);
  compare_passes ();
  return bench_get_status ();
}
