#pragma once

#include "render/chequer-canvas.h"
#include "render/chequer-mipmap.h"

/* The layers of a frame, from the bottom up. A file draws each. */

/* The colors and the grid, as pixels or as paths. */
void chequer_fill_pixels (ChequerCanvas *canvas, ChequerMipmap *mipmap);
void chequer_fill_paths (const ChequerFrame *frame, cairo_t *cr);

/* Symbols, discs, locks and hatching, on the cells that have room for them. */
void chequer_mark_cells (ChequerCanvas *canvas);

/* Markers for the repaints on cells that are too small to be noticed. */
void chequer_mark_small_changes (ChequerCanvas *canvas, ChequerMipmap *mipmap);

/* The border, the best part, the witness, and circles around the few mistakes in a chart. */
void chequer_highlight_plan (const ChequerFrame *frame, cairo_t *cr);
/* The current step, and the outline that all highlights share. */
void chequer_highlight_step (const ChequerFrame *frame, cairo_t *cr);
void
chequer_highlight_box (const ChequerFrame *frame, cairo_t *cr, cairo_rectangle_t box, guint32 rgb);

/* Line numbers and swap links. @layout has the theme's font. */
ChequerMargins chequer_measure_rulers (const ChequerScene *scene, PangoLayout *layout);
void chequer_draw_rulers (const ChequerFrame *frame, cairo_t *cr, PangoLayout *layout);
