#include "config.h"

#include "render/chequer-canvas.h"

#include <math.h>
#include <string.h>

/* In device pixels. Larger cells are few, and their sprites would take much memory. */
#define MAX_SPRITE_SIDE 128

static cairo_rectangle_int_t
to_pixels (cairo_rectangle_t box, int scale)
{
  int x = (int) floor (box.x * scale + 0.01);
  int y = (int) floor (box.y * scale + 0.01);
  int width = (int) ceil ((box.x + box.width) * scale - 0.01) - x;
  int height = (int) ceil ((box.y + box.height) * scale - 0.01) - y;

  return (cairo_rectangle_int_t){ x, y, MAX (width, 0), MAX (height, 0) };
}

ChequerCanvas *
chequer_canvas_new (const ChequerFrame *frame, ChequerStamps *stamps, ChequerSprites *sprites)
{
  ChequerCanvas *self = g_new0 (ChequerCanvas, 1);
  int scale = frame->viewport.scale;

  self->frame = frame;
  self->stamps = stamps;
  if (scale == 0)
    return self;

  self->extent = to_pixels (chequer_box_intersect (frame->reach, frame->clip), scale);
  self->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->extent.width, self->extent.height);
  self->pixels = (guint32 *) cairo_image_surface_get_data (self->image);
  if (self->pixels == NULL)
    self->extent.width = self->extent.height = 0;
  self->sprites = frame->viewport.cell_size * scale <= MAX_SPRITE_SIDE ? sprites : NULL;
  return self;
}

cairo_rectangle_int_t
chequer_canvas_get_pixel_box (const ChequerCanvas *self, cairo_rectangle_t box)
{
  double scale = self->frame->viewport.scale;
  cairo_rectangle_t extent = { self->extent.x / scale, self->extent.y / scale,
                               self->extent.width / scale, self->extent.height / scale };

  return to_pixels (chequer_box_intersect (box, extent), self->frame->viewport.scale);
}

void
chequer_sprites_clear (ChequerSprites *sprites)
{
  for (int stamp = 0; stamp < CHEQUER_N_STAMPS; stamp++)
    for (int color = 0; color < 256; color++)
      g_clear_pointer (&sprites->by_stamp[stamp][color], g_free);
}

static ChequerSprite *
crop_to_ink (const guint32 *pixels, int side)
{
  int left = side, top = side, right = 0, bottom = 0;
  int width, height;
  ChequerSprite *sprite;

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (pixels[y * side + x] != 0)
        {
          left = MIN (left, x);
          top = MIN (top, y);
          right = MAX (right, x + 1);
          bottom = y + 1;
        }

  width = MAX (right - left, 0);
  height = MAX (bottom - top, 0);
  sprite = g_malloc (sizeof *sprite + sizeof *pixels * width * height);
  *sprite = (ChequerSprite){ left - side / 2, top - side / 2, width, height };
  for (gsize y = 0; y < (gsize) height; y++)
    memcpy (sprite->pixels + y * width, pixels + (top + y) * side + left, sizeof *pixels * width);
  return sprite;
}

static ChequerSprite *
render_sprite (ChequerStamps *stamps, ChequerStamp stamp, guint8 color, int scale)
{
  double size = chequer_stamps_get_extent (stamps, stamp);
  int side = (int) lround (size * scale);
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) side * side);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, side, side, side * (int) sizeof *pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  chequer_stamps_draw (stamps, cr, stamp, color, &(ChequerPoint){ size / 2, size / 2 }, 1);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return crop_to_ink (pixels, side);
}

/* Premultiplied OVER, on two channels at a time. */
static inline guint32
blend (guint32 over, guint32 under)
{
  guint32 rest = 256 - (over >> 24);

  return over + ((((under & 0x00ff00ff) * rest) >> 8) & 0x00ff00ff) +
         ((((under >> 8) & 0x00ff00ff) * rest) & 0xff00ff00);
}

static void
blit (ChequerCanvas *self, const ChequerSprite *sprite, int center_x, int center_y)
{
  int x = center_x + sprite->x;
  int y = center_y + sprite->y;
  int left = MAX (x, self->extent.x);
  int top = MAX (y, self->extent.y);
  int width = MIN (x + sprite->width, self->extent.x + self->extent.width) - left;
  int bottom = MIN (y + sprite->height, self->extent.y + self->extent.height);

  for (int row = top; row < bottom && width > 0; row++)
    {
      const guint32 *from = sprite->pixels + (gsize) (row - y) * sprite->width + (left - x);
      guint32 *to = chequer_canvas_get_pixel (self, left, row);

      for (int i = 0; i < width; i++)
        to[i] = blend (from[i], to[i]);
    }
}

void
chequer_canvas_stamp (ChequerCanvas *self, ChequerStamp stamp, guint8 color, ChequerPoint center)
{
  int scale = self->frame->viewport.scale;

  if (self->sprites != NULL)
    {
      ChequerSprite **sprite = &self->sprites->by_stamp[stamp][color];

      if (*sprite == NULL)
        *sprite = render_sprite (self->stamps, stamp, color, scale);
      blit (self, *sprite, (int) (center.x * scale + 0.25), (int) (center.y * scale + 0.25));
      return;
    }

  if (self->batches[stamp][color] == NULL)
    self->batches[stamp][color] = g_array_new (FALSE, FALSE, sizeof center);
  g_array_append_val (self->batches[stamp][color], center);
}

static void
paint_image (ChequerCanvas *self, cairo_t *cr)
{
  double pixel = 1.0 / self->frame->viewport.scale;

  cairo_surface_mark_dirty (self->image);
  cairo_save (cr);
  cairo_scale (cr, pixel, pixel);
  cairo_translate (cr, self->extent.x, self->extent.y);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, self->extent.width, self->extent.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
chequer_canvas_finish (ChequerCanvas *self, cairo_t *cr)
{
  if (self->pixels != NULL)
    paint_image (self, cr);
  g_clear_pointer (&self->image, cairo_surface_destroy);

  for (int stamp = 0; stamp < CHEQUER_N_STAMPS; stamp++)
    for (int color = 0; color < 256; color++)
      {
        g_autoptr (GArray) centers = self->batches[stamp][color];

        if (centers != NULL)
          chequer_stamps_draw (self->stamps, cr, stamp, color,
                               &g_array_index (centers, ChequerPoint, 0), centers->len);
      }
  g_free (self);
}
