#pragma once

#include "formats/picture/chequer-picture-grid.h"

/* Takes off the outer rows and columns of a chart that only number the others. */
void chequer_rulers_remove (const ChequerPicture *picture, ChequerPictureGrid *grid);
