#pragma once

#include "core/chequer-progress.h"
#include "core/solve/scatter/chequer-coloring.h"

/* Puts cells that have the same key, other than CHEQUER_HOLE, into groups whose cells all touch
 * each other, so that only one cell of a group can keep its key. Returns how many cannot, which is
 * too low if it is cancelled. Along edges the groups are the pairs of a maximum matching. Where
 * corners count they have up to four cells.
 *
 * It adds to the groups that are in @mates already, and then empties keys until no two neighbors
 * with the same key are left. The arrays are laid out like the coloring's. */
int chequer_matching_grow (const ChequerColoring *coloring,
                           guint8 *keys,
                           guint8 *mates,
                           ChequerProgress *progress);

/* No look can have more cells than this without two of them touching. */
int chequer_matching_count_room (const ChequerColoring *coloring, ChequerProgress *progress);
