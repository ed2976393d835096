#include "config.h"

#include "model/chequer-document.h"

#include "core/solve/chequer-targets.h"
#include "formats/chequer-format-table.h"

#include <glib/gi18n.h>

#define HISTORY_BUDGET ((gsize) 256 << 20)

/* Any edit of a board up to this size takes a small part of a frame, and needs no worker. */
#define MAX_DIRECT_CELLS (1 << 19)

/* A value that is no state of the history. Real states are numbered in the order in which they were
 * made. */
#define NO_STATE G_MAXUINT64

G_DEFINE_FINAL_TYPE (ChequerDocument, chequer_document, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_OPENED,
  SIGNAL_SAVED,
  SIGNAL_OUTDATED,
  SIGNAL_STATUS_CHANGED,
  SIGNAL_REPLACED,
  SIGNAL_REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* With a file, any state but the saved one is unsaved, even an earlier one that undo has reached.
 * Without a file, saved_state marks where the user's own work began, so only later states count. */
gboolean
chequer_document_get_modified (ChequerDocument *self)
{
  guint64 state = chequer_history_get_state (self->history);

  if (self->origin == NULL && self->saved_state != NO_STATE)
    return state > self->saved_state;
  return state != self->saved_state;
}

static void
announce_status (ChequerDocument *self)
{
  self->is_pasted =
      self->origin == NULL && chequer_history_get_state (self->history) >= self->pasted_state;
  g_signal_emit (self, signals[SIGNAL_STATUS_CHANGED], 0);
}

static void
announce (ChequerDocument *self, const ChequerDelta *delta)
{
  /* The judge's verdict was about the board as it was opened, and must not be saved with another.
   */
  if (delta->edit != NULL)
    g_clear_pointer (&self->board->verdict, g_free);
  if (delta->edit != NULL && delta->edit->kind == CHEQUER_EDIT_REPLACE_BOARD)
    self->is_layout = chequer_goal_parts_alike (&delta->edit->source->goal);
  if (delta->edit != NULL && !self->is_pasted)
    self->pasted_state = delta->edit->kind == CHEQUER_EDIT_REPLACE_BOARD
                             ? chequer_history_get_state (self->history)
                             : NO_STATE;

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, delta);
  announce_status (self);
}

/* A board of nothing but holes may come without colors, and the brush needs one. */
static void
ensure_color (ChequerBoard *board)
{
  if (board->palette.n_colors == 0)
    chequer_palette_add_unused (&board->palette);
}

static void
set_origin (ChequerDocument *self, const ChequerOrigin *origin, const char *name)
{
  ChequerOrigin *old_origin = self->origin;
  char *old_name = self->name;

  self->origin = chequer_origin_copy (origin);
  self->name = origin != NULL ? chequer_file_get_display_name (origin->file)
                              : g_strdup (name != NULL ? name : _ ("New Board"));
  chequer_origin_free (old_origin);
  g_free (old_name);
  self->is_outdated = FALSE;
}

static void
chequer_document_finalize (GObject *object)
{
  ChequerDocument *self = CHEQUER_DOCUMENT (object);

  g_clear_pointer (&self->edit_job, chequer_job_abandon);
  g_object_unref (self->jobs);
  chequer_board_free (self->board);
  chequer_history_free (self->history);
  chequer_origin_free (self->origin);
  g_free (self->name);

  G_OBJECT_CLASS (chequer_document_parent_class)->finalize (object);
}

