#pragma once

#include "model/chequer-drag.h"
#include "ui/board/chequer-camera.h"
#include "ui/board/chequer-photo-images.h"

#include <gtk/gtk.h>

/* The grid: a scrollable view of an editor's board, with the plan laid over it.
 *
 * Properties: editor (set once); show ("changes", "target", "off" or "photo"), which is also
 * notified when the photo has been loaded. */
#define CHEQUER_TYPE_BOARD_VIEW (chequer_board_view_get_type ())
G_DECLARE_FINAL_TYPE (ChequerBoardView, chequer_board_view, CHEQUER, BOARD_VIEW, GtkWidget)

ChequerEditor *chequer_board_view_get_editor (ChequerBoardView *self);
ChequerDrag *chequer_board_view_get_drag (ChequerBoardView *self);
ChequerShow chequer_board_view_get_show (ChequerBoardView *self);
const ChequerCamera *chequer_board_view_get_camera (ChequerBoardView *self);

/* The board's photo, while it is shown and once it has been loaded; otherwise NULL. */
const ChequerPhotoImages *chequer_board_view_get_photo (ChequerBoardView *self);

/* While no plan is shown, rings the cells in doubt that are still as they are in @board. The board
 * is borrowed, and has the size of the one on show. */
void chequer_board_view_set_as_read (ChequerBoardView *self, const ChequerBoard *board);

void chequer_board_view_fit (ChequerBoardView *self);
void chequer_board_view_zoom_at (ChequerBoardView *self, double factor, double x, double y);

/* About the cursor if it shows, or else the middle. */
void chequer_board_view_zoom (ChequerBoardView *self, double factor);
void chequer_board_view_scroll (ChequerBoardView *self, double right, double down);

/* The cell under the pointer; NULL for none. */
const ChequerCell *chequer_board_view_get_hover (ChequerBoardView *self);
void chequer_board_view_set_hover (ChequerBoardView *self, const ChequerCell *cell);

/* Until a key next moves it. */
void chequer_board_view_hide_cursor (ChequerBoardView *self);
