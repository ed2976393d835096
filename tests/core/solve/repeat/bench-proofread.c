#include "core/solve/chequer-solve.h"
#include "samples.h"
#include "support/bench.h"

typedef struct
{
  ChequerBoard *board;
  gint64 cost;
} Chart;

static void
proofread (gpointer data)
{
  const Chart *chart = data;
  g_autoptr (ChequerPlan) plan = chequer_solve (chart->board, NULL, NULL);

  g_assert_cmpint (plan->cost, ==, chart->cost);
}

/* Takes over @board, and plants @n_flaws in it; -1 if it has no rule to break. */
static void
report (const char *what, ChequerBoard *board, int n_flaws, double goal)
{
  g_autofree char *title =
      g_strdup_printf ("Proofreading %s of %d x %d, in seconds", what, board->rows, board->columns);

  for (int i = 0; i < n_flaws; i++)
    chequer_board_set (board, 17 * i + 3, 11 * i + 2,
                       !chequer_board_get (board, 17 * i + 3, 11 * i + 2));
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
  bench_report (title, bench_measure (proofread, &(Chart){ board, n_flaws }, 3), goal);
  chequer_board_free (board);
}

static void
report_size (int side, double goal)
{
  const ChequerRect area = { 0, 0, side, side };
  const ChequerRule mirrors[] = { chequer_rule_centered (CHEQUER_RULE_LEFT_RIGHT, area),
                                  chequer_rule_centered (CHEQUER_RULE_TOP_BOTTOM, area) };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) tile = sample_ruled (
      rand, 24, 24,
      (ChequerRule[]){
          chequer_rule_centered (CHEQUER_RULE_LEFT_RIGHT, (ChequerRect){ 0, 0, 24, 24 }),
          chequer_rule_centered (CHEQUER_RULE_TOP_BOTTOM, (ChequerRect){ 0, 0, 24, 24 }) },
      2);

  report ("a symmetric repeat", sample_tiled (tile, side, side), 5, goal);
  report ("two mirrors", sample_ruled (rand, side, side, mirrors, 2), 5, goal);
  report ("bands", sample_banded (rand, side, side, (int[]){ 7, 12, 5, 9, 22, 0 }), 5, goal);
  report ("noise", test_board_new_random (rand, side, side, 2), -1, goal);
}

int
main (void)
{
  report_size (200, 0.05);
  report_size (1000, 1);
  return bench_get_status ();
}
