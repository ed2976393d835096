#pragma once

#include "core/chequer-board.h"

/* Blobs of three colors on a ground, as in a chart. Its palette has a fifth color that it lacks. */
ChequerBoard *motif_new (GRand *rand, int rows, int columns);