static void
chequer_document_class_init (ChequerDocumentClass *klass)
{
  GType type = CHEQUER_TYPE_DOCUMENT;

  G_OBJECT_CLASS (klass)->finalize = chequer_document_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_OPENED] =
      g_signal_new ("opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_SAVED] =
      g_signal_new ("saved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STATUS_CHANGED] =
      g_signal_new ("status-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OUTDATED] =
      g_signal_new ("outdated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REPLACED] =
      g_signal_new ("replaced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chequer_document_init (ChequerDocument *self)
{
  self->history = chequer_history_new (HISTORY_BUDGET);
  self->pasted_state = NO_STATE;
  self->jobs = g_list_store_new (CHEQUER_TYPE_JOB);
  set_origin (self, NULL, NULL);
}

ChequerDocument *
chequer_document_new (ChequerBoard *board)
{
  ChequerDocument *self = g_object_new (CHEQUER_TYPE_DOCUMENT, NULL);

  ensure_color (board);
  self->board = board;
  return self;
}

void
chequer_document_open (ChequerDocument *self,
                       ChequerBoard *board,
                       const ChequerOrigin *origin,
                       const char *name)
{
  g_clear_pointer (&self->edit_job, chequer_job_abandon);
  ensure_color (board);
  chequer_board_exchange (self->board, board);
  chequer_board_free (board);
  chequer_history_free (self->history);
  self->history = chequer_history_new (HISTORY_BUDGET);
  self->saved_state = chequer_history_get_state (self->history);
  self->pasted_state = NO_STATE;
  self->n_opened++;

  set_origin (self, origin, name);
  announce (self, &(ChequerDelta){ .any_cell = TRUE });
  g_signal_emit (self, signals[SIGNAL_OPENED], 0);
}

const char *
chequer_document_get_title (ChequerDocument *self)
{
  if (self->is_pasted)
    return self->is_layout ? _ ("Layout") : _ ("Pasted Board");
  return self->name;
}

char *
chequer_document_dup_heading (ChequerDocument *self)
{
  const char *title = chequer_document_get_title (self);

  return self->origin != NULL ? chequer_remove_extension (title) : g_strdup (title);
}

/* The job's data is the edit, which it makes on its copy of the board. */
static gboolean
edit_run (ChequerJob *job, GError **error)
{
  if (!chequer_edit_apply (job->data, job->board, NULL, &job->progress, error))
    return FALSE;

  ensure_color (job->board);
  return chequer_progress_report (&job->progress, 1, error);
}

/* Whether @edit only picks a kind of move or a ready-made target. That is no work to be saved,
 * unlike drawing a tile of one's own. */
static gboolean
only_chooses_goal (const ChequerEdit *edit, const ChequerGoal *old)
{
  return edit->kind == CHEQUER_EDIT_SETTINGS && edit->goal != NULL &&
         (edit->goal->pattern != CHEQUER_PATTERN_CUSTOM ||
          chequer_tile_equal (&edit->goal->tile, &old->tile));
}

/* Whether the new goal only checks the board, as Proofread does. A file's goal is saved with it, so
 * choosing another is a change; but a mere check should not make the window ask to save. */
static gboolean
begins_check (const ChequerGoal *goal, const ChequerGoal *old)
{
  return goal->pattern != old->pattern && chequer_goal_get_algorithm (goal)->is_a_check;
}

/* Whether the board is a picture or a workbook that opened with no target. Answering the question
 * of what to check it for should not make the window ask to save either. */
static gboolean
chooses_first_target (ChequerDocument *self)
{
  return self->origin->dialect.format != CHEQUER_FORMAT_CHEQUER &&
         chequer_goal_asks_nothing (&self->board->goal);
}

static gboolean
commit_edit (ChequerDocument *self, ChequerJob *job)
{
  const ChequerEdit *edit = job->data;
  const GError *error = job->error;
  gboolean stays_unmodified =
      !chequer_document_get_modified (self) && only_chooses_goal (edit, &self->board->goal) &&
      (self->origin == NULL || begins_check (edit->goal, &self->board->goal) ||
       chooses_first_target (self));
  ChequerDelta delta;

  if (error != NULL && !chequer_error_is_cancellation (error))
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, error->message);
  if (error != NULL ||
      !chequer_history_replace (self->history, self->board, g_steal_pointer (&job->board), &delta))
    return FALSE;

  if (stays_unmodified)
    self->saved_state = chequer_history_get_state (self->history);
  delta.edit = edit;
  announce (self, &delta);
  if (edit->kind == CHEQUER_EDIT_REPLACE_BOARD)
    g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
  return TRUE;
}

static void
edit_done (gpointer owner, ChequerJob *job)
{
  ChequerDocument *self = owner;

  g_clear_object (&self->edit_job);
  commit_edit (self, job);
  announce_status (self);
}

gboolean
chequer_document_check_idle (ChequerDocument *self)
{
  if (self->edit_job != NULL)
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, _ ("The last change is still being made"));
  return self->edit_job == NULL;
}

gboolean
chequer_document_draw (ChequerDocument *self, const ChequerEdit *stroke)
{
  ChequerDelta delta;

  if (!chequer_document_check_idle (self) ||
      !chequer_history_draw (self->history, self->board, stroke, &delta))
    return FALSE;

  announce (self, &delta);
  return TRUE;
}

static gboolean
apply_to_copy (ChequerDocument *self, const ChequerEdit *edit)
{
  g_autoptr (ChequerJob) job = chequer_job_new (self->board, NULL);

  chequer_job_set_data (job, chequer_edit_copy (edit), (GDestroyNotify) chequer_edit_free);
  if (edit->kind != CHEQUER_EDIT_SETTINGS && edit->kind != CHEQUER_EDIT_REPLACE_BOARD &&
      MAX (chequer_board_get_area (self->board), (gsize) edit->rect.rows * edit->rect.columns) >
          MAX_DIRECT_CELLS)
    {
      self->edit_job = chequer_job_start (g_steal_pointer (&job), _ ("Changing the board…"),
                                          edit_run, edit_done, self);
      chequer_document_add_job (self, g_object_ref (self->edit_job));
      announce_status (self);
      return FALSE;
    }

  edit_run (job, &job->error);
  return commit_edit (self, job);
}

gboolean
chequer_document_apply (ChequerDocument *self, const ChequerEdit *edit)
{
  gboolean changed;

  chequer_history_close_step (self->history);
  if (chequer_edit_is_stroke (edit))
    changed = chequer_document_draw (self, edit);
  else
    changed = chequer_document_check_idle (self) && apply_to_copy (self, edit);
  chequer_history_close_step (self->history);
  return changed;
}

void
chequer_document_end_drawing (ChequerDocument *self)
{
  chequer_history_close_step (self->history);
}

static void
travel (ChequerDocument *self, gboolean (*go) (ChequerHistory *, ChequerBoard *, ChequerDelta *))
{
  ChequerDelta delta;

  if (go (self->history, self->board, &delta))
    announce (self, &delta);
}

void
chequer_document_cancel_drawing (ChequerDocument *self)
{
  travel (self, chequer_history_drop_step);
}

gboolean
chequer_document_can_undo (ChequerDocument *self)
{
  return self->edit_job != NULL || chequer_history_can_undo (self->history);
}

gboolean
chequer_document_can_redo (ChequerDocument *self)
{
  return chequer_history_can_redo (self->history);
}

void
chequer_document_undo (ChequerDocument *self)
{
  /* The change to undo is the one that is still being made. */
  if (self->edit_job != NULL)
    g_clear_pointer (&self->edit_job, chequer_job_abandon);
  else
    travel (self, chequer_history_undo);
  announce_status (self);
}

void
chequer_document_redo (ChequerDocument *self)
{
  if (chequer_document_check_idle (self))
    travel (self, chequer_history_redo);
}

void
chequer_document_mark_outdated (ChequerDocument *self)
{
  if (!self->is_outdated)
    g_signal_emit (self, signals[SIGNAL_OUTDATED], 0);
  self->is_outdated = TRUE;
}

ChequerRevision
chequer_document_get_revision (ChequerDocument *self)
{
  return (ChequerRevision){ self->n_opened, chequer_history_get_state (self->history) };
}

void
chequer_document_mark_saved (ChequerDocument *self,
                             ChequerRevision revision,
                             const ChequerOrigin *origin)
{
  if (revision.n_opened != self->n_opened)
    return;

  self->saved_state = revision.state;
  set_origin (self, origin, NULL);
  announce_status (self);
  g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

void
chequer_document_set_puzzle (ChequerDocument *self, const ChequerPuzzle *puzzle)
{
  self->board->puzzle = *puzzle;
}

void
chequer_document_set_making (ChequerDocument *self, ChequerMaking making)
{
  ChequerMaking old = self->board->making;

  self->board->making = making;
  if (making.n_rows_made != old.n_rows_made || making.back_and_forth != old.back_and_forth)
    self->saved_state = NO_STATE;
  announce_status (self);
}

void
chequer_document_mark_unsaved (ChequerDocument *self)
{
  self->saved_state = NO_STATE;
  announce_status (self);
}

void
chequer_document_disregard_changes (ChequerDocument *self)
{
  if (self->origin == NULL)
    self->saved_state = chequer_history_get_state (self->history);
  announce_status (self);
}

static void
on_job_finished (ChequerDocument *self, ChequerJob *job)
{
  guint position;

  if (g_list_store_find (self->jobs, job, &position))
    g_list_store_remove (self->jobs, position);
}

void
chequer_document_add_job (ChequerDocument *self, ChequerJob *job)
{
  g_signal_connect_object (job, "finished", G_CALLBACK (on_job_finished), self, G_CONNECT_SWAPPED);
  g_list_store_append (self->jobs, job);
  g_object_unref (job);
}
