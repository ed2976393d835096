#pragma once

#include "render/chequer-canvas.h"
#include "render/chequer-mipmap.h"

/* The layers of a frame, from the bottom up. A file draws each. */

/* The colors and the grid, as pixels or as paths. */
void chequer_fill_pixels (ChequerCanvas *canvas, ChequerMipmap *mipmap);
void chequer_fill_paths (const ChequerFrame *frame, cairo_t *cr);

typedef enum
{
  CHEQUER_MARK_NOTHING,
  CHEQUER_MARK_CHANGES,
  CHEQUER_MARK_RARE_CHANGES, /* with an outline as well */
  CHEQUER_MARK_KEPT,         /* most cells change, so those that stay get the marks */
  CHEQUER_MARK_PAIRS,
  CHEQUER_MARK_CONTACTS, /* there is no plan, so each contact is shown */
} ChequerMarking;

/* Which cells of the scene get marks at this size. */
ChequerMarking chequer_choose_marking (const ChequerScene *scene, double cell_size);

/* Symbols, discs, locks and hatching, on the cells that have room for them. */
void chequer_mark_cells (ChequerCanvas *canvas);

/* Markers for the changes on cells that are too small to be noticed. */
void chequer_mark_small_changes (ChequerCanvas *canvas, ChequerMipmap *mipmap);

/* Dashes around the cells on both sides of a tied vote. */
void chequer_mark_ties (ChequerCanvas *canvas);

/* The border, the area, the witness and the spotlight. */
void chequer_highlight_plan (const ChequerFrame *frame, cairo_t *cr);

/* The axes and bands of a plan that is shown over the board. */
void chequer_mark_rules (const ChequerFrame *frame, cairo_t *cr);

/* The arrows of moved pieces, and the current step. */
void chequer_highlight_steps (const ChequerFrame *frame, cairo_t *cr);

/* The outline that all highlights share. */
void
chequer_highlight_box (const ChequerFrame *frame, cairo_t *cr, cairo_rectangle_t box, guint32 rgb);

/* Line numbers and swap links. @layout has the theme's font. */
ChequerMargins chequer_measure_rulers (const ChequerScene *scene, PangoLayout *layout);
void chequer_draw_rulers (const ChequerFrame *frame, cairo_t *cr, PangoLayout *layout);
