#include "config.h"

#include "editing.h"

#include "core/solve/chequer-puzzle.h"
#include "model/chequer-commands.h"
#include "model/chequer-goal-commands.h"

static ChequerEditor *
open_shuffled (int side, ChequerMoves moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  ChequerBoard *board = test_board_new_shuffled (rand, side, side);
  ChequerEditor *editor;

  board->goal.moves = moves;
  if (moves != CHEQUER_MOVES_SWAP)
    chequer_board_set (board, 2, 3, chequer_palette_add_unused (&board->palette));
  editor = chequer_editor_new (board);
  settle (editor);
  return editor;
}

static gint64
get_place (ChequerEditor *editor)
{
  const ChequerStep *step = chequer_stepper_get_step (editor->stepper);

  return step != NULL ? step->index : -1;
}

static void
test_to_the_end (gconstpointer moves)
{
  g_autoptr (ChequerEditor) editor = open_shuffled (9, GPOINTER_TO_INT (moves));
  g_autoptr (ChequerBoard) start = chequer_board_copy (editor->board);
  ChequerStepper *stepper = editor->stepper;
  gint64 n_steps = chequer_stepper_count_steps (stepper);

  g_assert_cmpint (n_steps, >, 2);
  for (gint64 i = 0; i <= n_steps; i++)
    {
      chequer_stepper_next (stepper);
      g_assert_cmpint (get_place (editor), ==, i % n_steps);
    }
  for (gint64 i = n_steps - 1; i >= 1; i--)
    {
      chequer_stepper_previous (stepper);
      g_assert_cmpint (get_place (editor), ==, i);
    }
  g_assert_false (is_modified (editor));

  /* From the second step to the last, and then the first. */
  for (gint64 left = n_steps - 1; left >= 0; left--)
    {
      chequer_stepper_apply_step (stepper);
      g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, left);
      g_assert_cmpint (get_place (editor), ==, MIN (left, 2) - 1);
      g_assert_cmpint (chequer_stepper_count_made (stepper), ==, n_steps - left);
    }

  for (gint64 i = 1; i <= n_steps; i++)
    {
      undo (editor);
      g_assert_cmpint (chequer_stepper_count_made (stepper), ==, n_steps - i);
    }
  g_assert_true (chequer_board_equal (editor->board, start));

  settle (editor);
  chequer_stepper_apply_all (stepper);
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, 0);
  undo (editor);
  g_assert_true (chequer_board_equal (editor->board, start));
}

static void
test_many_pieces_are_routed_by_a_worker (void)
{
  g_autoptr (ChequerEditor) editor = open_shuffled (600, CHEQUER_MOVES_REARRANGE);
  ChequerStepper *stepper = editor->stepper;

  g_assert_false (chequer_steps_are_ready (chequer_editor_get_plan (editor)));
  chequer_stepper_next (stepper);
  g_assert_cmpint (get_place (editor), ==, -1);
  WAIT_UNTIL (get_place (editor) == 0);

  chequer_stepper_apply_step (stepper);
  g_assert_cmpint (get_place (editor), ==, -1);
  WAIT_UNTIL (get_place (editor) == 0);
  g_assert_cmpint (chequer_stepper_count_made (stepper), ==, 1);
}

static void
test_step_brings_new_color (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("AAA"));

  chequer_stepper_apply_step (editor->stepper);
  assert_cells (editor, "ABA");
  undo (editor);
  g_assert_cmpint (editor->board->palette.n_colors, ==, 1);
}

static void
test_other_changes_drop_the_place (void)
{
  int n_stepped = 0;
  g_autoptr (ChequerEditor) editor = open_shuffled (LARGE_SIDE, CHEQUER_MOVES_SWAP);
  ChequerStepper *stepper = editor->stepper;

  chequer_stepper_next (stepper);
  chequer_stepper_next (stepper);
  chequer_stepper_apply_step (stepper);
  settle (editor);
  g_assert_cmpint (get_place (editor), ==, 1);

  /* Undone after it was made: it is the chosen step again. */
  chequer_stepper_apply_step (stepper);
  WAIT_UNTIL (chequer_stepper_count_made (stepper) == 2);
  undo (editor);
  settle (editor);
  g_assert_cmpint (get_place (editor), ==, 1);
  g_assert_cmpint (chequer_stepper_count_made (stepper), ==, 1);

  /* Undone while it is being made. */
  chequer_stepper_apply_step (stepper);
  undo (editor);
  chequer_command_choose_moves (editor, CHEQUER_MOVES_REPAINT);
  settle (editor);
  g_assert_cmpint (get_place (editor), ==, -1);
  g_assert_cmpint (chequer_stepper_count_made (stepper), ==, 0);
  count_signals (stepper, "stepped", &n_stepped);

  /* Refused, as another change is being made. */
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_ROTATE_LEFT });
  chequer_stepper_apply_step (stepper);
  settle (editor);
  g_assert_cmpint (get_place (editor), ==, -1);
  g_assert_cmpint (n_stepped, ==, 0);
}

static void
test_swap_as_a_job_keeps_the_rest (void)
{
  g_autoptr (ChequerEditor) editor = open_shuffled (750, CHEQUER_MOVES_BOTH);
  ChequerStepper *stepper = editor->stepper;
  gint64 cost = chequer_editor_get_plan (editor)->cost;

  chequer_stepper_previous (stepper);
  chequer_stepper_apply_step (stepper);
  g_assert_false (is_modified (editor));
  WAIT_UNTIL (is_modified (editor));

  g_assert_false (editor->solver->job != NULL);
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, cost - 1);
  test_assert_plan_works (chequer_editor_get_plan (editor), editor->board);
}

