#pragma once

#include "formats/picture/chequer-picture-options.h"

/* Where a board lies in a picture. */
typedef struct
{
  ChequerPicturePoint corners[4]; /* top left, top right, bottom right, bottom left */
  int rows;
  int columns;
  gboolean is_uncertain; /* it was found on weak evidence, so that the user should check it */
} ChequerPictureGrid;

/* Whether the corners go round a convex shape. Nothing below makes sense otherwise. */
gboolean chequer_picture_grid_is_convex (const ChequerPictureGrid *grid);

/* Where a place on the board lies in the picture: 0, 0 is the first corner, and 0.5, 0.5 the
 * middle of the first cell. Straight lines stay straight. */
ChequerPicturePoint
chequer_picture_grid_map (const ChequerPictureGrid *grid, double row, double column);

/* A perspective map of the plane, as a matrix. A grid's takes x in columns and y in rows. */
typedef struct
{
  double m[3][3];
} ChequerHomography;

ChequerHomography chequer_picture_grid_get_homography (const ChequerPictureGrid *grid);
ChequerHomography chequer_homography_invert (const ChequerHomography *homography);

/* The map that is @b and then @a. */
ChequerHomography chequer_homography_multiply (const ChequerHomography *a,
                                               const ChequerHomography *b);

static inline ChequerPicturePoint
chequer_homography_map (const ChequerHomography *homography, double x, double y)
{
  const double (*m)[3] = homography->m;
  double scale = 1 / (m[2][0] * x + m[2][1] * y + m[2][2]);

  return (ChequerPicturePoint){ (m[0][0] * x + m[0][1] * y + m[0][2]) * scale,
                                (m[1][0] * x + m[1][1] * y + m[1][2]) * scale };
}

/* The width and height in pixels of the cell whose top left is at @x, @y. */
void chequer_homography_measure_cell (const ChequerHomography *homography,
                                      double x,
                                      double y,
                                      double size[2]);
