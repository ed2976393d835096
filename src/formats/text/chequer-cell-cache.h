#pragma once

#include "formats/text/chequer-span.h"

/* Remembers which color the text between two separators gave, quotes, padding and all. The same
 * text gives the same color again, so a large board is mostly looked up, not parsed. */
typedef struct _ChequerCellCache ChequerCellCache;

ChequerCellCache *chequer_cell_cache_new (char separator);

/* @cell lies between two separators, or else nothing is learned. */
void chequer_cell_cache_learn (ChequerCellCache *cache,
                               ChequerSpan cell,
                               const char *text_end,
                               guint8 color);

/* If @text begins with a separator, takes known cells off it, up to the separator after the last
 * of them. Returns how many. */
int chequer_cell_cache_recall (const ChequerCellCache *cache,
                               ChequerSpan *text,
                               guint8 *cells,
                               int room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerCellCache, g_free)