static void
step_once (ChequerSolver *solver, ChequerEditor *editor)
{
  g_signal_handlers_disconnect_by_func (solver, step_once, editor);
  chequer_stepper_next (editor->stepper);
}

static void
test_place_outlasts_improvements (void)
{
  static int n_plans;
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new_random (rand, 60, 60, 2));

  chequer_command_choose_moves (editor, CHEQUER_MOVES_BOTH);
  count_signals (editor->solver, "changed::plan", &n_plans);
  g_signal_connect (editor->solver, "changed::plan", G_CALLBACK (step_once), editor);
  WAIT_UNTIL (n_plans >= 2);
  g_assert_cmpint (get_place (editor), ==, 0);
}

static void
test_choices_come_back (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("ABCA/BCAB/CABB"));
  const ChequerBoard *board = editor->board;
  ChequerTile tile = { 1, 3, { { 2, 0, 1 } } };
  ChequerGoal chosen;

  chequer_command_choose_colored_tile (editor, &tile, &board->palette);
  chequer_command_choose_area (editor, (ChequerRect){ 1, 0, 2, 3 });
  chosen = board->goal;
  g_assert_true (chosen.keep_order && board->palette.colors[2].order == 1);

  for (int moves = CHEQUER_N_MOVES - 1; moves >= 0; moves--)
    {
      chequer_command_choose_moves (editor, moves);
      g_assert_cmpint (board->goal.moves, ==, moves);
    }
  g_assert_true (chequer_goal_equal (&board->goal, &chosen));
}

static void
test_undone_choices_stay_away (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("AB/BB"));

  chequer_command_choose_pattern (editor, CHEQUER_PATTERN_ROWS, NULL);
  chequer_command_choose_moves (editor, CHEQUER_MOVES_SWAP);
  undo (editor);
  undo (editor);
  for (int moves = CHEQUER_N_MOVES - 1; moves >= 0; moves--)
    chequer_command_choose_moves (editor, moves);
  g_assert_true (chequer_goal_is_default (&editor->board->goal));
}

static ChequerEditor *
start_puzzle (ChequerMoves moves)
{
  ChequerEditor *editor = chequer_editor_new (chequer_puzzle_new (
      &(ChequerPuzzleOrder){ 7, 7, moves, 3, .seed = 1 }, CHEQUER_LEVEL_CUSTOM, NULL));

  g_assert_null (chequer_editor_get_plan (editor));
  return editor;
}

static gint64
count_moves (ChequerEditor *editor)
{
  return editor->practice->puzzle.n_moves;
}

static void
test_practice_painting (void)
{
  int n_notices = 0;
  g_autoptr (ChequerEditor) editor = start_puzzle (CHEQUER_MOVES_REPAINT);
  ChequerEdit stroke = { CHEQUER_EDIT_PAINT, { 0, 0 }, { 0, 3 }, .color = 2 };

  count_signals (editor, "notice", &n_notices);
  chequer_command_add_chosen_color (editor, 0xd55e00, "");
  chequer_editor_apply (editor, &stroke);
  chequer_editor_apply (editor, &stroke);
  g_assert_cmpint (count_moves (editor), ==, 4);
  undo (editor);
  g_assert_cmpint (count_moves (editor), ==, 0);
  redo (editor);

  g_assert_false (paint_cell (editor, 0, 0, CHEQUER_HOLE));
  g_assert_false (chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_FLOOD }));
  chequer_command_choose_moves (editor, CHEQUER_MOVES_BOTH);
  g_assert_cmpint (n_notices, ==, 3);
  g_assert_cmpint (count_moves (editor), ==, 4);

  chequer_document_open (editor->document, test_board_new ("AA"), NULL, NULL);
  g_assert_nonnull (chequer_editor_get_plan (editor));
}

static void
test_practice_swapping (void)
{
  g_autoptr (ChequerEditor) editor = start_puzzle (CHEQUER_MOVES_SWAP);

  g_assert_false (paint_cell (editor, 0, 0, !chequer_board_get (editor->board, 0, 0)));
  for (int i = 0; i < 3; i++)
    chequer_stepper_apply_step (editor->stepper);
  g_assert_cmpint (count_moves (editor), ==, 3);
  g_assert_cmpint (editor->solver->cost, ==, 0);
  undo (editor);
  g_assert_cmpint (count_moves (editor), ==, 2);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  for (int moves = CHEQUER_MOVES_REPAINT; moves <= CHEQUER_MOVES_BOTH; moves++)
    {
      g_autofree char *path =
          g_strconcat ("/stepper/to-the-end/", chequer_moves_get_name (moves), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (moves), test_to_the_end);
    }
  g_test_add_func ("/stepper/many-pieces-are-routed-by-a-worker",
                   test_many_pieces_are_routed_by_a_worker);
  g_test_add_func ("/stepper/step-brings-new-color", test_step_brings_new_color);
  g_test_add_func ("/stepper/other-changes-drop-the-place", test_other_changes_drop_the_place);
  g_test_add_func ("/stepper/swap-as-a-job-keeps-the-rest", test_swap_as_a_job_keeps_the_rest);
  g_test_add_func ("/stepper/place-outlasts-improvements", test_place_outlasts_improvements);
  g_test_add_func ("/goal/choices-come-back", test_choices_come_back);
  g_test_add_func ("/goal/undone-choices-stay-away", test_undone_choices_stay_away);
  g_test_add_func ("/practice/painting", test_practice_painting);
  g_test_add_func ("/practice/swapping", test_practice_swapping);
  return run_tests ();
}
