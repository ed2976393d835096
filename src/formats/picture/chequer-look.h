#pragma once

#include "formats/picture/chequer-picture-grid.h"

/* A cell is resampled to 10 x 10, and the outermost samples are dropped: they hold lines, gaps and
 * a little of the neighbors. */
#define CHEQUER_PATCH_SIDE 8
#define CHEQUER_PATCH_AREA (CHEQUER_PATCH_SIDE * CHEQUER_PATCH_SIDE)

/* The 10th, 30th, 50th, 70th and 90th percentile. */
#define CHEQUER_N_TONES 5

/* What a cell looks like. Distances between looks are in the units of chequer_lab_from_pixel():
 * about 3 can just be told apart in a photo, and 16 are plainly different colors. */
typedef struct
{
  /* Percentiles of L, a and b, each channel by itself. They tell striped navy from plain navy, and
   * do not care where in the cell a stripe, a hole or a glint lies. The middle one is the median.
   */
  ChequerPixel tones[CHEQUER_N_TONES];

  /* The blurred lightness of the patch, less its mean. It tells an x from an o, but only where the
   * symbols lie in the same place in every cell, so on charts and not on cloth. */
  float shape[CHEQUER_PATCH_AREA];
} ChequerCellLook;

/* Between sRGB's values, from 0 to 255, and amounts of light, from 0 to 1. */
float chequer_srgb_decode (float value);
float chequer_srgb_encode (float light);

/* A form of CIELAB in which distance is about what the eye sees: L, a, b and 0. Lightness counts
 * for less than in CIELAB, and so do differences between vivid colors. */
ChequerPixel chequer_lab_from_pixel (ChequerPixel pixel);

/* @lab as it would be under @gain times the light. */
ChequerPixel chequer_lab_relight (ChequerPixel lab, float gain);

/* Of the cell whose top left corner is at @x, @y of @to_picture, which takes columns and rows
 * to pixels. They need not be whole numbers. Beyond the picture, its outermost pixels go on. */
ChequerCellLook chequer_look_take (const ChequerPicture *picture,
                                   const ChequerHomography *to_picture,
                                   double x,
                                   double y);

/* Root mean square differences. For two plain cells the first is the distance of their colors, and
 * the second is 0. */
float chequer_look_compare_tones (const ChequerCellLook *a, const ChequerCellLook *b);
float chequer_look_compare_shapes (const ChequerCellLook *a, const ChequerCellLook *b);
