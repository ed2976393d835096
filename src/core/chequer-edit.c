#include "config.h"

#include "core/chequer-edit.h"

#include "core/chequer-recolor.h"
#include "core/chequer-reshape.h"

#include <math.h>

ChequerEdit
chequer_edit_for_step (const ChequerStep *step, const ChequerPlan *plan)
{
  ChequerEditKind kind =
      chequer_step_has_source (step) ? CHEQUER_EDIT_EXCHANGE : CHEQUER_EDIT_PAINT;

  return (ChequerEdit){
    .kind = step->kind == CHEQUER_STEP_SWAP ? CHEQUER_EDIT_SWAP : kind,
    .from = chequer_step_has_source (step) ? step->source : step->cell,
    .to = step->cell,
    .swap = step->swap,
    .color = step->to,
    .plan = plan,
    .step = step,
    .palette = &plan->palette,
  };
}

ChequerEdit *
chequer_edit_copy (const ChequerEdit *edit)
{
  ChequerEdit *copy = g_memdup2 (edit, sizeof *edit);

  copy->source = edit->source != NULL ? chequer_board_copy (edit->source) : NULL;
  copy->plan = edit->plan != NULL ? chequer_plan_ref (edit->plan) : NULL;
  copy->step = g_memdup2 (edit->step, sizeof *edit->step);
  copy->palette = g_memdup2 (edit->palette, sizeof *edit->palette);
  copy->goal = g_memdup2 (edit->goal, sizeof *edit->goal);
  return copy;
}

void
chequer_edit_free (ChequerEdit *edit)
{
  chequer_board_free ((ChequerBoard *) edit->source);
  if (edit->plan != NULL)
    chequer_plan_unref ((ChequerPlan *) edit->plan);
  g_free ((gpointer) edit->step);
  g_free ((gpointer) edit->palette);
  g_free ((gpointer) edit->goal);
  g_free (edit);
}

gboolean
chequer_edit_is_stroke (const ChequerEdit *edit)
{
  return edit->kind == CHEQUER_EDIT_PAINT || edit->kind == CHEQUER_EDIT_LOCK ||
         edit->kind == CHEQUER_EDIT_UNLOCK || edit->kind == CHEQUER_EDIT_EXCHANGE;
}

void
chequer_cell_change_apply (const ChequerCellChange *change, ChequerBoard *board)
{
  chequer_board_set (board, change->cell.row, change->cell.column, change->color);
  chequer_board_set_locked (board, change->cell.row, change->cell.column, change->locked);
}

static ChequerCellChange
begin_change (const ChequerBoard *board, ChequerCell cell)
{
  return (ChequerCellChange){ cell, .old_color = chequer_board_get (board, cell.row, cell.column),
                              .was_locked =
                                  chequer_board_is_locked (board, cell.row, cell.column) };
}

static void
make_change (
    ChequerCellChange change, guint8 color, gboolean locked, ChequerBoard *board, GArray *changes)
{
  change.color = color;
  change.locked = locked && color != CHEQUER_HOLE;
  if (change.color == change.old_color && change.locked == change.was_locked)
    return;

  chequer_cell_change_apply (&change, board);
  if (changes != NULL)
    g_array_append_val (changes, change);
}

static void
touch_cell (const ChequerEdit *edit, ChequerBoard *board, ChequerCell cell, GArray *changes)
{
  ChequerCellChange change = begin_change (board, cell);

  if (edit->kind == CHEQUER_EDIT_PAINT)
    make_change (change, edit->color, change.was_locked, board, changes);
  else
    make_change (change, change.old_color, edit->kind == CHEQUER_EDIT_LOCK, board, changes);
}

static void
exchange_cells (const ChequerEdit *edit, ChequerBoard *board, GArray *changes)
{
  ChequerCellChange a = begin_change (board, edit->from);
  ChequerCellChange b = begin_change (board, edit->to);

  make_change (a, b.old_color, b.was_locked, board, changes);
  make_change (b, a.old_color, a.was_locked, board, changes);
}

static void
update_spares (const ChequerStep *step, ChequerBoard *board)
{
  ChequerColor *colors = board->palette.colors;

  if (step->kind == CHEQUER_STEP_LAY_SPARE)
    colors[step->to].spares--;
  if ((step->kind == CHEQUER_STEP_LAY_SPARE || step->kind == CHEQUER_STEP_LAY_NEW) &&
      board->goal.reuse)
    colors[step->from].spares = MIN (colors[step->from].spares + 1, CHEQUER_MAX_SPARES);
}

static void
draw_stroke (const ChequerEdit *edit, ChequerBoard *board, GArray *changes)
{
  int down = edit->to.row - edit->from.row;
  int right = edit->to.column - edit->from.column;
  int length = MAX (ABS (down), ABS (right));

  for (int i = 0; i <= length; i++)
    {
      double along = i > 0 ? (double) i / length : 0;
      ChequerCell cell = { edit->from.row + (int) lround (down * along),
                           edit->from.column + (int) lround (right * along) };

      if (chequer_rect_contains (chequer_board_get_bounds (board), cell))
        touch_cell (edit, board, cell, changes);
    }
}

