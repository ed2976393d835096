#include "config.h"

#include "ui/files/chequer-files.h"

#include "core/solve/chequer-solve.h"
#include "model/chequer-commands.h"
#include "model/chequer-match-commands.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-files-private.h"
#include "ui/import/chequer-advice.h"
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

/* A target that the user has chosen outlasts a paste. Otherwise the board opens as what it is. */
static void
paste_board (ChequerFiles *self, const ChequerReading *reading, gboolean is_corrected)
{
  const ChequerGoal *goal = &self->editor->board->goal;
  g_autoptr (ChequerBoard) board = chequer_board_copy (reading->board);
  gboolean had_work = chequer_document_get_modified (self->document) || is_corrected;

  if (!chequer_rect_is_empty (self->editor->selection) ||
      !(chequer_goal_is_default (goal) || chequer_goal_asks_nothing (goal)))
    {
      chequer_command_paste (self->editor, board);
      return;
    }

  if (is_design (reading))
    chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_NONE);
  if (chequer_editor_apply (self->editor,
                            &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = board }) &&
      !had_work && !chequer_goal_equal (&board->goal, &reading->board->goal))
    chequer_document_disregard_changes (self->document);
}

static ChequerBoard *
prepare_board (ChequerFiles *self, const ChequerReading *reading)
{
  ChequerBoard *board = chequer_board_copy (reading->board);

  /* A photo comes with the pattern that it was read with, and any other file without it. */
  if (self->pattern != NULL &&
      (board->pattern == NULL || !chequer_board_same_cells (board->pattern, self->pattern)))
    {
      chequer_board_set_pattern (board, self->pattern);
      chequer_goal_init (&board->goal);
      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
    }
  else if (is_design (reading))
    {
      chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_NONE);
    }
  return board;
}

static void
take_reading (ChequerFiles *self,
              const ChequerReading *reading,
              const ChequerOrigin *origin,
              GPtrArray *notices,
              gboolean is_unsaved)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chequer_append_notices (text, notices);

  if (self->opens_pattern)
    {
      chequer_command_match (self->editor, reading->board);
      if (text->len > 0)
        chequer_editor_notice (self->editor, text->str);
      return;
    }

  /* Before a window's first board there is none to paste over. */
  if (origin != NULL || self->document->n_opened == 0)
    {
      chequer_files_admit (self,
                           (ChequerArrival){ .board = prepare_board (self, reading),
                                             .origin = chequer_origin_copy (origin),
                                             .notices = text->len > 0 ? g_strdup (text->str) : NULL,
                                             .is_unsaved = is_unsaved });
      return;
    }

  if (chequer_rect_is_empty (self->editor->selection))
    chequer_editor_set_page (self->editor, NULL);
  paste_board (self, reading, is_unsaved);
  if (text->len > 0)
    chequer_editor_notice (self->editor, text->str);
}

/* A problem page opens at its first example with no question, since the panel leads to the others.
 */
static void
take_page (ChequerFiles *self, const ChequerImportSource *page, const ChequerOrigin *origin)
{
  const ChequerBoard *board = g_array_index (page->choices, ChequerChoice, 0).reading->board;
  ChequerArrival arrival = { .page = chequer_import_source_ref ((ChequerImportSource *) page) };

  if (origin != NULL || self->document->n_opened == 0)
    {
      arrival.board = chequer_board_copy (board);
      arrival.origin = chequer_origin_copy (origin);
      if (arrival.origin != NULL)
        arrival.origin->reviewed = TRUE;
      chequer_files_admit (self, arrival);
      return;
    }

  chequer_editor_select (self->editor, (ChequerRect){ 0 });
  chequer_editor_apply (self->editor,
                        &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = board });
  chequer_editor_set_page (self->editor, arrival.page);
}

static void
on_reviewed (gpointer owner, ChequerImport *import)
{
  ChequerFiles *self = owner;
  g_autoptr (ChequerOrigin) origin = NULL;
  const ChequerReading *reading;

  if (import == NULL)
    {
      end (self);
      return;
    }

  reading = chequer_import_get_reading (import);
  origin = chequer_origin_copy (chequer_import_get_origin (import));
  if (origin != NULL)
    {
      origin->dialect = reading->dialect;
      origin->rewritable = reading->rewritable;
      origin->reviewed = TRUE;
    }
  take_reading (self, reading, origin, NULL, chequer_import_is_corrected (import));
  end (self);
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
  else if (chequer_import_get_source (import)->is_problem_page && !self->opens_pattern)
    {
      take_page (self, chequer_import_get_source (import), chequer_import_get_origin (import));
      end (self);
    }
  else if (chequer_import_has_question (import))
    {
      chequer_import_dialog_show (self->window, import, on_reviewed, self);
    }
  else
    {
      const ChequerReading *reading = chequer_import_get_reading (import);

      take_reading (self, reading, chequer_import_get_origin (import), reading->notices, FALSE);
      end (self);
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
      take_reading (self, reading, job->origin, reading->notices, FALSE);
      end (self);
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
  follow (self, chequer_transfer_read_against (self->pattern, file, bytes, on_read, self));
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

/* Patterns come as PNG and in other formats, but cameras write neither. */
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
