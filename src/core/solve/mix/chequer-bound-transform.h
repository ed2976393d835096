#pragma once

#include "core/solve/chequer-clock.h"
#include "core/solve/mix/chequer-game.h"

/* Whether the board is narrow enough for this method, and long enough to gain by it. */
gboolean chequer_transform_suits (const ChequerBoard *board);

/* In the units of chequer-clock.h. */
gint64 chequer_transform_estimate_work (const ChequerBoard *board);

/* Looks for labels that cost less than @best, and puts the cheapest found there. Returns a lower
 * bound on the game's cost, up to that of @best; it is 0 for a board with a third color. */
gint64
chequer_transform_search (const ChequerGame *game, ChequerLabels *best, const ChequerClock *clock);
