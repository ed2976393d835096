#pragma once

#include "core/chequer-board.h"
#include "formats/picture/chequer-picture-grid.h"

/* A picture's cells, held against the pattern that they should follow. */
typedef struct
{
  /* Of the pattern's size, in its colors and any that it lacks. A cell is a hole if it is not made
   * yet, or if the pattern has a hole there. Colors that were mere letters look as in the picture.
   */
  ChequerBoard *board;
  ChequerPictureGrid grid;
  GArray *doubtful; /* the ChequerCells that may be read wrongly; nearly all are mistakes */
  int twins[2];     /* two colors that the picture cannot tell apart, or -1 */
  int n_mistakes;
  int n_unmade;
  int n_edges;            /* between two of the pattern's colors */
  int n_seen_edges;       /* the evidence for this reading */
  gboolean shows_pattern; /* or else the rest means nothing */
} ChequerInspection;

/* Judges each cell of @grid, which has the size of @pattern. The caller frees the result. */
ChequerInspection *chequer_inspect (const ChequerPicture *picture,
                                    const ChequerPictureGrid *grid,
                                    const ChequerBoard *pattern);
void chequer_inspection_free (ChequerInspection *inspection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerInspection, chequer_inspection_free)
