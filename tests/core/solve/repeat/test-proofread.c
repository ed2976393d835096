#include "core/chequer-error.h"
#include "core/chequer-reshape.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-solve.h"
#include "samples.h"

#define STAR                                                                                       \
  "AAAABAAAA/ABAABAABA/AABABABAA/AAABBBAAA/BBBBABBBB/AAABBBAAA/AABABABAA/ABAABAABA/AAAABAAAA"

static void
flip (ChequerBoard *board, ChequerCell cell)
{
  chequer_board_set (board, cell.row, cell.column,
                     !chequer_board_get (board, cell.row, cell.column));
}

static ChequerPlan *
proofread (ChequerBoard *board)
{
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
  return chequer_solve (board, NULL, NULL);
}

/* Plants the @flaws in a copy. They must be all that is found, each by itself or as one of a tie,
 * and what is said of the chart must match the glob. */
static void
assert_finds (const ChequerBoard *chart, const ChequerCell *flaws, int n_flaws, const char *glob)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (chart);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autofree char *report = NULL;
  ChequerCell rivals[CHEQUER_MAX_TIE];

  for (int i = 0; i < n_flaws; i++)
    flip (board, flaws[i]);
  plan = proofread (board);
  g_assert_cmpint (plan->cost, ==, n_flaws);
  test_assert_plan_works (plan, board);
  for (const ChequerCell *flaw = flaws; flaw < flaws + n_flaws; flaw++)
    g_assert_true (chequer_plan_get_finished (plan, flaw->row, flaw->column) ==
                       chequer_board_get (chart, flaw->row, flaw->column) ||
                   chequer_plan_list_rivals (plan, board, *flaw, rivals) == 1);

  report = chequer_explain_report (plan, board, CHEQUER_NUMBERING_DEFAULT);
  if (!g_pattern_match_simple (glob, report))
    g_assert_cmpstr (report, ==, glob);
}

static void
assert_left_alone (ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = proofread (board);

  g_assert_cmpint (plan->cost, <=, 0);
}

static void
test_star (void)
{
  g_autoptr (ChequerBoard) star = test_board_new (STAR);
  const char *both = "Mirrored about column 5\nMirrored about row 5";

  assert_finds (star, NULL, 0, both);
  for (int i = 0; i < 81; i++)
    if (i != 40)
      assert_finds (star, &(ChequerCell){ i / 9, i % 9 }, 1, "*Mirrored about*");
}

static void
test_any_axis (void)
{
  static const struct
  {
    ChequerRule rule;
    const char *report;
  } examples[] = {
    { { CHEQUER_RULE_LEFT_RIGHT, { 0, 0, 20, 24 }, { 0, 20 } }, "Mirrored about column 11" },
    { { CHEQUER_RULE_LEFT_RIGHT, { 0, 0, 20, 24 }, { 0, 23 } },
      "Mirrored between columns 12 and 13" },
    { { CHEQUER_RULE_TOP_BOTTOM, { 0, 0, 20, 24 }, { 26, 0 } }, "Mirrored about row 14" },
    { { CHEQUER_RULE_HALF_TURN, { 0, 0, 20, 24 }, { 14, 29 } }, "The same after a half turn" },

    /* Cut off on one side, so that it does not wrap around. */
    { { CHEQUER_RULE_LEFT_RIGHT, { 0, 0, 20, 17 }, { 0, 16 } }, "Mirrored about column 9" },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (ChequerBoard) chart = sample_ruled (rand, 20, 24, &examples[i].rule, 1);

      assert_finds (chart, (ChequerCell[]){ { 1, 2 }, { 17, 13 } }, 2, examples[i].report);
    }
}

static void
test_bands (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 10; i++)
    {
      g_autoptr (ChequerBoard) chart = sample_banded (rand, 32, 70, (int[]){ 7, 12, 5, 9, 0 });
      g_autoptr (ChequerBoard) edged = sample_framed (chart, (int[]){ 0, 1, 0, 1 }, 0);
      const ChequerCell flaws[] = { { 0, 3 + i }, { 8, 60 - i }, { 20, 30 }, { 31, 5 * i + 2 } };

      assert_finds (chart, flaws, 4, "4 bands, with repeats of 7, 12, 5, 9");
      assert_finds (edged, flaws, 4, "4 bands*");
    }
}

