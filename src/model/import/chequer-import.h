#pragma once

#include "model/chequer-transfer.h"
#include "model/import/chequer-import-source.h"

/* An input that the user looks at before it becomes the board, and its latest reading.
 *
 * Signals: changed, when a reading has begun or ended. */
#define CHEQUER_TYPE_IMPORT (chequer_import_get_type ())
G_DECLARE_FINAL_TYPE (ChequerImport, chequer_import, CHEQUER, IMPORT, GObject)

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

const ChequerImportSource *chequer_import_get_source (ChequerImport *self);

/* NULL if it came from no file. */
const ChequerOrigin *chequer_import_get_origin (ChequerImport *self);

/* Reads it anew on a worker. Of requests that come faster than they are served, the last wins. */
void chequer_import_read (ChequerImport *self, const ChequerReadOptions *options);

/* The reading under way, or NULL. */
ChequerJob *chequer_import_get_job (ChequerImport *self);

/* One of the two is NULL. The reading's board may be edited. */
ChequerReading *chequer_import_get_reading (ChequerImport *self);
const GError *chequer_import_get_problem (ChequerImport *self);

/* Whether cells of the reading have been edited. Such a board is unsaved work. */
gboolean chequer_import_is_corrected (ChequerImport *self);

const ChequerImportPlace *chequer_import_get_place (ChequerImport *self);
