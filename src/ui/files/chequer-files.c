#include "config.h"

#include "ui/files/chequer-files.h"

#include "core/solve/chequer-solve.h"
#include "model/chequer-commands.h"
#include "model/chequer-match-commands.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-files-private.h"
#include "ui/import/chequer-import-dialog.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ChequerFiles, chequer_files, G_TYPE_OBJECT)

/* A picture or a workbook is taken for a chessboard with mistakes up to this share of wrong cells.
 * Cells at random, and most designs, have nearly half of them wrong. */
#define MAX_WRONG_SHARE 0.25

static guint ended_signal;

static void
end (ChequerFiles *self)
{
  g_clear_object (&self->incoming);
  g_signal_emit (self, ended_signal, 0);
}

/* Whether a board from a picture or a workbook is a design of its own, and no chessboard. */
static gboolean
is_design (const ChequerReading *reading)
{
  ChequerFormatKind kind = chequer_format_get_info (reading->dialect.format)->kind;
  g_autoptr (ChequerPlan) plan = NULL;
  guint32 counts[256] = { 0 };

  if ((kind != CHEQUER_KIND_PICTURE && kind != CHEQUER_KIND_SHEET) ||
      !chequer_goal_is_default (&reading->board->goal))
    return FALSE;

  plan = chequer_solve (reading->board, NULL, NULL);
  chequer_board_count_cells (reading->board, counts);
  return plan != NULL &&
         (double) plan->cost > MAX_WRONG_SHARE * (double) (chequer_board_get_area (reading->board) -
                                                           counts[CHEQUER_HOLE]);
}

/* A target that the user has chosen outlasts a paste. Otherwise the board is taken as what it is.
 */
static void
paste_arrival (ChequerFiles *self, ChequerArrival *arrival, gboolean is_design)
{
  ChequerEditor *editor = self->editor;
  const ChequerGoal *goal = &editor->board->goal;
  gboolean is_whole = arrival->page != NULL || chequer_rect_is_empty (editor->selection);
  gboolean had_work = chequer_document_get_modified (self->document) || arrival->is_unsaved;

  if (!is_whole || (arrival->page == NULL && !chequer_goal_is_default (goal) &&
                    !chequer_goal_asks_nothing (goal)))
    {
      chequer_command_paste (editor, arrival->board);
    }
  else
    {
      if (is_design)
        chequer_goal_set_pattern (&arrival->board->goal, CHEQUER_PATTERN_NONE);
      chequer_editor_select (editor, (ChequerRect){ 0 });
      if (chequer_editor_apply (
              editor, &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = arrival->board }) &&
          is_design && !had_work)
        chequer_document_disregard_changes (self->document);
    }
  if (is_whole)
    chequer_editor_set_page (editor, g_steal_pointer (&arrival->page));
}

/* A photo comes with the pattern that it was read with, and any other file is given it here. */
static void
choose_target (ChequerFiles *self, ChequerBoard *board, gboolean is_design)
{
  if (self->pattern != NULL &&
      (board->pattern == NULL || !chequer_board_same_cells (board->pattern, self->pattern)))
    {
      chequer_board_set_pattern (board, self->pattern);
      chequer_goal_init (&board->goal);
      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
    }
  else if (is_design)
    {
      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_NONE);
    }
}

/* Puts the board of @reading where it was asked for, which ends the opening. Takes over what
 * @arrival holds, which has no board yet. */
static void
take_reading (ChequerFiles *self, const ChequerReading *reading, ChequerArrival arrival)
{
  arrival.board = chequer_board_copy (reading->board);

  /* Before a window's first board there is none to paste over. */
  if (!self->opens_pattern && (arrival.origin != NULL || self->document->n_opened == 0))
    {
      choose_target (self, arrival.board, is_design (reading));
      chequer_files_admit (self, arrival);
      end (self);
      return;
    }

  if (self->opens_pattern)
    chequer_command_match (self->editor, arrival.board);
  else
    paste_arrival (self, &arrival, is_design (reading));
  if (arrival.reading != NULL)
    chequer_editor_tell_notices (self->editor, arrival.reading);
  chequer_arrival_clear (&arrival);
  end (self);
}

