#pragma once

#include "formats/picture/chequer-growth.h"

/* Adds strips for as long as any fits. One that failed is tried again once it has grown longer, and
 * so has more to show. */
void chequer_strips_add (ChequerGrowth *growth, int max_side);

/* The extent without the outer strips that were kept by chance. */
ChequerExtent chequer_strips_trim (const ChequerGrowth *growth);
