#pragma once

#include "render/chequer-frame.h"

/* One of the four margins, for the rulers and the links. So that the same code draws all of them,
 * places are given as "along", which runs past the lines, and "out", the distance from the board.
 */

#define CHEQUER_RULER_GAP 7 /* between the board and a number */

typedef struct
{
  double width;
  double height; /* of a line of digits, set close */
} ChequerDigitSize;

typedef struct
{
  const ChequerFrame *frame;
  cairo_t *cr;
  PangoLayout *layout;
  ChequerDigitSize digit;
  ChequerAxis axis;
  int n_lines;
  int first; /* the lines to draw for */
  int end;
  double start; /* the window, along */
  double stop;
  double edge;  /* the window's edge on this side */
  int outwards; /* 1 to the right or below, else -1 */
} ChequerSide;

/* The point in user space for a place in the margin. */
ChequerPoint chequer_side_get_point (const ChequerSide *side, double along, double out);

/* A box with its middle at @along, which goes out from @out. */
cairo_rectangle_t chequer_side_get_box (
    const ChequerSide *side, double along, double length, double out, double depth);
double chequer_side_get_middle (const ChequerSide *side, int line);
gboolean chequer_side_shows (const ChequerSide *side, int line);

/* Whether the current step is about @line. */
gboolean chequer_side_is_current (const ChequerSide *side, int line);

/* Puts the number of @line into the side's layout. */
void chequer_side_set_number (const ChequerSide *side, int line);

/* The width of the longest number, and how much room a number takes along the side. */
double chequer_side_get_number_width (const ChequerSide *side);
double chequer_side_get_number_length (const ChequerSide *side);

/* The scale at which a number fits into @length, or 0 if it would be too small to read. */
double chequer_side_fit_number (const ChequerSide *side, double length);
