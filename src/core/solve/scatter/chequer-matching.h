#pragma once

#include "core/chequer-progress.h"
#include "core/solve/scatter/chequer-coloring.h"

/* Grows @mates, all 0 at first, to a maximum matching between neighbors that have the same key,
 * other than CHEQUER_HOLE. Returns the number of pairs, which is too low if it is cancelled.
 *
 * It then empties the keys of a minimum vertex cover: one cell of each pair, chosen so that no two
 * neighbors with the same key are left. The arrays are laid out like the coloring's. */
int chequer_matching_grow (const ChequerColoring *coloring,
                           guint8 *keys,
                           guint8 *mates,
                           ChequerProgress *progress);

/* @mates holds 1 + the direction of each cell's mate. A cell without one gets itself. */
static inline int
chequer_matching_get_mate (const ChequerColoring *coloring, const guint8 *mates, int cell)
{
  return mates[cell] == 0 ? cell : cell + coloring->offsets[mates[cell] - 1];
}
