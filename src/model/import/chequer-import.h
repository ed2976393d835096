#pragma once

#include "model/chequer-transfer.h"
#include "model/import/chequer-import-source.h"

/* An input that the user looks at before it becomes the board, and its latest reading.
 *
 * Signals: changed, when a reading has begun or ended. */
#define CHEQUER_TYPE_IMPORT (chequer_import_get_type ())
G_DECLARE_FINAL_TYPE (ChequerImport, chequer_import, CHEQUER, IMPORT, GObject)

struct _ChequerImport
{
  GObject parent_instance;

  /* For others to read only. */
  ChequerImportSource *source;
  ChequerOrigin *origin;   /* NULL if it came from no file */
  ChequerReading *reading; /* the latest, whose board the user may correct; or else NULL, and... */
  GError *problem;         /* ...this says why */
  ChequerImportPlace place;
  ChequerJob *job; /* the reading under way, or NULL */

  /* Private. */
  ChequerGoal goal;
  gint64 job_start;
  struct ChequerImportRequest *next;
};

/* FALSE for a plain board, which opens without a question. */
gboolean chequer_import_needs_review (const ChequerReading *reading);

/* Goes on from a finished job of chequer_transfer_read() that has bytes, and takes its results
 * over. @goal is the one that the board would have. The new job's data is the ChequerImport. */
ChequerJob *chequer_import_start (ChequerJob *read,
                                  const ChequerGoal *goal,
                                  ChequerDoneFunc done,
                                  gpointer owner);

/* FALSE if, on a closer look, its first reading is the only one. */
gboolean chequer_import_has_question (ChequerImport *self);

/* Reads it anew on a worker. Of requests that come faster than they are served, the last wins. */
void chequer_import_read (ChequerImport *self, const ChequerReadOptions *options);

/* The file that @reading, which is one of this import, would belong to. NULL if there is none. The
 * caller frees it. */
ChequerOrigin *chequer_import_dup_origin (ChequerImport *self, const ChequerReading *reading);
