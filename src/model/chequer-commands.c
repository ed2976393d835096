#include "config.h"

#include "model/chequer-commands.h"

#include "core/chequer-reshape.h"
#include "model/chequer-match-commands.h"

#include <glib/gi18n.h>

static ChequerPalette *
copy_palette (ChequerEditor *editor)
{
  return g_memdup2 (&editor->board->palette, sizeof (ChequerPalette));
}

static int
find_or_add_label (ChequerPalette *palette, gunichar character, GError **error)
{
  gboolean case_sensitive = chequer_palette_is_case_sensitive (palette);
  char label[8] = { 0 };
  int color;

  if (!case_sensitive)
    character = chequer_palette_is_lower_case (palette) ? g_unichar_tolower (character)
                                                        : g_unichar_toupper (character);
  g_unichar_to_utf8 (character, label);
  color = chequer_palette_find (palette, label, case_sensitive);
  return color >= 0 ? color : chequer_palette_add (palette, label, -1, error);
}

void
chequer_command_type (ChequerEditor *editor, gunichar label)
{
  g_autofree ChequerPalette *palette = copy_palette (editor);
  g_autoptr (GError) error = NULL;
  ChequerCell cursor = chequer_editor_get_cursor (editor);
  int color = find_or_add_label (palette, label, &error);
  ChequerEdit edit = { CHEQUER_EDIT_PAINT, cursor, cursor, .color = color, .palette = palette };

  if (color < 0)
    chequer_editor_notice (editor, error->message);
  if (color < 0 || !chequer_editor_apply (editor, &edit))
    return;

  chequer_editor_set_brush (editor, color);
  chequer_command_advance (editor, 1);
}

void
chequer_command_advance (ChequerEditor *editor, int direction)
{
  const ChequerBoard *board = editor->board;
  ChequerCell cursor = chequer_editor_get_cursor (editor);
  int place = cursor.row * board->columns + cursor.column + direction;

  place = CLAMP (place, 0, (int) chequer_board_get_area (board) - 1);
  chequer_editor_move_cursor (
      editor, (ChequerCell){ place / board->columns, place % board->columns }, FALSE);
}

void
chequer_command_paint (ChequerEditor *editor, guint8 color)
{
  ChequerRect area = chequer_editor_get_focus_area (editor);
  ChequerEdit edit = {
    .kind = area.rows > 1 && area.columns > 1 ? CHEQUER_EDIT_FILL : CHEQUER_EDIT_PAINT,
    .from = { area.row, area.column },
    .to = { area.row + area.rows - 1, area.column + area.columns - 1 },
    .rect = area,
    .color = color,
  };

  chequer_editor_apply (editor, &edit);
}

void
chequer_command_pick (ChequerEditor *editor, ChequerCell cell)
{
  const ChequerBoard *board = editor->board;

  if (!chequer_rect_contains (chequer_board_get_bounds (board), cell) ||
      chequer_board_get (board, cell.row, cell.column) == CHEQUER_HOLE)
    return;

  chequer_editor_set_brush (editor, chequer_board_get (board, cell.row, cell.column));
  if (editor->tool == CHEQUER_TOOL_PICK)
    chequer_editor_set_tool (editor, CHEQUER_TOOL_PAINT);
}

void
chequer_command_exchange (ChequerEditor *editor, ChequerCell from, ChequerCell to)
{
  const ChequerBoard *board = editor->board;
  guint8 piece = chequer_board_get (board, from.row, from.column);

  if (!chequer_rect_contains (chequer_board_get_bounds (board), to) ||
      chequer_board_get (board, to.row, to.column) == piece)
    return;

  if (piece == CHEQUER_HOLE || chequer_board_get (board, to.row, to.column) == CHEQUER_HOLE)
    chequer_editor_notice (editor, _ ("A hole has no piece to exchange"));
  else
    chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_EXCHANGE, from, to });
}

