#include "core/chequer-error.h"
#include "core/solve/chequer-puzzle.h"
#include "core/solve/chequer-solve.h"
#include "support/boards.h"

static const ChequerMoves all_moves[] = { CHEQUER_MOVES_REPAINT, CHEQUER_MOVES_SWAP };

static gint64
solve (const ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);

  return plan->cost;
}

/* Returns how many colors it has. */
static int
check_puzzle (int rows, int columns, ChequerMoves moves, gint64 cost)
{
  g_autoptr (ChequerBoard) board =
      chequer_puzzle_generate (rows, columns, moves, cost, rows * 1000 + cost, NULL);

  g_assert_true (board->rows == rows && board->columns == columns && board->goal.moves == moves);
  g_assert_cmpint (solve (board), ==, cost);
  return board->palette.n_colors;
}

static void
test_every_answer (void)
{
  for (int i = 0; i < 2 * 9 * 9; i++)
    {
      ChequerMoves moves = all_moves[i % 2];
      int rows = 1 + i / 2 % 9;
      int columns = 1 + i / 18;
      gint64 max_cost = chequer_puzzle_get_max_cost (rows, columns, moves);
      g_autoptr (GError) error = NULL;

      for (gint64 cost = 0; cost <= max_cost; cost++)
        check_puzzle (rows, columns, moves, cost);
      g_assert_null (chequer_puzzle_generate (rows, columns, moves, max_cost + 1, 0, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_PUZZLE);
    }
}

/* Past 510 cells, 255 colors are too few to give each square of a kind its own. */
static void
test_palette_runs_out (void)
{
  static const int maxima[][2] = { { 510, 508 }, { 511, 508 }, { 512, 509 }, { 514, 510 } };

  for (gsize i = 0; i < G_N_ELEMENTS (maxima); i++)
    {
      int area = maxima[i][0];

      g_assert_cmpint (chequer_puzzle_get_max_cost (1, area, CHEQUER_MOVES_REPAINT), ==,
                       maxima[i][1]);
      for (int less = 0; less < 10; less++)
        check_puzzle (1, area, CHEQUER_MOVES_REPAINT, maxima[i][1] - less);
    }
}

static void
test_few_colors (void)
{
  g_assert_cmpint (check_puzzle (8, 8, CHEQUER_MOVES_REPAINT, 10), ==, 2);
  g_assert_cmpint (check_puzzle (8, 8, CHEQUER_MOVES_REPAINT, 48), ==, 4);
  g_assert_cmpint (check_puzzle (52, 50, CHEQUER_MOVES_REPAINT, 2500), ==, 26);
}

/* Counts through the boards as an odometer does. FALSE once it is back at the first. */
static gboolean
next_board (ChequerBoard *board)
{
  for (int i = 0; i < board->rows * board->columns; i++)
    {
      guint8 *cell = &chequer_board_edit_row (board, i / board->columns)[i % board->columns];

      *cell = (*cell + 1) % board->palette.n_colors;
      if (*cell != 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_maximum (int rows, int columns, ChequerMoves moves, int n_colors)
{
  g_autoptr (ChequerBoard) board = chequer_board_new (rows, columns);
  gint64 largest = 0;

  board->goal.moves = moves;
  while (board->palette.n_colors < n_colors)
    chequer_palette_add_unused (&board->palette);
  do
    {
      gint64 cost = solve (board);

      largest = MAX (largest, cost);
    }
  while (next_board (board));
  g_assert_cmpint (chequer_puzzle_get_max_cost (rows, columns, moves), ==, largest);
}

static void
test_maximum_against_every_board (void)
{
  for (int rows = 1; rows <= 3; rows++)
    for (int columns = rows; rows * columns <= 12; columns++)
      {
        check_maximum (rows, columns, CHEQUER_MOVES_SWAP, 2);
        if (rows * columns <= 6)
          check_maximum (rows, columns, CHEQUER_MOVES_REPAINT, MIN (rows * columns, 4));
      }
}

static void
test_seed_decides (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (all_moves); i++)
    {
      g_autoptr (ChequerBoard) one = chequer_puzzle_generate (9, 9, all_moves[i], 4, 1, NULL);
      g_autoptr (ChequerBoard) again = chequer_puzzle_generate (9, 9, all_moves[i], 4, 1, NULL);
      g_autoptr (ChequerBoard) other = chequer_puzzle_generate (9, 9, all_moves[i], 4, 2, NULL);

      g_assert_true (chequer_board_equal (one, again));
      g_assert_false (chequer_board_same_cells (one, other));
    }
}

/* Users note a seed down to make a puzzle again, on another machine or with a later version. */
static void
test_seed_means_the_same_everywhere (void)
{
  g_autoptr (ChequerBoard) repaint = chequer_puzzle_generate (4, 6, all_moves[0], 7, 3, NULL);
  g_autoptr (ChequerBoard) swap = chequer_puzzle_generate (5, 6, all_moves[1], 3, 3, NULL);

  test_assert_board (repaint, "ACAACC/CACBCA/CBACBC/CCCACA");
  test_assert_board (swap, "BBABAA/BBABAA/AABABB/BBABAA/AABABB");
}

static void
test_refusals (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (chequer_puzzle_generate (100000, 100000, CHEQUER_MOVES_REPAINT, 1, 0, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
  g_clear_error (&error);
  g_assert_null (chequer_puzzle_generate (4, 4, CHEQUER_MOVES_SWAP, -1, 0, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_PUZZLE);
}

/* The answer if each kind of square simply keeps its commonest color. */
static int
count_greedy_cost (const ChequerBoard *board)
{
  int counts[2][CHEQUER_MAX_COLORS] = { { 0 } };
  int most[2] = { 0 };

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        int kind = (row + column) % 2;
        int count = ++counts[kind][chequer_board_get (board, row, column)];

        most[kind] = MAX (most[kind], count);
      }
  return board->rows * board->columns - most[0] - most[1];
}

static void
test_levels (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      ChequerPuzzleOrder order = { 4, 5, all_moves[seed % 2], 2, .seed = seed };
      gint64 previous = 0;

      for (ChequerLevel level = 0; level < CHEQUER_N_LEVELS; level++)
        {
          g_autoptr (ChequerBoard) board = chequer_puzzle_new (&order, level, NULL);
          g_autoptr (ChequerBoard) again = chequer_puzzle_new (&order, level, NULL);

          g_assert_true (chequer_board_equal (board, again));
          g_assert_cmpint (solve (board), ==, board->puzzle.fewest);
          if (order.moves == CHEQUER_MOVES_SWAP || level == CHEQUER_LEVEL_CUSTOM)
            continue;
          g_assert_cmpint (board->puzzle.fewest, >, previous);
          g_assert_cmpint (count_greedy_cost (board) < board->puzzle.fewest, ==,
                           level == CHEQUER_LEVEL_EXPERT);
          previous = board->puzzle.fewest;
        }
    }
}

/* Counts how often each place of a set has each answer, over many seeds. */
static void
count_answers (ChequerPuzzleOrder order, int counts[][16])
{
  for (order.seed = 0; order.seed < 100; order.seed++)
    {
      g_autofree guint32 *seeds = chequer_puzzle_choose_seeds (&order, NULL, NULL);
      g_autoptr (GPtrArray) boards =
          g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_board_free);

      for (int i = 0; i < order.count; i++)
        {
          ChequerBoard *board = chequer_puzzle_generate_nth (&order, i, seeds[i]);
          gint64 answer = solve (board);

          g_assert_true (answer >= order.cost && answer <= MAX (order.cost, order.max_cost));
          g_assert_false (g_ptr_array_find_with_equal_func (
              boards, board, (GEqualFunc) chequer_board_same_cells, NULL));
          g_ptr_array_add (boards, board);
          counts[i][answer]++;
        }
    }
}

/* No guess is right half of the time, and yet the last puzzle is harder than the first. */
static void
check_rising (ChequerPuzzleOrder order)
{
  int counts[12][16] = { { 0 } };
  int rise = 0;

  count_answers (order, counts);
  for (int answer = 0; answer < 16; answer++)
    {
      for (int i = 0; i < order.count; i++)
        g_assert_cmpint (counts[i][answer], <, 50);
      rise += answer * (counts[order.count - 1][answer] - counts[0][answer]);
    }
  g_assert_cmpint (rise, >, 200);
  g_assert_true (counts[0][order.cost] > 0 && counts[order.count - 1][order.max_cost] > 0);
}

static void
test_sets (void)
{
  count_answers ((ChequerPuzzleOrder){ 6, 6, CHEQUER_MOVES_REPAINT, 1, 0, 20 },
                 (int[20][16]){ { 0 } });
  check_rising ((ChequerPuzzleOrder){ 6, 6, CHEQUER_MOVES_REPAINT, 3, 14, 12 });
  check_rising ((ChequerPuzzleOrder){ 9, 9, CHEQUER_MOVES_SWAP, 2, 8, 12 });
  g_assert_false (chequer_puzzle_check_order (&(ChequerPuzzleOrder){ 3, 3, 0, 1, 9, 2 }, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/every-answer", test_every_answer);
  g_test_add_func ("/puzzle/palette-runs-out", test_palette_runs_out);
  g_test_add_func ("/puzzle/few-colors", test_few_colors);
  g_test_add_func ("/puzzle/maximum-against-every-board", test_maximum_against_every_board);
  g_test_add_func ("/puzzle/seed-decides", test_seed_decides);
  g_test_add_func ("/puzzle/seed-means-the-same-everywhere", test_seed_means_the_same_everywhere);
  g_test_add_func ("/puzzle/levels", test_levels);
  g_test_add_func ("/puzzle/sets", test_sets);
  g_test_add_func ("/puzzle/refusals", test_refusals);
  return g_test_run ();
}
