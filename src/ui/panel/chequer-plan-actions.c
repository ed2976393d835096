#include "config.h"

#include "ui/panel/chequer-plan-actions.h"

#include "model/chequer-goal-commands.h"
#include "ui/chequer-actions.h"
#include "ui/panel/chequer-tile-dialog.h"

static void
choose_moves (gpointer editor, GVariant *parameter)
{
  ChequerMoves moves;

  if (chequer_moves_parse (g_variant_get_string (parameter, NULL), &moves))
    chequer_command_choose_moves (editor, moves);
}

static void
choose_pattern (gpointer editor, GVariant *parameter)
{
  ChequerPattern pattern;

  if (chequer_pattern_parse (g_variant_get_string (parameter, NULL), &pattern))
    chequer_command_choose_pattern (editor, pattern, NULL);
}

static void
toggle_stock (gpointer editor, GVariant *parameter)
{
  chequer_command_toggle_stock (editor);
}

static void
toggle_part (gpointer editor, GVariant *parameter)
{
  chequer_command_toggle_part (editor);
}

static void
toggle_buy (gpointer editor, GVariant *parameter)
{
  ChequerGoal goal = chequer_editor_get_board (editor)->goal;

  goal.buy = !goal.buy;
  chequer_editor_set_goal (editor, &goal);
}

static void
toggle_reuse (gpointer editor, GVariant *parameter)
{
  ChequerGoal goal = chequer_editor_get_board (editor)->goal;

  goal.reuse = !goal.reuse;
  chequer_editor_set_goal (editor, &goal);
}

static void
free_colors (gpointer editor, GVariant *parameter)
{
  chequer_command_free_colors (editor);
}

static void
only_selection (gpointer editor, GVariant *parameter)
{
  chequer_command_choose_area (editor, chequer_editor_get_selection (editor));
}

static void
whole_board (gpointer editor, GVariant *parameter)
{
  chequer_command_choose_area (editor, (ChequerRect){ 0 });
}

static void
next_step (gpointer editor, GVariant *parameter)
{
  chequer_stepper_next (chequer_editor_get_stepper (editor));
}

static void
previous_step (gpointer editor, GVariant *parameter)
{
  chequer_stepper_previous (chequer_editor_get_stepper (editor));
}

static void
apply_step (gpointer editor, GVariant *parameter)
{
  chequer_stepper_apply_step (chequer_editor_get_stepper (editor));
}

static void
apply_all (gpointer editor, GVariant *parameter)
{
  chequer_stepper_apply_all (chequer_editor_get_stepper (editor));
}

static void
stop (gpointer editor, GVariant *parameter)
{
  chequer_solver_stop (chequer_editor_get_solver (editor));
}

static void
resume (gpointer editor, GVariant *parameter)
{
  chequer_solver_resume (chequer_editor_get_solver (editor));
}

static void
hint (gpointer editor, GVariant *parameter)
{
  chequer_practice_count_hint (chequer_editor_get_practice (editor));
  chequer_stepper_clear (chequer_editor_get_stepper (editor));
  chequer_stepper_next (chequer_editor_get_stepper (editor));
}

static void
end_practice (gpointer editor, GVariant *parameter)
{
  chequer_practice_end (chequer_editor_get_practice (editor));
}

static const ChequerAction editor_actions[] = {
  { "moves", choose_moves, "s", "'repaint'" },
  { "pattern", choose_pattern, "s", "'chessboard'" },
  { "stock", toggle_stock, NULL, "false" },
  { "part", toggle_part, NULL, "false" },
  { "buy", toggle_buy, NULL, "true" },
  { "reuse", toggle_reuse, NULL, "true" },
  { "free-colors", free_colors },
  { "only-selection", only_selection },
  { "whole-board", whole_board },
  { "next-step", next_step },
  { "previous-step", previous_step },
  { "apply-step", apply_step },
  { "apply-all", apply_all },
  { "stop", stop },
  { "resume", resume },
  { "hint", hint },
  { "end-practice", end_practice },
};

static void
edit_tile (gpointer view, GVariant *parameter)
{
  chequer_tile_dialog_show (GTK_WINDOW (gtk_widget_get_root (view)),
                            chequer_board_view_get_editor (view));
}

static void
choose_show (gpointer view, GVariant *parameter)
{
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (view), "show");
  const GEnumValue *show = g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (pspec)->enum_class,
                                                     g_variant_get_string (parameter, NULL));

  if (show == NULL)
    return;

  g_object_set (view, "show", show->value, NULL);
  chequer_editor_reveal_marks (chequer_board_view_get_editor (view));
}

