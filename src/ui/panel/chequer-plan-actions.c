#include "config.h"

#include "ui/panel/chequer-plan-actions.h"

#include "model/chequer-goal-commands.h"
#include "model/chequer-row-commands.h"
#include "ui/chequer-actions.h"
#include "ui/making/chequer-making-actions.h"
#include "ui/panel/chequer-tile-dialog.h"

static const ChequerGoal *
get_goal (ChequerEditor *editor)
{
  return &chequer_editor_get_board (editor)->goal;
}

static void
choose_moves (gpointer editor, GVariant *parameter)
{
  ChequerMoves moves;

  if (chequer_moves_parse (g_variant_get_string (parameter, NULL), &moves))
    chequer_command_choose_moves (editor, moves);
}

static void
choose_pattern (gpointer view, GVariant *parameter)
{
  ChequerEditor *editor = chequer_board_view_get_editor (view);
  ChequerPattern pattern;

  if (!chequer_pattern_parse (g_variant_get_string (parameter, NULL), &pattern))
    return;

  /* A pattern that the board has set aside is taken up again without a question. */
  if (pattern == CHEQUER_PATTERN_MATCH &&
      (chequer_editor_get_board (editor)->pattern == NULL || get_goal (editor)->pattern == pattern))
    gtk_widget_activate_action (view, "win.match-pattern", NULL);
  else
    chequer_command_choose_pattern (editor, pattern, NULL);
}

static void
toggle_buy (gpointer editor)
{
  ChequerGoal goal = *get_goal (editor);

  goal.buy = !goal.buy;
  chequer_editor_set_goal (editor, &goal);
}

static void
toggle_reuse (gpointer editor)
{
  ChequerGoal goal = *get_goal (editor);

  goal.reuse = !goal.reuse;
  chequer_editor_set_goal (editor, &goal);
}

static void
toggle_corners (gpointer editor)
{
  ChequerGoal goal = *get_goal (editor);

  goal.corners = !goal.corners;
  chequer_editor_set_goal (editor, &goal);
}

static void
next_step (gpointer editor)
{
  if (chequer_editor_follows_rows (editor))
    chequer_command_go_by_rows (editor, 1);
  else
    chequer_stepper_next (chequer_editor_get_stepper (editor));
}

static void
previous_step (gpointer editor)
{
  if (chequer_editor_follows_rows (editor))
    chequer_command_go_by_rows (editor, -1);
  else
    chequer_stepper_previous (chequer_editor_get_stepper (editor));
}

static void
only_selection (gpointer editor)
{
  chequer_command_choose_area (editor, chequer_editor_get_selection (editor));
}

static void
whole_board (gpointer editor)
{
  chequer_command_choose_area (editor, (ChequerRect){ 0 });
}

static void
hint (gpointer editor)
{
  chequer_practice_count_hint (chequer_editor_get_practice (editor));
  chequer_stepper_clear (chequer_editor_get_stepper (editor));
  chequer_stepper_next (chequer_editor_get_stepper (editor));
}

static void
edit_tile (gpointer view)
{
  chequer_tile_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)),
                            chequer_board_view_get_editor (view));
}

static GVariant *
get_moves (ChequerEditor *editor)
{
  return g_variant_new_string (chequer_moves_get_name (get_goal (editor)->moves));
}

static GVariant *
get_pattern (ChequerEditor *editor)
{
  return g_variant_new_string (chequer_pattern_get_name (get_goal (editor)->pattern));
}

static GVariant *
get_stock (ChequerEditor *editor)
{
  return g_variant_new_boolean (get_goal (editor)->stock_only);
}

static GVariant *
get_part (ChequerEditor *editor)
{
  return g_variant_new_boolean (get_goal (editor)->part_rows > 0);
}

static GVariant *
get_buy (ChequerEditor *editor)
{
  return g_variant_new_boolean (get_goal (editor)->buy);
}

static GVariant *
get_reuse (ChequerEditor *editor)
{
  return g_variant_new_boolean (get_goal (editor)->reuse);
}

