#pragma once

#include "core/search/chequer-clock.h"
#include "core/search/chequer-game.h"

/* A lower bound on the game's cost by semidefinite relaxation; a weaker one if time runs out. */
gint64 chequer_spectral_bound (const ChequerGame *game, const ChequerClock *clock);

gint64 chequer_spectral_estimate_work (const ChequerBoard *board);
