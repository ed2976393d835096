#pragma once

#include "core/chequer-board.h"
#include "formats/picture/chequer-picture-grid.h"

/* Notes that @board was just read from @grid of a picture. @doubtful has ChequerCells, and may be
 * NULL. The photo has no file until chequer_reading_locate_photo() gives it one. */
void chequer_board_set_photo (ChequerBoard *board,
                              const ChequerPictureGrid *grid,
                              const GArray *doubtful);

/* From the board's columns and rows to the picture's pixels. */
ChequerHomography chequer_photo_get_homography (const ChequerPhoto *photo);

/* The cells that were read, as they lay before the board was turned or resized. */
ChequerPictureGrid chequer_photo_get_grid (const ChequerPhoto *photo);