void
chequer_command_shift_selection (ChequerEditor *editor, int down, int right)
{
  ChequerRect from = chequer_editor_get_focus_area (editor);
  ChequerRect to = chequer_rect_slide (from, down, right, chequer_board_get_bounds (editor->board));
  ChequerEdit edit = { .kind = CHEQUER_EDIT_SHIFT, .rect = from, .to = { to.row, to.column } };

  if (!chequer_rect_equal (to, from) && chequer_editor_apply (editor, &edit))
    chequer_editor_select (editor, to);
}

void
chequer_command_turn (ChequerEditor *editor, ChequerEditKind kind, ChequerAxis axis)
{
  ChequerRect bounds = chequer_board_get_bounds (editor->board);
  ChequerRect from = editor->selection;
  ChequerRect to = from;
  ChequerEdit edit = { kind, .rect = from, .axis = axis };

  edit.turns_part = !chequer_rect_is_empty (from) && !chequer_rect_equal (from, bounds);
  if (!edit.turns_part)
    {
      chequer_editor_apply (editor, &edit);
      return;
    }

  if (kind != CHEQUER_EDIT_MIRROR)
    to = (ChequerRect){ from.row, from.column, from.columns, from.rows };
  if (to.rows > bounds.rows || to.columns > bounds.columns)
    {
      chequer_editor_notice (editor,
                             _ ("The selection would not fit on the board once it is turned"));
      return;
    }

  /* It turns about its middle, unless that would take it off the board. */
  to = chequer_rect_slide (to, (from.rows - to.rows) / 2, (from.columns - to.columns) / 2, bounds);
  edit.to = (ChequerCell){ to.row, to.column };
  if (chequer_editor_apply (editor, &edit))
    chequer_editor_select (editor, to);
}

int
chequer_command_find_rival_color (ChequerEditor *editor, ChequerCell cell)
{
  const ChequerBoard *board = editor->board;
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  ChequerCell rivals[CHEQUER_MAX_TIE];
  int doubted = chequer_editor_find_doubted_color (editor, cell);

  if (doubted >= 0)
    return doubted;
  if (plan == NULL || chequer_plan_list_rivals (plan, board, cell, rivals) == 0)
    return -1;
  return chequer_board_get (board, rivals[0].row, rivals[0].column);
}

ChequerBoard *
chequer_command_copy (ChequerEditor *editor)
{
  ChequerBoard *copy = chequer_board_copy (editor->board);
  ChequerRect selection = editor->selection;

  if (!chequer_rect_is_empty (selection) &&
      (selection.rows < copy->rows || selection.columns < copy->columns))
    chequer_board_crop (copy, selection);
  return copy;
}

void
chequer_command_paste (ChequerEditor *editor, const ChequerBoard *board)
{
  const ChequerGoal *goal = &editor->board->goal;
  ChequerRect selection = editor->selection;
  ChequerRect covered = { selection.row, selection.column, board->rows, board->columns };
  ChequerEdit edit = { .kind = CHEQUER_EDIT_PASTE,
                       .source = board,
                       .to = { selection.row, selection.column } };

  if (chequer_rect_is_empty (selection))
    {
      /* Cells that bring no goal keep the present one, but for the options that referred to the
       * old colors or cells. */
      g_autoptr (ChequerBoard) source = chequer_board_copy (board);
      ChequerGoal kept = *goal;

      kept.stock_only = kept.keep_order = FALSE;
      kept.area = (ChequerRect){ 0 };
      edit.kind = CHEQUER_EDIT_REPLACE_BOARD;
      edit.goal = chequer_goal_is_default (&board->goal) ? &kept : NULL;
      edit.source = source;
      if (edit.goal != NULL && chequer_goal_is_match (&kept))
        chequer_board_set_pattern (source, editor->board->pattern);
      chequer_editor_apply (editor, &edit);
    }
  else if (chequer_editor_apply (editor, &edit))
    {
      chequer_editor_select (editor, covered);
      selection = editor->selection;
      if (selection.rows < covered.rows || selection.columns < covered.columns)
        chequer_editor_notice (editor, _ ("Some of the pasted cells did not fit on the board"));
    }
}

