#pragma once

#include "formats/picture/chequer-picture.h"
#include "formats/picture/chequer-raster.h"

/* @input must be a picture by its signature. A very large one is reduced. */
ChequerPicture *
chequer_picture_decode (ChequerSpan input, ChequerProgress *progress, GError **error);

/* The same with every pixel kept, for a chart whose cells may be small. */
ChequerPicture *
chequer_picture_decode_whole (ChequerSpan input, ChequerProgress *progress, GError **error);
