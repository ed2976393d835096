#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* Finds the pattern that the board was meant to have, as roles; with no repeat, it has no rows.
 * Fails only when cancelled. */
gboolean chequer_find_repeat (const ChequerBoard *board,
                              ChequerTile *pattern,
                              ChequerProgress *progress,
                              GError **error);
