#include "config.h"

#include "model/import/chequer-import.h"

#include "formats/chequer-format-table.h"

#include <glib/gi18n.h>

/* A reading that began less than this long ago may finish before the next begins, so that the
 * preview keeps up with a drag. One that has run longer is given up. */
#define PATIENCE (150 * G_TIME_SPAN_MILLISECOND)

/* The grid that is offered in a picture where none was found. */
#define FIRST_SIDE 8
#define FIRST_INSET 0.15

typedef struct ChequerImportRequest
{
  ChequerImportSource *source;
  ChequerReadOptions options;
  char *range;
  ChequerImportPlace place;
} Request;

G_DEFINE_FINAL_TYPE (ChequerImport, chequer_import, G_TYPE_OBJECT)

static guint changed_signal;

static void
request_free (gpointer data)
{
  Request *request = data;

  chequer_import_source_unref (request->source);
  g_free (request->range);
  g_free (request);
}

static void
chequer_import_finalize (GObject *object)
{
  ChequerImport *self = CHEQUER_IMPORT (object);

  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_pointer (&self->next, request_free);
  g_clear_pointer (&self->source, chequer_import_source_unref);
  chequer_origin_free (self->origin);
  chequer_reading_free (self->reading);
  g_clear_error (&self->problem);

  G_OBJECT_CLASS (chequer_import_parent_class)->finalize (object);
}

static void
chequer_import_class_init (ChequerImportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_import_finalize;

  changed_signal = g_signal_new ("changed", CHEQUER_TYPE_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chequer_import_init (ChequerImport *self)
{
}

/* Takes the reading of @job over, or its error. */
static void
take_result (ChequerImport *self, ChequerJob *job)
{
  chequer_reading_free (self->reading);
  g_clear_error (&self->problem);

  self->reading = g_steal_pointer (&job->reading);
  self->problem = g_steal_pointer (&job->error);
}

gboolean
chequer_import_needs_review (const ChequerReading *reading)
{
  const ChequerFormatInfo *info = chequer_format_get_info (reading->dialect.format);

  if (reading->n_boards > 1 || reading->has_stated_answer)
    return TRUE;

  /* HTML is what a spreadsheet copies, so its range has been chosen already. */
  return reading->notices->len > 0 && info->format != CHEQUER_FORMAT_HTML &&
         (info->kind == CHEQUER_KIND_PICTURE || info->kind == CHEQUER_KIND_SHEET);
}

/* The grid to show first: the one that was found, or the whole of a picture that was read a pixel
 * a cell, or else one in the middle for the user to drag into place. */
static ChequerPictureGrid
get_first_grid (const ChequerImportSource *source, const ChequerReading *reading)
{
  const ChequerPicture *picture = source->picture;
  const ChequerBoard *board = reading != NULL ? reading->board : source->pattern;
  double left = reading != NULL ? 0 : FIRST_INSET * picture->width;
  double top = reading != NULL ? 0 : FIRST_INSET * picture->height;
  double right = picture->width - left;
  double bottom = picture->height - top;

  if (reading != NULL && reading->picture != NULL)
    return reading->grid;
  return (ChequerPictureGrid){
    .corners = { { left, top }, { right, top }, { right, bottom }, { left, bottom } },
    .rows = board != NULL ? board->rows : FIRST_SIDE,
    .columns = board != NULL ? board->columns : FIRST_SIDE,
  };
}

static gboolean
start_run (ChequerJob *job, GError **error)
{
  ChequerImport *self = job->data; /* no other thread has it yet */
  ChequerProgress *progress = &job->progress;

  self->source = chequer_import_source_new (job->bytes, self->reading, self->problem, &self->goal,
                                            progress, error);
  if (self->source == NULL)
    return FALSE;

  self->source->pattern = g_steal_pointer (&job->board);
  if (self->source->picture != NULL)
    self->place.grid = get_first_grid (self->source, self->reading);
  if (self->source->workbook != NULL)
    chequer_reading_free (chequer_import_source_read (self->source, &(ChequerReadOptions){ 0 },
                                                      &self->place, progress, NULL));
  return chequer_progress_report (progress, 1, error);
}

ChequerJob *
chequer_import_start (ChequerJob *read,
                      const ChequerGoal *goal,
                      ChequerDoneFunc done,
                      gpointer owner)
{
  ChequerImport *self = g_object_new (CHEQUER_TYPE_IMPORT, NULL);
  ChequerJob *job = chequer_job_new (read->board, NULL);

  self->goal = *goal;
  self->origin = g_steal_pointer (&read->origin);
  take_result (self, read);
  job->bytes = g_bytes_ref (read->bytes);
  chequer_job_set_data (job, self, g_object_unref);
  return chequer_job_start (job, _ ("Reading…"), start_run, done, owner);
}

static gboolean
request_run (ChequerJob *job, GError **error)
{
  Request *request = job->data;

  job->reading = chequer_import_source_read (request->source, &request->options, &request->place,
                                             &job->progress, error);
  return job->reading != NULL;
}

static void serve_next (ChequerImport *self);

static void
request_done (gpointer owner, ChequerJob *job)
{
  ChequerImport *self = owner;
  Request *request = job->data;

  g_clear_object (&self->job);
  if (job->reading != NULL)
    chequer_reading_attach_photo (job->reading, self->origin, self->source->bytes);
  take_result (self, job);
  self->place = request->place;
  serve_next (self);
}

static void
serve_next (ChequerImport *self)
{
  if (self->next != NULL)
    {
      ChequerJob *job = chequer_job_new (NULL, NULL);

      self->next->place = self->place;
      chequer_job_set_data (job, g_steal_pointer (&self->next), request_free);
      self->job = chequer_job_start (job, NULL, request_run, request_done, self);
      self->job_start = g_get_monotonic_time ();
    }
  g_signal_emit (self, changed_signal, 0);
}

void
chequer_import_read (ChequerImport *self, const ChequerReadOptions *options)
{
  Request *request = g_new0 (Request, 1);

  request->source = chequer_import_source_ref (self->source);
  request->options = *options;
  request->options.sheet.range = request->range = g_strdup (options->sheet.range);
  g_clear_pointer (&self->next, request_free);
  self->next = request;

  if (g_get_monotonic_time () - self->job_start > PATIENCE)
    g_clear_pointer (&self->job, chequer_job_abandon);
  if (self->job == NULL)
    serve_next (self);
}

gboolean
chequer_import_has_question (ChequerImport *self)
{
  const ChequerImportSource *source = self->source;

  return self->reading == NULL || source->picture != NULL || source->workbook != NULL ||
         source->choices->len > 1;
}

ChequerOrigin *
chequer_import_dup_origin (ChequerImport *self, const ChequerReading *reading)
{
  ChequerOrigin *origin = chequer_origin_copy (self->origin);

  if (origin != NULL)
    {
      origin->dialect = reading->dialect;
      origin->rewritable = reading->rewritable;
      origin->reviewed = TRUE;
    }
  return origin;
}
