/* Undo and redo, as two stacks of steps. The header says what a step keeps. */

#include "config.h"

#include "core/chequer-history.h"

/* A step holds what the board does not: the old contents while it is on the undo stack, and the new
 * ones while it is on the redo stack. So undo and redo are the same operation, which exchanges the
 * step's contents with the board's. */
typedef struct
{
  GArray *changes;         /* of a stroke, as last applied */
  ChequerPalette *palette; /* if a stroke brought a new one */
  ChequerBoard *board;     /* of any other edit: only the bands that differ */
  gboolean any_cell;
  guint64 state; /* the board's state once the step is made */
  gsize bytes;
} Step;

struct _ChequerHistory
{
  GQueue past; /* the newest at the tail of each */
  GQueue future;
  gboolean step_is_open;
  guint64 oldest_state;
  guint64 last_state;
  gsize bytes;
  gsize budget;
  Step *dropped; /* the last one dropped, since the caller's delta points into it */
};

static void
step_free (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->changes, g_array_unref);
  g_free (step->palette);
  chequer_board_free (step->board);
  g_free (step);
}

ChequerHistory *
chequer_history_new (gsize budget)
{
  ChequerHistory *self = g_new0 (ChequerHistory, 1);

  self->budget = budget;
  return self;
}

void
chequer_history_free (ChequerHistory *self)
{
  g_queue_clear_full (&self->past, step_free);
  g_queue_clear_full (&self->future, step_free);
  g_clear_pointer (&self->dropped, step_free);
  g_free (self);
}

static void
forget (ChequerHistory *self, Step *step)
{
  self->bytes -= step->bytes;
  step_free (step);
}

static Step *
begin_step (ChequerHistory *self)
{
  Step *step = g_new0 (Step, 1);

  while (!g_queue_is_empty (&self->future))
    forget (self, g_queue_pop_head (&self->future));
  g_queue_push_tail (&self->past, step);
  return step;
}

/* Records that the newest step has grown by @bytes, gives the board's state a new number, and
 * forgets the oldest steps while the history is over its budget. */
static void
account (ChequerHistory *self, Step *step, gsize bytes)
{
  step->state = ++self->last_state;
  step->bytes += bytes;
  self->bytes += bytes;

  while (self->bytes > self->budget && self->past.length > 1)
    {
      Step *oldest = g_queue_pop_head (&self->past);

      self->oldest_state = oldest->state;
      forget (self, oldest);
    }
}

gboolean
chequer_history_draw (ChequerHistory *self,
                      ChequerBoard *board,
                      const ChequerEdit *stroke,
                      ChequerDelta *delta)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (ChequerCellChange));
  g_autofree ChequerPalette *old_palette = NULL;
  gsize bytes;
  Step *step;

  g_return_val_if_fail (chequer_edit_is_stroke (stroke) && stroke->goal == NULL, FALSE);

  if (stroke->palette != NULL)
    old_palette = g_memdup2 (&board->palette, sizeof board->palette);
  chequer_edit_apply (stroke, board, changes, NULL, NULL);
  if (old_palette != NULL && chequer_palette_equal (old_palette, &board->palette))
    g_clear_pointer (&old_palette, g_free);
  if (changes->len == 0 && old_palette == NULL)
    return FALSE;

  bytes = sizeof (Step) + changes->len * sizeof (ChequerCellChange);
  step = self->step_is_open ? g_queue_peek_tail (&self->past) : begin_step (self);
  self->step_is_open = TRUE;
  if (step->changes == NULL)
    step->changes = g_array_ref (changes);
  else
    g_array_append_vals (step->changes, changes->data, changes->len);
  if (step->palette == NULL && old_palette != NULL)
    {
      step->palette = g_steal_pointer (&old_palette);
      bytes += sizeof (ChequerPalette);
    }
  account (self, step, bytes);

  *delta = (ChequerDelta){ .n_edits = changes->len, .edit = stroke };
  if (changes->len > 0)
    delta->changes =
        &g_array_index (step->changes, ChequerCellChange, step->changes->len - changes->len);
  return TRUE;
}

void
chequer_history_close_step (ChequerHistory *self)
{
  self->step_is_open = FALSE;
}

/* A step drops the bands that it shares with the board. If it kept them, a later stroke would copy
 * them, and the step would hold memory that the budget does not know of. Returns the bytes that the
 * step holds afterwards. */
