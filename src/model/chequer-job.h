#pragma once

#include "core/chequer-plan.h"
#include "formats/chequer-read.h"
#include "model/chequer-origin.h"

/* One piece of work on another thread. The job owns its input, as snapshots, and its results:
 *
 *   ChequerJob *job = chequer_job_new (board, plan);
 *
 *   job->file = g_object_ref (file);
 *   self->job = chequer_job_start (job, _ ("Reading…"), run, done, self);
 *
 * The fields belong to the caller until the job starts, then to run(), and then to done(), which
 * may steal from them. What is left in them is freed after that, on the main thread.
 *
 * Properties: fraction, which is notified a few times a second while the job runs. A quick job
 * never notifies it, and so never shows a progress bar.
 * Signals: finished, just before done() is called, and for an abandoned job too. */
#define CHEQUER_TYPE_JOB (chequer_job_get_type ())
G_DECLARE_FINAL_TYPE (ChequerJob, chequer_job, CHEQUER, JOB, GObject)

/* Runs on a worker. It must pass &job->progress on, so that it can be cancelled. */
typedef gboolean (*ChequerRunFunc) (ChequerJob *job, GError **error);

/* Runs on the main thread, unless the job was abandoned or @owner is gone. */
typedef void (*ChequerDoneFunc) (gpointer owner, ChequerJob *job);

struct _ChequerJob
{
  GObject parent_instance;

  ChequerProgress progress;
  GError *error; /* why run() failed */

  /* A job that writes a file outlives its owner, and keeps the application running. */
  gboolean is_write;

  /* Any of these may be NULL. */
  ChequerBoard *board;
  ChequerPlan *plan;
  GFile *file;
  GBytes *bytes;
  ChequerReading *reading;
  ChequerOrigin *origin;
  char *name;
  gpointer data; /* see chequer_job_set_data() */

  /* For others to read only. */
  char *title;
  GObject *owner; /* NULL once nobody waits for the result */

  /* Private. */
  GDestroyNotify free_data;
  ChequerRunFunc run;
  ChequerDoneFunc done;
  guint tick_id;
};

/* Takes a snapshot of @board and a reference to @plan. Either may be NULL. */
ChequerJob *chequer_job_new (const ChequerBoard *board, const ChequerPlan *plan);

/* For whatever has no field of its own. @data may be NULL for now, and be set by run(). Without
 * @free_data it is only borrowed. */
void chequer_job_set_data (ChequerJob *self, gpointer data, GDestroyNotify free_data);

/* Returns @self, with the caller's reference. @title is for the activity bar, and may be NULL.
 * @owner is a GObject, held weakly: the job is cancelled when it is disposed. */
ChequerJob *chequer_job_start (
    ChequerJob *self, const char *title, ChequerRunFunc run, ChequerDoneFunc done, gpointer owner);

/* Asks the work to stop; done() hears how it ended. */
void chequer_job_cancel (ChequerJob *self);

/* Cancels a job whose result nobody wants any more, and drops the caller's reference. */
void chequer_job_abandon (ChequerJob *self);

double chequer_job_get_fraction (ChequerJob *self);

/* The jobs of the whole program that have not finished, abandoned ones too. It is borrowed. */
GList *chequer_jobs_get_running (void);

/* Whether @error only says that the user changed their mind. */
gboolean chequer_error_is_cancellation (const GError *error);
