#pragma once

#include "core/chequer-board.h"

/* Boards that come with the application. A new window starts with the first example. */

#define CHEQUER_N_EXAMPLES 9

/* The title is translated and static. The caller frees the board. */
const char *chequer_example_get_title (int index);
ChequerBoard *chequer_example_create (int index);

/* A board of one color, with a few more in its palette. The caller frees it. */
ChequerBoard *chequer_blank_board_create (int rows, int columns);
