#include "config.h"

#include "ui/board/chequer-board-actions.h"

#include "model/chequer-commands.h"
#include "ui/chequer-actions.h"
#include "ui/dialogs/chequer-color-dialog.h"
#include "ui/dialogs/chequer-replace-dialog.h"
#include "ui/dialogs/chequer-size-dialog.h"

#define ZOOM_STEP 1.5

static ChequerAxis
parse_axis (GVariant *parameter)
{
  return g_str_has_prefix (g_variant_get_string (parameter, NULL), "row") ? CHEQUER_AXIS_ROW
                                                                          : CHEQUER_AXIS_COLUMN;
}

static void
undo (gpointer editor, GVariant *parameter)
{
  chequer_document_undo (chequer_editor_get_document (editor));
}

static void
redo (gpointer editor, GVariant *parameter)
{
  chequer_document_redo (chequer_editor_get_document (editor));
}

static void
select_all (gpointer editor, GVariant *parameter)
{
  chequer_editor_select (editor, chequer_board_get_bounds (chequer_editor_get_board (editor)));
}

static void
insert_lines (gpointer editor, GVariant *parameter)
{
  chequer_command_insert_lines (editor, parse_axis (parameter),
                                g_str_has_suffix (g_variant_get_string (parameter, NULL), "after"));
}

static void
delete_lines (gpointer editor, GVariant *parameter)
{
  chequer_command_delete_lines (editor, parse_axis (parameter));
}

static void
swap_lines (gpointer editor, GVariant *parameter)
{
  chequer_command_hold_or_swap (editor, parse_axis (parameter));
}

static void
rotate (gpointer editor, GVariant *parameter)
{
  gboolean left = g_str_equal (g_variant_get_string (parameter, NULL), "left");

  chequer_editor_apply (
      editor, &(ChequerEdit){ left ? CHEQUER_EDIT_ROTATE_LEFT : CHEQUER_EDIT_ROTATE_RIGHT });
}

static void
mirror (gpointer editor, GVariant *parameter)
{
  chequer_editor_apply (editor,
                        &(ChequerEdit){ CHEQUER_EDIT_MIRROR, .axis = parse_axis (parameter) });
}

static void
shuffle (gpointer editor, GVariant *parameter)
{
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_SHUFFLE, .seed = g_random_int () });
}

static void
add_color (gpointer editor, GVariant *parameter)
{
  chequer_command_add_color (editor);
}

static void
add_chosen_color (gpointer editor, GVariant *parameter)
{
  const char *name;
  guint32 rgb;

  g_variant_get (parameter, "(u&s)", &rgb, &name);
  chequer_command_add_chosen_color (editor, rgb, name);
}

static void
step_brush (gpointer editor, GVariant *parameter)
{
  int n_colors = chequer_editor_get_board (editor)->palette.n_colors;

  chequer_editor_set_brush (
      editor,
      (chequer_editor_get_brush (editor) + g_variant_get_int32 (parameter) + n_colors) % n_colors);
}

static const ChequerAction editor_actions[] = {
  { "undo", undo },
  { "redo", redo },
  { "select-all", select_all },
  { "insert-lines", insert_lines, "s" },
  { "delete-lines", delete_lines, "s" },
  { "swap-lines", swap_lines, "s" },
  { "rotate", rotate, "s" },
  { "mirror", mirror, "s" },
  { "shuffle", shuffle },
  { "add-color", add_color },
  { "add-chosen-color", add_chosen_color, "(us)" },
  { "step-brush", step_brush, "i" },
};

static GtkWindow *
get_window (gpointer view)
{
  return GTK_WINDOW (gtk_widget_get_root (view));
}

static void
edit_color (gpointer view, GVariant *parameter)
{
  chequer_color_dialog_show (get_window (view), chequer_board_view_get_editor (view));
}

static void
replace_color (gpointer view, GVariant *parameter)
{
  chequer_replace_dialog_show (get_window (view), chequer_board_view_get_editor (view),
                               CHEQUER_EDIT_REPLACE_COLOR);
}

static void
delete_color (gpointer view, GVariant *parameter)
{
  chequer_replace_dialog_show (get_window (view), chequer_board_view_get_editor (view),
                               CHEQUER_EDIT_DELETE_COLOR);
}

