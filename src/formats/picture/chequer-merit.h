#pragma once

#include "formats/picture/chequer-picture-grid.h"

/* Below this, a grid may well be another. */
#define CHEQUER_SURE_MERIT 0.2

/* How well a grid explains the part of the picture that it covers. This one measure decides between
 * all grids, however they were found, and between the sizes that given corners could have. */
typedef struct
{
  /* About 1 for a clean chart, 0.4 for stitching, and under 0.1 where there is no grid. */
  double merit;

  /* For an axis on which the color changes only at every second line, as if the others were the
   * strokes of symbols: 0 or 1 for the even or the odd lines at which it does. Else -1. */
  int true_lines[2];
} ChequerMerit;

/* It is judged by a sample of @n_cells. */
ChequerMerit
chequer_merit_measure (const ChequerPicture *picture, const ChequerPictureGrid *grid, int n_cells);
