#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-solve.h"
#include "samples.h"

#define N_COLORS 3

static ChequerPlan *
solve_for (ChequerBoard *board, ChequerPattern pattern)
{
  chequer_goal_set_pattern (&board->goal, pattern);
  return chequer_solve (board, NULL, NULL);
}

static gboolean
agree (guint8 a, guint8 b)
{
  return a == b || a == CHEQUER_HOLE || b == CHEQUER_HOLE;
}

static gboolean
is_symmetric (const ChequerBoard *board)
{
  ChequerRect area = chequer_board_get_goal_area (board);
  ChequerPattern pattern = board->goal.pattern;
  gboolean both = pattern == CHEQUER_PATTERN_MIRROR_BOTH;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      {
        guint8 color = chequer_board_get (board, row, column);
        int below = 2 * area.row + area.rows - 1 - row;
        int beside = 2 * area.column + area.columns - 1 - column;

        if (((both || pattern == CHEQUER_PATTERN_MIRROR_LEFT_RIGHT) &&
             !agree (color, chequer_board_get (board, row, beside))) ||
            ((both || pattern == CHEQUER_PATTERN_MIRROR_TOP_BOTTOM) &&
             !agree (color, chequer_board_get (board, below, column))) ||
            ((both || pattern == CHEQUER_PATTERN_HALF_TURN) &&
             !agree (color, chequer_board_get (board, below, beside))))
          return FALSE;
      }
  return TRUE;
}

/* Tries every color that is allowed in every cell from the @first on. -1 if nothing works. */
static int
brute_force (ChequerBoard *board, int first)
{
  ChequerCell cell = { first / board->columns, first % board->columns };
  guint8 own;
  int best = -1;

  if (cell.row == board->rows)
    return is_symmetric (board) ? 0 : -1;

  own = chequer_board_get (board, cell.row, cell.column);
  if (own == CHEQUER_HOLE || !chequer_rect_contains (chequer_board_get_goal_area (board), cell))
    return brute_force (board, first + 1);
  for (int color = 0; color < N_COLORS; color++)
    if ((color == own || !chequer_board_is_locked (board, cell.row, cell.column)) &&
        (!board->goal.stock_only || board->palette.colors[color].in_stock))
      {
        int rest;

        chequer_board_set (board, cell.row, cell.column, color);
        rest = brute_force (board, first + 1);
        if (rest >= 0 && (best < 0 || rest + (color != own) < best))
          best = rest + (color != own);
      }
  chequer_board_set (board, cell.row, cell.column, own);
  return best;
}

static ChequerCell
pick_cell (GRand *rand, const ChequerBoard *board)
{
  int i = g_rand_int_range (rand, 0, board->rows * board->columns);

  return (ChequerCell){ i / board->columns, i % board->columns };
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 240; i++)
    {
      int rows = 1 + i / 4 % 3;
      g_autoptr (ChequerBoard) board =
          test_board_new_random (rand, rows, g_rand_int_range (rand, 2, 9 / rows + 1), N_COLORS);
      g_autoptr (ChequerPlan) plan = NULL;

      for (int n = g_rand_int_range (rand, 0, 4); n > 0; n--)
        {
          ChequerCell cell = pick_cell (rand, board);

          if (n == 2)
            chequer_board_set (board, cell.row, cell.column, CHEQUER_HOLE);
          else
            chequer_board_set_locked (board, cell.row, cell.column, TRUE);
        }
      if (i % 5 == 0)
        sample_limit_stock (rand, board);
      if (i % 7 == 0)
        board->goal.area = (ChequerRect){ 0, 1, rows, board->columns - 1 };

      plan = solve_for (board, CHEQUER_PATTERN_MIRROR_LEFT_RIGHT + i % 4);
      g_assert_cmpint (plan->cost, ==, brute_force (board, 0));
      if (plan->cost < 0)
        continue;
      test_assert_plan_works (plan, board);
      chequer_plan_apply (plan, board);
      g_assert_true (is_symmetric (board));
    }
}

