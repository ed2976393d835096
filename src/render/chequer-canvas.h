#pragma once

#include "render/chequer-frame.h"
#include "render/chequer-stamps.h"

/* Batches the drawing of cells, since a Cairo call for each would be too slow: into one image for
 * raster output, and into one path for each stamp and color otherwise. */
typedef struct
{
  const ChequerFrame *frame;
  ChequerStamps *stamps;

  cairo_surface_t *image;       /* NULL on vector output */
  cairo_rectangle_int_t extent; /* of the image, in device pixels */
  guint32 *pixels;

  gboolean use_sprites;
  GArray *batches[CHEQUER_N_STAMPS][256]; /* of ChequerPoint */
} ChequerCanvas;

ChequerCanvas *chequer_canvas_new (const ChequerFrame *frame, ChequerStamps *stamps);

/* Draws what has gathered, and frees the canvas. */
void chequer_canvas_finish (ChequerCanvas *self, cairo_t *cr);

/* The device pixels of @box that the image has. */
cairo_rectangle_int_t chequer_canvas_get_pixel_box (const ChequerCanvas *self,
                                                    cairo_rectangle_t box);

static inline guint32 *
chequer_canvas_get_pixel (const ChequerCanvas *self, int x, int y)
{
  return self->pixels + (gsize) (y - self->extent.y) * self->extent.width + (x - self->extent.x);
}

void
chequer_canvas_stamp (ChequerCanvas *self, ChequerStamp stamp, guint8 color, ChequerPoint center);
