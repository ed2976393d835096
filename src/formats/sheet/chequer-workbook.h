#pragma once

#include "core/chequer-progress.h"
#include "formats/chequer-reading.h"
#include "formats/sheet/chequer-sheet.h"

/* Reading a spreadsheet in stages, for a dialog that lets the user choose: load it once, show its
 * sheets, and read a board from it as often as the options change. chequer_read() does it all in
 * one go. A workbook never changes once it is loaded, so threads may share it. */
typedef struct
{
  ChequerFormat format;
  GPtrArray *sheets; /* of ChequerSheet; at least one */
  GStringChunk *texts;
} ChequerWorkbook;

/* Parses an .xlsx, an .ods or HTML. The caller frees the workbook, which does not keep @bytes. */
ChequerWorkbook *chequer_workbook_load (GBytes *bytes, ChequerProgress *progress, GError **error);
void chequer_workbook_free (ChequerWorkbook *workbook);

/* A new array of the ChequerSheetRanges that look like boards, in the order that options->board
 * counts them: the blocks of fills, those of texts, and then other outlines of them. Unless it is
 * empty, @likeliest gets the index of the one to take when no other is asked for. */
GArray *chequer_workbook_find_boards (const ChequerWorkbook *workbook,
                                      const ChequerReadOptions *options,
                                      guint *likeliest,
                                      ChequerProgress *progress,
                                      GError **error);

/* A new reading of the board that @options choose. @taken gets its range, even if its cells then
 * cannot be read. If no range was chosen, its sheet is NULL. */
ChequerReading *chequer_workbook_read (const ChequerWorkbook *workbook,
                                       const ChequerReadOptions *options,
                                       ChequerSheetRange *taken,
                                       ChequerProgress *progress,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerWorkbook, chequer_workbook_free)
