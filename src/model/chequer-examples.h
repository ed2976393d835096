#pragma once

#include "core/chequer-board.h"

/* Boards that come with the application. A new window starts with the first example. */

#define CHEQUER_N_EXAMPLES 9

const char *chequer_example_get_title (int index);
ChequerBoard *chequer_example_create (int index);

/* Of one color, with a few more in the palette. */
ChequerBoard *chequer_blank_board_create (int rows, int columns);
