#include "config.h"

#include "ui/panel/chequer-plan-actions.h"

#include "model/chequer-goal-commands.h"
#include "model/chequer-row-commands.h"
#include "ui/chequer-actions.h"
#include "ui/making/chequer-layout-dialog.h"
#include "ui/panel/chequer-tile-dialog.h"

static void
choose_moves (ChequerEditor *editor, GVariant *parameter)
{
  ChequerMoves moves;

  if (chequer_moves_parse (g_variant_get_string (parameter, NULL), &moves))
    chequer_command_choose_moves (editor, moves);
}

static void
choose_pattern (GtkWidget *window, GVariant *parameter)
{
  ChequerEditor *editor = chequer_widget_get_editor (window);
  ChequerPattern pattern;

  if (!chequer_pattern_parse (g_variant_get_string (parameter, NULL), &pattern))
    return;

  /* A pattern that the board has set aside is taken up again without a question. */
  if (pattern == CHEQUER_PATTERN_MATCH &&
      (editor->board->pattern == NULL || editor->board->goal.pattern == pattern))
    gtk_widget_activate_action (window, "win.match-pattern", NULL);
  else
    chequer_command_choose_pattern (editor, pattern, NULL);
}

static const char *const show_names[] = { [CHEQUER_SHOW_BOARD] = "off",
                                          [CHEQUER_SHOW_OVERLAY] = "changes",
                                          [CHEQUER_SHOW_TARGET] = "target",
                                          [CHEQUER_SHOW_PHOTO] = "photo" };

static void
choose_show (ChequerEditor *editor, GVariant *parameter)
{
  for (gsize show = 0; show < G_N_ELEMENTS (show_names); show++)
    if (g_str_equal (show_names[show], g_variant_get_string (parameter, NULL)) &&
        (show != CHEQUER_SHOW_PHOTO || editor->board->photo != NULL))
      chequer_editor_set_show (editor, show);
}

static void
another_layout (ChequerEditor *editor)
{
  chequer_dealer_deal_again (editor->dealer);
}

static void
next_step (ChequerEditor *editor)
{
  if (chequer_editor_follows_rows (editor))
    chequer_command_go_by_rows (editor, 1);
  else
    chequer_stepper_next (editor->stepper);
}

static void
previous_step (ChequerEditor *editor)
{
  if (chequer_editor_follows_rows (editor))
    chequer_command_go_by_rows (editor, -1);
  else
    chequer_stepper_previous (editor->stepper);
}

static void
only_selection (ChequerEditor *editor)
{
  chequer_command_choose_area (editor, editor->selection);
}

static void
whole_board (ChequerEditor *editor)
{
  chequer_command_choose_area (editor, (ChequerRect){ 0 });
}

static void
hint (ChequerEditor *editor)
{
  chequer_practice_count_hint (editor->practice);
  chequer_stepper_clear (editor->stepper);
  chequer_stepper_next (editor->stepper);
}

static GVariant *
get_moves (ChequerEditor *editor)
{
  return g_variant_new_string (chequer_moves_get_name (editor->board->goal.moves));
}

static GVariant *
get_pattern (ChequerEditor *editor)
{
  return g_variant_new_string (chequer_pattern_get_name (editor->board->goal.pattern));
}

static GVariant *
get_show (ChequerEditor *editor)
{
  return g_variant_new_string (show_names[editor->show]);
}

static GVariant *
get_following (ChequerEditor *editor)
{
  return g_variant_new_boolean (chequer_editor_follows_rows (editor));
}

static GVariant *
get_back_and_forth (ChequerEditor *editor)
{
  return g_variant_new_boolean (editor->board->making.back_and_forth);
}

static gboolean
is_quilt (ChequerEditor *editor)
{
  return chequer_goal_parts_alike (&editor->board->goal) && !chequer_editor_is_in_puzzle (editor);
}

static gboolean
has_area (ChequerEditor *editor)
{
  return !chequer_rect_is_empty (editor->board->goal.area);
}

static gboolean
has_steps (ChequerEditor *editor)
{
  return !chequer_editor_is_in_puzzle (editor) && !chequer_editor_follows_rows (editor) &&
         chequer_stepper_count_steps (editor->stepper) > 0;
}

static gboolean
has_steps_or_rows (ChequerEditor *editor)
{
  return has_steps (editor) || chequer_editor_follows_rows (editor);
}

static gboolean
has_hint (ChequerEditor *editor)
{
  return chequer_editor_is_in_puzzle (editor) && chequer_stepper_count_steps (editor->stepper) > 0;
}

static gboolean
is_searching (ChequerEditor *editor)
{
  return editor->solver->job != NULL;
}

/* The owner is the window. */
static const ChequerAction actions[] = {
  { "moves", G_CALLBACK (choose_moves), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "s",
    get_moves },
  { "pattern", G_CALLBACK (choose_pattern), CHEQUER_ON_OWNER, chequer_when_not_in_puzzle, "s",
    get_pattern },
  { "show", G_CALLBACK (choose_show), CHEQUER_ON_EDITOR, NULL, "s", get_show },
  { "edit-tile", G_CALLBACK (chequer_tile_dialog_show), CHEQUER_ON_WINDOW,
    chequer_when_not_in_puzzle },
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
  { "new-layout", G_CALLBACK (chequer_layout_dialog_show), CHEQUER_ON_WINDOW,
    chequer_when_not_in_puzzle },
  { "another-layout", G_CALLBACK (another_layout), CHEQUER_ON_EDITOR, is_quilt },
  { "follow-rows", G_CALLBACK (chequer_command_toggle_following), CHEQUER_ON_EDITOR,
    chequer_when_not_in_puzzle, .get_state = get_following },
  { "back-and-forth", G_CALLBACK (chequer_command_toggle_back_and_forth), CHEQUER_ON_EDITOR,
    .get_state = get_back_and_forth },
};

void
chequer_plan_actions_install (GtkWindow *window)
{
  chequer_actions_install (window, "plan", actions, G_N_ELEMENTS (actions));
}
