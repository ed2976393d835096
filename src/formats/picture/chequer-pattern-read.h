#pragma once

#include "formats/chequer-reader.h"

/* Finds @pattern in @picture, near the corners of @given if it has any, and reads the cells with
 * its help. The size in @given plays no part.
 *
 * @reading has no board yet. It gets one, with the pattern, a match as its goal and a photo that
 * has no file yet; and it gets the grid, the cells in doubt and the notices. Where the picture does
 * not show the pattern, this fails with CHEQUER_ERROR_NO_GRID and leaves @reading as it was. */
gboolean chequer_reading_match (ChequerReading *reading,
                                const ChequerPicture *picture,
                                const ChequerBoard *pattern,
                                const ChequerPictureOptions *given,
                                ChequerProgress *progress,
                                GError **error);