static gboolean
turn (const ChequerEdit *edit, ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  if (edit->kind != CHEQUER_EDIT_MIRROR)
    return chequer_board_rotate (board, edit->kind == CHEQUER_EDIT_ROTATE_RIGHT, progress, error);

  chequer_board_mirror (board, edit->axis);
  return TRUE;
}

/* Lifts the cells of the edit's rect, turns them unless it is a plain shift, and lays them again.
 */
static gboolean
move_rect (const ChequerEdit *edit, ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerBoard) lifted = chequer_board_copy (board);

  chequer_board_crop (lifted, edit->rect);
  if (edit->turns_part && !turn (edit, lifted, progress, error))
    return FALSE;
  chequer_board_fill_rect (board, edit->rect, CHEQUER_HOLE);
  return chequer_board_paste (board, lifted, edit->to, progress, error);
}

static gboolean
splice_lines (const ChequerEdit *edit, ChequerBoard *board, GError **error)
{
  gboolean inserts = edit->kind == CHEQUER_EDIT_INSERT_LINES;
  int position = edit->axis == CHEQUER_AXIS_ROW ? edit->rect.row : edit->rect.column;
  int count = edit->axis == CHEQUER_AXIS_ROW ? edit->rect.rows : edit->rect.columns;

  return chequer_board_splice (board, edit->axis, position, inserts ? 0 : count,
                               inserts ? count : 0, edit->color, error);
}

static void
replace_board (ChequerBoard *board, const ChequerBoard *source)
{
  g_autoptr (ChequerBoard) other = chequer_board_copy (source);

  chequer_board_exchange (board, other);
}

static gboolean
edit_cells (const ChequerEdit *edit,
            ChequerBoard *board,
            GArray *changes,
            ChequerProgress *progress,
            GError **error)
{
  switch (edit->kind)
    {
    case CHEQUER_EDIT_SETTINGS:
      if (edit->source != NULL)
        {
          chequer_board_set_pattern (board, edit->source->pattern);
          board->pattern_placement = edit->source->pattern_placement;
        }
      break;
    case CHEQUER_EDIT_PAINT:
    case CHEQUER_EDIT_LOCK:
    case CHEQUER_EDIT_UNLOCK:
      draw_stroke (edit, board, changes);
      break;
    case CHEQUER_EDIT_FLOOD:
      return chequer_board_flood (board, edit->from, edit->color, progress, error);
    case CHEQUER_EDIT_FILL:
      chequer_board_fill_rect (board, edit->rect, edit->color);
      break;
    case CHEQUER_EDIT_PASTE:
      return chequer_board_paste (board, edit->source, edit->to, progress, error);
    case CHEQUER_EDIT_SHIFT:
      return move_rect (edit, board, progress, error);
    case CHEQUER_EDIT_RESIZE:
      return chequer_board_resize (board, edit->rect.rows, edit->rect.columns, edit->color, error);
    case CHEQUER_EDIT_INSERT_LINES:
    case CHEQUER_EDIT_DELETE_LINES:
      return splice_lines (edit, board, error);
    case CHEQUER_EDIT_SWAP:
      chequer_board_swap (board, edit->swap);
      break;
    case CHEQUER_EDIT_ROTATE_LEFT:
    case CHEQUER_EDIT_ROTATE_RIGHT:
    case CHEQUER_EDIT_MIRROR:
      return (edit->turns_part ? move_rect : turn) (edit, board, progress, error);
    case CHEQUER_EDIT_REPLACE_COLOR:
      chequer_board_replace_color (board, edit->old_color, edit->color);
      break;
    case CHEQUER_EDIT_DELETE_COLOR:
      chequer_board_delete_color (board, edit->old_color, edit->color);
      break;
    case CHEQUER_EDIT_REPLACE_BOARD:
      replace_board (board, edit->source);
      break;
    case CHEQUER_EDIT_EXCHANGE:
      exchange_cells (edit, board, changes);
      break;
    case CHEQUER_EDIT_SHUFFLE:
      return chequer_board_shuffle (board, edit->seed, progress, error);
    case CHEQUER_EDIT_APPLY_PLAN:
      chequer_plan_apply (edit->plan, board);
      break;
    }
  return TRUE;
}

gboolean
chequer_edit_apply (const ChequerEdit *edit,
                    ChequerBoard *board,
                    GArray *changes,
                    ChequerProgress *progress,
                    GError **error)
{
  if (!edit_cells (edit, board, changes, progress, error))
    return FALSE;

  if (edit->palette != NULL)
    board->palette = *edit->palette;
  if (edit->step != NULL)
    update_spares (edit->step, board);
  if (edit->goal != NULL)
    {
      board->goal = *edit->goal;
      board->goal.area =
          chequer_rect_intersect (edit->goal->area, chequer_board_get_bounds (board));
    }
  return TRUE;
}