static void
on_reviewed (gpointer self, ChequerImport *import, gboolean is_corrected)
{
  if (import == NULL)
    end (self);
  else
    take_reading (self, import->reading,
                  (ChequerArrival){ .origin = chequer_import_dup_origin (import, import->reading),
                                    .is_unsaved = is_corrected });
}

static void
refuse (ChequerFiles *self, const GError *error)
{
  g_autofree char *name =
      self->incoming != NULL ? chequer_file_get_display_name (self->incoming) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste a Board"));

  chequer_show_error (self->window, heading, error);
  end (self);
}

static void
on_import_ready (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;
  ChequerImport *import = job->data;

  g_clear_object (&self->opening);
  if (job->error != NULL)
    {
      refuse (self, job->error);
    }
  else if (import->source->is_problem_page && !self->opens_pattern)
    {
      /* A page opens at its first example with no question, since the panel leads to the others. */
      const ChequerReading *first =
          g_array_index (import->source->choices, ChequerChoice, 0).reading;

      take_reading (self, first,
                    (ChequerArrival){ .origin = chequer_import_dup_origin (import, first),
                                      .page = chequer_import_source_ref (import->source) });
    }
  else if (chequer_import_has_question (import))
    {
      chequer_import_dialog_show (self->window, import, on_reviewed, self);
    }
  else
    {
      ChequerReading *only = g_steal_pointer (&import->reading);

      take_reading (
          self, only,
          (ChequerArrival){ .origin = chequer_import_dup_origin (import, only), .reading = only });
    }
}

/* Takes @job over. */
static void
follow (ChequerFiles *self, ChequerJob *job)
{
  g_clear_pointer (&self->opening, chequer_job_abandon);
  self->opening = job;
  chequer_document_add_job (self->document, g_object_ref (job));
}

static void
on_read (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;
  const ChequerReading *reading = job->reading;
  ChequerGoal goal = self->editor->board->goal;

  g_clear_object (&self->opening);
  if (reading != NULL && !chequer_import_needs_review (reading))
    {
      take_reading (self, reading,
                    (ChequerArrival){ .origin = g_steal_pointer (&job->origin),
                                      .reading = g_steal_pointer (&job->reading) });
    }
  else if (job->bytes == NULL || chequer_error_is_cancellation (job->error))
    {
      refuse (self, job->error);
    }
  else
    {
      /* A file starts with the default goal, and a paste keeps the window's, less its stock. */
      if (job->origin != NULL)
        chequer_goal_init (&goal);
      goal.stock_only = goal.keep_order = FALSE;
      goal.area = (ChequerRect){ 0 };
      follow (self, chequer_import_start (job, &goal, on_import_ready, self));
    }
}

static void
chequer_files_finalize (GObject *object)
{
  ChequerFiles *self = CHEQUER_FILES (object);

  g_clear_pointer (&self->opening, chequer_job_abandon);
  g_clear_object (&self->incoming);
  chequer_board_free (self->pattern);
  chequer_files_drop_requests (self);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->reloading, chequer_job_abandon);
  g_clear_handle_id (&self->quiet_id, g_source_remove);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (chequer_files_parent_class)->finalize (object);
}

