#pragma once

#include "formats/text/chequer-span.h"

/* Remembers which id a few bytes of input turned out to be, such as `"navy",`. A board repeats a
 * handful of cells, so its tokenizer parses each spelling once, and recalls it from then on. The
 * memo may forget anything, and keeps nothing over 16 bytes. Free it with g_free(). */
typedef struct _ChequerMemo ChequerMemo;

ChequerMemo *chequer_memo_new (void);

/* @bytes are a cell as it stands in the input, and then the separator after it, if there is one. */
void chequer_memo_learn (ChequerMemo *self, ChequerSpan bytes, guint32 id);

/* Takes known cells off @text, each with its @separator, and puts up to @most ids in @ids. Returns
 * how many. A space stands for any run of spaces, and '\0' for none: each cell is one character. */
int chequer_memo_recall (
    const ChequerMemo *self, ChequerSpan *text, char separator, guint32 *ids, int most);
