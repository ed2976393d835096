#pragma once

#include "formats/picture/chequer-least-squares.h"
#include "formats/picture/chequer-picture-grid.h"

/* For hash tables of the cells of a growing grid, whose columns and rows may be negative. */
static inline gpointer
chequer_place_to_key (int x, int y)
{
  return GUINT_TO_POINTER ((guint) x * (G_MAXUINT16 + 2) + (guint) y);
}

/* A grid's homography that is fitted to what is seen of the grid, as a correction to a guess. */
typedef struct
{
  ChequerHomography to_picture;
  ChequerHomography to_grid;

  ChequerHomography guess; /* from the picture to cells about the origin */
  double origin[2];
  ChequerLeastSquares correction;
} ChequerHomographyFit;

/* The correction turns and scales the grid about @x, @y. Until enough is seen, the guess is taken
 * to be about right for @reach cells around there. */
ChequerHomographyFit
chequer_homography_fit_new (ChequerHomography to_picture, double x, double y, double reach);

/* Asks that @point of the picture lie at @place on @axis of the grid. */
void chequer_homography_fit_add (
    ChequerHomographyFit *fit, ChequerPicturePoint point, int axis, double place, double weight);

/* Brings the two homographies up to date. */
void chequer_homography_fit_solve (ChequerHomographyFit *fit);
