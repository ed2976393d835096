#pragma once

#include <cairo.h>

/* Strokes the path in white on black, which shows on any picture. */
static inline void
chequer_stroke_on_any_color (cairo_t *cr, double width)
{
  cairo_set_line_width (cr, width + 2);
  cairo_set_source_rgba (cr, 0, 0, 0, width < 2 ? 0.35 : 0.8);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_stroke (cr);
}
