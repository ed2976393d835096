#pragma once

#include "formats/picture/chequer-picture-grid.h"

#include <complex.h>

#define CHEQUER_RELIEF_SIDE 8

/* The texture of a cell, with its color and its contrast taken out: where it has a hole, a stud, a
 * thread or a line. The cells of a true grid have much the same relief, whatever their colors, and
 * the sum of many is their template. Each point is that of chequer_relief_measure_point(), less the
 * mean. One cell's relief has a length of 1, or less if the cell is nearly flat. */
typedef struct
{
  ChequerPixel points[CHEQUER_RELIEF_SIDE][CHEQUER_RELIEF_SIDE];
  ChequerPixel color; /* the mean of its middle */
} ChequerRelief;

/* Start from zeros. */
typedef struct
{
  ChequerRelief sum;
  double squares; /* the sum of the squared lengths */
  int n_cells;
} ChequerTemplate;

/* The brightness of a square of four pixels, and how fast their color changes across and down.
 * The roots of the changes keep one strong edge from drowning a faint texture. */
ChequerPixel chequer_relief_measure_point (const ChequerPixel upper[2],
                                           const ChequerPixel lower[2]);

/* Of the cell whose top left corner is at @x, @y of @to_picture. */
void chequer_relief_take (ChequerRelief *relief,
                          const ChequerPicture *picture,
                          const ChequerHomography *to_picture,
                          double x,
                          double y);

/* For each of CHEQUER_RELIEF_SIDE places across the cell at @place, the first of them on its line:
 * the squared difference between the mean colors of one cell's width before it and after it. A
 * texture is the same in both, and cancels. */
void chequer_measure_color_steps (const ChequerPicture *picture,
                                  const ChequerHomography *to_picture,
                                  ChequerPicturePoint place,
                                  int axis,
                                  float steps[CHEQUER_RELIEF_SIDE]);

void chequer_template_add (ChequerTemplate *template, const ChequerRelief *relief);

/* How alike the cells are: 1 if all are the same, and about 0 for chance. */
double chequer_template_get_coherence (const ChequerTemplate *template);

/* The coherence, less so if the template repeats within itself and so is that of several cells. */
double chequer_template_get_merit (const ChequerTemplate *template);

/* Where the cells have an edge that runs all along them, across @axis: the argument is its place,
 * with a whole turn for a cell. The magnitude is about 0.3 for clean lines, and 0 for none. */
double complex chequer_template_find_line (const ChequerTemplate *template, int axis);

/* How well @relief fits: 1 for a usual cell of the template, and about 0 for something else. @shift
 * gets how far right and down the cell truly lies, in cells, up to an eighth. */
double chequer_template_match (const ChequerTemplate *template,
                               const ChequerRelief *relief,
                               double shift[2]);
