#pragma once

#include "formats/picture/chequer-picture.h"

#include <math.h>
#include <string.h>

/* Red, green, blue and alpha from 0 to 255, as a vector that adds and scales like a number. */
typedef float ChequerPixel __attribute__ ((vector_size (16)));

static inline float
chequer_pixel_dot (ChequerPixel a, ChequerPixel b)
{
  ChequerPixel product = a * b;

  return product[0] + product[1] + product[2] + product[3];
}

static inline float
chequer_pixel_squared_distance (ChequerPixel a, ChequerPixel b)
{
  return chequer_pixel_dot (a - b, a - b);
}

static inline ChequerPixel
chequer_pixel_from_rgb (guint32 rgb)
{
  return (ChequerPixel){ (float) (rgb >> 16), (float) (rgb >> 8 & 0xff), (float) (rgb & 0xff),
                         0xff };
}

static inline guint32
chequer_pixel_to_rgb (ChequerPixel pixel)
{
  guint32 rgb = 0;

  for (int channel = 0; channel < 3; channel++)
    rgb = rgb << 8 | (guint32) lroundf (CLAMP (pixel[channel], 0, 0xff));
  return rgb;
}

/* @x and @y are the level's own, and within it. All channels are masked and scaled at once, which
 * is much faster than converting four bytes. Alpha lies in the top byte, so it comes out signed. */
static inline ChequerPixel
chequer_pixel_get (const ChequerPictureLevel *level, int x, int y)
{
  typedef gint32 Integers __attribute__ ((vector_size (16)));
  const Integers masks = { 0xff, 0xff00, 0xff0000, -0x1000000 }, sign = { 0, 0, 0, G_MININT32 };
  const ChequerPixel scales = { 1, 0x1p-8F, 0x1p-16F, 0x1p-24F }, offset = { 0, 0, 0, 0x80 };
  guint32 bytes;

  memcpy (&bytes, level->pixels + 4 * ((gsize) y * level->width + x), sizeof bytes);
  return __builtin_convertvector((masks & (gint32) GUINT32_FROM_LE (bytes)) ^ sign, ChequerPixel) *
             scales +
         offset;
}

/* The pixel that @point falls in. Beyond the picture, its outermost pixels go on. */
static inline ChequerPixel
chequer_pixel_pick (const ChequerPictureLevel *level, ChequerPicturePoint point)
{
  double x = point.x / level->scale;
  double y = point.y / level->scale;

  return chequer_pixel_get (level, x > 0 ? (int) MIN (x, level->width - 1) : 0,
                            y > 0 ? (int) MIN (y, level->height - 1) : 0);
}

/* The same with bilinear interpolation, at a place in the level's own pixels. */
static inline ChequerPixel
chequer_pixel_interpolate (const ChequerPictureLevel *level, float x, float y)
{
  float across = x > 0.5F ? MIN (x - 0.5F, level->width - 1) : 0;
  float down = y > 0.5F ? MIN (y - 0.5F, level->height - 1) : 0;
  int left = (int) across, right = MIN (left + 1, level->width - 1);
  int top = (int) down, bottom = MIN (top + 1, level->height - 1);
  ChequerPixel upper = chequer_pixel_get (level, left, top);
  ChequerPixel lower = chequer_pixel_get (level, left, bottom);

  upper += (chequer_pixel_get (level, right, top) - upper) * (across - (float) left);
  lower += (chequer_pixel_get (level, right, bottom) - lower) * (across - (float) left);
  return upper + (lower - upper) * (down - (float) top);
}

/* Takes @n evenly spaced colors from @from to @to, both included. */
static inline void
chequer_pixel_sample_line (const ChequerPictureLevel *level,
                           ChequerPicturePoint from,
                           ChequerPicturePoint to,
                           ChequerPixel *colors,
                           int n)
{
  const double shrink = 1. / level->scale, step = shrink / (n - 1);

  for (int i = 0; i < n; i++)
    colors[i] =
        chequer_pixel_interpolate (level, (float) (from.x * shrink + (to.x - from.x) * step * i),
                                   (float) (from.y * shrink + (to.y - from.y) * step * i));
}