/* A tile comes near to any bands, and must not take their other periods for noise. */
static void
test_upright_bands (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int i = 0; i < 10; i++)
    {
      g_autoptr (ChequerBoard) chart = sample_banded (rand, 24, 70, (int[]){ 7, 12, 5, 0 });

      chequer_board_rotate (chart, FALSE, NULL, NULL);
      assert_finds (chart, NULL, 0, "3 bands, with repeats of 7, 12, 5");
      assert_finds (chart, (ChequerCell[]){ { 3 + i, 0 }, { 40, 20 - i } }, 2, "3 bands*");
    }
}

static void
test_diagonals (void)
{
  const ChequerRect area = { 0, 0, 20, 20 };
  const ChequerRule falling = chequer_rule_centered (CHEQUER_RULE_FALLING_DIAGONAL, area);
  const ChequerRule rising = chequer_rule_centered (CHEQUER_RULE_RISING_DIAGONAL, area);
  const ChequerCell flaws[] = { { 1, 7 }, { 15, 12 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (ChequerBoard) first = sample_ruled (rand, 20, 20, &falling, 1);
  g_autoptr (ChequerBoard) second = sample_ruled (rand, 20, 20, &rising, 1);

  assert_finds (first, flaws, 2, "Mirrored about the diagonal from the top left");
  assert_finds (second, flaws, 2, "Mirrored about the diagonal from the top right");
}

/* Some mirror runs between any two cells of a row, and would vouch for both. */
static void
test_plain_stripes (void)
{
  g_autoptr (ChequerBoard) tile = test_board_new ("A/A/B/A/B/B/B/A/A/A/A/B/A/B/B/B/A/B");
  g_autoptr (ChequerBoard) chart = sample_tiled (tile, 18, 24);

  assert_finds (chart, (ChequerCell[]){ { 9, 1 }, { 9, 14 } }, 2, "Found a repeat of 18 × 1");
}

/* A narrow band above a wide one is no border, and its mistakes count. */
static void
test_band_is_no_border (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 4, 6, 2);
  g_autoptr (ChequerBoard) band = sample_banded (rand, 5, 60, (int[]){ 7, 0 });
  g_autoptr (ChequerBoard) chart = sample_tiled (tile, 45, 60);

  for (int row = 0; row < band->rows; row++)
    memcpy (chequer_board_edit_row (chart, row), chequer_board_row (band, row), band->columns);
  assert_finds (chart, (ChequerCell[]){ { 2, 20 }, { 30, 31 } }, 2,
                "2 bands, with repeats of 7, 6");
}

static void
test_tiles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 5, 7, 2);
  g_autoptr (ChequerBoard) chart = sample_tiled (tile, 50, 56);
  g_autoptr (ChequerBoard) framed = sample_framed (chart, (int[]){ 2, 2, 2, 2 }, 3);
  g_autoptr (ChequerBoard) twice = sample_tiled (tile, 5, 14);
  g_autoptr (ChequerPlan) plan = NULL;
  ChequerCell wrong_row[12];
  gint64 n_spoiled;

  for (int i = 0; i < 12; i++)
    wrong_row[i] = (ChequerCell){ 20, 10 + i };
  assert_finds (chart, wrong_row, 12, "Found a repeat of 5 × 7");
  assert_finds (framed, wrong_row, 1, "Found a repeat of 5 × 7\nA border around 50 × 56*");
  assert_finds (twice, &(ChequerCell){ 2, 3 }, 1, "Found a repeat of 5 × 7");

  n_spoiled = sample_spoil (rand, chart, 0.05);
  plan = proofread (chart);
  g_assert_cmpint (plan->cost, ==, n_spoiled);
  g_assert_cmpint (plan->n_roles, ==, 2);
}

static void
test_small_repeats (void)
{
  g_autoptr (ChequerBoard) checks = test_board_new ("ABAB/BABA/ABAB/BABA");
  g_autoptr (ChequerBoard) string = test_board_new ("ABCABCABCABCABC");
  g_autoptr (ChequerBoard) least = test_board_new ("ABA/BAB/ABA");

  assert_finds (checks, &(ChequerCell){ 2, 2 }, 1, "Found a repeat of 2 × 2");
  assert_finds (string, &(ChequerCell){ 0, 7 }, 1, "Found a repeat of 1 × 3");
  assert_finds (least, NULL, 0, "Found a repeat of 2 × 2");
}

