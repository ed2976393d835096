#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-picture.h"

typedef struct
{
  float rgb[3]; /* from 0 to 255 */
  gboolean is_hole;
  gboolean is_exact; /* its pixels have this very color, as only in a drawing */
  gboolean is_mixed; /* another color takes up nearly as much of it */
} ChequerCellColor;

/* The color of each cell, row by row, whatever is drawn or lies on it. NULL if cancelled. */
ChequerCellColor *chequer_cell_colors_take (const ChequerPicture *picture,
                                            const ChequerPictureGrid *grid,
                                            ChequerProgress *progress,
                                            GError **error);