static GVariant *
get_corners (ChequerEditor *editor)
{
  return g_variant_new_boolean (get_goal (editor)->corners);
}

static gboolean
has_area (ChequerEditor *editor)
{
  return !chequer_rect_is_empty (get_goal (editor)->area);
}

static gboolean
has_steps (ChequerEditor *editor)
{
  return !chequer_when_in_puzzle (editor) && !chequer_editor_follows_rows (editor) &&
         chequer_stepper_count_steps (chequer_editor_get_stepper (editor)) > 0;
}

static gboolean
has_steps_or_rows (ChequerEditor *editor)
{
  return has_steps (editor) || chequer_editor_follows_rows (editor);
}

static gboolean
has_hint (ChequerEditor *editor)
{
  return chequer_when_in_puzzle (editor) &&
         chequer_stepper_count_steps (chequer_editor_get_stepper (editor)) > 0;
}

static gboolean
is_searching (ChequerEditor *editor)
{
  return chequer_solver_get_working (chequer_editor_get_solver (editor));
}

/* The owner is the board view. */
static const ChequerAction actions[] = {
  { "moves", G_CALLBACK (choose_moves), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "s",
    get_moves },
  { "pattern", G_CALLBACK (choose_pattern), CHEQUER_ON_OWNER, chequer_when_not_in_puzzle, "s",
    get_pattern },
  { "stock", G_CALLBACK (chequer_command_toggle_stock), CHEQUER_ON_EDITOR, .get_state = get_stock },
  { "part", G_CALLBACK (chequer_command_toggle_part), CHEQUER_ON_EDITOR, .get_state = get_part },
  { "buy", G_CALLBACK (toggle_buy), CHEQUER_ON_EDITOR, .get_state = get_buy },
  { "reuse", G_CALLBACK (toggle_reuse), CHEQUER_ON_EDITOR, .get_state = get_reuse },
  { "corners", G_CALLBACK (toggle_corners), CHEQUER_ON_EDITOR, .get_state = get_corners },
  { "edit-tile", G_CALLBACK (edit_tile), CHEQUER_ON_OWNER, chequer_when_not_in_puzzle },
  { "free-colors", G_CALLBACK (chequer_command_free_colors), CHEQUER_ON_EDITOR },
  { "only-selection", G_CALLBACK (only_selection), CHEQUER_ON_EDITOR,
    chequer_when_cells_are_selected },
  { "whole-board", G_CALLBACK (whole_board), CHEQUER_ON_EDITOR, has_area },
  { "next-step", G_CALLBACK (next_step), CHEQUER_ON_EDITOR, has_steps_or_rows },
  { "previous-step", G_CALLBACK (previous_step), CHEQUER_ON_EDITOR, has_steps_or_rows },
  { "apply-step", G_CALLBACK (chequer_stepper_apply_step), CHEQUER_ON_STEPPER, has_steps },
  { "apply-all", G_CALLBACK (chequer_stepper_apply_all), CHEQUER_ON_STEPPER, has_steps },
  { "stop", G_CALLBACK (chequer_solver_stop), CHEQUER_ON_SOLVER, is_searching },
  { "resume", G_CALLBACK (chequer_solver_resume), CHEQUER_ON_SOLVER },
  { "hint", G_CALLBACK (hint), CHEQUER_ON_EDITOR, has_hint },
  { "end-practice", G_CALLBACK (chequer_practice_end), CHEQUER_ON_PRACTICE },
};

void
chequer_plan_actions_install (GtkWindow *window, ChequerBoardView *view)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  chequer_actions_add (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), view,
                       chequer_board_view_get_editor (view));
  chequer_making_actions_add (G_ACTION_MAP (group), view);
  chequer_actions_add_property (G_ACTION_MAP (group), view, "show");
  gtk_widget_insert_action_group (GTK_WIDGET (window), "plan", G_ACTION_GROUP (group));
}
