#include "config.h"

#include "ui/board/chequer-board-actions.h"

#include "model/chequer-commands.h"
#include "ui/board/chequer-board-keys.h"
#include "ui/board/chequer-board-pointer.h"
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
select_all (ChequerEditor *editor)
{
  chequer_editor_select (editor, chequer_board_get_bounds (editor->board));
}

static void
insert_lines (ChequerEditor *editor, GVariant *parameter)
{
  chequer_command_insert_lines (editor, parse_axis (parameter),
                                g_str_has_suffix (g_variant_get_string (parameter, NULL), "after"));
}

static void
delete_lines (ChequerEditor *editor, GVariant *parameter)
{
  chequer_command_delete_lines (editor, parse_axis (parameter));
}

static void
swap_lines (ChequerEditor *editor, GVariant *parameter)
{
  chequer_command_hold_or_swap (editor, parse_axis (parameter));
}

static void
rotate (ChequerEditor *editor, GVariant *parameter)
{
  gboolean left = g_str_equal (g_variant_get_string (parameter, NULL), "left");

  chequer_command_turn (editor, left ? CHEQUER_EDIT_ROTATE_LEFT : CHEQUER_EDIT_ROTATE_RIGHT, 0);
}

static void
mirror (ChequerEditor *editor, GVariant *parameter)
{
  chequer_command_turn (editor, CHEQUER_EDIT_MIRROR, parse_axis (parameter));
}

static void
shuffle (ChequerEditor *editor)
{
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_SHUFFLE, .seed = g_random_int () });
}

static void
add_color (ChequerEditor *editor, GVariant *parameter)
{
  const char *name;
  guint32 rgb;

  g_variant_get (parameter, "(u&s)", &rgb, &name);
  chequer_command_add_chosen_color (editor, rgb, name);
}

static void
step_brush (ChequerEditor *editor, GVariant *parameter)
{
  int n_colors = editor->board->palette.n_colors;

  chequer_editor_set_brush (editor, (editor->brush + g_variant_get_int32 (parameter) + n_colors) %
                                        n_colors);
}

static void
zoom_in (gpointer view)
{
  chequer_board_view_zoom (view, ZOOM_STEP);
}

static void
zoom_out (gpointer view)
{
  chequer_board_view_zoom (view, 1 / ZOOM_STEP);
}

/* In the order of ChequerTool. */
static const char *const tool_names[] = { "paint", "fill",  "rectangle", "select",
                                          "pick",  "erase", "lock",      "exchange" };

static void
choose_tool (ChequerEditor *editor, GVariant *parameter)
{
  for (gsize tool = 0; tool < G_N_ELEMENTS (tool_names); tool++)
    if (g_str_equal (tool_names[tool], g_variant_get_string (parameter, NULL)))
      chequer_editor_set_tool (editor, tool);
}

static GVariant *
get_tool (ChequerEditor *editor)
{
  return g_variant_new_string (tool_names[editor->tool]);
}

static gboolean
can_undo (ChequerEditor *editor)
{
  return chequer_document_can_undo (editor->document);
}

static gboolean
can_redo (ChequerEditor *editor)
{
  return chequer_document_can_redo (editor->document);
}

static gboolean
can_swap_lines (ChequerEditor *editor)
{
  return !chequer_editor_is_in_puzzle (editor) ||
         chequer_goal_get_method (&editor->board->goal)->swaps_lines;
}

static gboolean
can_delete_color (ChequerEditor *editor)
{
  return !chequer_editor_is_in_puzzle (editor) && editor->board->palette.n_colors > 1;
}

/* The owner is the board view. */
static const ChequerAction actions[] = {
  { "undo", G_CALLBACK (chequer_document_undo), CHEQUER_ON_DOCUMENT, can_undo },
  { "redo", G_CALLBACK (chequer_document_redo), CHEQUER_ON_DOCUMENT, can_redo },
  { "tool", G_CALLBACK (choose_tool), CHEQUER_ON_EDITOR, NULL, "s", get_tool },
  { "select-all", G_CALLBACK (select_all), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle },
  { "insert-lines", G_CALLBACK (insert_lines), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "s" },
  { "delete-lines", G_CALLBACK (delete_lines), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "s" },
  { "swap-lines", G_CALLBACK (swap_lines), CHEQUER_ON_EDITOR, can_swap_lines, "s" },
  { "rotate", G_CALLBACK (rotate), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "s" },
  { "mirror", G_CALLBACK (mirror), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "s" },
  { "shuffle", G_CALLBACK (shuffle), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle },
  { "resize", G_CALLBACK (chequer_size_dialog_show_resize), CHEQUER_ON_WINDOW,
    chequer_when_not_in_puzzle },
  { "add-color", G_CALLBACK (add_color), CHEQUER_ON_EDITOR, chequer_when_not_in_puzzle, "(us)" },
  { "step-brush", G_CALLBACK (step_brush), CHEQUER_ON_EDITOR, NULL, "i" },
  { "edit-color", G_CALLBACK (chequer_color_dialog_show), CHEQUER_ON_WINDOW },
  { "replace-color", G_CALLBACK (chequer_replace_dialog_show), CHEQUER_ON_WINDOW,
    chequer_when_not_in_puzzle },
  { "delete-color", G_CALLBACK (chequer_replace_dialog_show_delete), CHEQUER_ON_WINDOW,
    can_delete_color },
  { "zoom-in", G_CALLBACK (zoom_in) },
  { "zoom-out", G_CALLBACK (zoom_out) },
  { "zoom-fit", G_CALLBACK (chequer_board_view_fit) },
};

void
chequer_board_actions_install (ChequerBoardView *view)
{
  chequer_actions_install (view, "board", actions, G_N_ELEMENTS (actions));
  chequer_board_pointer_attach (view);
  chequer_board_keys_attach (view);
}
