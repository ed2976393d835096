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

gboolean
chequer_picture_check_size (int width, int height, GError **error)
{
  if ((gint64) width * height <= CHEQUER_MAX_PIXELS)
    return TRUE;

  g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
               _ ("The picture has %d × %d pixels, more than the limit of 200 million"), width,
               height);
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
