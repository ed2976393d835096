#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* One piece of work on another thread. Its data holds the input, as snapshots, and the results. */
typedef struct
{
  gboolean (*run) (gpointer data, ChequerProgress *progress, GError **error);

  /* On the main thread, unless the job was abandoned or its owner is gone. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free;
} ChequerJobKind;

#define CHEQUER_TYPE_JOB (chequer_job_get_type ())
G_DECLARE_FINAL_TYPE (ChequerJob, chequer_job, CHEQUER, JOB, GObject)

/* @owner is a GObject, held weakly. Emits "finished" just before the kind's done() is called.
 * The application keeps running until then. */
ChequerJob *
chequer_job_start (const ChequerJobKind *kind, const char *title, gpointer owner, gpointer data);

/* Asks the work to stop; done() hears how it ended. */
void chequer_job_cancel (ChequerJob *self);

/* Cancels a job whose result nobody wants any more, and lets go of it. */
void chequer_job_abandon (ChequerJob *self);

const char *chequer_job_get_title (ChequerJob *self);
double chequer_job_get_fraction (ChequerJob *self);

/* Whether @error only says that the user changed their mind. */
gboolean chequer_error_is_cancellation (const GError *error);
