#include "config.h"

#include "formats/picture/chequer-raster.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>

/* A screenshot of a 4K display is kept whole. */
#define MAX_KEPT_PIXELS 8500000

/* The most that JPEG's decoder reduces by. It is enough for CHEQUER_MAX_PIXELS. */
#define MAX_SCALE 8

gboolean
chequer_raster_check_size (int width, int height, GError **error)
{
  return (gint64) width * height <= CHEQUER_MAX_PIXELS ||
         chequer_fail (error, CHEQUER_ERROR_LIMIT,
                       _ ("The picture has %d × %d pixels, more than the limit of 200 million"),
                       width, height);
}

int
chequer_raster_choose_scale (int width, int height)
{
  int scale = 1;

  while (scale < MAX_SCALE && (gint64) (width / scale) * (height / scale) > MAX_KEPT_PIXELS)
    scale *= 2;
  return scale;
}

gboolean
chequer_raster_read_row (ChequerRaster *raster, GError **error)
{
  const guint8 *end = raster->row + (gsize) 4 * raster->width;

  if (!chequer_progress_report (raster->progress, (double) raster->y / raster->height, error) ||
      !raster->decode_row (raster, error))
    return FALSE;

  raster->y++;
  for (guint8 *pixel = raster->row; pixel < end; pixel += 4)
    if (pixel[3] != 0xff)
      {
        for (int channel = 0; channel < 3; channel++)
          pixel[channel] = 0xff - ((0xff - pixel[channel]) * pixel[3] + 0x7f) / 0xff;
        raster->has_translucency |= pixel[3] != 0;
        pixel[3] = pixel[3] != 0 ? 0xff : 0;
      }
  return TRUE;
}

void
chequer_raster_free (ChequerRaster *raster)
{
  if (raster->decoder != NULL)
    raster->free_decoder (raster->decoder);
  g_free (raster->row);
  g_free (raster->low_bytes);
  g_free (raster);
}

gboolean
chequer_raster_refuse_for_memory (GError **error)
{
  return chequer_fail (error, CHEQUER_ERROR_LIMIT,
                       _ ("There is not enough memory for a picture of this size"));
}
