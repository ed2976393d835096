#pragma once

#include "core/chequer-progress.h"
#include "formats/chequer-reading.h"
#include "render/chequer-backdrop.h"

#include <gio/gio.h>

/* For a board that was just read from @file, of @n_bytes: its photo is that file, or lies relative
 * to it. Adds a notice if the photo is missing. Does nothing without a photo, or for a remote file.
 */
void chequer_reading_locate_photo (ChequerReading *reading, GFile *file, gsize n_bytes);

/* Makes the photo's name relative to @file, which its board is about to be written to. @photo may
 * be NULL. */
void chequer_photo_prepare_save (ChequerPhoto *photo, GFile *file);

/* Fails with a message that names the photo, if its file is missing or is another picture now. It
 * does not read the file. */
gboolean chequer_photo_check (const ChequerPhoto *photo, GError **error);

/* Checks and decodes it, which blocks. */
ChequerPicture *
chequer_photo_load (const ChequerPhoto *photo, ChequerProgress *progress, GError **error);

/* @picture as it was taken, halved until no side is longer than @max_side. Any thread. */
ChequerBackdrop *chequer_photo_make_backdrop (const ChequerPhoto *photo,
                                              const ChequerPicture *picture,
                                              int max_side);

/* The part of @picture that shows @board, seen from straight above: an image of @cell_size pixels
 * a cell. It is transparent where the photo shows no cells. Any thread. */
cairo_surface_t *
chequer_photo_straighten (const ChequerBoard *board, const ChequerPicture *picture, int cell_size);
