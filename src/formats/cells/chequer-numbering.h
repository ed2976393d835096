#pragma once

#include "formats/cells/chequer-tokens.h"

typedef enum
{
  CHEQUER_SIDE_TOP = 1 << 0,
  CHEQUER_SIDE_LEFT = 1 << 1,
  CHEQUER_SIDE_BOTTOM = 1 << 2,
  CHEQUER_SIDE_RIGHT = 1 << 3,
  CHEQUER_SIDES_HORIZONTAL = CHEQUER_SIDE_TOP | CHEQUER_SIDE_BOTTOM,
  CHEQUER_SIDES_VERTICAL = CHEQUER_SIDE_LEFT | CHEQUER_SIDE_RIGHT,
  CHEQUER_SIDES_ALL = CHEQUER_SIDES_HORIZONTAL | CHEQUER_SIDES_VERTICAL,
} ChequerSides;

typedef struct
{
  ChequerSides sure;
  ChequerSides doubtful; /* these count up or down too, but in labels like those of the cells */
} ChequerNumberedSides;

/* Which outermost rows and columns of @area are numbering, and not cells. */
ChequerNumberedSides chequer_find_numbering (const ChequerTokens *cells, ChequerRect area);

/* @area without its outermost line on each of @sides. */
ChequerRect chequer_sides_remove (ChequerSides sides, ChequerRect area);

/* Whether the cells of @line have one fill, as those of a margin do. Blank ones do not count, since
 * a chart may number and shade only every second row on each side. */
gboolean chequer_tokens_have_one_fill (const ChequerTokens *cells, ChequerRect line);
