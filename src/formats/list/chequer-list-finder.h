#pragma once

#include "formats/text/chequer-scanner.h"

/* From the least to the most likely to be the board, where a text has several. */
typedef enum
{
  CHEQUER_LIST_NONE,
  CHEQUER_LIST_OBJECT,     /* {"size": 8}, with no board in it */
  CHEQUER_LIST_ARGUMENT,   /* assertEquals(1, solve("0100")) */
  CHEQUER_LIST_ONE_TEXT,   /* s = "0100" */
  CHEQUER_LIST_CELLS,      /* [3, 1, 3], or [0 1; 1 0] */
  CHEQUER_LIST_TEXTS,      /* {"AB", "BA"} */
  CHEQUER_LIST_LOOSE_ROWS, /* [0, 1] [1, 0], with no bracket of their own around them */
  CHEQUER_LIST_NESTED,     /* [[0, 1], [1, 0]] */
  CHEQUER_LIST_TOO_DEEP,
} ChequerListShape;

typedef struct
{
  ChequerListShape shape;
  ChequerScanner scanner; /* at its first token */
} ChequerList;

/* Finds the board among the prose or code in @text. Brackets and quotes that belong to a title or
 * to the cells of a table are no list. */
ChequerList chequer_list_find (ChequerSpan text);

/* The first list of any shape from @position on, before the answer of a problem page. */
ChequerList chequer_list_find_next (ChequerSpan text, const char *position);

/* Whether another row like the one that @opening began follows; if so, moves up to it. */
gboolean chequer_list_has_next_loose_row (ChequerScanner *scanner, const ChequerToken *opening);
