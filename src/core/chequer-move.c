#include "config.h"

#include "core/chequer-move.h"

#include "core/chequer-recolor.h"
#include "core/chequer-reshape.h"

#include <math.h>

ChequerMove
chequer_move_for_step (const ChequerStep *step, const ChequerPlan *plan)
{
  return (ChequerMove){
    .kind = step->is_swap ? CHEQUER_MOVE_SWAP : CHEQUER_MOVE_PAINT,
    .from = step->cell,
    .to = step->cell,
    .swap = step->swap,
    .color = step->to,
    .plan = plan,
    .step = step,
    .palette = &plan->palette,
  };
}

ChequerMove *
chequer_move_copy (const ChequerMove *move)
{
  ChequerMove *copy = g_memdup2 (move, sizeof *move);

  copy->source = move->source != NULL ? chequer_board_copy (move->source) : NULL;
  copy->plan = move->plan != NULL ? chequer_plan_ref (move->plan) : NULL;
  copy->step = g_memdup2 (move->step, sizeof *move->step);
  copy->palette = g_memdup2 (move->palette, sizeof *move->palette);
  copy->goal = g_memdup2 (move->goal, sizeof *move->goal);
  return copy;
}

void
chequer_move_free (ChequerMove *move)
{
  chequer_board_free ((ChequerBoard *) move->source);
  if (move->plan != NULL)
    chequer_plan_unref ((ChequerPlan *) move->plan);
  g_free ((gpointer) move->step);
  g_free ((gpointer) move->palette);
  g_free ((gpointer) move->goal);
  g_free (move);
}

gboolean
chequer_move_is_stroke (const ChequerMove *move)
{
  return move->kind == CHEQUER_MOVE_PAINT || move->kind == CHEQUER_MOVE_LOCK ||
         move->kind == CHEQUER_MOVE_UNLOCK;
}

void
chequer_cell_edit_apply (const ChequerCellEdit *edit, ChequerBoard *board)
{
  chequer_board_set (board, edit->cell.row, edit->cell.column, edit->color);
  chequer_board_set_locked (board, edit->cell.row, edit->cell.column, edit->locked);
}

static void
touch_cell (const ChequerMove *move, ChequerBoard *board, ChequerCell cell, GArray *edits)
{
  ChequerCellEdit edit = { cell };
  gboolean paints = move->kind == CHEQUER_MOVE_PAINT;

  edit.old_color = chequer_board_get (board, cell.row, cell.column);
  edit.was_locked = chequer_board_is_locked (board, cell.row, cell.column);
  edit.color = paints ? move->color : edit.old_color;
  edit.locked =
      edit.color != CHEQUER_HOLE && (paints ? edit.was_locked : move->kind == CHEQUER_MOVE_LOCK);
  if (edit.color == edit.old_color && edit.locked == edit.was_locked)
    return;

  chequer_cell_edit_apply (&edit, board);
  if (edits != NULL)
    g_array_append_val (edits, edit);
}

static void
draw_stroke (const ChequerMove *move, ChequerBoard *board, GArray *edits)
{
  int down = move->to.row - move->from.row;
  int right = move->to.column - move->from.column;
  int length = MAX (ABS (down), ABS (right));

  for (int i = 0; i <= length; i++)
    {
      double along = i > 0 ? (double) i / length : 0;
      ChequerCell cell = { move->from.row + (int) lround (down * along),
                           move->from.column + (int) lround (right * along) };

      if (chequer_rect_contains (chequer_board_get_bounds (board), cell))
        touch_cell (move, board, cell, edits);
    }
}

static gboolean
shift_rect (const ChequerMove *move, ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerBoard) lifted = chequer_board_copy (board);

  chequer_board_crop (lifted, move->rect);
  chequer_board_fill_rect (board, move->rect, CHEQUER_HOLE);
  return chequer_board_paste (board, lifted, move->to, progress, error);
}

static gboolean
splice_lines (const ChequerMove *move, ChequerBoard *board, GError **error)
{
  gboolean inserts = move->kind == CHEQUER_MOVE_INSERT_LINES;
  int position = move->axis == CHEQUER_AXIS_ROW ? move->rect.row : move->rect.column;
  int count = move->axis == CHEQUER_AXIS_ROW ? move->rect.rows : move->rect.columns;

  return chequer_board_splice (board, move->axis, position, inserts ? 0 : count,
                               inserts ? count : 0, move->color, error);
}

static void
replace_board (ChequerBoard *board, const ChequerBoard *source)
{
  g_autoptr (ChequerBoard) other = chequer_board_copy (source);

  chequer_board_exchange (board, other);
}

static gboolean
edit_cells (const ChequerMove *move,
            ChequerBoard *board,
            GArray *edits,
            ChequerProgress *progress,
            GError **error)
{
  switch (move->kind)
    {
    case CHEQUER_MOVE_SETTINGS:
      break;
    case CHEQUER_MOVE_PAINT:
    case CHEQUER_MOVE_LOCK:
    case CHEQUER_MOVE_UNLOCK:
      draw_stroke (move, board, edits);
      break;
    case CHEQUER_MOVE_FLOOD:
      return chequer_board_flood (board, move->from, move->color, progress, error);
    case CHEQUER_MOVE_FILL:
      chequer_board_fill_rect (board, move->rect, move->color);
      break;
    case CHEQUER_MOVE_PASTE:
      return chequer_board_paste (board, move->source, move->to, progress, error);
    case CHEQUER_MOVE_SHIFT:
      return shift_rect (move, board, progress, error);
    case CHEQUER_MOVE_RESIZE:
      return chequer_board_resize (board, move->rect.rows, move->rect.columns, move->color, error);
    case CHEQUER_MOVE_INSERT_LINES:
    case CHEQUER_MOVE_DELETE_LINES:
      return splice_lines (move, board, error);
    case CHEQUER_MOVE_SWAP:
      chequer_board_swap (board, move->swap);
      break;
    case CHEQUER_MOVE_ROTATE_LEFT:
    case CHEQUER_MOVE_ROTATE_RIGHT:
      return chequer_board_rotate (board, move->kind == CHEQUER_MOVE_ROTATE_RIGHT, progress, error);
    case CHEQUER_MOVE_MIRROR:
      chequer_board_mirror (board, move->axis);
      break;
    case CHEQUER_MOVE_REPLACE_COLOR:
      chequer_board_replace_color (board, move->old_color, move->color);
      break;
    case CHEQUER_MOVE_DELETE_COLOR:
      chequer_board_delete_color (board, move->old_color, move->color);
      break;
    case CHEQUER_MOVE_REPLACE_BOARD:
      replace_board (board, move->source);
      break;
    case CHEQUER_MOVE_APPLY_PLAN:
      chequer_plan_apply (move->plan, board);
      break;
    }
  return TRUE;
}

gboolean
chequer_move_apply (const ChequerMove *move,
                    ChequerBoard *board,
                    GArray *edits,
                    ChequerProgress *progress,
                    GError **error)
{
  if (!edit_cells (move, board, edits, progress, error))
    return FALSE;

  if (move->palette != NULL)
    board->palette = *move->palette;
  if (move->goal != NULL)
    board->goal = *move->goal;
  return TRUE;
}