/* A plan that builds on the one before must be as good as a fresh one, and know its own counts. */
static void
test_strokes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int pattern = CHEQUER_PATTERN_MIRROR_LEFT_RIGHT; pattern <= CHEQUER_PATTERN_NONE; pattern++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, 9, 12, N_COLORS);
      g_autoptr (ChequerPlan) plan = NULL;

      board->goal.area = (ChequerRect){ 1, 0, 7, 11 };
      plan = solve_for (board, pattern);
      for (int i = 0; i < 200; i++)
        {
          g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (ChequerCellChange));
          g_autoptr (ChequerPlan) previous = plan;
          g_autoptr (ChequerPlan) fresh = NULL;
          ChequerEdit edit = { i % 9 == 0   ? CHEQUER_EDIT_LOCK
                               : i % 3 == 0 ? CHEQUER_EDIT_UNLOCK
                                            : CHEQUER_EDIT_PAINT };

          edit.from = pick_cell (rand, board);
          edit.to = i % 9 == 0 ? edit.from : pick_cell (rand, board);
          edit.color = i % 7 == 0 ? CHEQUER_HOLE : g_rand_int_range (rand, 0, N_COLORS);
          chequer_edit_apply (&edit, board, changes, NULL, NULL);
          plan = chequer_solve (board,
                                &(ChequerSearch){ .previous = previous,
                                                  .changes = (ChequerCellChange *) changes->data,
                                                  .n_changes = changes->len },
                                NULL);
          fresh = chequer_solve (board, NULL, NULL);
          g_assert_cmpint (plan->cost, ==, fresh->cost);
          if (plan->cost < 0)
            continue;
          test_assert_plan_works (plan, board);
          for (int color = 0; color < N_COLORS; color++)
            g_assert_cmpuint (plan->kept[color] + plan->lifted[color], ==,
                              fresh->kept[color] + fresh->lifted[color]);
        }
    }
}

static void
assert_mirrors_to (const char *rows, const char *finished)
{
  g_autoptr (ChequerBoard) board = test_board_new (rows);
  g_autoptr (ChequerPlan) plan = solve_for (board, CHEQUER_PATTERN_MIRROR_LEFT_RIGHT);

  chequer_plan_apply (plan, board);
  test_assert_board (board, finished);
}

static void
test_ties_follow_the_neighbors (void)
{
  assert_mirrors_to ("BBBBBB/BABBBB/BBBBBB", "BBBBBB/BBBBBB/BBBBBB");
  assert_mirrors_to ("ABABABA/BBBABAB/ABABABA", "ABABABA/BABABAB/ABABABA");
  assert_mirrors_to ("AAAAAA/BBBBAB/AAAAAA", "AAAAAA/BBBBBB/AAAAAA");
  assert_mirrors_to ("ABBAAAAA/BBBBAAAA/ABBBAAAA/AABBAAAA/AAABAAAA/AAABAAAA",
                     "ABBAABBA/BBBBBBBB/ABBBBBBA/AABBBBAA/AAABBAAA/AAABBAAA");
  assert_mirrors_to ("ABBAAAAAA/BBBBBAAAA/BBBBBAAAA/ABBBBAAAA/AABBBAAAA/AAABBAAAA/AAAABAAAA",
                     "ABBAAABBA/BBBBBBBBB/BBBBBBBBB/ABBBBBBBA/AABBBBBAA/AAABBBAAA/AAAABAAAA");
}

static void
test_rivals (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABBA/ABCA");
  g_autoptr (ChequerPlan) mirror = solve_for (board, CHEQUER_PATTERN_MIRROR_LEFT_RIGHT);
  g_autoptr (ChequerPlan) both = solve_for (board, CHEQUER_PATTERN_MIRROR_BOTH);
  g_autofree char *text = chequer_explain (mirror, board, CHEQUER_NUMBERING_DEFAULT);
  ChequerCell rivals[CHEQUER_MAX_TIE];

  for (int column = 1; column <= 2; column++)
    {
      g_assert_cmpint (chequer_plan_list_rivals (mirror, board, (ChequerCell){ 1, column }, rivals),
                       ==, 1);
      g_assert_true (rivals[0].row == 1 && rivals[0].column == 3 - column);
      g_assert_cmpint (chequer_plan_list_rivals (mirror, board, (ChequerCell){ 0, column }, rivals),
                       ==, 0);
      g_assert_cmpint (chequer_plan_list_rivals (both, board, (ChequerCell){ 1, column }, rivals),
                       ==, 0);
    }
  g_assert_true (g_pattern_match_simple (
      "8 cells, 7 can stay: 1 cell*is C, but its image at row 2, column 2 is B. Either*", text));

  chequer_board_set_locked (board, 1, 1, TRUE);
  g_assert_cmpint (chequer_plan_list_rivals (mirror, board, (ChequerCell){ 1, 2 }, rivals), ==, 0);
}

static void
test_nothing (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AAB/C_A");
  g_autoptr (ChequerPlan) plan = solve_for (board, CHEQUER_PATTERN_NONE);
  g_autofree char *text = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);

  g_assert_cmpint (plan->cost, ==, 0);
  g_assert_true (g_str_has_suffix (text, "The design has 3 A, 1 B, 1 C."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symmetry/against-brute-force", test_against_brute_force);
  g_test_add_func ("/symmetry/strokes", test_strokes);
  g_test_add_func ("/symmetry/ties-follow-the-neighbors", test_ties_follow_the_neighbors);
  g_test_add_func ("/symmetry/rivals", test_rivals);
  g_test_add_func ("/symmetry/nothing", test_nothing);
  return g_test_run ();
}
