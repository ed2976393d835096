#pragma once

#include "formats/chequer-span.h"

/* Remembers which color the text between two separators gave, quotes, padding and all. The same
 * text gives the same color again, so a large board is mostly looked up, not parsed. */
typedef struct _ChequerMemo ChequerMemo;

ChequerMemo *chequer_memo_new (char separator);

/* @cell lies between two separators, or else nothing is learned. */
void chequer_memo_learn (ChequerMemo *memo, ChequerSpan cell, const char *text_end, guint8 color);

/* If @text begins with a separator, takes known cells off it, up to the separator after the last
 * of them. Returns how many. */
int chequer_memo_recall (const ChequerMemo *memo, ChequerSpan *text, guint8 *cells, int room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerMemo, g_free)
