#pragma once

#include "core/chequer-board.h"

/* The rules of No Two Alike, straight from their definition. */

/* Whether two cells are neighbors that look alike. Either may lie off the board. */
gboolean contacts_touch (const ChequerBoard *board, ChequerCell a, ChequerCell b);

int contacts_count_at (const ChequerBoard *board, int row, int column);
int contacts_count (const ChequerBoard *board);
