#pragma once

#include "ui/board/chequer-board-view.h"

/* Show, Photo. Loads the board's photo when it is first asked for, and gives @view the straightened
 * image. Adds to @overlay, which lies around @view, the switch "As Taken" and the view that it
 * brings up: the plan on the photo in its true perspective, which cannot be edited. */
void chequer_photo_view_attach (GtkOverlay *overlay, ChequerBoardView *view);
