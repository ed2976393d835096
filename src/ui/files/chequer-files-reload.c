/* Follows the document's file on disk. When it changes, an unedited board is reloaded, as a step
 * that can be undone. If the board is edited, or the file cannot be read without the user's help,
 * the document is marked as outdated instead. When the file is deleted, the board is unsaved. */

#include "config.h"

#include "ui/files/chequer-files.h"

#include "io/chequer-save-parts.h"
#include "model/chequer-commands.h"
#include "model/import/chequer-import.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-files-private.h"

#include <errno.h>
#include <glib/gi18n.h>

/* The file is left alone until whoever writes it has been quiet for this long. */
#define QUIET_MS 250

static gboolean
is_puzzle (ChequerFiles *self)
{
  return chequer_editor_is_in_puzzle (self->editor);
}

/* The check waits for other jobs, since one may be our own save. That changes the file before the
 * document has its new etag. */
static gboolean
has_other_jobs (ChequerFiles *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->document->jobs)) > 0;
}

static void
replace_board (ChequerFiles *self, const ChequerReading *reading, const ChequerOrigin *origin)
{
  /* A format that holds only cells leaves the goal as it is, as a paste does. */
  chequer_editor_select (self->editor, (ChequerRect){ 0 });
  if (chequer_format_get_info (origin->dialect.format)->holds & CHEQUER_HOLDS_SETTINGS)
    chequer_editor_apply (self->editor,
                          &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = reading->board });
  else
    chequer_command_paste (self->editor, reading->board);
  chequer_document_mark_saved (self->document, chequer_document_get_revision (self->document),
                               origin);

  chequer_editor_notice (self->editor, _ ("The file changed on disk, and was reloaded"));
  chequer_editor_tell_notices (self->editor, reading);
}

static gboolean
is_plain (const ChequerReading *reading)
{
  return reading != NULL && !chequer_import_needs_review (reading);
}

static void
on_read_unasked (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;

  g_clear_object (&self->reloading);
  if (has_other_jobs (self))
    chequer_files_schedule_check (self);
  else if (is_plain (job->reading) && !chequer_document_get_modified (self->document))
    replace_board (self, job->reading, job->origin);
  else
    chequer_document_mark_outdated (self->document);
}

static void
on_read_on_request (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;

  g_clear_object (&self->reloading);
  if (has_other_jobs (self))
    chequer_files_schedule_check (self);
  else if (is_plain (job->reading))
    replace_board (self, job->reading, job->origin);
  else if (!chequer_error_is_cancellation (job->error))
    chequer_files_open (self, job->file);
}

static gboolean
check_run (ChequerJob *job, GError **error)
{
  if (job->origin->etag != NULL && !g_file_query_exists (job->origin->file, NULL))
    return chequer_fail_with_errno (ENOENT, error);
  return chequer_origin_check_unchanged (job->origin, error);
}

/* The board is now the only copy, so it gets a draft, and closing asks about it. */
static void
note_deletion (ChequerFiles *self)
{
  if (!chequer_document_get_modified (self->document))
    chequer_editor_notice (self->editor,
                           _ ("The file has been moved or deleted: save the board to keep it"));
  chequer_document_mark_unsaved (self->document);
}

static void
check_done (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;
  const ChequerOrigin *origin = job->origin;

  g_clear_object (&self->reloading);
  if (job->error == NULL)
    return;

  if (has_other_jobs (self))
    chequer_files_schedule_check (self);
  else if (g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    note_deletion (self);
  else if (chequer_document_get_modified (self->document) || origin->reviewed || is_puzzle (self))
    chequer_document_mark_outdated (self->document);
  else
    self->reloading = chequer_transfer_read (NULL, origin->file, NULL, on_read_unasked, self);
}

static gboolean
on_quiet (gpointer user_data)
{
  ChequerFiles *self = user_data;
  const ChequerOrigin *origin = self->document->origin;

  if (self->reloading != NULL)
    return G_SOURCE_CONTINUE;

  self->quiet_id = 0;
  if (origin != NULL)
    {
      self->reloading = chequer_job_new (NULL, NULL);
      self->reloading->origin = chequer_origin_copy (origin);
      chequer_job_start (self->reloading, NULL, check_run, check_done, self);
    }
  return G_SOURCE_REMOVE;
}

void
chequer_files_schedule_check (ChequerFiles *self)
{
  g_clear_handle_id (&self->quiet_id, g_source_remove);
  self->quiet_id = g_timeout_add (QUIET_MS, on_quiet, self);
}

/* A file on a server has no monitor: making one would block. */
void
chequer_files_follow_origin (ChequerFiles *self)
{
  const ChequerOrigin *origin = self->document->origin;

  g_clear_pointer (&self->reloading, chequer_job_abandon);
  g_clear_object (&self->monitor);
  if (origin != NULL && g_file_is_native (origin->file))
    self->monitor = g_file_monitor_file (origin->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    chequer_listen (self, self->monitor, "changed", G_CALLBACK (chequer_files_schedule_check));
  chequer_files_schedule_check (self);
}

void
chequer_files_reload (ChequerFiles *self)
{
  const ChequerOrigin *origin = self->document->origin;

  if (origin != NULL && (origin->reviewed || is_puzzle (self)))
    {
      chequer_files_open (self, origin->file);
    }
  else if (origin != NULL)
    {
      g_clear_pointer (&self->reloading, chequer_job_abandon);
      self->reloading = chequer_transfer_read (NULL, origin->file, NULL, on_read_on_request, self);
      chequer_document_add_job (self->document, g_object_ref (self->reloading));
    }
}
