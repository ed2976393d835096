/* A plan that is followed step by step must end where Apply All would have. */

#include "config.h"

#include "editing.h"

#include "core/solve/chequer-solve.h"
#include "model/chequer-commands.h"

#define N_BOARDS 40

static ChequerEditor *
open_board (ChequerBoard *board, ChequerMoves moves, ChequerPattern pattern)
{
  ChequerEditor *editor;

  board->goal.moves = moves;
  chequer_goal_set_pattern (&board->goal, pattern);
  editor = chequer_editor_new (board);
  WAIT_UNTIL (!chequer_editor_awaits_plan (editor));
  return editor;
}

static void
choose_some_step (ChequerEditor *editor, GRand *rand)
{
  ChequerStepper *stepper = editor->stepper;

  for (int i = g_rand_int_range (rand, 0, 4); i > 0; i--)
    chequer_stepper_next (stepper);
}

static void
assert_rest_of (ChequerEditor *editor, const ChequerPlan *shown, gint64 n_bought)
{
  const ChequerPlan *rest = chequer_editor_get_plan (editor);

  g_assert_false (editor->solver->job != NULL);
  g_assert_true (chequer_plan_same_target (rest, shown));
  g_assert_cmpint (rest->n_bought + n_bought, ==, shown->n_bought);
  g_assert_cmpint (rest->lower_bound, <=, rest->cost);
  test_assert_plan_works (rest, editor->board);
}

/* With @rand the steps are made in any order, and some are undone and redone. Returns how many
 * were made. */
static gint64
follow_to_the_end (ChequerEditor *editor, GRand *rand)
{
  ChequerStepper *stepper = editor->stepper;
  g_autoptr (ChequerPlan) shown = chequer_plan_ref (chequer_editor_get_plan (editor));
  g_autoptr (ChequerBoard) finished = chequer_board_copy (editor->board);
  gint64 n_bought = 0;
  gint64 n_made = 0;

  chequer_plan_apply (shown, finished);
  chequer_stepper_next (stepper);
  while (chequer_stepper_count_steps (stepper) > 0)
    {
      gint64 n_bought_before = n_bought;

      if (rand != NULL)
        choose_some_step (editor, rand);
      n_bought += chequer_stepper_get_step (stepper)->kind == CHEQUER_STEP_LAY_NEW;
      chequer_stepper_apply_step (stepper);
      g_assert_cmpint (++n_made, <=, chequer_plan_count_steps (shown));
      assert_rest_of (editor, shown, n_bought);

      if (rand != NULL && g_rand_boolean (rand))
        {
          undo (editor);
          assert_rest_of (editor, shown, n_bought_before);
          redo (editor);
          assert_rest_of (editor, shown, n_bought);
        }
    }

  /* The palette, and so the spares, are part of the comparison. */
  g_assert_true (chequer_board_equal (editor->board, finished));
  g_assert_cmpint (n_bought, ==, shown->n_bought);
  return n_made;
}

/* Stripes with a few flaws, in which proofreading has something to find. */
static ChequerBoard *
make_flawed_board (GRand *rand)
{
  ChequerBoard *board = test_board_new_random (rand, 8, 9, 3);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (g_rand_int_range (rand, 0, 16) > 0)
        chequer_board_set (board, row, column, (row + column) % 3);
  return board;
}

static ChequerBoard *
make_board (GRand *rand, ChequerMoves moves, ChequerPattern pattern)
{
  int rows = g_rand_int_range (rand, 2, 6);
  int columns = g_rand_int_range (rand, 3, 6);
  ChequerBoard *board =
      moves == CHEQUER_MOVES_SWAP ? test_board_new_shuffled (rand, rows, columns)
      : pattern == CHEQUER_PATTERN_AUTO
          ? make_flawed_board (rand)
          : test_board_new_random (rand, rows, columns, g_rand_int_range (rand, 1, 5));

  for (int color = 0; color < board->palette.n_colors; color++)
    board->palette.colors[color].spares = g_rand_int_range (rand, 0, 3);
  board->goal.reuse = g_rand_int_range (rand, 0, 4) > 0;
  return board;
}

static void
test_every_goal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (22);

  for (ChequerMoves moves = 0; moves < CHEQUER_N_MOVES; moves++)
    for (ChequerPattern pattern = 0; pattern < CHEQUER_N_PATTERNS; pattern++)
      {
        gint64 n_made = 0;
        ChequerGoal goal;

        chequer_goal_init (&goal);
        if (pattern == CHEQUER_PATTERN_CUSTOM)
          continue;
        chequer_goal_set_pattern (&goal, pattern);
        goal.moves = moves;
        if (!chequer_goal_check (&goal, NULL))
          continue;

        for (int i = 0; i < N_BOARDS; i++)
          {
            g_autoptr (ChequerEditor) editor =
                open_board (make_board (rand, moves, pattern), moves, pattern);

            if (chequer_stepper_count_steps (editor->stepper) > 0)
              n_made += follow_to_the_end (editor, i % 2 == 0 ? rand : NULL);
          }

        /* Some of the later targets ask for nothing, or need more than a board. */
        g_assert_true (n_made > 0 || pattern > CHEQUER_PATTERN_SCATTER);
      }
}

/* Solved afresh after its first step, this board would buy a piece. */
static ChequerEditor *
open_quilt (void)
{
  return open_board (test_board_new ("BCC/BAA"), CHEQUER_MOVES_REARRANGE, CHEQUER_PATTERN_SCATTER);
}

static void
test_nothing_is_bought (void)
{
  g_autoptr (ChequerEditor) editor = open_quilt ();

  settle (editor);
  g_assert_cmpint (chequer_editor_get_plan (editor)->n_bought, ==, 0);
  g_assert_cmpint (follow_to_the_end (editor, NULL), >, 1);
}

static void
test_what_ends_it (void)
{
  g_autoptr (ChequerEditor) editor = open_quilt ();
  ChequerSolver *solver = editor->solver;
  const ChequerBoard *board = editor->board;
  g_autoptr (ChequerPlan) shown = NULL;
  ChequerPalette palette;

  settle (editor);
  shown = chequer_plan_ref (chequer_editor_get_plan (editor));
  chequer_stepper_apply_step (editor->stepper);

  /* Another shade is no edit of the question, but another number of spares is. */
  palette = board->palette;
  palette.colors[0].rgb ^= 0xff;
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_SETTINGS, .palette = &palette });
  g_assert_cmpuint (chequer_solver_count_made (solver), ==, 1);
  assert_rest_of (editor, shown, 0);

  palette.colors[0].spares++;
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_SETTINGS, .palette = &palette });
  g_assert_cmpuint (chequer_solver_count_made (solver), ==, 0);

  /* A slip of the brush that is undone loses nothing. */
  undo (editor);
  paint_cell (editor, 0, 0, (chequer_board_get (board, 0, 0) + 1) % 3);
  g_assert_cmpuint (chequer_solver_count_made (solver), ==, 0);
  undo (editor);
  g_assert_cmpuint (chequer_solver_count_made (solver), ==, 1);
  assert_rest_of (editor, shown, 0);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/following/every-goal", test_every_goal);
  g_test_add_func ("/following/nothing-is-bought", test_nothing_is_bought);
  g_test_add_func ("/following/what-ends-it", test_what_ends_it);
  return run_tests ();
}
