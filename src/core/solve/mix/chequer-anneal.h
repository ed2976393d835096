#pragma once

#include "core/solve/chequer-clock.h"
#include "core/solve/mix/chequer-game.h"

/* Local search without noise: quick, and no worse than swapping alone, where that is possible. The
 * caller frees the labels. */
ChequerLabels *chequer_anneal_greedy (const ChequerGame *game, const ChequerClock *clock);

/* The best labels of a few runs, of about @n_rounds rounds of responses in all. The caller frees
 * them. */
ChequerLabels *
chequer_anneal (const ChequerGame *game, gint64 n_rounds, guint64 seed, const ChequerClock *clock);
