#pragma once

#include "core/solve/scatter/chequer-local-search.h"

/* Whether the looks are only just enough, so that the colorings are few and can all be compared:
 * two looks without corners, or four with corners on a rectangle that has no holes. */
gboolean chequer_exact_is_rigid (const ChequerColoring *coloring);

/* Fills such a coloring with the fewest changes, whatever the stock. FALSE if the locks allow no
 * coloring. */
gboolean chequer_exact_lay_rigid (ChequerColoring *coloring);

/* Tries every coloring that could beat @best, which gets the best of them. FALSE if the @work or
 * the time ran out first. It leaves the coloring in any state. */
gboolean chequer_exact_search (ChequerColoring *coloring,
                               ChequerBest *best,
                               gint64 work,
                               const ChequerClock *clock);

/* How many changes any coloring needs beyond n_needed, as far as so much @work shows it in the
 * neighborhoods of the excess changes in @best. It leaves the coloring empty. */
int chequer_exact_bound_excess (ChequerColoring *coloring,
                                const ChequerBest *best,
                                gint64 work,
                                const ChequerClock *clock);
