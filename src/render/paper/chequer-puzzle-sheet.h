#pragma once

#include "core/solve/chequer-puzzle.h"
#include "render/paper/chequer-paper.h"

/* Pages of puzzles to solve by hand, and from a new page on their key. */
typedef struct _ChequerPuzzleSheet ChequerPuzzleSheet;

/* For pages of this size, in points. What does not fit is refused before any puzzle is chosen. */
ChequerPuzzleSheet *chequer_puzzle_sheet_new (const ChequerPuzzleOrder *order,
                                              double width,
                                              double height,
                                              ChequerProgress *progress,
                                              GError **error);
void chequer_puzzle_sheet_free (ChequerPuzzleSheet *sheet);

int chequer_puzzle_sheet_count_pages (const ChequerPuzzleSheet *sheet);
void chequer_puzzle_sheet_draw_page (gpointer data, cairo_t *cr, int page);

/* All of it, as a PDF. */
GBytes *chequer_encode_puzzle_sheet (const ChequerPuzzleOrder *order,
                                     ChequerPaper paper,
                                     ChequerProgress *progress,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPuzzleSheet, chequer_puzzle_sheet_free)
