#pragma once

#include "render/chequer-frame.h"
#include "render/chequer-stamps.h"

/* A stamp in premultiplied pixels, cropped to its ink. */
typedef struct
{
  int x; /* from the cell's center */
  int y;
  int width;
  int height;
  guint32 pixels[];
} ChequerSprite;

/* The stamps that have been rendered, which raster output copies from frame to frame. */
typedef struct
{
  ChequerSprite *by_stamp[CHEQUER_N_STAMPS][256];
} ChequerSprites;

/* Frees every sprite, as is needed once the stamps have changed. */
void chequer_sprites_clear (ChequerSprites *sprites);

/* Batches the drawing of cells, since a Cairo call for each would be too slow: into one image for
 * raster output, and into one path for each stamp and color otherwise. */
typedef struct
{
  const ChequerFrame *frame;
  ChequerStamps *stamps;

  cairo_surface_t *image;       /* NULL on vector output */
  cairo_rectangle_int_t extent; /* of the image, in device pixels */
  guint32 *pixels;

  ChequerSprites *sprites;                /* NULL where the stamps are drawn as paths */
  GArray *batches[CHEQUER_N_STAMPS][256]; /* of ChequerPoint */
} ChequerCanvas;

/* Borrows all three. The @sprites must be of the @stamps as they are now. */
ChequerCanvas *
chequer_canvas_new (const ChequerFrame *frame, ChequerStamps *stamps, ChequerSprites *sprites);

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

/* Puts a stamp around @center: at once as a sprite, or else when the canvas is finished. */
void
chequer_canvas_stamp (ChequerCanvas *self, ChequerStamp stamp, guint8 color, ChequerPoint center);
