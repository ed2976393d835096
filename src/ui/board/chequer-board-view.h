#pragma once

#include "model/chequer-drag.h"
#include "render/chequer-backdrop.h"
#include "ui/board/chequer-camera.h"
#include "ui/chequer-pane.h"

/* The grid: a scrollable view of the board of its window's editor, with the plan laid over it. */
#define CHEQUER_TYPE_BOARD_VIEW (chequer_board_view_get_type ())
G_DECLARE_FINAL_TYPE (ChequerBoardView, chequer_board_view, CHEQUER, BOARD_VIEW, GtkWidget)

ChequerDrag *chequer_board_view_get_drag (ChequerBoardView *self);
const ChequerCamera *chequer_board_view_get_camera (ChequerBoardView *self);

/* The straightened photo that takes the place of the cells with Show, Photo. The view keeps a
 * reference to it. It is NULL until it has been loaded. */
void chequer_board_view_set_photo (ChequerBoardView *self, const ChequerBackdrop *photo);

/* Whether the photo is on show now. */
gboolean chequer_board_view_shows_photo (ChequerBoardView *self);

/* While no plan is shown, rings the cells in doubt that are still as they are in @board. The board
 * is borrowed, and has the size of the one on show. */
void chequer_board_view_set_as_read (ChequerBoardView *self, const ChequerBoard *board);

void chequer_board_view_fit (ChequerBoardView *self);
void chequer_board_view_zoom_at (ChequerBoardView *self, double factor, double x, double y);

/* About the cursor if it shows, or else the middle. */
void chequer_board_view_zoom (ChequerBoardView *self, double factor);
void chequer_board_view_scroll (ChequerBoardView *self, double right, double down);

/* The cell under the pointer; NULL for none. */
void chequer_board_view_set_hover (ChequerBoardView *self, const ChequerCell *cell);

/* Until a key next moves it. */
void chequer_board_view_hide_cursor (ChequerBoardView *self);
