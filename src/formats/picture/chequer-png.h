#pragma once

#include "formats/chequer-reader.h"
#include "formats/picture/chequer-picture.h"

/* The key of a text chunk whose value is "ROWS COLUMNS". While the picture has that size, it is a
 * pixel a cell, even if it looks like larger squares. */
#define CHEQUER_PNG_SIZE_KEY "Chequer board"

typedef struct
{
  gboolean is_marked_as_cells;
  gboolean has_too_many_colors;
} ChequerPngFindings;

gboolean chequer_input_is_png (ChequerSpan input);

/* Reads it as a bare picture. Too many colors give NULL with no error. */
ChequerBoard *chequer_png_read_bare (ChequerReader *reader,
                                     ChequerSpan input,
                                     ChequerPngFindings *findings,
                                     GError **error);

ChequerPicture *chequer_png_decode (ChequerSpan input, ChequerProgress *progress, GError **error);

GBytes *chequer_write_png (const ChequerBoard *board, ChequerProgress *progress, GError **error);

/* @rgb, or the nearest color that none of the first @n_taken of @taken has. */
guint32 chequer_png_find_free_rgb (guint32 rgb, const guint32 *taken, int n_taken);
