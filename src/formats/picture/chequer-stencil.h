#pragma once

#include "core/chequer-board.h"
#include "formats/picture/chequer-picture-grid.h"

/* A stencil is a pattern as a set of points, sorted into groups that should look alike. Laid on a
 * picture, it scores how well the pattern fits there. */
typedef struct
{
  GArray *points; /* of ChequerPicturePoint, in the pattern's columns and rows, group by group */
  GArray *ends;   /* of int: for each group, the index after its last point */
  double step;    /* between neighboring points, in cells */
} ChequerStencil;

/* A point for each block of @step x @step cells, grouped by the block's mean color. With a @step
 * below 1/2, points are also grouped by their place within the cell, so that the score rises where
 * bead holes, studs and symbols line up. A large pattern is thinned out to about @max_points. */
ChequerStencil *chequer_stencil_new (const ChequerBoard *pattern, double step, int max_points);
void chequer_stencil_free (ChequerStencil *stencil);

/* A pixel as the scores want it, with the sum of the squares of its channels in place of alpha. */
static inline ChequerPixel
chequer_stencil_prepare (ChequerPixel pixel)
{
  pixel -= 128;
  pixel[3] = pixel[0] * pixel[0] + pixel[1] * pixel[1] + pixel[2] * pixel[2];
  return pixel;
}

/* From 0 to 1, for prepared @pixels at the @offsets of the points, or in their order for NULL. */
float chequer_stencil_score (const ChequerStencil *stencil,
                             const ChequerPixel *pixels,
                             const int *offsets);

/* Moves the corners of @grid, which has the pattern's size, to where the score is best nearby, and
 * returns that score. No corner moves much farther than @reach cells. */
float chequer_stencil_fit (const ChequerStencil *stencil,
                           const ChequerPicture *picture,
                           ChequerPictureGrid *grid,
                           double reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerStencil, chequer_stencil_free)
