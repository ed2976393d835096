#include "config.h"

#include "editing.h"

#include "core/solve/chequer-solve.h"
#include "model/chequer-commands.h"
#include "model/chequer-goal-commands.h"

/* Whatever plan is on show answers the board as it is. */
static void
assert_not_stale (ChequerEditor *editor)
{
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  const ChequerBoard *board = editor->board;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerPlan) fresh = NULL;

  if (plan == NULL)
    return;

  fresh = chequer_solve (board, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (chequer_goal_equal (&plan->goal, &fresh->goal));
  g_assert_cmpint (plan->lower_bound, <=, fresh->cost);
  g_assert_cmpint (plan->cost, >=, fresh->cost);
  g_assert_cmpint (editor->solver->cost, ==, plan->cost);
}

static void
assert_settles_right (ChequerEditor *editor)
{
  ChequerSolver *solver = editor->solver;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerPlan) fresh = NULL;

  settle (editor);
  fresh = chequer_solve (editor->board, NULL, &error);
  g_assert_cmpstr (solver->message, ==, error != NULL ? error->message : NULL);
  g_assert_cmpint (solver->cost, ==, fresh != NULL ? fresh->cost : -1);
  g_assert_true ((solver->plan != NULL) == (fresh != NULL));
}

static ChequerCell
draw_cell (GRand *rand, const ChequerBoard *board)
{
  int row = g_rand_int_range (rand, 0, board->rows);

  return (ChequerCell){ row, g_rand_int_range (rand, 0, board->columns) };
}

static void
make_random_edit (GRand *rand, ChequerEditor *editor)
{
  static const ChequerEditKind kinds[] = {
    CHEQUER_EDIT_PAINT, CHEQUER_EDIT_PAINT,       CHEQUER_EDIT_PAINT,    CHEQUER_EDIT_PAINT,
    CHEQUER_EDIT_PAINT, CHEQUER_EDIT_LOCK,        CHEQUER_EDIT_UNLOCK,   CHEQUER_EDIT_FILL,
    CHEQUER_EDIT_FLOOD, CHEQUER_EDIT_ROTATE_LEFT, CHEQUER_EDIT_EXCHANGE,
  };
  const ChequerBoard *board = editor->board;
  ChequerEdit edit = { kinds[g_rand_int_range (rand, 0, G_N_ELEMENTS (kinds))] };

  edit.from = draw_cell (rand, board);
  edit.to = edit.kind == CHEQUER_EDIT_LOCK ? edit.from : draw_cell (rand, board);
  edit.rect = chequer_rect_spanning (edit.from, edit.to);
  edit.color = g_rand_int_range (rand, 0, board->palette.n_colors);
  if (g_rand_int_range (rand, 0, 15) == 0)
    edit.color = CHEQUER_HOLE;
  chequer_editor_apply (editor, &edit);
}

static void
choose_pieces_or_area (GRand *rand, ChequerEditor *editor)
{
  const ChequerBoard *board = editor->board;
  g_autofree ChequerPalette *palette = g_memdup2 (&board->palette, sizeof *palette);
  ChequerCell corner = draw_cell (rand, board);
  ChequerGoal goal = board->goal;

  goal.moves = CHEQUER_MOVES_REARRANGE;
  goal.buy = g_rand_boolean (rand);
  goal.area = g_rand_boolean (rand) ? chequer_rect_spanning (corner, draw_cell (rand, board))
                                    : (ChequerRect){ 0 };
  palette->colors[0].spares = g_rand_int_range (rand, 0, 20);
  chequer_editor_apply (editor, &(ChequerEdit){ .palette = palette, .goal = &goal });
}

static void
act_at_random (GRand *rand, ChequerEditor *editor, gboolean may_search)
{
  ChequerMoves last_moves = may_search ? CHEQUER_MOVES_BOTH : CHEQUER_MOVES_SWAP;

  switch (g_rand_int_range (rand, 0, 15))
    {
    case 0:
    case 1:
    case 2:
      undo (editor);
      break;
    case 3:
      redo (editor);
      break;
    case 4:
      chequer_command_choose_moves (editor, g_rand_int_range (rand, 0, (int) last_moves + 1));
      break;
    case 5:
      chequer_command_choose_pattern (editor, g_rand_int_range (rand, 0, CHEQUER_N_PRESETS), NULL);
      break;
    case 6:
      if (may_search && g_rand_boolean (rand))
        chequer_command_choose_pattern (editor, CHEQUER_PATTERN_AUTO, NULL);
      else if (g_rand_boolean (rand))
        chequer_command_toggle_part (editor);
      else
        chequer_command_toggle_stock (editor);
      break;
    case 7:
      choose_pieces_or_area (rand, editor);
      break;
    default:
      make_random_edit (rand, editor);
    }
}

