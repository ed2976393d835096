#include "config.h"

#include "core/chequer-edit.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-solve.h"
#include "support/boards.h"

static void
assert_same_step (ChequerStep a, ChequerStep b)
{
  g_assert_cmpint (a.index, ==, b.index);
  g_assert_cmpint (a.kind, ==, b.kind);
  g_assert_cmpmem (&a.swap, sizeof a.swap, &b.swap, sizeof b.swap);
  g_assert_cmpmem (&a.cell, sizeof a.cell, &b.cell, sizeof b.cell);
  g_assert_true (a.from == b.from && a.to == b.to);
}

static GArray *
list_steps_plainly (const ChequerPlan *plan, const ChequerBoard *board)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (ChequerStep));

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        ChequerStep step = { steps->len, .cell = { row, column },
                             .from = chequer_board_get (board, row, column) };

        if (step.from == CHEQUER_HOLE || !chequer_rect_contains (plan->area, step.cell))
          continue;
        step.to = chequer_plan_get_wanted (plan, row, column);
        if (step.from != step.to)
          g_array_append_val (steps, step);
      }

  for (guint i = 0; i < plan->swaps->len; i++)
    {
      ChequerStep step = { steps->len, .kind = CHEQUER_STEP_SWAP,
                           .swap = g_array_index (plan->swaps, ChequerSwap, i) };

      g_array_append_val (steps, step);
    }
  return steps;
}

static void
assert_walks (const ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  g_autoptr (GArray) steps = list_steps_plainly (plan, board);
  g_autoptr (ChequerStepIndex) index = chequer_step_index_new (plan, board);
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  g_assert_cmpint (chequer_plan_count_steps (plan), ==, steps->len);
  for (guint i = 0; i < steps->len; i++)
    {
      g_assert_true (chequer_step_next (&step, plan, board));
      assert_same_step (step, g_array_index (steps, ChequerStep, i));
      assert_same_step (step, chequer_step_index_get (index, i));
    }
  g_assert_false (chequer_step_next (&step, plan, board));

  for (int i = (int) steps->len - 2; i >= 0; i--)
    {
      g_assert_true (chequer_step_previous (&step, plan, board));
      assert_same_step (step, g_array_index (steps, ChequerStep, i));
    }
  g_assert_false (chequer_step_previous (&step, plan, board));
}

static void
stain (GRand *rand, ChequerBoard *board, int n_cells, guint8 color)
{
  for (int i = 0; i < n_cells; i++)
    {
      int row = g_rand_int_range (rand, 0, board->rows);

      chequer_board_set (board, row, g_rand_int_range (rand, 0, board->columns), color);
    }
}

static ChequerBoard *
make_mixed_problem (GRand *rand)
{
  int rows = g_rand_int_range (rand, 4, 9);
  ChequerBoard *board = test_board_new_shuffled (rand, rows, g_rand_int_range (rand, 4, 9));

  stain (rand, board, 3, chequer_palette_add_unused (&board->palette));
  board->goal.moves = CHEQUER_MOVES_BOTH;
  board->goal.swap_cost = g_rand_int_range (rand, 0, 3);
  return board;
}

static void
test_walks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int i = 0; i < 70; i++)
    {
      g_autoptr (ChequerBoard) holed = test_board_new_random (rand, 1 + i % 9, 1 + i % 11, 3);
      g_autoptr (ChequerBoard) parted = test_board_new_random (rand, 9, 12, 3);
      g_autoptr (ChequerBoard) mixed = make_mixed_problem (rand);

      chequer_goal_set_pattern (&holed->goal, i % CHEQUER_N_PRESETS);
      stain (rand, holed, 4, CHEQUER_HOLE);
      parted->goal.part_rows = 1 + i % 8;
      parted->goal.part_columns = 1 + i % 7;

      assert_walks (holed);
      assert_walks (parted);
      assert_walks (mixed);
    }
}

/* Long stretches without a step, on a board large enough for threads. */
static void
test_sparse_walk (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 431, 5003, 3);
  g_autoptr (ChequerPlan) plan = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_DIAGONALS);
  plan = chequer_solve (board, NULL, NULL);
  chequer_plan_apply (plan, board);
  stain (rand, board, 300, 0);
  stain (rand, board, 300, CHEQUER_HOLE);
  assert_walks (board);
}

