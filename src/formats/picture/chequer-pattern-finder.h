#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* A place where a pattern may lie in a picture. */
typedef struct
{
  double score;
  ChequerPictureGrid grid; /* of the pattern's size, with the pattern's top left corner first */
  gboolean is_turned;      /* or mirrored, against the picture or the corners that were given */
} ChequerPose;

/* The likeliest ChequerPoses anywhere in the picture, best first. There may be none, and the
 * picture may show the pattern at none of them. The caller frees the array. */
GArray *chequer_pattern_find_anywhere (const ChequerPicture *picture,
                                       const ChequerBoard *pattern,
                                       ChequerProgress *progress);

/* The same on the cells of @grids, the ChequerPictureGrids that the picture shows. It is far
 * quicker. */
GArray *chequer_pattern_find_on_grids (const ChequerPicture *picture,
                                       const ChequerBoard *pattern,
                                       const GArray *grids,
                                       ChequerProgress *progress);

/* The same for a pattern whose outer @corners are roughly known, in any of its turns. */
GArray *chequer_pattern_fit_corners (const ChequerPicture *picture,
                                     const ChequerBoard *pattern,
                                     const ChequerPicturePoint corners[4]);

/* Moves the corners of @grid a little, to where @pattern fits best. */
void chequer_pattern_refit (const ChequerPicture *picture,
                            const ChequerBoard *pattern,
                            ChequerPictureGrid *grid);
