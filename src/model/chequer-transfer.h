#pragma once

#include "core/solve/chequer-puzzle.h"
#include "formats/chequer-read.h"
#include "io/chequer-export.h"
#include "model/chequer-document.h"

/* Reading, saving and exporting, as jobs. Callbacks come on the main thread, unless the job was
 * abandoned or @owner is gone, and borrow what they are given. */

/* A file, or bytes from the clipboard or a drop. */
typedef struct
{
  GFile *file;
  GBytes *bytes;
  ChequerReadOptions options;
} ChequerInput;

/* @source now has the bytes of its file too, if that could be loaded. @reading may be stolen from;
 * @origin is NULL without a file. */
typedef void (*ChequerReadFunc) (gpointer owner,
                                 const ChequerInput *source,
                                 ChequerReading *reading,
                                 const ChequerOrigin *origin,
                                 const GError *error);

ChequerJob *
chequer_transfer_read (const ChequerInput *source, ChequerReadFunc done, gpointer owner);

/* @bytes is what was written. */
typedef void (*ChequerWriteFunc) (gpointer owner, GFile *file, GBytes *bytes, const GError *error);

/* Writes the document to @origin and, if that works, marks it as saved there. Fails with
 * G_IO_ERROR_WRONG_ETAG if the origin has an etag that the file no longer has. */
ChequerJob *chequer_transfer_save (ChequerDocument *document,
                                   const ChequerOrigin *origin,
                                   ChequerWriteFunc done,
                                   gpointer owner);

/* Solves the board first if a plan is needed and @plan is NULL. @file may be NULL. */
ChequerJob *chequer_transfer_export (const ChequerBoard *board,
                                     const ChequerPlan *plan,
                                     const ChequerExportOptions *options,
                                     GFile *file,
                                     ChequerWriteFunc done,
                                     gpointer owner);

/* A sheet of new puzzles, with its key. */
ChequerJob *chequer_transfer_export_puzzles (const ChequerPuzzleOrder *order,
                                             GFile *file,
                                             ChequerWriteFunc done,
                                             gpointer owner);
