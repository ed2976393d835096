#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

typedef struct
{
  ChequerPixel pixel;
  gboolean is_hole;
  gboolean is_exact; /* its pixels have this very color, as only in a drawing */
  gboolean is_mixed; /* another color takes up nearly as much of it */
  gboolean is_even; /* its other colors reach its rim, as a print does and a thing on it does not */
} ChequerCellColor;

/* The color of each of @n_cells, whatever is drawn or lies on it. @places are their top left
 * corners in the columns and rows of @to_picture. The caller frees the result, which is NULL if
 * cancelled. */
ChequerCellColor *chequer_cell_colors_take (const ChequerPicture *picture,
                                            const ChequerHomography *to_picture,
                                            const ChequerPicturePoint *places,
                                            int n_cells,
                                            ChequerProgress *progress,
                                            GError **error);
