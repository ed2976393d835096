#pragma once

#include "core/chequer-board.h"
#include "formats/picture/chequer-raster.h"
#include "formats/text/chequer-span.h"

/* The key of a text chunk whose value is "ROWS COLUMNS". While the picture has that size, it is a
 * pixel a cell, even if it looks like larger squares. */
#define CHEQUER_PNG_SIZE_KEY "Chequer board"

/* What a PNG file holds beside its pixels. */
typedef struct
{
  int marked_rows; /* by CHEQUER_PNG_SIZE_KEY, or 0 */
  int marked_columns;
  gboolean is_drawn_by_chequer;
  gboolean has_extras; /* frames, texts or Exif, which writing the board would drop */
  ChequerSpan exif;
} ChequerPngNotes;

gboolean chequer_input_is_png (ChequerSpan input);

/* All zeros for a file of another format. */
ChequerPngNotes chequer_png_read_notes (ChequerSpan input);

/* Reads the header, and makes libpng the decoder of @raster. */
gboolean chequer_png_open (ChequerRaster *raster, ChequerSpan input, GError **error);

GBytes *chequer_write_png (const ChequerBoard *board, ChequerProgress *progress, GError **error);

/* @rgb, or the nearest color that none of the first @n_taken of @taken has. */
guint32 chequer_png_find_free_rgb (guint32 rgb, const guint32 *taken, int n_taken);
