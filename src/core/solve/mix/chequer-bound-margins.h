#pragma once

#include "core/solve/mix/chequer-game.h"

/* A lower bound on the game's cost from how firmly each line holds its label in @labels, for the
 * price of a few responses. It meets their cost when no line has more than about a fifth wrong. */
gint64 chequer_margins_bound (const ChequerGame *game, const ChequerLabels *labels);