static const ChequerAction view_actions[] = {
  { "edit-tile", edit_tile },
  { "show", choose_show, "s", "'changes'" },
};

static const ChequerShortcut shortcuts[] = {
  { "<Alt>1", "plan.moves::repaint" },
  { "<Alt>2", "plan.moves::swap" },
  { "<Alt>3", "plan.moves::both" },
  { "<Alt>4", "plan.moves::rearrange" },
  { "<Control>k", "plan.only-selection" },
  { "<Shift><Control>k", "plan.whole-board" },
  { "<Control>f", "plan.pattern::auto" },
  { "<Control>g", "plan.next-step" },
  { "F3", "plan.next-step" },
  { "<Shift><Control>g", "plan.previous-step" },
  { "<Shift>F3", "plan.previous-step" },
  { "<Control>Return", "plan.apply-step" },
  { "<Shift><Control>Return", "plan.apply-all" },
  { "<Control>h", "plan.hint" },
  { "Escape", "plan.stop" },
};

/* While a blank board hides its marks, the choice reads “off”. */
static void
update_show (GActionMap *map, ChequerBoardView *view)
{
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (view), "show");
  ChequerShow show = chequer_editor_get_hides_marks (chequer_board_view_get_editor (view))
                         ? CHEQUER_SHOW_BOARD
                         : chequer_board_view_get_show (view);
  const GEnumValue *value = g_enum_get_value (G_PARAM_SPEC_ENUM (pspec)->enum_class, (int) show);

  chequer_action_set_state (map, "show", g_variant_new_string (value->value_nick));
}

static void
update_actions (ChequerEditor *editor, GActionMap *map)
{
  static const char *const need_steps[] = { "next-step", "previous-step", "apply-step",
                                            "apply-all" };
  static const char *const set_goal[] = { "moves", "pattern", "stock",    "part",
                                          "buy",   "reuse",   "edit-tile" };
  const ChequerGoal *goal = &chequer_editor_get_board (editor)->goal;
  gboolean is_puzzle = chequer_practice_is_active (chequer_editor_get_practice (editor));
  gboolean has_steps = chequer_stepper_count_steps (chequer_editor_get_stepper (editor)) > 0;

  update_show (map, g_object_get_data (G_OBJECT (map), "view"));
  chequer_action_set_state (map, "moves",
                            g_variant_new_string (chequer_moves_get_name (goal->moves)));
  chequer_action_set_state (map, "pattern",
                            g_variant_new_string (chequer_pattern_get_name (goal->pattern)));
  chequer_action_set_state (map, "stock", g_variant_new_boolean (goal->stock_only));
  chequer_action_set_state (map, "part", g_variant_new_boolean (goal->part_rows > 0));
  chequer_action_set_state (map, "buy", g_variant_new_boolean (goal->buy));
  chequer_action_set_state (map, "reuse", g_variant_new_boolean (goal->reuse));

  for (gsize i = 0; i < G_N_ELEMENTS (need_steps); i++)
    chequer_action_set_enabled (map, need_steps[i], has_steps && !is_puzzle);
  for (gsize i = 0; i < G_N_ELEMENTS (set_goal); i++)
    chequer_action_set_enabled (map, set_goal[i], !is_puzzle);
  chequer_action_set_enabled (map, "free-colors", goal->keep_order);
  chequer_action_set_enabled (map, "only-selection",
                              !is_puzzle &&
                                  !chequer_rect_is_empty (chequer_editor_get_selection (editor)));
  chequer_action_set_enabled (map, "whole-board", !chequer_rect_is_empty (goal->area));
  chequer_action_set_enabled (map, "hint", has_steps && is_puzzle);
  chequer_action_set_enabled (map, "stop",
                              chequer_solver_get_working (chequer_editor_get_solver (editor)));
}

void
chequer_plan_actions_install (GtkWindow *window, ChequerBoardView *view)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  ChequerEditor *editor = chequer_board_view_get_editor (view);
  GActionMap *map = G_ACTION_MAP (group);

  chequer_actions_add (map, editor_actions, G_N_ELEMENTS (editor_actions), editor);
  chequer_actions_add (map, view_actions, G_N_ELEMENTS (view_actions), view);
  g_object_set_data (G_OBJECT (map), "view", view);
  g_signal_connect_object (editor, "updated", G_CALLBACK (update_actions), map, G_CONNECT_DEFAULT);
  update_actions (editor, map);

  gtk_widget_insert_action_group (GTK_WIDGET (window), "plan", G_ACTION_GROUP (group));
  chequer_shortcuts_add (GTK_WIDGET (window), shortcuts, G_N_ELEMENTS (shortcuts));
}
