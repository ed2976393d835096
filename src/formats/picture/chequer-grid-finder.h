#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* All the ChequerPictureGrids that the picture may show, best first. The same one may come twice,
 * with another extent. The caller frees the array. */
GArray *chequer_picture_list_grids (const ChequerPicture *picture, ChequerProgress *progress);

/* Finds what @given leaves open: the corners, the size or both. Given corners snap to a grid that
 * is less than half a cell from them. Fails with CHEQUER_ERROR_NO_GRID, and then leaves @grid
 * alone. */
gboolean chequer_picture_find_grid (const ChequerPicture *picture,
                                    const ChequerPictureOptions *given,
                                    ChequerPictureGrid *grid,
                                    ChequerProgress *progress,
                                    GError **error);
