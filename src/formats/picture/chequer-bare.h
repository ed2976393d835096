#pragma once

#include "formats/chequer-reader.h"
#include "formats/picture/chequer-picture-grid.h"

/* A bare picture is one that is its board: a pixel, or a uniform square of them, is a cell. */

/* Whether a picture divides into cells of @cell_size, or the error. */
gboolean chequer_bare_check_division (int width, int height, int cell_size, GError **error);

/* Reads a lossless picture as a bare one, with the reader's cell size or else that of its squares.
 * Too many colors give NULL with no error. @is_marked is set if Chequer wrote it a pixel a cell. */
ChequerBoard *
chequer_bare_read (ChequerReader *reader, ChequerSpan input, gboolean *is_marked, GError **error);

/* A quick look at some rows and columns: FALSE if they change color too often or too seldom. */
gboolean chequer_bare_may_show_grid (const ChequerBoard *bare);

/* Whether reading by @grid would pass over mistakes in @bare, whose cells are @cell_size pixels. */
gboolean
chequer_bare_has_strays (const ChequerBoard *bare, int cell_size, const ChequerPictureGrid *grid);

/* Whether lines are drawn between the cells of @grid. */
gboolean
chequer_bare_is_lined (const ChequerBoard *bare, int cell_size, const ChequerPictureGrid *grid);

/* Leaves at most @n_wanted colors. */
void chequer_bare_reduce_colors (ChequerBoard *bare, int n_wanted);
