#pragma once

#include "core/chequer-progress.h"
#include "render/chequer-painter.h"

/* The whole board on white, with a caption if the plan is shown and a legend if the symbols need
 * one; or, for a plain scene, the cells alone. A scene with a backdrop is its ringed photo, with
 * the answer and the steps below it unless it is plain. A figure borrows what the scene points to,
 * and belongs to one thread. */
typedef struct _ChequerFigure ChequerFigure;

/* @cell_size is in pixels, and 0 chooses one that suits the board. The caller frees the result. */
ChequerFigure *chequer_figure_new (const ChequerScene *scene, double cell_size);
void chequer_figure_free (ChequerFigure *self);

/* What a picture keeps within, unless a cell size is asked for. */
#define CHEQUER_FIGURE_PIXELS (4096.0 * 4096)

/* The largest cells, up to a comfortable size, that keep the board within about @n_pixels. */
int chequer_figure_choose_cell_size (const ChequerBoard *board, double n_pixels);

/* In pixels. */
void chequer_figure_get_size (const ChequerFigure *self, double *width, double *height);

/* Draws as much as the clip lets through. @scale is as in ChequerViewport. */
void chequer_figure_draw (ChequerFigure *self, cairo_t *cr, int scale);

/* An image of the picture, pixel for pixel, cut off after @max_side pixels each way. The caller
 * destroys it. */
cairo_surface_t *chequer_figure_draw_corner (ChequerFigure *self, int max_side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerFigure, chequer_figure_free)
