#pragma once

#include "render/chequer-draw.h"
#include "render/chequer-scene.h"
#include "render/chequer-source.h"

/* What the layers share while one frame is drawn: the scene, its colors and what is in view. */
typedef struct
{
  const ChequerScene *scene;
  const ChequerTheme *theme;
  const ChequerPlan *plan; /* NULL unless it is shown; it may have an obstacle */
  const ChequerPalette *palette;
  ChequerSource source;
  guint32 rgbs[256]; /* by cell value */

  ChequerViewport viewport;
  cairo_rectangle_t window; /* as much of the board as lies inside the margins */
  cairo_rectangle_t reach;  /* the window, grown for marks that stick out of the board */
  cairo_rectangle_t clip;   /* what the caller wants drawn */
  ChequerRect in_window;    /* the cells there */
  ChequerRect cells;        /* those of them in or near the clip */

} ChequerFrame;

/* Works out what @viewport and the clip of @cr show of @scene, which it borrows. */
void chequer_frame_init (ChequerFrame *self,
                         cairo_t *cr,
                         const ChequerScene *scene,
                         const ChequerViewport *viewport);

/* Narrows the frame to @cells and moves them, within the window that it had. */
void chequer_frame_lift (ChequerFrame *self, ChequerRect cells, double dx, double dy);

/* The box of @rect, cut off some way outside the window: Cairo's coordinates are limited. */
cairo_rectangle_t chequer_frame_get_box (const ChequerFrame *self, ChequerRect rect);

/* A whole row or column of the board. */
ChequerRect chequer_frame_get_line (const ChequerFrame *self, ChequerAxis axis, int line);

/* How thick a grid line is, which is 0 between small cells. */
double chequer_frame_get_grid_width (const ChequerFrame *self);

/* The opacity of the grid lines. */
double chequer_frame_get_grid_strength (const ChequerFrame *self);

/* To the nearest edge of a device pixel. */
double chequer_viewport_snap (const ChequerViewport *viewport, double position);

/* Where a line begins, across its length, as it is drawn. */
double chequer_viewport_get_edge (const ChequerViewport *viewport, ChequerAxis axis, int line);
double chequer_viewport_get_middle (const ChequerViewport *viewport, ChequerAxis axis, int line);
ChequerPoint chequer_viewport_get_center (const ChequerViewport *viewport, ChequerCell cell);
