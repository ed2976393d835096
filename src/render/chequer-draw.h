#pragma once

#include "core/chequer-palette.h"
#include "core/chequer-rgb.h"

#include <pango/pangocairo.h>

/* Helpers for Cairo and Pango. Colors are 0xrrggbb. */

#define CHEQUER_BLACK 0x000000
#define CHEQUER_WHITE 0xffffff

typedef struct
{
  double x;
  double y;
} ChequerPoint;

void chequer_set_source (cairo_t *cr, guint32 rgb, double alpha);

/* A pattern of @miniature that is @side long, around the origin. The caller destroys it. */
cairo_pattern_t *chequer_miniature_make_pattern (const ChequerMiniature *miniature, double side);

/* Moves each edge outwards by @amount, which may be negative. */
cairo_rectangle_t chequer_box_grow (cairo_rectangle_t box, double amount);

/* Boxes that do not meet give a negative width or height. */
cairo_rectangle_t chequer_box_intersect (cairo_rectangle_t a, cairo_rectangle_t b);

/* These add to the current path. An empty box adds nothing. */
void chequer_trace_box (cairo_t *cr, cairo_rectangle_t box);
void chequer_trace_rounded_box (cairo_t *cr, cairo_rectangle_t box, double radius);

/* An arrow with an open head at @to, or at both ends. Its middle is bent aside by @bow. */
void chequer_trace_arrow (
    cairo_t *cr, ChequerPoint from, ChequerPoint to, double bow, double head, gboolean both_ways);

/* Strokes the path in @rgb on a wider line of @edge_rgb, so that it shows on cells of any color. */
void
chequer_stroke_edged (cairo_t *cr, guint32 rgb, guint32 edge_rgb, double width, gboolean dashed);

/* A layout that measures the same on every surface and at every scale, and keeps its size in user
 * units. It has the fonts of the thread that makes it. The caller unrefs it. */
PangoLayout *chequer_layout_new (void);
void chequer_layout_set_font (PangoLayout *layout, double size, PangoWeight weight);
double chequer_layout_get_width (PangoLayout *layout);
double chequer_layout_get_height (PangoLayout *layout);
void chequer_layout_show (PangoLayout *layout, cairo_t *cr, double x, double y);

/* Shows the layout scaled, with the middle of its ink on @center. */
void
chequer_layout_show_centered (PangoLayout *layout, cairo_t *cr, ChequerPoint center, double scale);

/* Sets plain text, wrapped to @width. */
void chequer_layout_set_paragraph (PangoLayout *layout, const char *text, double width);
