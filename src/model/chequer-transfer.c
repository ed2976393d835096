#include "config.h"

#include "model/chequer-transfer.h"

#include "core/chequer-recolor.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-write.h"
#include "io/chequer-load.h"
#include "io/chequer-photo-file.h"
#include "io/chequer-save.h"
#include "model/chequer-draft-folder.h"

#include <glib/gi18n.h>

void
chequer_reading_attach_photo (ChequerReading *reading, const ChequerOrigin *origin, GBytes *bytes)
{
  ChequerPhoto *photo = reading->board->photo;

  if (origin != NULL)
    chequer_reading_locate_photo (reading, origin->file, g_bytes_get_size (bytes));
  if (photo != NULL && photo->name == NULL && photo->bytes == NULL)
    {
      photo->bytes = g_bytes_ref (bytes);
      photo->n_bytes = (gint64) g_bytes_get_size (bytes);
    }
}

static gboolean
read_run (ChequerJob *job, GError **error)
{
  ChequerFormatKind kind;

  /* The etag comes first, so that a change made during the read counts as a later one. */
  if (job->file != NULL)
    {
      job->origin = chequer_origin_new (job->file, (ChequerDialect){ 0 });
      chequer_origin_note_etag (job->origin);
      job->bytes = chequer_load_file (job->file, &job->progress, error);
    }

  if (job->bytes != NULL)
    job->reading = chequer_read (job->bytes, &(ChequerReadOptions){ .pattern = job->board },
                                 &job->progress, error);
  if (job->reading != NULL && !chequer_progress_report (&job->progress, 1, error))
    g_clear_pointer (&job->reading, chequer_reading_free);
  if (job->reading == NULL)
    return FALSE;

  chequer_reading_attach_photo (job->reading, job->origin, job->bytes);
  if (job->origin != NULL)
    {
      job->origin->dialect = job->reading->dialect;
      job->origin->rewritable = job->reading->rewritable;
    }

  /* Only Chequer's own files and pictures give the colors an order. */
  kind = chequer_format_get_info (job->reading->dialect.format)->kind;
  if (kind != CHEQUER_KIND_NATIVE && kind != CHEQUER_KIND_PICTURE)
    chequer_board_sort_palette (job->reading->board);
  return TRUE;
}

ChequerJob *
chequer_transfer_read (
    const ChequerBoard *pattern, GFile *file, GBytes *bytes, ChequerDoneFunc done, gpointer owner)
{
  ChequerJob *job = chequer_job_new (pattern, NULL);

  if (file != NULL)
    job->file = g_object_ref (file);
  else
    job->bytes = g_bytes_ref (bytes);
  return chequer_job_start (job, _ ("Reading…"), read_run, done, owner);
}

static gboolean
write_bytes (ChequerJob *job, GError **error)
{
  return job->bytes != NULL &&
         (job->file == NULL || chequer_save (job->file, job->bytes, &job->progress, error));
}

/* The window's own draft may be a second behind, or not exist, so this save makes one. */
static gboolean
overwrite_under_draft (ChequerJob *job, GError **error)
{
  ChequerDraftFolder *draft = chequer_draft_folder_create (error);
  g_autofree char *title = chequer_file_get_display_name (job->file);
  gboolean done = draft != NULL &&
                  chequer_draft_folder_write (draft, job->board, job->origin, title, error) &&
                  chequer_save_in_place (job->file, job->bytes, &job->progress, error);

  g_clear_pointer (&draft, chequer_draft_folder_remove);
  return done;
}

static gboolean
save_run (ChequerJob *job, GError **error)
{
  chequer_photo_prepare_save (job->board->photo, job->file);
  job->bytes = chequer_write (job->board, &job->origin->dialect, &job->progress, error);
  if (job->bytes == NULL || !chequer_origin_check_unchanged (job->origin, error))
    return FALSE;

  if (!write_bytes (job, error))
    {
      if (!g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANT_CREATE_BACKUP))
        return FALSE;
      g_clear_error (error);
      if (!overwrite_under_draft (job, error))
        return FALSE;
    }

  chequer_origin_note_etag (job->origin);
  return TRUE;
}

static void
on_save_finished (ChequerJob *job, ChequerDocument *document)
{
  if (job->error == NULL)
    chequer_document_mark_saved (document, *(ChequerRevision *) job->data, job->origin);
}

ChequerJob *
chequer_transfer_save (ChequerDocument *document,
                       const ChequerOrigin *origin,
                       ChequerDoneFunc done,
                       gpointer owner)
{
  ChequerJob *job = chequer_job_new (document->board, NULL);
  ChequerRevision revision = chequer_document_get_revision (document);

  job->file = g_object_ref (origin->file);
  job->is_write = TRUE;
  job->origin = chequer_origin_copy (origin);
  job->origin->rewritable = TRUE;
  job->origin->reviewed = FALSE;
  chequer_job_set_data (job, g_memdup2 (&revision, sizeof revision), g_free);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_save_finished), document,
                           G_CONNECT_DEFAULT);
  return chequer_job_start (job, _ ("Saving…"), save_run, done, owner);
}

ChequerJob *
chequer_export_job_new (const ChequerBoard *board,
                        const ChequerPlan *plan,
                        const ChequerExportOptions *options)
{
  ChequerJob *job = chequer_job_new (board, plan);
  ChequerExportOptions *copy = g_memdup2 (options, sizeof *options);

  copy->title = job->name = g_strdup (options->title);
  chequer_job_set_data (job, copy, g_free);
  return job;
}

static gboolean
export_run (ChequerJob *job, GError **error)
{
  ChequerSearch search = { .progress = &job->progress, .time_limit = CHEQUER_DEFAULT_TIME_LIMIT };

  if (job->plan == NULL && chequer_export_needs_plan (job->data))
    {
      job->plan = chequer_solve (job->board, &search, error);
      if (job->plan == NULL)
        return FALSE;
    }

  if (job->file != NULL)
    chequer_photo_prepare_save (job->board->photo, job->file);
  job->bytes = chequer_export (job->board, job->plan, job->data, &job->progress, error);
  return write_bytes (job, error);
}

ChequerJob *
chequer_transfer_export (const ChequerBoard *board,
                         const ChequerPlan *plan,
                         const ChequerExportOptions *options,
                         GFile *file,
                         ChequerDoneFunc done,
                         gpointer owner)
{
  ChequerJob *job = chequer_export_job_new (board, plan, options);

  g_set_object (&job->file, file);
  job->is_write = file != NULL;
  return chequer_job_start (job, file != NULL ? _ ("Exporting…") : _ ("Copying…"), export_run, done,
                            owner);
}

static gboolean
export_puzzles_run (ChequerJob *job, GError **error)
{
  job->bytes = chequer_export_puzzles (job->data, &job->progress, error);
  return write_bytes (job, error);
}

ChequerJob *
chequer_transfer_export_puzzles (const ChequerPuzzleOrder *order,
                                 GFile *file,
                                 ChequerDoneFunc done,
                                 gpointer owner)
{
  ChequerJob *job = chequer_job_new (NULL, NULL);

  job->file = g_object_ref (file);
  job->is_write = TRUE;
  chequer_job_set_data (job, g_memdup2 (order, sizeof *order), g_free);
  return chequer_job_start (job, _ ("Exporting…"), export_puzzles_run, done, owner);
}