static void
test_follows_small_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (ChequerEditor) editor =
          chequer_editor_new (i % 2 == 0 ? test_board_new_shuffled (rand, 6, 7)
                                         : test_board_new_random (rand, 5, 8, 4));

      for (int j = 0; j < 40; j++)
        {
          act_at_random (rand, editor, TRUE);
          assert_not_stale (editor);
          assert_settles_right (editor);
        }
    }
}

/* Most edits come while the last one is still being answered. */
static void
test_follows_large_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerEditor) editor =
      chequer_editor_new (test_board_new_shuffled (rand, LARGE_SIDE, LARGE_SIDE + 1));

  g_assert_true (editor->solver->job != NULL);
  g_signal_connect_swapped (editor->solver, "changed::plan", G_CALLBACK (assert_not_stale), editor);
  for (int i = 0; i < 150; i++)
    {
      act_at_random (rand, editor, FALSE);
      g_main_context_iteration (NULL, FALSE);
      if (i % 3 == 0)
        assert_settles_right (editor);
    }
}

static void
test_painting_needs_no_job (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ChequerEditor) editor =
      chequer_editor_new (test_board_new_random (rand, LARGE_SIDE, LARGE_SIDE, 3));

  settle (editor);
  g_assert_true (paint_cell (editor, 5, 5, CHEQUER_HOLE));
  g_assert_nonnull (chequer_editor_get_plan (editor));
  assert_not_stale (editor);
  undo (editor);
  g_assert_nonnull (chequer_editor_get_plan (editor));
  assert_not_stale (editor);
}

/* Far too hard to prove. */
static ChequerEditor *
start_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  ChequerEditor *editor = chequer_editor_new (test_board_new_random (rand, 60, 60, 2));

  chequer_command_choose_moves (editor, CHEQUER_MOVES_BOTH);
  WAIT_UNTIL (chequer_editor_get_plan (editor) != NULL &&
              chequer_editor_get_plan (editor)->swaps->len > 0);
  g_assert_true (editor->solver->job != NULL);
  return editor;
}

/* Returns once the one running job has left a finding in the main loop, still undelivered. */
static void
hold_back_a_finding (void)
{
  gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;

  while (!g_main_context_pending (NULL))
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      g_thread_yield ();
    }
}

static void
test_stop_and_resume (void)
{
  g_autoptr (ChequerEditor) editor = start_search ();
  ChequerSolver *solver = editor->solver;

  for (int i = 0; i < 3; i++)
    {
      gint64 cost = solver->cost;
      gint64 bound = solver->plan->lower_bound;

      chequer_solver_stop (solver);
      settle (editor);
      g_assert_cmpint (solver->cost, <=, cost);
      g_assert_cmpint (solver->plan->lower_bound, >=, bound);
      g_assert_null (solver->message);
      test_assert_plan_works (solver->plan, editor->board);

      chequer_solver_resume (solver);
      g_assert_true (solver->job != NULL);
      hold_back_a_finding ();
    }
}

static void
assert_plan_replays (ChequerEditor *editor)
{
  if (chequer_editor_get_plan (editor) != NULL)
    test_assert_plan_works (chequer_editor_get_plan (editor), editor->board);
}

static void
test_edits_in_mid_search (void)
{
  g_autoptr (ChequerEditor) editor = start_search ();
  ChequerDocument *document = editor->document;

  g_signal_connect_swapped (editor->solver, "changed::plan", G_CALLBACK (assert_plan_replays),
                            editor);
  for (int i = 0; i < 10; i++)
    {
      chequer_solver_stop (editor->solver);
      drain_jobs ();
      chequer_solver_resume (editor->solver);
      hold_back_a_finding ();
      chequer_editor_apply (
          editor, &(ChequerEdit){ CHEQUER_EDIT_PAINT, { i, 0 }, { i, 59 }, .color = i % 2 });
      g_assert_null (chequer_editor_get_plan (editor));
      WAIT_UNTIL (chequer_editor_get_plan (editor) != NULL);
    }

  chequer_document_open (document, test_board_new ("AAA"), NULL, NULL);
  drain_jobs ();
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, 1);
}

