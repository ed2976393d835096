#pragma once

#include "formats/sheet/chequer-sheet.h"

/* How likely a block is to be the board that the user means, from the best on. */
typedef enum
{
  CHEQUER_RANK_BOARD,
  CHEQUER_RANK_ALTERNATIVE, /* another outline of a board, or a block that is all alike or data */
  CHEQUER_RANK_STRIP,       /* a single row or column, or a small block that is all alike */
  CHEQUER_RANK_CAPTION,     /* a title, a note or a legend */
} ChequerRank;

typedef struct
{
  ChequerSheetRange range;
  ChequerRank rank;
  gboolean is_of_texts;
} ChequerCandidate;

/* Appends the ChequerCandidates of one sheet to @candidates. A range may come more than once. */
void chequer_sheet_find_candidates (const ChequerSheet *sheet,
                                    const ChequerReadOptions *options,
                                    ChequerProgress *progress,
                                    GArray *candidates);
