#pragma once

#include "ui/board/chequer-board-view.h"

/* Adds the actions for dealing layouts and for following the rows. */
void chequer_making_actions_add (GActionMap *map, ChequerBoardView *view);
