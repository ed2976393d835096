#pragma once

#include "core/chequer-progress.h"
#include "core/solve/scatter/chequer-coloring.h"

/* One run of simulated annealing in which pieces change places, so that the counts stay as they
 * are. It seeks the fewest contacts between like neighbors first, and then an even spread of each
 * color. Unlike the other searches it takes and leaves a coloring with contacts.
 *
 * @places lists the cells that may change. @heat is the first temperature, in contacts. */
void chequer_exchange_anneal (ChequerColoring *coloring,
                              const GArray *places,
                              gint64 n_tries,
                              double heat,
                              ChequerDice *dice,
                              ChequerProgress *progress);
