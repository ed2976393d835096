#pragma once

#include "core/chequer-board.h"

/* For a picture that was read a pixel a cell: the distance between its grid lines, or 0 if it
 * shows none. A plaid looks the same, so this is only a guess to offer. */
int chequer_guess_pitch (const ChequerBoard *pixels);
