#pragma once

#include "formats/picture/chequer-pixel.h"

/* Steps of this share of a whole spread most evenly over it. */
#define CHEQUER_GOLDEN_SHARE 0.618034

/* What the user has said about the grid in a picture. What is zero is found out. */
typedef struct
{
  gboolean has_corners;
  ChequerPicturePoint corners[4]; /* the grid's: top left, top right, bottom right, bottom left */
  int rows;
  int columns;
  gboolean is_exact; /* the corners do not snap to the grid nearby */
} ChequerPictureOptions;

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

typedef enum
{
  CHEQUER_GRID_OUTSIDE, /* its middle is, by more than a cell and a half */
  CHEQUER_GRID_RIVAL,   /* within the other, with cells of another size or slant */
  CHEQUER_GRID_SHIFTED, /* with the same cells, but not on its lines */
  CHEQUER_GRID_PART,
} ChequerGridRelation;

/* What @grid is to @other, as seen at its middle. */
ChequerGridRelation chequer_picture_grid_relate (const ChequerPictureGrid *grid,
                                                 const ChequerPictureGrid *other);

/* The column and row of cell number @index in a scattered order, so that the first few cells in
 * that order are a fair sample of the grid. */
void chequer_picture_grid_pick_cell (const ChequerPictureGrid *grid, int index, int at[2]);

/* The area within the corners, in square pixels. */
double chequer_picture_grid_get_area (const ChequerPictureGrid *grid);

/* A factor for scores, by which small and square cells win where others fit as well. Any multiple
 * of the true pitch repeats too, so it takes a clearly better fit to prefer the coarser grid. */
double chequer_picture_grid_get_prior (const ChequerPictureGrid *grid);

/* The cells from first[axis] to before end[axis]. Axis 0 runs along a row, and 1 down a column. */
typedef struct
{
  int first[2];
  int end[2];
} ChequerExtent;

static inline int
chequer_extent_count (ChequerExtent extent, int axis)
{
  return extent.end[axis] - extent.first[axis];
}

static inline gboolean
chequer_extent_has (ChequerExtent extent, const int at[2])
{
  return at[0] >= extent.first[0] && at[0] < extent.end[0] && at[1] >= extent.first[1] &&
         at[1] < extent.end[1];
}

/* Sorts structs whose first member is a score, as a double: the highest comes first. */
int chequer_compare_scores (gconstpointer a, gconstpointer b);

/* A perspective map of the plane, as a matrix. A grid's takes x in columns and y in rows. */
typedef struct
{
  double m[3][3];
} ChequerHomography;

ChequerHomography chequer_picture_grid_get_homography (const ChequerPictureGrid *grid);
ChequerHomography chequer_homography_invert (const ChequerHomography *homography);

/* The grid of the cells within @extent. */
ChequerPictureGrid chequer_homography_get_grid (const ChequerHomography *to_picture,
                                                ChequerExtent extent);

/* The same map, with its origin moved to @x, @y. */
ChequerHomography
chequer_homography_shift (const ChequerHomography *homography, double x, double y);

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

/* Whether that cell lies in the picture, but for its rim, and has enough pixels to be seen. */
gboolean chequer_picture_has_cell (const ChequerPicture *picture,
                                   const ChequerHomography *to_picture,
                                   double x,
                                   double y);

#define CHEQUER_MIN_CELL_PIXELS 4

/* Rows of evenly spaced samples about the middle of a cell. */
typedef struct
{
  int counts[2];      /* in a row, and of rows */
  double spans[2];    /* from the first to the last of each, in cells */
  double cell_pixels; /* they come from the coarsest level on which the cell is this wide */
  int axis;           /* of the grid, along which the rows run */
} ChequerSampling;

/* @place is the top left corner of the cell in columns and rows, which need not be whole. */
void chequer_sample_cell (const ChequerPicture *picture,
                          const ChequerHomography *to_picture,
                          ChequerPicturePoint place,
                          ChequerSampling sampling,
                          ChequerPixel *colors);
