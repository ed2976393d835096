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

ChequerPicture *
chequer_picture_decode (ChequerSpan input, ChequerProgress *progress, GError **error);
