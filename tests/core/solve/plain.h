#pragma once

#include "core/chequer-board.h"

/* Slow answers, straight from the definitions. */

/* Tries every balanced labelling of the rows, of which there must be few, with @first and @second
 * in either order. */
gint64 plain_mix_for_pair (const ChequerBoard *board, int first, int second);

/* The same for every pair of colors that the goal allows. */
gint64 plain_mix (const ChequerBoard *board);

/* The fewest repaints that make @area a chessboard. */
gint64 plain_repaints (const ChequerBoard *board, ChequerRect area);
