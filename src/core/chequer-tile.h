#pragma once

#include "core/chequer-limits.h"

#include <glib.h>

/* A small block that repeats over a board. In a pattern its cells are "roles": placeholders for
 * colors, numbered from 0 in order of appearance, so that the chessboard is 01/10 whatever its
 * colors. In a plan they are the colors themselves. */
typedef struct
{
  int rows;
  int columns;
  guint8 cells[CHEQUER_MAX_TILE_SIDE][CHEQUER_MAX_TILE_SIDE];
} ChequerTile;

/* A tile of any size, for the long repeats that proofreading finds and for whole targets. */
typedef struct
{
  int rows;
  int columns;
  guint8 *cells; /* row by row; free with g_free() */
} ChequerRepeat;

/* Fills @n_cells cells of @row, from @column on, in an endless board that is tiled with @repeat. */
void chequer_repeat_fill_row (
    const ChequerRepeat *repeat, int row, int column, int n_cells, guint8 *cells);

/* Reads a pattern such as "ABB/BAB": a character a role, and '/' or a new line between rows. */
gboolean
chequer_tile_parse (ChequerTile *tile, const char *text, gboolean case_sensitive, GError **error);

/* The inverse, with the roles as capital letters. The caller frees the result. */
char *chequer_tile_to_string (const ChequerTile *pattern);

/* Turns any cell values into roles, and returns how many there are. */
int chequer_tile_number_roles (ChequerTile *tile);
int chequer_tile_count_roles (const ChequerTile *pattern);

/* The tile shifted so that its cell number @offset, in reading order, is at the top left. */
ChequerTile chequer_tile_shift (const ChequerTile *tile, int offset);

gboolean chequer_tile_equal (const ChequerTile *a, const ChequerTile *b);
