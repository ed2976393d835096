#pragma once

#include "ui/board/chequer-board-view.h"

/* Adds to @overlay, which lies around @view, the switch "As Taken" and the view that it brings up:
 * the plan on the photo in its true perspective, which cannot be edited. The switch is there only
 * while @view shows the photo. */
void chequer_photo_view_attach (GtkOverlay *overlay, ChequerBoardView *view);
