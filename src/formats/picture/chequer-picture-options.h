#pragma once

#include <glib.h>

/* A place in the upright picture, in pixels. */
typedef struct
{
  double x;
  double y;
} ChequerPicturePoint;

/* Each takes over one decision in reading a picture. Zeros leave it to be found out. */
typedef struct
{
  gboolean has_corners;
  ChequerPicturePoint corners[4]; /* the grid's: top left, top right, bottom right, bottom left */
  int rows;
  int columns;
  gboolean is_exact; /* the corners do not snap to the grid nearby */
} ChequerPictureOptions;
