#pragma once

#include "ui/board/chequer-board-view.h"

/* Mouse, touchpad and touch on the grid: tools, dragging a line's number, panning and zooming. */
void chequer_board_pointer_attach (ChequerBoardView *view);
