#include "config.h"

#include "core/solve/chequer-solve.h"
#include "support/boards.h"

/* A board of two colors as a number: a bit a cell, in reading order. */
typedef struct
{
  int rows;
  int columns;
  GHashTable *distances; /* from each board that swaps can mend to one more than their number */
} Atlas;

static guint64
swap_bits (const Atlas *atlas, guint64 bits, ChequerSwap swap)
{
  gboolean rows = swap.axis == CHEQUER_AXIS_ROW;

  for (int i = 0; i < (rows ? atlas->columns : atlas->rows); i++)
    {
      int a = rows ? swap.a * atlas->columns + i : i * atlas->columns + swap.a;
      int b = rows ? swap.b * atlas->columns + i : i * atlas->columns + swap.b;
      guint64 differ = (bits >> a ^ bits >> b) & 1;

      bits ^= differ << a | differ << b;
    }
  return bits;
}

static int
get_distance (const Atlas *atlas, guint64 bits)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (atlas->distances, &bits)) - 1;
}

static void
visit (Atlas *atlas, GArray *queue, guint64 bits, int distance)
{
  if (get_distance (atlas, bits) >= 0)
    return;

  g_hash_table_insert (atlas->distances, g_memdup2 (&bits, sizeof bits),
                       GINT_TO_POINTER (distance + 1));
  g_array_append_val (queue, bits);
}

/* Breadth first from both chessboards; a swap is its own inverse. Returns the boards reached. */
static GArray *
explore (Atlas *atlas)
{
  GArray *queue = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 chessboards[2] = { 0 };

  for (int i = 0; i < atlas->rows * atlas->columns; i++)
    chessboards[(i / atlas->columns + i % atlas->columns) % 2] |= (guint64) 1 << i;
  visit (atlas, queue, chessboards[0], 0);
  visit (atlas, queue, chessboards[1], 0);

  for (guint i = 0; i < queue->len; i++)
    {
      guint64 bits = g_array_index (queue, guint64, i);
      int distance = get_distance (atlas, bits) + 1;

      for (ChequerAxis axis = CHEQUER_AXIS_ROW; axis <= CHEQUER_AXIS_COLUMN; axis++)
        for (int b = 1; b < (axis == CHEQUER_AXIS_ROW ? atlas->rows : atlas->columns); b++)
          for (int a = 0; a < b; a++)
            visit (atlas, queue, swap_bits (atlas, bits, (ChequerSwap){ axis, a, b }), distance);
    }
  return queue;
}

static int
count_in_line (const ChequerBoard *board, ChequerRect line, guint8 color)
{
  int count = 0;

  for (int i = 0; i < line.rows * line.columns; i++)
    count += chequer_board_get (board, line.row + i / line.columns,
                                line.column + i % line.columns) == color;
  return count;
}

static void
assert_witness (const ChequerPlan *plan, const ChequerBoard *board)
{
  const ChequerCell *cells = (const ChequerCell *) plan->witness->data;
  guint8 colors[4] = { 0 };

  g_assert_cmpint (plan->cost, ==, -1);
  g_assert_cmpuint (plan->witness->len, <=, 4);
  for (guint i = 0; i < plan->witness->len; i++)
    colors[i] = chequer_board_get (board, cells[i].row, cells[i].column);

  if (plan->obstacle == CHEQUER_OBSTACLE_THIRD_COLOR)
    {
      g_assert_cmpuint (plan->witness->len, ==, 3);
      g_assert_true (colors[0] != colors[1] && colors[0] != colors[2] && colors[1] != colors[2]);
    }
  else if (plan->obstacle == CHEQUER_OBSTACLE_CORNERS)
    {
      g_assert_cmpuint (plan->witness->len, ==, 4);
      g_assert_true (cells[0].row == cells[1].row && cells[2].row == cells[3].row);
      g_assert_true (cells[0].column == cells[2].column && cells[1].column == cells[3].column);
      g_assert_true ((colors[0] == colors[1]) != (colors[2] == colors[3]));
      g_assert_true ((colors[0] == colors[2]) != (colors[1] == colors[3]));
    }
  else
    {
      ChequerRect line = chequer_rect_spanning (cells[0], cells[1]);

      g_assert_cmpint (plan->obstacle, ==, CHEQUER_OBSTACLE_UNBALANCED);
      g_assert_true ((line.rows == 1 && line.columns == board->columns) ||
                     (line.columns == 1 && line.rows == board->rows));
      g_assert_cmpint (ABS (2 * count_in_line (board, line, colors[0]) - line.rows * line.columns),
                       >, 1);
    }
}

