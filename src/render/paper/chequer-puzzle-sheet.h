#pragma once

#include "core/solve/chequer-puzzle.h"
#include "render/paper/chequer-paper.h"

/* Pages of puzzles to solve by hand, and from a new page on their key. @size is the whole sheet's,
 * in points. What does not fit is refused before any puzzle is chosen. The caller frees the result.
 */
ChequerPages *chequer_puzzle_sheet_new (const ChequerPuzzleOrder *order,
                                        ChequerPoint size,
                                        ChequerProgress *progress,
                                        GError **error);

/* The same as a PDF, which the caller unrefs. */
GBytes *chequer_encode_puzzle_sheet (const ChequerPuzzleOrder *order,
                                     ChequerPaper paper,
                                     ChequerProgress *progress,
                                     GError **error);
