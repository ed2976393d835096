/* A decoded picture, as a pyramid: each level averages the one before it in blocks of 2 x 2.
 * Looking at a cell on the level where it is a few dozen pixels wide takes out noise and grain,
 * and makes the work the same for any size of picture. */

#include "config.h"

#include "formats/picture/chequer-picture.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>

/* A screenshot of a 4K display is kept whole. */
#define MAX_KEPT_PIXELS 8500000

/* The most that JPEG's decoder reduces by. It is enough for CHEQUER_MAX_PIXELS. */
#define MAX_SCALE 8

#define MAX_PIXELS_A_SIDE (1 << 22)
#define MIN_LEVEL_SIDE 16

gboolean
chequer_picture_check_size (int width, int height, GError **error)
{
  if ((gint64) width * height <= CHEQUER_MAX_PIXELS && MAX (width, height) <= MAX_PIXELS_A_SIDE)
    return TRUE;

  g_set_error (
      error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
      _ ("The picture has %d × %d pixels, more than the limit of 200 million in all and 4,194,304 a side"),
      width, height);
  return FALSE;
}

int
chequer_picture_choose_scale (int width, int height)
{
  int scale = 1;

  while (scale < MAX_SCALE && (gint64) (width / scale) * (height / scale) > MAX_KEPT_PIXELS)
    scale *= 2;
  return scale;
}

static ChequerPictureLevel
make_level (int width, int height, int scale)
{
  return (ChequerPictureLevel){ g_malloc0 ((gsize) 4 * width * height), width, height, scale };
}

ChequerPicture *
chequer_picture_new (int width, int height, int scale, gboolean is_lossless)
{
  ChequerPicture *picture = g_atomic_rc_box_new0 (ChequerPicture);
  int step = scale > 1 ? 1 : chequer_picture_choose_scale (width, height);

  picture->width = width * scale;
  picture->height = height * scale;
  picture->is_lossless = is_lossless;
  picture->levels[picture->n_levels++] = make_level (width / step, height / step, scale * step);
  if (step > 1)
    picture->sums = g_new0 (guint16, (gsize) 4 * (width / step) * (height / step));
  return picture;
}

void
chequer_picture_add_row (
    ChequerPicture *picture, int y, int x, int x_step, const guint8 *pixels, int n_channels)
{
  const ChequerPictureLevel level = picture->levels[0];
  guint16 *sums = picture->sums;
  int shift = sums != NULL ? g_bit_nth_lsf (level.scale, -1) : 0;

  if (y >> shift >= level.height)
    return;

  for (; x >> shift < level.width; x += x_step, pixels += n_channels)
    {
      gsize at = 4 * ((gsize) (y >> shift) * level.width + (x >> shift));
      guint8 alpha = n_channels == 4 ? pixels[3] : 0xff;
      guint8 white = alpha == 0 ? 0xff : 0;
      const guint8 pixel[4] = { pixels[0] | white, pixels[1] | white, pixels[2] | white, alpha };

      if (sums == NULL)
        memcpy (level.pixels + at, pixel, sizeof pixel);
      else
        for (int channel = 0; channel < 4; channel++)
          sums[at + channel] += pixel[channel];
    }
}

static ChequerPictureLevel
halve (ChequerPictureLevel from)
{
  ChequerPictureLevel to = make_level (from.width / 2, from.height / 2, from.scale * 2);
  guint8 *out = to.pixels;

  for (gsize y = 0; y < (gsize) to.height; y++)
    {
      const guint8 *upper = from.pixels + 8 * y * from.width;
      const guint8 *lower = upper + (gsize) 4 * from.width;

      for (int x = 0; x < to.width; x++, upper += 8, lower += 8, out += 4)
        for (int i = 0; i < 4; i++)
          out[i] = (upper[i] + upper[i + 4] + lower[i] + lower[i + 4] + 2) / 4;
    }
  return to;
}

void
chequer_picture_finish (ChequerPicture *picture)
{
  ChequerPictureLevel *level = picture->levels;

  if (picture->sums != NULL)
    for (gsize i = 0; i < (gsize) 4 * level->width * level->height; i++)
      level->pixels[i] = picture->sums[i] / (level->scale * level->scale);
  g_clear_pointer (&picture->sums, g_free);

  for (; MIN (level->width, level->height) >= 2 * MIN_LEVEL_SIDE; level++)
    picture->levels[picture->n_levels++] = halve (*level);
}

const ChequerPictureLevel *
chequer_picture_get_level (const ChequerPicture *picture, double size, double least)
{
  int index = 0;

  while (index + 1 < picture->n_levels && size >= least * picture->levels[index + 1].scale)
    index++;
  return &picture->levels[index];
}

ChequerPicture *
chequer_picture_ref (ChequerPicture *picture)
{
  return g_atomic_rc_box_acquire (picture);
}

static void
clear (gpointer data)
{
  ChequerPicture *picture = data;

  for (int i = 0; i < picture->n_levels; i++)
    g_free (picture->levels[i].pixels);
  g_free (picture->sums);
}

void
chequer_picture_unref (ChequerPicture *picture)
{
  g_atomic_rc_box_release_full (picture, clear);
}
