#include "core/chequer-error.h"
#include "core/solve/chequer-part.h"
#include "core/solve/chequer-solve.h"
#include "plain.h"
#include "samples.h"

static ChequerPlan *
solve (ChequerBoard *board, int rows, int columns)
{
  ChequerPlan *plan;

  board->goal.part_rows = rows;
  board->goal.part_columns = columns;
  plan = chequer_solve (board, NULL, NULL);
  test_assert_plan_works (plan, board);
  g_assert_true (chequer_plan_is_optimal (plan));
  return plan;
}

static void
test_against_every_position (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (ChequerBoard) board =
          test_board_new_random (rand, g_rand_int_range (rand, 1, 12),
                                 g_rand_int_range (rand, 1, 40), i % 25 == 0 ? 20 : 1 + i % 4);
      ChequerRect part = { 0, 0, g_rand_int_range (rand, 1, board->rows + 1),
                           g_rand_int_range (rand, 1, board->columns + 1) };
      g_autoptr (ChequerPlan) plan = NULL;
      gint64 best_cost = G_MAXINT64;
      ChequerRect best = { 0 };

      sample_flood (rand, board, i % 5 == 1 ? 0.7 : 0);
      if (i % 3 == 0)
        sample_limit_stock (rand, board);
      plan = solve (board, part.rows, part.columns);

      for (part.row = 0; part.row + part.rows <= board->rows; part.row++)
        for (part.column = 0; part.column + part.columns <= board->columns; part.column++)
          if (plain_repaints (board, part) < best_cost)
            {
              best_cost = plain_repaints (board, part);
              best = part;
            }
      g_assert_cmpint (plan->cost, ==, best_cost);
      g_assert_cmpmem (&plan->area, sizeof best, &best, sizeof best);
    }
}

static void
plant_chessboard (ChequerBoard *board, ChequerRect part)
{
  for (int row = 0; row < part.rows; row++)
    for (int column = 0; column < part.columns; column++)
      chequer_board_set (board, part.row + row, part.column + column, (row + column) % 2);
}

/* Sizes that take several threads, and one so wide in so many colors that it gets only one.
 * Of two perfect parts the upper wins, though it is further right. */
static void
test_large_boards (void)
{
  static const int sizes[][3] = { { 1500, 1500, 2 }, { 1500, 1500, 5 }, { 16, 9000, 255 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (ChequerBoard) board =
          test_board_new_random (rand, sizes[i][0], sizes[i][1], sizes[i][2]);
      ChequerRect lower = { board->rows - 7, 0, 7, 30 };
      ChequerRect upper = { board->rows / 2 - 4, board->columns - 30, 7, 30 };

      for (int n_planted = 1; n_planted <= 2; n_planted++)
        {
          ChequerRect part = n_planted == 1 ? lower : upper;
          g_autoptr (ChequerPlan) plan = NULL;

          plant_chessboard (board, part);
          plan = solve (board, part.rows, part.columns);
          g_assert_cmpint (plan->cost, ==, 0);
          g_assert_cmpmem (&plan->area, sizeof part, &part, sizeof part);
        }
    }
}

static void
test_cancelled (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABC/ABA");
  g_autoptr (GError) error = NULL;
  ChequerProgress progress = { .cancelled = TRUE };

  board->goal.part_rows = board->goal.part_columns = 2;
  g_assert_null (chequer_solve_part (board, &(ChequerSearch){ &progress }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/part/against-every-position", test_against_every_position);
  g_test_add_func ("/part/large-boards", test_large_boards);
  g_test_add_func ("/part/cancelled", test_cancelled);
  return g_test_run ();
}