static void
test_new_color_keeps_the_plan (void)
{
  g_autoptr (ChequerEditor) editor = start_search ();
  gint64 cost = chequer_editor_get_plan (editor)->cost;

  chequer_command_add_chosen_color (editor, 0xd55e00, "");
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, cost);
  g_assert_cmpint (chequer_editor_get_plan (editor)->palette.n_colors, ==, 3);
  assert_plan_replays (editor);
  undo (editor);
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, cost);
}

/* The color dialog sends a new look as it sends a new name, with no change to cells or goal. */
static void
test_look_alikes_are_solved_afresh (void)
{
  ChequerBoard *board = test_board_new ("ABCD");
  g_autofree ChequerPalette *palette = g_memdup2 (&board->palette, sizeof board->palette);
  g_autoptr (ChequerEditor) editor = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  editor = chequer_editor_new (board);
  settle (editor);
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, 0);

  chequer_palette_join_looks (palette, 0, 1);
  chequer_editor_apply (editor, &(ChequerEdit){ .palette = palette });
  settle (editor);
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, 1);
  undo (editor);
  settle (editor);
  g_assert_cmpint (chequer_editor_get_plan (editor)->cost, ==, 0);
}

/* The quilt that is being laid stays the same from step to step. */
static void
test_steps_keep_a_scattered_target (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  ChequerBoard *board = test_board_new_random (rand, 12, 12, 5);
  g_autoptr (ChequerEditor) editor = NULL;
  g_autoptr (ChequerPlan) first = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  board->goal.buy = FALSE;
  editor = chequer_editor_new (board);
  settle (editor);
  first = chequer_plan_ref (chequer_editor_get_plan (editor));
  g_assert_cmpint (first->cost, >, 10);

  for (gint64 cost = first->cost; cost > 0; cost = chequer_editor_get_plan (editor)->cost)
    {
      chequer_stepper_apply_step (editor->stepper);
      g_assert_cmpint (chequer_editor_get_plan (editor)->cost, <, cost);
      g_assert_true (chequer_plan_same_target (chequer_editor_get_plan (editor), first));
      assert_not_stale (editor);
      assert_plan_replays (editor);
    }
}

/* The search has no time limit, so only cancelling can end it. */
static void
test_closed_in_mid_search (void)
{
  ChequerEditor *editor = start_search ();
  ChequerSolver *solver = editor->solver;

  chequer_solver_stop (solver);
  settle (editor);
  chequer_solver_resume (solver);
  g_object_add_weak_pointer (G_OBJECT (solver), (gpointer *) &solver);
  g_object_unref (editor);
  drain_jobs ();
  g_assert_null (solver);
}

static void
test_updates_once (void)
{
  static int updates, tools;
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("ABA/BCB"));

  chequer_editor_flush (editor);
  count_signals (editor, "updated", &updates);
  count_signals (editor, "tool-changed", &tools);

  paint_cell (editor, 1, 1, 1);
  paint_cell (editor, 1, 1, 0);
  chequer_editor_set_tool (editor, CHEQUER_TOOL_PAINT);
  g_assert_cmpint (tools, ==, 0);
  chequer_editor_set_tool (editor, CHEQUER_TOOL_FILL);
  g_assert_cmpint (tools, ==, 1);
  g_assert_cmpint (updates, ==, 0);

  WAIT_UNTIL (updates > 0);
  chequer_editor_flush (editor);
  g_assert_cmpint (updates, ==, 1);
  g_assert_cmpint (editor->solver->cost, ==, 0);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/solver/follows-small-boards", test_follows_small_boards);
  g_test_add_func ("/solver/follows-large-boards", test_follows_large_boards);
  g_test_add_func ("/solver/painting-needs-no-job", test_painting_needs_no_job);
  g_test_add_func ("/solver/stop-and-resume", test_stop_and_resume);
  g_test_add_func ("/solver/edits-in-mid-search", test_edits_in_mid_search);
  g_test_add_func ("/solver/new-color-keeps-the-plan", test_new_color_keeps_the_plan);
  g_test_add_func ("/solver/look-alikes-are-solved-afresh", test_look_alikes_are_solved_afresh);
  g_test_add_func ("/solver/closed-in-mid-search", test_closed_in_mid_search);
  g_test_add_func ("/solver/updates-once", test_updates_once);
  g_test_add_func ("/solver/steps-keep-a-scattered-target", test_steps_keep_a_scattered_target);
  return run_tests ();
}
