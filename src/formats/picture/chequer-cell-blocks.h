#pragma once

#include "formats/picture/chequer-growth.h"

/* With no lines, a pattern of blocks looks like larger cells, but for its mistakes. Returns how
 * many true cells there are to the side of one that was found. */
int chequer_cell_blocks_find_side (const ChequerGrowth *growth);
