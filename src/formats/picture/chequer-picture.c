/* A decoded picture, as a pyramid: each level averages the one before it in blocks of 2 x 2.
 * Looking at a cell on the level where it is a few dozen pixels wide takes out noise and grain,
 * and makes the work the same for any size of picture. */

#include "config.h"

#include "formats/picture/chequer-picture.h"

#include "formats/picture/chequer-raster-open.h"

/* The coarsest level has at least so many pixels each way. */
#define MIN_LEVEL_SIDE 16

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
}

void
chequer_picture_unref (ChequerPicture *picture)
{
  g_atomic_rc_box_release_full (picture, clear);
}

/* Its pixels are NULL if memory is short. */
static ChequerPictureLevel
make_level (int width, int height, int scale)
{
  return (ChequerPictureLevel){ g_try_malloc ((gsize) 4 * width * height + 1), width, height,
                                scale };
}

/* Fills @level with the means of squares of @step x @step pixels. */
static gboolean
read_level (ChequerPictureLevel *level, ChequerRaster *raster, int step, GError **error)
{
  const gsize row_bytes = (gsize) 4 * level->width;
  const int shift = 2 * g_bit_nth_lsf (step, -1);
  g_autofree guint16 *sums = g_new0 (guint16, row_bytes * step);

  for (int y = 0; y < level->height * step; y++)
    {
      const guint8 *from = raster->row;
      guint8 *to = level->pixels + y / step * row_bytes;

      if (!chequer_raster_read_row (raster, error))
        return FALSE;
      if (step == 1)
        {
          memcpy (to, from, row_bytes);
          continue;
        }

      for (gsize i = 0; i < row_bytes * step; i++)
        sums[i] = from[i] + (y % step > 0 ? sums[i] : 0);
      for (gsize i = 0; i < row_bytes && y % step == step - 1; i++)
        {
          int sum = 0;

          for (gsize x = i / 4 * step; x < (i / 4 + 1) * step; x++)
            sum += sums[4 * x + i % 4];
          to[i] = sum >> shift;
        }
    }
  return TRUE;
}

static ChequerPictureLevel
halve (ChequerPictureLevel from)
{
  ChequerPictureLevel to = make_level (from.width / 2, from.height / 2, from.scale * 2);
  guint8 *out = to.pixels;

  for (gsize y = 0; out != NULL && y < (gsize) to.height; y++)
    {
      const guint8 *upper = from.pixels + 8 * y * from.width;
      const guint8 *lower = upper + (gsize) 4 * from.width;

      for (int x = 0; x < to.width; x++, upper += 8, lower += 8, out += 4)
        for (int i = 0; i < 4; i++)
          out[i] = (upper[i] + upper[i + 4] + lower[i] + lower[i + 4] + 2) / 4;
    }
  return to;
}

ChequerPicture *
chequer_picture_decode (ChequerSpan input,
                        gboolean may_reduce,
                        ChequerProgress *progress,
                        GError **error)
{
  g_autoptr (ChequerRaster) raster = chequer_raster_open (input, progress, error);
  g_autoptr (ChequerPicture) picture = g_atomic_rc_box_new0 (ChequerPicture);
  ChequerPictureLevel *level = picture->levels;
  int step = 1;

  if (raster == NULL || !chequer_raster_check_size (raster->width, raster->height, error))
    return NULL;
  if (may_reduce && raster->scale == 1)
    step = chequer_raster_choose_scale (raster->width, raster->height);

  picture->width = raster->width * raster->scale;
  picture->height = raster->height * raster->scale;
  picture->is_lossless = chequer_input_is_lossless (input);
  picture->levels[picture->n_levels++] =
      make_level (raster->width / step, raster->height / step, raster->scale * step);
  if (level->pixels != NULL && !read_level (level, raster, step, error))
    return NULL;
  g_clear_pointer (&raster, chequer_raster_free);

  for (; level->pixels != NULL && MIN (level->width, level->height) >= 2 * MIN_LEVEL_SIDE; level++)
    picture->levels[picture->n_levels++] = halve (*level);
  if (level->pixels != NULL)
    return g_steal_pointer (&picture);
  chequer_raster_refuse_for_memory (error);
  return NULL;
}
