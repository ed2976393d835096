#pragma once

#include "model/import/chequer-import.h"

#include <adwaita.h>

/* A picture with a grid drawn on it, whose four corners move by pointer or by arrow keys.
 *
 * Signals: moved (gboolean is_dropped), with FALSE while a drag goes on. */
#define CHEQUER_TYPE_CORNER_PICKER (chequer_corner_picker_get_type ())
G_DECLARE_FINAL_TYPE (ChequerCornerPicker, chequer_corner_picker, CHEQUER, CORNER_PICKER, GtkWidget)

void chequer_corner_picker_set_picture (ChequerCornerPicker *self, ChequerPicture *picture);

/* During a drag it takes only the grid's size. */
void chequer_corner_picker_set_grid (ChequerCornerPicker *self, const ChequerPictureGrid *grid);
const ChequerPictureGrid *chequer_corner_picker_get_grid (ChequerCornerPicker *self);