static void
chequer_files_class_init (ChequerFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_files_finalize;

  ended_signal = g_signal_new ("ended", CHEQUER_TYPE_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  g_signal_new ("closed", CHEQUER_TYPE_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
chequer_files_init (ChequerFiles *self)
{
}

ChequerFiles *
chequer_files_new (GtkWindow *window, ChequerEditor *editor)
{
  ChequerFiles *self = g_object_new (CHEQUER_TYPE_FILES, NULL);

  self->window = window;
  self->editor = g_object_ref (editor);
  self->document = editor->document;
  chequer_listen (self, self->document, "status-changed",
                  G_CALLBACK (chequer_files_resume_requests));
  chequer_listen (self, self->document, "opened", G_CALLBACK (chequer_files_follow_origin));
  chequer_listen (self, self->document, "saved", G_CALLBACK (chequer_files_follow_origin));

  /* No monitor tells of a change on a server, or behind a symbolic link. */
  chequer_listen (self, window, "notify::is-active", G_CALLBACK (chequer_files_schedule_check));
  return self;
}

/* Reads @file or else @bytes: against @pattern if there is one, or as a pattern. */
static void
start_reading (ChequerFiles *self,
               GFile *file,
               GBytes *bytes,
               const ChequerBoard *pattern,
               gboolean opens_pattern)
{
  g_set_object (&self->incoming, file);
  chequer_board_free (self->pattern);
  self->pattern = pattern != NULL ? chequer_board_copy (pattern) : NULL;
  if (self->pattern != NULL)
    g_clear_pointer (&self->pattern->locks, chequer_grid_free);
  self->opens_pattern = opens_pattern;
  follow (self, chequer_transfer_read (self->pattern, file, bytes, on_read, self));
}

static void
on_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    chequer_files_open (self, file);
}

static void
open_pattern (gpointer self, GFile *file)
{
  if (file != NULL)
    start_reading (self, file, NULL, NULL, TRUE);
}

static void
open_photo (gpointer self, GFile *file)
{
  const ChequerBoard *board = CHEQUER_FILES (self)->editor->board;

  if (file != NULL)
    start_reading (self, file, NULL, board->pattern != NULL ? board->pattern : board, FALSE);
}

static void
choose (ChequerFiles *self, const char *title, ChequerChosenFunc chosen)
{
  const ChequerOrigin *origin = self->document->origin;

  chequer_choose_file (self->window, title, NULL, origin != NULL ? origin->file : NULL, chosen,
                       self);
}

void
chequer_files_choose (ChequerFiles *self)
{
  choose (self, _ ("Open Board"), on_chosen);
}

void
chequer_files_choose_pattern (ChequerFiles *self)
{
  choose (self, _ ("Match a Pattern"), open_pattern);
}

void
chequer_files_choose_photo (ChequerFiles *self)
{
  choose (self, _ ("Check a Photo"), open_photo);
}

/* A picture other than a PNG is taken for a photo, since patterns seldom come as JPEG or HEIC. */
static gboolean
is_from_camera (const char *name)
{
  const ChequerFormatInfo *info = name != NULL ? chequer_format_find_by_file_name (name) : NULL;

  return info != NULL && info->kind == CHEQUER_KIND_PICTURE && info->format != CHEQUER_FORMAT_PNG;
}

void
chequer_files_compare (ChequerFiles *self, GFile *file)
{
  const ChequerBoard *board = self->editor->board;
  g_autofree char *name = g_file_get_basename (file);
  gboolean lacks_pattern =
      board->pattern == NULL && board->photo != NULL && is_from_camera (board->photo->name);

  if (is_from_camera (name) && !lacks_pattern)
    open_photo (self, file);
  else
    open_pattern (self, file);
}

void
chequer_files_open (ChequerFiles *self, GFile *file)
{
  start_reading (self, file, NULL, NULL, FALSE);
}

/* A photo that is pasted over a board with a pattern shows the same work, further on. */
void
chequer_files_paste (ChequerFiles *self, GBytes *bytes)
{
  const ChequerBoard *board = self->editor->board;
  gboolean is_whole = chequer_rect_is_empty (self->editor->selection);

  start_reading (self, NULL, bytes,
                 is_whole && chequer_board_is_matched (board) ? board->pattern : NULL, FALSE);
}

void
chequer_files_open_board (ChequerFiles *self, ChequerBoard *board, const char *name)
{
  g_clear_pointer (&self->opening, chequer_job_abandon);
  chequer_files_admit (self, (ChequerArrival){ .board = board, .name = g_strdup (name) });
  end (self);
}
