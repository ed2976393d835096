#pragma once

#include "core/solve/chequer-clock.h"
#include "core/solve/mix/chequer-game.h"

/* A lower bound on the game's cost by semidefinite relaxation; a weaker one if time runs out. */
gint64 chequer_relaxation_bound (const ChequerGame *game, const ChequerClock *clock);

/* In the units of chequer-clock.h. */
gint64 chequer_relaxation_estimate_work (const ChequerBoard *board);
