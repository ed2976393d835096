#pragma once

#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-picture.h"

/* A seed is a guess at 2 x 2 cells of the grid, as a ChequerPictureGrid. Most guesses may be wrong,
 * so long as one is about right. These functions append those that one level of a picture gives. */

/* From patches of one color that have like neighbors. */
void chequer_seeds_add_patches (GArray *seeds, const ChequerPictureLevel *level);

/* From evenly spaced straight edges. */
void chequer_seeds_add_periods (GArray *seeds, const ChequerPictureLevel *level);

/* From a texture that repeats. Their lines may lie anywhere in its cells. */
void chequer_seeds_add_textures (GArray *seeds, const ChequerPictureLevel *level);

/* @middle is where the four cells meet, and @a and @b go from a cell to its neighbors. */
static inline void
chequer_seeds_add (GArray *seeds,
                   const ChequerPictureLevel *level,
                   ChequerPicturePoint middle,
                   ChequerPicturePoint a,
                   ChequerPicturePoint b)
{
  ChequerPictureGrid seed = { .rows = 2, .columns = 2 };

  for (int corner = 0; corner < 4; corner++)
    {
      int i = corner == 1 || corner == 2 ? 1 : -1, j = corner >= 2 ? 1 : -1;

      seed.corners[corner] = (ChequerPicturePoint){ level->scale * (middle.x + i * a.x + j * b.x),
                                                    level->scale * (middle.y + i * a.y + j * b.y) };
    }
  g_array_append_val (seeds, seed);
}
