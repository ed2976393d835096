#pragma once

#include "core/chequer-progress.h"

#define CHEQUER_MAX_PIXELS 200000000
#define CHEQUER_MAX_PIXELS_A_SIDE (1 << 22)

/* A picture file that is open, and gives its upright pixels a row at a time. Both the reader of
 * bare pictures and ChequerPicture are fed by it, whatever the format. */
typedef struct ChequerRaster ChequerRaster;

struct ChequerRaster
{
  int width;
  int height;
  int scale; /* by which the decoder has already reduced a large JPEG */
  int y;     /* the next row */

  /* The last row that was read, as RGBA. What was partly transparent is laid on white, and what was
   * wholly so is white with no alpha. */
  guint8 *row;
  guint8 *low_bytes; /* the same row's, if the file has 16 bits a channel; else NULL */
  gboolean has_translucency;

  guint32 palette[256]; /* the file's own, as 0xrrggbb */
  int n_palette;

  /* The decoder. It fills the row, and the low bytes. */
  gboolean (*decode_row) (ChequerRaster *raster, GError **error);
  gpointer decoder;
  GDestroyNotify free_decoder;
  ChequerProgress *progress;
};

gboolean chequer_raster_read_row (ChequerRaster *raster, GError **error);
void chequer_raster_free (ChequerRaster *raster);

/* Whether a picture is within the limit on pixels, and by what power of two to reduce it. */
gboolean chequer_raster_check_size (int width, int height, GError **error);
int chequer_raster_choose_scale (int width, int height);

/* Sets CHEQUER_ERROR_LIMIT, and returns FALSE. */
gboolean chequer_raster_refuse_for_memory (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerRaster, chequer_raster_free)
