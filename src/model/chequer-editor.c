#include "config.h"

#include "model/chequer-editor.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE (ChequerEditor, chequer_editor, G_TYPE_OBJECT)

enum
{
  SIGNAL_UPDATED,
  SIGNAL_TOOL_CHANGED,
  SIGNAL_CURSOR_MOVED,
  SIGNAL_NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
emit_update (gpointer user_data)
{
  ChequerEditor *self = user_data;

  self->update_id = 0;
  g_signal_emit (self, signals[SIGNAL_UPDATED], 0);
  return G_SOURCE_REMOVE;
}

/* A high priority runs the update before the next key or click, which may need an action that the
 * update enables. */
static void
queue_update (ChequerEditor *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH, emit_update, self, NULL);
}

static void
listen_to (ChequerEditor *self, gpointer part, const char *signal, GCallback callback)
{
  g_signal_connect_object (part, signal, callback, self, G_CONNECT_SWAPPED);
}

static ChequerCell
clamp_to_board (ChequerEditor *self, ChequerCell cell)
{
  return (ChequerCell){ CLAMP (cell.row, 0, self->board->rows - 1),
                        CLAMP (cell.column, 0, self->board->columns - 1) };
}

/* Deleting a color renumbers those after it. */
static int
follow_color (int color, const ChequerEdit *edit)
{
  if (edit == NULL || edit->kind != CHEQUER_EDIT_DELETE_COLOR)
    return color;
  if (color == edit->old_color && edit->color != CHEQUER_HOLE)
    color = edit->color;
  return color > edit->old_color ? color - 1 : color;
}

/* Pieces are dragged, not painted, so the tool changes when the goal turns to or from them. */
static void
follow_goal (ChequerEditor *self)
{
  gboolean moves_pieces = chequer_goal_get_method (&self->board->goal)->moves_pieces;

  if (moves_pieces && !self->moves_pieces)
    chequer_editor_set_tool (self, CHEQUER_TOOL_EXCHANGE);
  else if (!moves_pieces && self->tool == CHEQUER_TOOL_EXCHANGE)
    chequer_editor_set_tool (self, CHEQUER_TOOL_PAINT);
  self->moves_pieces = moves_pieces;
}

/* An edit that drops the photo gets a notice. An undo or another board altogether needs none. */
static void
follow_photo (ChequerEditor *self, const ChequerEdit *edit)
{
  gboolean had_photo = self->has_photo;

  self->has_photo = self->board->photo != NULL;

  /* With no target the panel has no Show row, by which to leave the photo. */
  if (self->show == CHEQUER_SHOW_PHOTO &&
      (!self->has_photo || chequer_goal_asks_nothing (&self->board->goal)))
    self->show = CHEQUER_SHOW_OVERLAY;
  if (had_photo && !self->has_photo && edit != NULL && edit->kind != CHEQUER_EDIT_REPLACE_BOARD)
    chequer_editor_notice (
        self, _ ("The photo no longer fits the board, and was dropped. Undo brings it back."));
}

static void
on_document_changed (ChequerEditor *self, const ChequerDelta *delta)
{
  chequer_editor_set_brush (self, follow_color (self->brush, delta->edit));
  follow_goal (self);
  follow_photo (self, delta->edit);
  self->hides_marks = FALSE;
  if (!delta->any_cell)
    return;

  self->cursor = clamp_to_board (self, self->cursor);
  self->holds_line = FALSE;
  chequer_editor_select (self, self->selection);
}

static gboolean
is_blank (const ChequerBoard *board)
{
  g_autofree guint8 *blank_row = g_malloc0 (board->columns);

  for (int row = 0; row < board->rows; row++)
    if (memcmp (chequer_board_row (board, row), blank_row, board->columns) != 0)
      return FALSE;
  return TRUE;
}

/* A chart that is opened after Show, Target must itself be in sight. Whoever checks a photo against
 * its pattern wants to see the mistakes on that photo. */
static void
reset_show (ChequerEditor *self)
{
  self->show = self->board->photo != NULL && chequer_board_is_matched (self->board)
                   ? CHEQUER_SHOW_PHOTO
                   : CHEQUER_SHOW_OVERLAY;
}

static void
on_document_opened (ChequerEditor *self)
{
  const ChequerBoard *board = self->board;

  self->hides_marks = self->document->origin == NULL && is_blank (board);
  reset_show (self);
  chequer_editor_set_tool (self, self->moves_pieces ? CHEQUER_TOOL_EXCHANGE : CHEQUER_TOOL_PAINT);
  /* A brush that differs from the first cell makes the first click show something. */
  chequer_editor_set_brush (self, chequer_board_get (board, 0, 0) == 0);
  chequer_editor_set_cursor (self, (ChequerCell){ 0, 0 }, FALSE);
  chequer_editor_set_page (self, NULL);
}