static gint64
solve_and_verify (ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = NULL;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  plan = chequer_solve (board, NULL, NULL);
  if (chequer_plan_is_feasible (plan))
    {
      g_assert_cmpint (plan->n_repaints, ==, 0);
      g_assert_cmpint (plan->role_colors[0], !=, plan->role_colors[1]);
      test_assert_plan_works (plan, board);
    }
  else
    {
      assert_witness (plan, board);
    }
  return plan->cost;
}

static void
assert_agrees (const Atlas *atlas, ChequerBoard *board, guint64 bits)
{
  for (int i = 0; i < board->rows * board->columns; i++)
    chequer_board_set (board, i / board->columns, i % board->columns, bits >> i & 1);
  g_assert_cmpint (solve_and_verify (board), ==, get_distance (atlas, bits));
}

static void
compare_with_search (int rows, int columns)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (rows * 10 + columns);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, rows, columns, 2);
  g_autoptr (GHashTable) distances =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Atlas atlas = { rows, columns, distances };
  g_autoptr (GArray) solvable = explore (&atlas);
  int area = rows * columns;

  if (area <= 16)
    {
      for (guint64 bits = 0; bits >> area == 0; bits++)
        assert_agrees (&atlas, board, bits);
      return;
    }

  /* Nearly all large boards are hopeless, so these are the solvable ones and their neighbors. */
  for (guint i = 0; i < solvable->len; i++)
    {
      guint64 bits = g_array_index (solvable, guint64, i);
      guint64 a_row = (((guint64) 1 << columns) - 1) << g_rand_int_range (rand, 0, rows) * columns;

      assert_agrees (&atlas, board, bits);
      assert_agrees (&atlas, board, bits ^ (guint64) 1 << g_rand_int_range (rand, 0, area));
      assert_agrees (&atlas, board, bits ^ a_row);
    }
}

static void
test_every_small_board (void)
{
  for (int rows = 1; rows <= 4; rows++)
    for (int columns = 1; columns <= 4; columns++)
      compare_with_search (rows, columns);
}

static void
test_larger_boards (void)
{
  static const int sizes[][2] = { { 1, 9 }, { 10, 1 }, { 5, 5 }, { 6, 6 },
                                  { 5, 8 }, { 7, 6 },  { 7, 7 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    compare_with_search (sizes[i][0], sizes[i][1]);
}

static void
test_more_colors (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 2000; i++)
    {
      int rows = g_rand_int_range (rand, 1, 5);
      g_autoptr (ChequerBoard) board =
          test_board_new_random (rand, rows, g_rand_int_range (rand, 1, 5), 3);

      solve_and_verify (board);
    }
}

/* Large enough for threads: the witness lies in the first row at fault, whoever finds it. */
static void
test_large_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerBoard) board = test_board_new_shuffled (rand, 1500, 1501);

  g_assert_cmpint (solve_and_verify (board), >, 500);
  for (int row = board->rows - 1; row > 0; row -= 400)
    {
      g_autoptr (ChequerPlan) plan = NULL;

      chequer_board_edit_row (board, row)[1500] ^= 1;
      plan = chequer_solve (board, NULL, NULL);
      assert_witness (plan, board);
      g_assert_cmpint (g_array_index (plan->witness, ChequerCell, 3).row, ==, row);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/swap/breadth-first/every-small-board", test_every_small_board);
  g_test_add_func ("/swap/breadth-first/larger-boards", test_larger_boards);
  g_test_add_func ("/swap/more-colors", test_more_colors);
  g_test_add_func ("/swap/large-board", test_large_board);
  return g_test_run ();
}
