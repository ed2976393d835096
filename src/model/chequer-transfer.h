#pragma once

#include "core/solve/chequer-puzzle.h"
#include "io/chequer-export.h"
#include "model/chequer-document.h"

/* Reading, saving and exporting, as jobs that have been started. The caller owns the reference,
 * and as a rule hands it to chequer_document_add_job(). @done finds the results in the job. */

/* Reads @file or, if that is NULL, @bytes from the clipboard or a drop. Results: bytes, if the
 * file could be loaded; reading, unless there is an error; origin, if there is a file. A picture is
 * read with the help of @pattern, unless that is NULL; a copy of it becomes the job's board. */
ChequerJob *chequer_transfer_read (
    const ChequerBoard *pattern, GFile *file, GBytes *bytes, ChequerDoneFunc done, gpointer owner);

/* Tells the photo of a board that was just read from @bytes where its picture is: in the file of
 * @origin or, without one, in those bytes. */
void
chequer_reading_attach_photo (ChequerReading *reading, const ChequerOrigin *origin, GBytes *bytes);

/* Writes the document to @origin and, if that works, marks it as saved there. Fails with
 * G_IO_ERROR_WRONG_ETAG if the origin has an etag that the file no longer has. */
ChequerJob *chequer_transfer_save (ChequerDocument *document,
                                   const ChequerOrigin *origin,
                                   ChequerDoneFunc done,
                                   gpointer owner);

/* A job that has not been started, whose data is a copy of @options. They have no picture. */
ChequerJob *chequer_export_job_new (const ChequerBoard *board,
                                    const ChequerPlan *plan,
                                    const ChequerExportOptions *options);

/* Solves the board first if a plan is needed and @plan is NULL. @file may be NULL.
 * Results: bytes. */
ChequerJob *chequer_transfer_export (const ChequerBoard *board,
                                     const ChequerPlan *plan,
                                     const ChequerExportOptions *options,
                                     GFile *file,
                                     ChequerDoneFunc done,
                                     gpointer owner);

/* A sheet of new puzzles, with its key. */
ChequerJob *chequer_transfer_export_puzzles (const ChequerPuzzleOrder *order,
                                             GFile *file,
                                             ChequerDoneFunc done,
                                             gpointer owner);