static void
on_stepped (ChequerEditor *self, const ChequerStep *step)
{
  ChequerCell cell = step->kind == CHEQUER_STEP_SWAP ? self->cursor : step->cell;

  if (step->kind == CHEQUER_STEP_SWAP)
    *(step->swap.axis == CHEQUER_AXIS_ROW ? &cell.row : &cell.column) = step->swap.a;
  chequer_editor_set_cursor (self, cell, FALSE);
  chequer_editor_reveal_marks (self);
}

static void
chequer_editor_finalize (GObject *object)
{
  ChequerEditor *self = CHEQUER_EDITOR (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_object_unref (self->dealer);
  g_clear_pointer (&self->page, chequer_import_source_unref);
  g_object_unref (self->practice);
  g_object_unref (self->stepper);
  g_object_unref (self->solver);
  g_object_unref (self->document);

  G_OBJECT_CLASS (chequer_editor_parent_class)->finalize (object);
}

static void
chequer_editor_class_init (ChequerEditorClass *klass)
{
  GType type = CHEQUER_TYPE_EDITOR;

  G_OBJECT_CLASS (klass)->finalize = chequer_editor_finalize;

  signals[SIGNAL_UPDATED] =
      g_signal_new ("updated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_TOOL_CHANGED] =
      g_signal_new ("tool-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CURSOR_MOVED] =
      g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chequer_editor_init (ChequerEditor *self)
{
  self->numbering = CHEQUER_NUMBERING_DEFAULT;
}

ChequerEditor *
chequer_editor_new (ChequerBoard *board)
{
  ChequerEditor *self = g_object_new (CHEQUER_TYPE_EDITOR, NULL);

  self->document = chequer_document_new (board);
  self->board = self->document->board;
  self->solver = chequer_solver_new (self->document);
  self->stepper = chequer_stepper_new (self->document, self->solver);
  self->practice = chequer_practice_new (self->document);
  self->dealer = chequer_dealer_new (self->document);

  listen_to (self, self->document, "changed", G_CALLBACK (on_document_changed));
  listen_to (self, self->document, "opened", G_CALLBACK (on_document_opened));
  listen_to (self, self->document, "replaced", G_CALLBACK (reset_show));
  listen_to (self, self->document, "refused", G_CALLBACK (chequer_editor_notice));
  listen_to (self, self->stepper, "stepped", G_CALLBACK (on_stepped));

  listen_to (self, self->document, "status-changed", G_CALLBACK (queue_update));
  listen_to (self, self->solver, "changed", G_CALLBACK (queue_update));
  listen_to (self, self->stepper, "changed", G_CALLBACK (queue_update));
  listen_to (self, self->practice, "changed", G_CALLBACK (queue_update));

  follow_photo (self, NULL);
  follow_goal (self);
  on_document_opened (self);
  return self;
}

gboolean
chequer_editor_is_in_puzzle (ChequerEditor *self)
{
  return chequer_practice_is_active (self->practice);
}

gboolean
chequer_editor_follows_rows (ChequerEditor *self)
{
  return self->board->making.is_followed && !chequer_editor_is_in_puzzle (self);
}

const ChequerPlan *
chequer_editor_get_plan (ChequerEditor *self)
{
  return chequer_practice_is_active (self->practice) ? NULL : self->solver->plan;
}

gboolean
chequer_editor_awaits_plan (ChequerEditor *self)
{
  return self->solver->plan == NULL && self->solver->job != NULL;
}

void
chequer_editor_set_tool (ChequerEditor *self, ChequerTool tool)
{
  if (chequer_practice_is_active (self->practice))
    tool = CHEQUER_TOOL_PAINT;
  if (self->tool == tool)
    return;

  self->tool = tool;
  g_signal_emit (self, signals[SIGNAL_TOOL_CHANGED], 0);
  queue_update (self);
}

void
chequer_editor_set_brush (ChequerEditor *self, int color)
{
  self->brush = CLAMP (color, 0, self->board->palette.n_colors - 1);
  queue_update (self);
}

void
chequer_editor_set_numbering (ChequerEditor *self, ChequerNumbering numbering)
{
  self->numbering = numbering;
  queue_update (self);
}

ChequerCell
chequer_editor_get_cursor (ChequerEditor *self)
{
  /* Those who hear that the board has shrunk may ask before the cursor has followed. */
  return clamp_to_board (self, self->cursor);
}

void
chequer_editor_set_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend)
{
  if (chequer_rect_is_empty (self->selection))
    self->anchor = self->cursor;
  self->cursor = clamp_to_board (self, cell);
  self->selection =
      extend ? chequer_rect_spanning (self->anchor, self->cursor) : (ChequerRect){ 0 };
  self->held_line.b =
      self->held_line.axis == CHEQUER_AXIS_ROW ? self->cursor.row : self->cursor.column;
  queue_update (self);
}

void
chequer_editor_move_cursor (ChequerEditor *self, ChequerCell cell, gboolean extend)
{
  chequer_editor_set_cursor (self, cell, extend);
  g_signal_emit (self, signals[SIGNAL_CURSOR_MOVED], 0);
}

void
chequer_editor_select (ChequerEditor *self, ChequerRect rect)
{
  rect = chequer_rect_intersect (rect, chequer_board_get_bounds (self->board));
  self->selection = rect;
  if (!chequer_rect_is_empty (rect))
    {
      self->cursor = (ChequerCell){ rect.row, rect.column };
      self->anchor = (ChequerCell){ rect.row + rect.rows - 1, rect.column + rect.columns - 1 };
    }
  queue_update (self);
}

ChequerRect
chequer_editor_get_focus_area (ChequerEditor *self)
{
  return chequer_rect_is_empty (self->selection)
             ? chequer_rect_spanning (self->cursor, self->cursor)
             : self->selection;
}

const ChequerSwap *
chequer_editor_get_held_line (ChequerEditor *self)
{
  return self->holds_line ? &self->held_line : NULL;
}

void
chequer_editor_hold_line (ChequerEditor *self, const ChequerSwap *line)
{
  self->holds_line = line != NULL;
  if (line != NULL)
    self->held_line = *line;
  queue_update (self);
}

void
chequer_editor_set_shows_proof (ChequerEditor *self, gboolean shows_proof)
{
  self->shows_proof = shows_proof;
  self->hides_marks = self->hides_marks && !shows_proof;
  chequer_editor_set_spotlight (self, NULL);
}

void
chequer_editor_set_page (ChequerEditor *self, ChequerImportSource *page)
{
  g_clear_pointer (&self->page, chequer_import_source_unref);
  self->page = page;
  queue_update (self);
}

void
chequer_editor_set_spotlight (ChequerEditor *self, const ChequerSpotlight *spotlight)
{
  self->spotlight = spotlight != NULL ? *spotlight : (ChequerSpotlight){ 0 };
  queue_update (self);
}

void
chequer_editor_set_show (ChequerEditor *self, ChequerShow show)
{
  self->show = show;
  chequer_editor_reveal_marks (self);
}

ChequerShow
chequer_editor_get_shown (ChequerEditor *self)
{
  if (chequer_editor_is_in_puzzle (self))
    return CHEQUER_SHOW_BOARD;
  if (self->shows_proof)
    return CHEQUER_SHOW_OVERLAY;
  return self->hides_marks || chequer_editor_follows_rows (self) ? CHEQUER_SHOW_BOARD : self->show;
}

void
chequer_editor_reveal_marks (ChequerEditor *self)
{
  self->hides_marks = FALSE;
  queue_update (self);
}

gboolean
chequer_editor_permits (ChequerEditor *self, const ChequerEdit *edit)
{
  const char *objection = chequer_practice_judge (self->practice, edit);

  if (objection != NULL)
    chequer_editor_notice (self, objection);
  return objection == NULL && chequer_document_check_idle (self->document);
}

gboolean
chequer_editor_apply (ChequerEditor *self, const ChequerEdit *edit)
{
  if (!chequer_editor_permits (self, edit))
    return FALSE;

  chequer_document_apply (self->document, edit);
  return TRUE;
}

void
chequer_editor_set_goal (ChequerEditor *self, const ChequerGoal *goal)
{
  chequer_editor_apply (self, &(ChequerEdit){ .kind = CHEQUER_EDIT_SETTINGS, .goal = goal });
}

void
chequer_editor_notice (ChequerEditor *self, const char *message)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, message);
}

void
chequer_editor_tell_notices (ChequerEditor *self, const ChequerReading *reading)
{
  for (guint i = 0; i < reading->notices->len; i++)
    {
      g_autofree char *text =
          chequer_notice_describe (reading->notices->pdata[i], CHEQUER_IN_WINDOW);

      chequer_editor_notice (self, text);
    }
}

void
chequer_editor_flush (ChequerEditor *self)
{
  if (self->update_id == 0)
    return;

  g_source_remove (self->update_id);
  emit_update (self);
}
