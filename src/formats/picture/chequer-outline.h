#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* For a grid whose corners are given, to within about a quarter of a cell, and are convex. */

/* Sets its rows and columns. Returns FALSE if the picture shows no grid there. */
gboolean chequer_outline_find_size (const ChequerPicture *picture,
                                    ChequerPictureGrid *grid,
                                    ChequerProgress *progress);

/* Moves its corners onto the grid that the picture shows nearby, if there is one. */
void chequer_outline_snap (const ChequerPicture *picture,
                           ChequerPictureGrid *grid,
                           ChequerProgress *progress);
