#pragma once

#include "formats/picture/chequer-picture-grid.h"

#include <complex.h>

/* A seed is a guess at a grid: a ChequerHomography that is about right for the few cells around its
 * origin. Most guesses may be wrong, so long as one is not. Each of these functions appends the
 * seeds that one level of a picture gives. They hold points and vectors as complex numbers. */

/* From patches of one color that have like neighbors. */
void chequer_seeds_add_patches (GArray *seeds, const ChequerPictureLevel *level);

/* From evenly spaced straight edges. */
void chequer_seeds_add_periods (GArray *seeds, const ChequerPictureLevel *level);

/* From a texture that repeats. Their lines may lie anywhere in its cells. */
void chequer_seeds_add_textures (GArray *seeds, const ChequerPictureLevel *level);

/* Four cells meet at @origin, and @a and @b lead from a cell to its neighbors. All are in the
 * pixels of @level. */
static inline void
chequer_seeds_add (GArray *seeds,
                   const ChequerPictureLevel *level,
                   double complex origin,
                   double complex a,
                   double complex b)
{
  const ChequerHomography seed = { { { creal (a), creal (b), creal (origin) },
                                     { cimag (a), cimag (b), cimag (origin) },
                                     { 0, 0, 1. / level->scale } } };

  g_array_append_vals (seeds, &seed, 1);
}
