#include "config.h"

#include "model/chequer-drag.h"

#include "model/chequer-commands.h"

#include <string.h>

typedef enum
{
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_TIE, /* a press on a tied or doubted cell, which becomes a stroke if it moves on */
  DRAG_RECTANGLE,
  DRAG_SELECT,
  DRAG_SHIFT,
  DRAG_LINE,
  DRAG_PIECE,
  DRAG_HELD_PIECE, /* between a click on it and a click on another */
} DragKind;

struct _ChequerDrag
{
  GObject parent_instance;

  ChequerEditor *editor;
  DragKind kind;
  ChequerCell start;
  ChequerCell last;
  ChequerEdit stroke;
  gboolean is_second_click; /* the first one picked up what this one puts down */
  gboolean is_drawing;      /* so that its own changes do not end it */
};

G_DEFINE_FINAL_TYPE (ChequerDrag, chequer_drag, G_TYPE_OBJECT)

static guint changed_signal;

static void
chequer_drag_finalize (GObject *object)
{
  g_object_unref (CHEQUER_DRAG (object)->editor);

  G_OBJECT_CLASS (chequer_drag_parent_class)->finalize (object);
}

static void
chequer_drag_class_init (ChequerDragClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_drag_finalize;

  changed_signal = g_signal_new ("changed", CHEQUER_TYPE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chequer_drag_init (ChequerDrag *self)
{
}

static ChequerRect
get_bounds (ChequerDrag *self)
{
  return chequer_board_get_bounds (self->editor->board);
}

/* Ends the drag and keeps what it has drawn, without doing what a release would. */
static void
interrupt (ChequerDrag *self)
{
  DragKind kind = self->kind;

  if (kind == DRAG_NONE || self->is_drawing)
    return;

  self->kind = DRAG_NONE;
  chequer_document_end_drawing (self->editor->document);
  if (kind == DRAG_LINE)
    chequer_editor_hold_line (self->editor, NULL);
  g_signal_emit (self, changed_signal, 0);
}

ChequerDrag *
chequer_drag_new (ChequerEditor *editor)
{
  ChequerDrag *self = g_object_new (CHEQUER_TYPE_DRAG, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "tool-changed", G_CALLBACK (interrupt), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor->document, "changed", G_CALLBACK (interrupt), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static DragKind
prepare_stroke (ChequerDrag *self, ChequerEditKind kind, guint8 color)
{
  self->stroke = (ChequerEdit){ .kind = kind, .color = color };
  return chequer_editor_permits (self->editor, &self->stroke) ? DRAG_STROKE : DRAG_NONE;
}

static gboolean
is_on_tie (ChequerEditor *editor, ChequerCell cell)
{
  ChequerShow shown = chequer_editor_get_shown (editor);

  return (shown == CHEQUER_SHOW_OVERLAY || shown == CHEQUER_SHOW_PHOTO) &&
         chequer_command_find_rival_color (editor, cell) >= 0;
}

static DragKind
choose_kind (ChequerDrag *self, ChequerCell cell)
{
  ChequerEditor *editor = self->editor;
  gboolean on_board = chequer_rect_contains (get_bounds (self), cell);

  switch (editor->tool)
    {
    case CHEQUER_TOOL_PAINT:
      if (is_on_tie (editor, cell))
        return DRAG_TIE;
      return prepare_stroke (self, CHEQUER_EDIT_PAINT, editor->brush);
    case CHEQUER_TOOL_ERASE:
      return prepare_stroke (self, CHEQUER_EDIT_PAINT, CHEQUER_HOLE);
    case CHEQUER_TOOL_LOCK:
      /* The first cell decides whether the whole stroke locks or unlocks. */
      if (on_board && chequer_board_is_locked (editor->board, cell.row, cell.column))
        return prepare_stroke (self, CHEQUER_EDIT_UNLOCK, 0);
      return prepare_stroke (self, CHEQUER_EDIT_LOCK, 0);
    case CHEQUER_TOOL_RECTANGLE:
      return DRAG_RECTANGLE;
    case CHEQUER_TOOL_SELECT:
      return on_board ? DRAG_SELECT : DRAG_NONE;
    case CHEQUER_TOOL_FILL:
      if (on_board)
        chequer_editor_apply (
            editor, &(ChequerEdit){ CHEQUER_EDIT_FLOOD, cell, cell, .color = editor->brush });
      break;
    case CHEQUER_TOOL_PICK:
      chequer_command_pick (editor, cell);
      break;
    case CHEQUER_TOOL_EXCHANGE:
      return on_board ? DRAG_PIECE : DRAG_NONE;
    }
  return DRAG_NONE;
}

void
chequer_drag_begin (ChequerDrag *self, ChequerCell cell)
{
  ChequerEditor *editor = self->editor;

  self->is_second_click = self->kind == DRAG_HELD_PIECE;
  if (self->is_second_click)
    {
      self->kind = DRAG_PIECE;
      chequer_drag_update (self, cell);
      return;
    }

  interrupt (self);
  self->start = self->last = cell;
  chequer_editor_hold_line (editor, NULL);

  if (editor->tool == CHEQUER_TOOL_SELECT && chequer_rect_contains (editor->selection, cell))
    {
      self->kind = DRAG_SHIFT;
      return;
    }

  chequer_editor_set_cursor (editor, cell, FALSE);
  self->kind = choose_kind (self, cell);
  chequer_drag_update (self, cell);
}

void
chequer_drag_begin_line (ChequerDrag *self, ChequerAxis axis, ChequerCell cell)
{
  int line = axis == CHEQUER_AXIS_ROW ? cell.row : cell.column;
  ChequerRect bounds = get_bounds (self);
  const ChequerSwap *held;

  interrupt (self);
  if (line < 0 || line >= (axis == CHEQUER_AXIS_ROW ? bounds.rows : bounds.columns))
    return;

  held = chequer_editor_get_held_line (self->editor);
  self->kind = DRAG_LINE;
  self->is_second_click = held != NULL && held->axis == axis;
  if (!self->is_second_click)
    chequer_editor_hold_line (self->editor, &(ChequerSwap){ axis, line, line });
  chequer_drag_update (self, cell);
}

void
chequer_drag_update (ChequerDrag *self, ChequerCell cell)
{
  if (self->kind == DRAG_NONE)
    return;

  if (self->kind == DRAG_TIE && memcmp (&cell, &self->start, sizeof cell) != 0)
    self->kind = prepare_stroke (self, CHEQUER_EDIT_PAINT, self->editor->brush);
  if (self->kind == DRAG_STROKE)
    {
      self->stroke.from = self->last;
      self->stroke.to = cell;
      self->is_drawing = TRUE;
      chequer_document_draw (self->editor->document, &self->stroke);
      self->is_drawing = FALSE;
    }

  self->last = cell;
  if (self->kind != DRAG_SHIFT)
    chequer_editor_set_cursor (self->editor, cell, self->kind == DRAG_SELECT);
  g_signal_emit (self, changed_signal, 0);
}

/* The cell that was clicked takes its other color: that of its image, or, for a cell in doubt, the
 * pattern's, which only the plan's palette may have. */
static void
settle_tie (ChequerDrag *self)
{
  int color = chequer_command_find_rival_color (self->editor, self->start);
  ChequerEdit edit = { CHEQUER_EDIT_PAINT, self->start, self->start, .color = color };

  if (color >= self->editor->board->palette.n_colors)
    edit.palette = &chequer_editor_get_plan (self->editor)->palette;
  if (color >= 0)
    chequer_editor_apply (self->editor, &edit);
}

void
chequer_drag_end (ChequerDrag *self)
{
  ChequerEditor *editor = self->editor;
  DragKind kind = self->kind;
  const ChequerSwap *held = chequer_editor_get_held_line (editor);
  ChequerEdit fill = {
    .kind = CHEQUER_EDIT_FILL,
    .rect = chequer_drag_get_preview (self),
    .color = editor->brush,
  };

  if (kind == DRAG_PIECE && !self->is_second_click &&
      memcmp (&self->start, &self->last, sizeof self->start) == 0)
    {
      self->kind = DRAG_HELD_PIECE;
      return;
    }

  /* After a click on a line's number, the line stays held for a click on another. */
  if (kind == DRAG_LINE && held != NULL && held->a == held->b && !self->is_second_click)
    self->kind = DRAG_NONE;
  else if (kind == DRAG_LINE)
    chequer_command_drop_line (editor);
  interrupt (self);

  if (kind == DRAG_RECTANGLE && !chequer_rect_is_empty (fill.rect))
    chequer_editor_apply (editor, &fill);
  else if (kind == DRAG_SHIFT)
    chequer_command_shift_selection (editor, self->last.row - self->start.row,
                                     self->last.column - self->start.column);
  else if (kind == DRAG_PIECE)
    chequer_command_exchange (editor, self->start, self->last);
  else if (kind == DRAG_TIE)
    settle_tie (self);
}

void
chequer_drag_click_cursor (ChequerDrag *self)
{
  ChequerEditor *editor = self->editor;
  ChequerTool tool = editor->tool;
  gboolean paints =
      tool == CHEQUER_TOOL_PAINT || tool == CHEQUER_TOOL_RECTANGLE || tool == CHEQUER_TOOL_ERASE;

  if (tool == CHEQUER_TOOL_SELECT || (paints && !chequer_rect_is_empty (editor->selection)))
    {
      chequer_command_paint (editor, tool == CHEQUER_TOOL_ERASE ? CHEQUER_HOLE : editor->brush);
      return;
    }

  chequer_drag_begin (self, chequer_editor_get_cursor (editor));
  chequer_drag_end (self);
}

gboolean
chequer_drag_get_held_piece (ChequerDrag *self, ChequerCell *from, ChequerCell *to)
{
  *from = self->start;
  *to = chequer_editor_get_cursor (self->editor);
  return self->kind == DRAG_PIECE || self->kind == DRAG_HELD_PIECE;
}

gboolean
chequer_drag_cancel (ChequerDrag *self)
{
  DragKind kind = self->kind;

  if (kind == DRAG_STROKE)
    chequer_document_cancel_drawing (self->editor->document);
  interrupt (self);
  return kind != DRAG_NONE;
}

ChequerRect
chequer_drag_get_preview (ChequerDrag *self)
{
  if (self->kind == DRAG_RECTANGLE)
    return chequer_rect_intersect (chequer_rect_spanning (self->start, self->last),
                                   get_bounds (self));
  if (self->kind == DRAG_SHIFT)
    return chequer_rect_slide (self->editor->selection, self->last.row - self->start.row,
                               self->last.column - self->start.column, get_bounds (self));
  return (ChequerRect){ 0 };
}
