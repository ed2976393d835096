#pragma once

#include "formats/picture/chequer-raster.h"
#include "formats/text/chequer-span.h"

/* Each tells its format by the first bytes of @input. */
gboolean chequer_input_is_jpeg (ChequerSpan input);
gboolean chequer_input_is_gif (ChequerSpan input);
gboolean chequer_input_is_bmp (ChequerSpan input);
gboolean chequer_input_is_tiff (ChequerSpan input);
gboolean chequer_input_is_webp (ChequerSpan input);
gboolean chequer_input_is_heic (ChequerSpan input);
gboolean chequer_input_is_avif (ChequerSpan input);

/* For input that is one of these, or a PNG. */
gboolean chequer_input_is_lossless (ChequerSpan input);

/* Borrows @input and @progress until it is freed. NULL with an error if it cannot be decoded. */
ChequerRaster *chequer_raster_open (ChequerSpan input, ChequerProgress *progress, GError **error);
