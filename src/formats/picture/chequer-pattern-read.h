#pragma once

#include "formats/chequer-reader.h"
#include "formats/picture/chequer-inspection.h"

/* Finds @pattern in @picture, near the corners of @given if it has any, and reads the cells with
 * its help. The size in @given plays no part. Fails with CHEQUER_ERROR_NO_GRID where the picture
 * does not show the pattern. The board that is read has the pattern, and a match as its goal. */
ChequerInspection *chequer_picture_match (const ChequerPicture *picture,
                                          const ChequerBoard *pattern,
                                          const ChequerPictureOptions *given,
                                          ChequerProgress *progress,
                                          GError **error);

/* Adds the notices on what was found, other than on the cells in doubt. */
void chequer_inspection_tell (const ChequerInspection *inspection, ChequerReader *reader);

/* Both of the above, for a new @reading: it gets the board, with a photo that has no file yet, the
 * grid and the notices. A failure leaves it as it was. */
gboolean chequer_reading_match (ChequerReading *reading,
                                const ChequerPicture *picture,
                                const ChequerBoard *pattern,
                                const ChequerPictureOptions *given,
                                ChequerProgress *progress,
                                GError **error);
