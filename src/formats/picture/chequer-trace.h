#pragma once

#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-pixel.h"

#define CHEQUER_MAX_TRACE_STEPS 48
#define CHEQUER_N_RIM_COLORS 6

typedef struct
{
  float place;      /* across the cell, whose own sides are at 0 and 1 */
  float strength;   /* the change in RGB over one step; 0 for no edge */
  gboolean is_long; /* it runs along the whole cell, and not only its middle */
} ChequerEdge;

/* What lies across a cell in one direction, from a little before it to a little after it. */
typedef struct
{
  float size; /* of the cell in that direction, in the picture's pixels */
  float step; /* in cells */
  int n_steps;
  ChequerPixel colors[CHEQUER_MAX_TRACE_STEPS];
  ChequerEdge edges[CHEQUER_MAX_TRACE_STEPS];
  int n_edges;
  ChequerPixel rim[CHEQUER_N_RIM_COLORS]; /* just within the two sides that it runs along */
} ChequerTrace;

/* Traces the cell whose top left is at @x, @y of @homography: from left to right, then down.
 * Its visible sides are expected @insets within its border. */
void chequer_trace_cell (const ChequerPicture *picture,
                         const ChequerHomography *homography,
                         double x,
                         double y,
                         const double insets[2],
                         ChequerTrace traces[2]);

/* The edge that is strongest and nearest to @place, within @reach. */
ChequerEdge chequer_trace_find_edge (const ChequerTrace *trace, double place, double reach);

/* How much the colors differ that lie @reach before and after @place. */
float chequer_trace_get_change (const ChequerTrace *trace, double place, double reach);