static void
test_designs_are_no_mistakes (void)
{
  const ChequerRect area = { 0, 0, 30, 31 };
  const ChequerRule mirrors[] = { chequer_rule_centered (CHEQUER_RULE_LEFT_RIGHT, area),
                                  chequer_rule_centered (CHEQUER_RULE_TOP_BOTTOM, area) };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (ChequerBoard) signed_chart = sample_ruled (rand, 30, 31, mirrors, 1);
  g_autoptr (ChequerBoard) face = sample_ruled (rand, 30, 31, mirrors, 2);
  g_autoptr (ChequerBoard) checks = test_board_new ("AB/BA");
  g_autoptr (ChequerBoard) motif = sample_tiled (checks, 24, 24);
  g_autoptr (ChequerBoard) dots = test_board_new_random (rand, 40, 40, 2);
  g_autoptr (ChequerBoard) letter =
      test_board_new ("AABBB/ABBAB/ABBAA/BBBBA/ABBAA/ABBAA/ABBAA/ABBAA/ABBAA/ABBAA");

  /* Initials in one corner, and a shape on a checked ground. */
  for (int i = 0; i < 9; i++)
    flip (signed_chart, (ChequerCell){ 25 + i / 3, 2 + i % 3 });
  for (int i = 0; i < 100; i++)
    chequer_board_set (motif, 3 + i / 10, 5 + i % 10 + i / 20, 1);
  sample_flood (rand, dots, 0.9);
  assert_left_alone (signed_chart);
  assert_left_alone (motif);
  assert_left_alone (dots);
  assert_left_alone (letter);

  /* Two eyes break one mirror, but they keep the other, so they are meant. */
  flip (face, (ChequerCell){ 8, 10 });
  flip (face, (ChequerCell){ 8, 20 });
  assert_finds (face, &(ChequerCell){ 20, 4 }, 1, "Mirrored about column 16");
}

static void
test_noise (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, 12 + i, 50 - i, 2 + i % 4);
      g_autoptr (ChequerPlan) plan = proofread (board);

      g_assert_cmpint (plan->obstacle, ==, CHEQUER_OBSTACLE_NO_REPEAT);
    }
}

static void
test_holes_locks_and_area (void)
{
  g_autoptr (ChequerBoard) star = test_board_new (STAR);
  g_autoptr (ChequerBoard) board = sample_framed (star, (int[]){ 3, 1, 0, 6 }, 2);
  g_autoptr (ChequerPlan) locked = NULL;
  g_autoptr (ChequerPlan) torn = NULL;

  board->goal.area = (ChequerRect){ 3, 1, 9, 9 };
  chequer_board_set (board, 3, 1, CHEQUER_HOLE);
  assert_finds (board, &(ChequerCell){ 4, 3 }, 1, "Mirrored about column 6\nMirrored about row 8");

  flip (board, (ChequerCell){ 4, 3 });
  chequer_board_set_locked (board, 4, 3, TRUE);
  locked = proofread (board);
  g_assert_cmpint (locked->cost, ==, 3);
  chequer_board_set_locked (board, 4, 7, TRUE);
  torn = proofread (board);
  g_assert_cmpint (torn->obstacle, ==, CHEQUER_OBSTACLE_LOCKS);
}

static void
test_cancelled (void)
{
  g_autoptr (ChequerBoard) board = test_board_new (STAR);
  g_autoptr (GError) error = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
  g_assert_null (chequer_solve (board, &(ChequerSearch){ &(ChequerProgress){ TRUE } }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proofread/star", test_star);
  g_test_add_func ("/proofread/any-axis", test_any_axis);
  g_test_add_func ("/proofread/bands", test_bands);
  g_test_add_func ("/proofread/upright-bands", test_upright_bands);
  g_test_add_func ("/proofread/diagonals", test_diagonals);
  g_test_add_func ("/proofread/plain-stripes", test_plain_stripes);
  g_test_add_func ("/proofread/band-is-no-border", test_band_is_no_border);
  g_test_add_func ("/proofread/tiles", test_tiles);
  g_test_add_func ("/proofread/small-repeats", test_small_repeats);
  g_test_add_func ("/proofread/designs-are-no-mistakes", test_designs_are_no_mistakes);
  g_test_add_func ("/proofread/noise", test_noise);
  g_test_add_func ("/proofread/holes-locks-and-area", test_holes_locks_and_area);
  g_test_add_func ("/proofread/cancelled", test_cancelled);
  return g_test_run ();
}
