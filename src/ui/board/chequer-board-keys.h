#pragma once

#include "ui/board/chequer-board-view.h"

/* The keys that work only while the grid has the focus: moving, selecting and typing. */
void chequer_board_keys_attach (ChequerBoardView *view);
