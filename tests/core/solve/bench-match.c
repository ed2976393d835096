/* Seeking a pattern on a large board. The goal is a time that a user would wait. */

#include "core/chequer-reshape.h"
#include "core/solve/chequer-solve.h"
#include "support/bench.h"
#include "support/boards.h"

#define BOARD_SIDE 1000
#define PATTERN_SIDE 100
#define N_COLORS 6

static void
seek (gpointer board)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);

  g_assert_cmpint (plan->cost, ==, 1);
}

/* The pattern has a mistake and is turned, so that every turn has to be tried. */
static void
measure (const char *what, gboolean by_label)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, BOARD_SIDE, BOARD_SIDE, N_COLORS);
  g_autoptr (ChequerBoard) pattern = chequer_board_copy (board);

  chequer_board_crop (pattern, (ChequerRect){ 612, 345, PATTERN_SIDE, PATTERN_SIDE });
  chequer_board_set (pattern, 5, 5, (chequer_board_get (pattern, 5, 5) + 1) % N_COLORS);
  chequer_board_rotate (pattern, TRUE, NULL, NULL);
  for (int color = 0; color < N_COLORS && !by_label; color++)
    pattern->palette.colors[color].label[0] = (char) ('P' + color);
  chequer_board_set_pattern (board, pattern);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
  bench_report (what, bench_measure (seek, board, 3), 2);
}

int
main (void)
{
  measure ("Seeking 100 x 100 in 1000 x 1000 by label, s", TRUE);
  measure ("The same with colors to be paired, s", FALSE);
  return bench_get_status ();
}