static void
resize (gpointer view, GVariant *parameter)
{
  chequer_size_dialog_show_resize (get_window (view), chequer_board_view_get_editor (view));
}

static void
zoom_in (gpointer view, GVariant *parameter)
{
  chequer_board_view_zoom (view, ZOOM_STEP);
}

static void
zoom_out (gpointer view, GVariant *parameter)
{
  chequer_board_view_zoom (view, 1 / ZOOM_STEP);
}

static void
zoom_fit (gpointer view, GVariant *parameter)
{
  chequer_board_view_fit (view);
}

static const ChequerAction view_actions[] = {
  { "edit-color", edit_color },     { "replace-color", replace_color },
  { "delete-color", delete_color }, { "resize", resize },
  { "zoom-in", zoom_in },           { "zoom-out", zoom_out },
  { "zoom-fit", zoom_fit },
};

static const ChequerShortcut shortcuts[] = {
  { "<Control>z", "board.undo" },
  { "<Shift><Control>z", "board.redo" },
  { "<Control>y", "board.redo" },
  { "<Control>a", "board.select-all" },
  { "<Control>r", "board.swap-lines::rows" },
  { "<Control>l", "board.swap-lines::columns" },
  { "<Control>plus", "board.zoom-in" },
  { "<Control>equal", "board.zoom-in" },
  { "<Control>KP_Add", "board.zoom-in" },
  { "<Control>minus", "board.zoom-out" },
  { "<Control>KP_Subtract", "board.zoom-out" },
  { "<Control>0", "board.zoom-fit" },
  { "<Control>KP_0", "board.zoom-fit" },
  { "<Control>1", "board.tool::paint" },
  { "<Control>2", "board.tool::fill" },
  { "<Control>3", "board.tool::rectangle" },
  { "<Control>4", "board.tool::select" },
  { "<Control>5", "board.tool::pick" },
  { "<Control>6", "board.tool::erase" },
  { "<Control>7", "board.tool::lock" },
  { "<Control>8", "board.tool::exchange" },
  { "<Control>b", "board.step-brush(1)" },
  { "<Shift><Control>b", "board.step-brush(-1)" },
  { "F2", "board.edit-color" },
};

static void
update_actions (ChequerEditor *editor, GActionMap *map)
{
  static const char *const not_in_puzzles[] = { "insert-lines",  "delete-lines", "rotate",
                                                "mirror",        "shuffle",      "resize",
                                                "replace-color", "add-color",    "add-chosen-color",
                                                "select-all" };
  const ChequerBoard *board = chequer_editor_get_board (editor);
  gboolean is_puzzle = chequer_practice_is_active (chequer_editor_get_practice (editor));
  gboolean can_undo, can_redo;

  g_object_get (chequer_editor_get_document (editor), "can-undo", &can_undo, "can-redo", &can_redo,
                NULL);
  chequer_action_set_enabled (map, "undo", can_undo);
  chequer_action_set_enabled (map, "redo", can_redo);
  chequer_action_set_enabled (map, "delete-color", !is_puzzle && board->palette.n_colors > 1);
  chequer_action_set_enabled (map, "swap-lines",
                              !is_puzzle || chequer_goal_get_method (&board->goal)->swaps_lines);
  for (gsize i = 0; i < G_N_ELEMENTS (not_in_puzzles); i++)
    chequer_action_set_enabled (map, not_in_puzzles[i], !is_puzzle);
}

void
chequer_board_actions_install (GtkWindow *window, ChequerBoardView *view)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  ChequerEditor *editor = chequer_board_view_get_editor (view);
  GActionMap *map = G_ACTION_MAP (group);

  chequer_actions_add (map, editor_actions, G_N_ELEMENTS (editor_actions), editor);
  chequer_actions_add (map, view_actions, G_N_ELEMENTS (view_actions), view);
  chequer_actions_add_property (map, editor, "tool");
  g_signal_connect_object (editor, "updated", G_CALLBACK (update_actions), map, G_CONNECT_DEFAULT);
  update_actions (editor, map);

  gtk_widget_insert_action_group (GTK_WIDGET (window), "board", G_ACTION_GROUP (group));
  chequer_shortcuts_add (GTK_WIDGET (window), shortcuts, G_N_ELEMENTS (shortcuts));
}
