#pragma once

#include "ui/board/chequer-board-view.h"

/* Gives the window of @view the "board" actions, which edit and zoom what it shows. It also
 * attaches the pointer and the keys, without which the view only shows the board. */
void chequer_board_actions_install (ChequerBoardView *view);
