#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* Appends to @grids the ChequerPictureGrids that the picture shows as a texture. */
void
chequer_textures_find (const ChequerPicture *picture, GArray *grids, ChequerProgress *progress);
