#pragma once

#include "formats/sheet/chequer-sheet.h"

/* Appends the ChequerSheetRanges of @sheet that could be a board to @candidates, each with its
 * rank. They may overlap, and one may come more than once. */
void chequer_sheet_find_candidates (const ChequerSheet *sheet,
                                    const ChequerReadOptions *options,
                                    ChequerProgress *progress,
                                    GArray *candidates);
