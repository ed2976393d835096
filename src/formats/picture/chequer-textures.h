#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* Fills @grids, which is empty, with the ChequerPictureGrids that the picture shows as a texture.
 */
void
chequer_textures_find (const ChequerPicture *picture, GArray *grids, ChequerProgress *progress);
