#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture.h"
#include "formats/text/chequer-span.h"

/* Each goes by the signature. */
gboolean chequer_input_is_jpeg (ChequerSpan input);
gboolean chequer_input_is_gif (ChequerSpan input);
gboolean chequer_input_is_bmp (ChequerSpan input);
gboolean chequer_input_is_tiff (ChequerSpan input);
gboolean chequer_input_is_webp (ChequerSpan input);
gboolean chequer_input_is_heic (ChequerSpan input);
gboolean chequer_input_is_avif (ChequerSpan input);

/* @input must be a picture by one of these, or a PNG. A very large one is reduced. */
ChequerPicture *
chequer_picture_decode (ChequerSpan input, ChequerProgress *progress, GError **error);

/* The same with every pixel kept, for a chart whose cells may be small. */
ChequerPicture *
chequer_picture_decode_whole (ChequerSpan input, ChequerProgress *progress, GError **error);