static gsize
exchange_boards (Step *step, ChequerBoard *board)
{
  ChequerBoard *other = step->board;
  gsize bytes = sizeof (Step) + sizeof (ChequerBoard);

  chequer_grid_make_whole (other->cells, board->cells);
  if (other->locks != NULL)
    chequer_grid_make_whole (other->locks, board->locks);

  other->making = board->making;
  chequer_board_exchange (board, other);

  bytes += chequer_grid_keep_differences (other->cells, board->cells);
  if (other->locks != NULL)
    bytes += chequer_grid_keep_differences (other->locks, board->locks);
  return bytes;
}

gboolean
chequer_history_replace (ChequerHistory *self,
                         ChequerBoard *board,
                         ChequerBoard *edited,
                         ChequerDelta *delta)
{
  gboolean any_cell = !chequer_board_same_cells (board, edited);
  Step *step;

  self->step_is_open = FALSE;
  if (!any_cell && chequer_board_equal (board, edited))
    {
      chequer_board_free (edited);
      return FALSE;
    }

  step = begin_step (self);
  step->board = edited;
  step->any_cell = any_cell;
  account (self, step, exchange_boards (step, board));

  *delta = (ChequerDelta){ .any_cell = any_cell };
  return TRUE;
}

static ChequerCellChange
invert_change (ChequerCellChange change)
{
  return (ChequerCellChange){ change.cell, change.color, change.old_color, change.locked,
                              change.was_locked };
}

static void
turn_stroke (Step *step, ChequerBoard *board)
{
  ChequerCellChange *changes = (ChequerCellChange *) step->changes->data;
  guint n_changes = step->changes->len;

  for (guint i = 0; i < (n_changes + 1) / 2; i++)
    {
      ChequerCellChange early = changes[i];

      changes[i] = invert_change (changes[n_changes - 1 - i]);
      changes[n_changes - 1 - i] = invert_change (early);
    }
  for (guint i = 0; i < n_changes; i++)
    chequer_cell_change_apply (&changes[i], board);

  if (step->palette != NULL)
    {
      g_autofree ChequerPalette *other = step->palette;

      step->palette = g_memdup2 (&board->palette, sizeof board->palette);
      board->palette = *other;
    }
}

static gboolean
turn_step (ChequerHistory *self, GQueue *from, GQueue *to, ChequerBoard *board, ChequerDelta *delta)
{
  Step *step = g_queue_pop_tail (from);

  self->step_is_open = FALSE;
  if (step == NULL)
    return FALSE;

  g_queue_push_tail (to, step);
  *delta = (ChequerDelta){ .any_cell = step->any_cell, .is_undo = from == &self->past };
  if (step->board != NULL)
    {
      self->bytes -= step->bytes;
      step->bytes = exchange_boards (step, board);
      self->bytes += step->bytes;
    }
  else
    {
      turn_stroke (step, board);
      delta->changes = (ChequerCellChange *) step->changes->data;
      delta->n_edits = step->changes->len;
    }
  return TRUE;
}

gboolean
chequer_history_undo (ChequerHistory *self, ChequerBoard *board, ChequerDelta *delta)
{
  return turn_step (self, &self->past, &self->future, board, delta);
}

gboolean
chequer_history_redo (ChequerHistory *self, ChequerBoard *board, ChequerDelta *delta)
{
  return turn_step (self, &self->future, &self->past, board, delta);
}

gboolean
chequer_history_drop_step (ChequerHistory *self, ChequerBoard *board, ChequerDelta *delta)
{
  if (!self->step_is_open || !chequer_history_undo (self, board, delta))
    return FALSE;

  g_clear_pointer (&self->dropped, step_free);
  self->dropped = g_queue_pop_tail (&self->future);
  self->bytes -= self->dropped->bytes;
  return TRUE;
}

gboolean
chequer_history_can_undo (const ChequerHistory *self)
{
  return self->past.length > 0;
}

gboolean
chequer_history_can_redo (const ChequerHistory *self)
{
  return self->future.length > 0;
}

guint64
chequer_history_get_state (const ChequerHistory *self)
{
  return self->past.tail != NULL ? ((Step *) self->past.tail->data)->state : self->oldest_state;
}