void
chequer_command_insert_lines (ChequerEditor *editor, ChequerAxis axis, gboolean after)
{
  ChequerEdit edit = {
    .kind = CHEQUER_EDIT_INSERT_LINES,
    .rect = chequer_editor_get_focus_area (editor),
    .axis = axis,
    .color = editor->brush,
  };

  if (after)
    {
      edit.rect.row += edit.rect.rows;
      edit.rect.column += edit.rect.columns;
    }
  chequer_editor_apply (editor, &edit);
}

void
chequer_command_delete_lines (ChequerEditor *editor, ChequerAxis axis)
{
  const ChequerBoard *board = editor->board;
  ChequerRect area = chequer_editor_get_focus_area (editor);
  ChequerEdit edit = { .kind = CHEQUER_EDIT_DELETE_LINES, .rect = area, .axis = axis };

  if (axis == CHEQUER_AXIS_ROW ? area.rows == board->rows : area.columns == board->columns)
    {
      chequer_editor_notice (editor, _ ("A board needs at least one row and one column"));
    }
  else if (chequer_editor_apply (editor, &edit))
    {
      chequer_editor_select (editor, (ChequerRect){ 0 });
    }
}

void
chequer_command_hold_or_swap (ChequerEditor *editor, ChequerAxis axis)
{
  const ChequerSwap *held = chequer_editor_get_held_line (editor);
  ChequerCell cursor = chequer_editor_get_cursor (editor);
  int line = axis == CHEQUER_AXIS_ROW ? cursor.row : cursor.column;

  if (held != NULL && held->axis == axis)
    {
      chequer_command_drop_line (editor);
      return;
    }

  chequer_editor_hold_line (editor, &(ChequerSwap){ axis, line, line });
  chequer_editor_notice (editor, axis == CHEQUER_AXIS_ROW
                                     ? _ ("Move to the row to swap with, and press Enter")
                                     : _ ("Move to the column to swap with, and press Enter"));
}

void
chequer_command_drop_line (ChequerEditor *editor)
{
  const ChequerSwap *held = chequer_editor_get_held_line (editor);
  ChequerEdit edit = { .kind = CHEQUER_EDIT_SWAP };

  if (held == NULL)
    return;

  edit.swap = *held;
  chequer_editor_hold_line (editor, NULL);
  if (edit.swap.a != edit.swap.b)
    chequer_editor_apply (editor, &edit);
}

gboolean
chequer_command_escape (ChequerEditor *editor)
{
  ChequerStepper *stepper = editor->stepper;

  if (chequer_editor_get_held_line (editor) != NULL)
    chequer_editor_hold_line (editor, NULL);
  else if (!chequer_rect_is_empty (editor->selection))
    chequer_editor_select (editor, (ChequerRect){ 0 });
  else if (chequer_stepper_get_step (stepper) != NULL)
    chequer_stepper_clear (stepper);
  else
    return FALSE;
  return TRUE;
}

void
chequer_command_add_chosen_color (ChequerEditor *editor, guint32 rgb, const char *name)
{
  g_autofree ChequerPalette *palette = copy_palette (editor);
  g_autofree char *label = NULL;
  int index = chequer_palette_add_unused (palette);

  if (index < 0)
    {
      chequer_editor_notice (editor, _ ("A board can have at most 255 colors"));
      return;
    }

  label = g_strdup (palette->colors[index].label);
  palette->colors[index].rgb = rgb & 0xffffff;
  palette->colors[index].rgb_chosen = TRUE;
  chequer_palette_rename (palette, index, label, name, NULL);
  if (chequer_editor_apply (editor, &(ChequerEdit){ .palette = palette }))
    chequer_editor_set_brush (editor, index);
}