/* The steps are taken in any order. */
static void
test_rest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (ChequerBoard) board = make_mixed_problem (rand);
      g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);

      while (chequer_plan_count_steps (plan) > 0)
        {
          g_autoptr (ChequerStepIndex) index = chequer_step_index_new (plan, board);
          int n_steps = (int) chequer_plan_count_steps (plan);
          ChequerStep step = chequer_step_index_get (index, g_rand_int_range (rand, 0, n_steps));
          ChequerEdit edit = chequer_edit_for_step (&step, plan);
          g_autoptr (ChequerPlan) fresh = NULL;
          ChequerPlan *rest;

          g_assert_true (chequer_edit_apply (&edit, board, NULL, NULL, NULL));
          rest = chequer_plan_get_rest (plan, &step, 1, board);
          fresh = chequer_solve (board, NULL, NULL);

          g_assert_cmpint (chequer_plan_count_steps (rest), ==, n_steps - 1);
          g_assert_cmpint (rest->cost, ==, fresh->cost);
          g_assert_true (chequer_plan_is_optimal (rest));
          test_assert_plan_works (rest, board);
          chequer_plan_unref (plan);
          plan = rest;
        }
    }
}

/* Moving a piece can mend one cell of the plan's target and two cells of another. */
static void
test_rest_claims_no_false_minimum (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  int n_overtaken = 0;

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, 3, 4, 3);
      g_autoptr (ChequerPlan) plan = NULL;
      ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_DIAGONALS);
      board->goal.moves = CHEQUER_MOVES_REARRANGE;
      board->goal.buy = i % 2;
      plan = chequer_solve (board, NULL, NULL);
      while (chequer_plan_is_feasible (plan) && chequer_plan_count_steps (plan) > 0)
        {
          g_autoptr (ChequerStepIndex) index = chequer_step_index_new (plan, board);
          g_autoptr (ChequerPlan) before = g_steal_pointer (&plan);
          g_autoptr (ChequerPlan) fresh = NULL;
          g_autofree char *proof = NULL;
          ChequerEdit edit;

          step = chequer_step_index_get (
              index, g_rand_int_range (rand, 0, (int) chequer_plan_count_steps (before)));
          edit = chequer_edit_for_step (&step, before);
          g_assert_true (chequer_edit_apply (&edit, board, NULL, NULL, NULL));
          plan = chequer_plan_get_rest (before, &step, 1, board);
          fresh = chequer_solve (board, NULL, NULL);
          proof = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);

          g_assert_true (fresh->cost == plan->cost || plan->is_target_held);
          g_assert_cmpint (strstr (proof, "No other offset") == NULL, ==, plan->is_target_held);
          n_overtaken += fresh->cost < plan->cost;
        }
    }
  g_assert_cmpint (n_overtaken, >, 0);
}

static void
test_rest_keeps_pairs_of_look_alikes (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABCD");
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerPlan) rest = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  chequer_palette_join_looks (&board->palette, 0, 1);
  plan = chequer_solve (board, NULL, NULL);
  rest = chequer_plan_get_rest (plan, NULL, 0, board);
  g_assert_cmpuint (plan->pairs->len, ==, 1);
  g_assert_cmpuint (rest->pairs->len, ==, 1);
}

static void
test_describe (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABB/BAB");
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  ChequerStep swap = { .kind = CHEQUER_STEP_SWAP, .swap = { CHEQUER_AXIS_COLUMN, 1, 4 } };
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
  g_autofree char *swap_text = chequer_step_describe (&swap, plan, (ChequerNumbering){ 0 });
  g_autofree char *text = NULL;

  chequer_step_next (&step, plan, board);
  text = chequer_step_describe (&step, plan, CHEQUER_NUMBERING_DEFAULT);
  g_assert_cmpstr (text, ==, "Row 1, column 3: B to A");
  g_assert_cmpstr (swap_text, ==, "Swap columns 1 and 4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steps/forwards-backwards-and-by-index", test_walks);
  g_test_add_func ("/steps/sparse", test_sparse_walk);
  g_test_add_func ("/steps/rest", test_rest);
  g_test_add_func ("/steps/rest-claims-no-false-minimum", test_rest_claims_no_false_minimum);
  g_test_add_func ("/steps/rest-keeps-pairs-of-look-alikes", test_rest_keeps_pairs_of_look_alikes);
  g_test_add_func ("/steps/describe", test_describe);
  return g_test_run ();
}
