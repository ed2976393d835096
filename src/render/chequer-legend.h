#pragma once

#include "render/chequer-painter.h"

/* Swatches with their symbols and titles, in columns, black on white. It keeps no fonts, so it
 * may pass between threads. */
typedef struct _ChequerLegend ChequerLegend;

/* Borrows @palette. */
ChequerLegend *chequer_legend_new (const ChequerPalette *palette, double font_size);
void chequer_legend_free (ChequerLegend *self);

/* @detail goes under the title, and may be NULL. */
void chequer_legend_add (ChequerLegend *self, guint8 color, const char *detail);

/* Chooses the columns, and returns how many lines they take. Titles are shortened if they must
 * be for @min_columns. */
int chequer_legend_arrange (ChequerLegend *self, double width, int min_columns);
double chequer_legend_get_line_height (const ChequerLegend *self);
void
chequer_legend_draw_line (const ChequerLegend *self, cairo_t *cr, int line, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerLegend, chequer_legend_free)
