#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* The most cells that a grid in a picture may have. */
#define CHEQUER_MAX_GRID_CELLS 1048576

/* Reads the cells of @grid and groups their colors: into @color_count of them at most, or for 0
 * into as many as there seem to be. The caller frees the board. @doubtful gets a new array of the
 * ChequerCells that could as well be another color, which may be empty. Refuses a grid that is
 * twisted, lies outside the picture, or has more cells than pixels. */
ChequerBoard *chequer_picture_read_board (const ChequerPicture *picture,
                                          const ChequerPictureGrid *grid,
                                          int color_count,
                                          GArray **doubtful,
                                          ChequerProgress *progress,
                                          GError **error);
