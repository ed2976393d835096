#pragma once

#include "core/chequer-limits.h"

#include <glib.h>

/* A block that repeats over a board. In a pattern its cells are roles, numbered from 0 in order
 * of appearance; in a plan they are colors. */
typedef struct
{
  int rows;
  int columns;
  guint8 cells[CHEQUER_MAX_TILE_SIDE][CHEQUER_MAX_TILE_SIDE];
} ChequerTile;

/* The same at any size. */
typedef struct
{
  int rows;
  int columns;
  guint8 *cells; /* row by row; free with g_free() */
} ChequerRepeat;

/* Reads a pattern such as "ABB/BAB": a character a role, and '/' or a new line between rows. */
gboolean
chequer_tile_parse (ChequerTile *tile, const char *text, gboolean case_sensitive, GError **error);
char *chequer_tile_to_string (const ChequerTile *pattern);

/* Turns any cell values into roles, and returns how many there are. */
int chequer_tile_number_roles (ChequerTile *tile);
int chequer_tile_count_roles (const ChequerTile *pattern);

/* The tile as it looks from another of its cells, numbered in reading order. */
ChequerTile chequer_tile_shift (const ChequerTile *tile, int offset);

gboolean chequer_tile_equal (const ChequerTile *a, const ChequerTile *b);
