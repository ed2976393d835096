#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-picture.h"

/* Finds what @given leaves open: the corners, the size or both. What it gives is kept. Fails with
 * CHEQUER_ERROR_NO_GRID, and then leaves @grid alone. */
gboolean chequer_picture_find_grid (const ChequerPicture *picture,
                                    const ChequerPictureOptions *given,
                                    ChequerPictureGrid *grid,
                                    ChequerProgress *progress,
                                    GError **error);
