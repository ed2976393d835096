#include "config.h"

#include "core/chequer-tile.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* @roles holds the character of each role that has been met, and then zeros. */
static gboolean
parse_row (
    ChequerTile *tile, const char *text, gunichar *roles, gboolean case_sensitive, GError **error)
{
  int columns = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character =
          case_sensitive ? g_utf8_get_char (p) : g_unichar_toupper (g_utf8_get_char (p));
      int role = 0;

      if (g_unichar_isspace (character))
        continue;
      if (tile->rows == CHEQUER_MAX_TILE_SIDE || columns == CHEQUER_MAX_TILE_SIDE)
        return chequer_fail (error, CHEQUER_ERROR_LIMIT,
                             _ ("The tile is larger than the limit of %d × %d"),
                             CHEQUER_MAX_TILE_SIDE, CHEQUER_MAX_TILE_SIDE);
      while (roles[role] != 0 && roles[role] != character)
        role++;
      if (role == CHEQUER_MAX_ROLES)
        return chequer_fail (error, CHEQUER_ERROR_LIMIT,
                             _ ("The tile has more roles than the limit of %d"), CHEQUER_MAX_ROLES);

      roles[role] = character;
      tile->cells[tile->rows][columns++] = role;
    }

  if (columns > 0 && tile->rows > 0 && columns != tile->columns)
    return chequer_fail (error, CHEQUER_ERROR_INVALID,
                         ngettext ("Row %d of the tile has %d cell, but the rows above have %d",
                                   "Row %d of the tile has %d cells, but the rows above have %d",
                                   columns),
                         tile->rows + 1, columns, tile->columns);
  if (columns > 0)
    {
      tile->columns = columns;
      tile->rows++;
    }
  return TRUE;
}

gboolean
chequer_tile_parse (ChequerTile *tile, const char *text, gboolean case_sensitive, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) rows = g_strsplit_set (valid, "/\n", -1);
  ChequerTile parsed = { 0 };
  gunichar roles[CHEQUER_MAX_ROLES + 1] = { 0 };

  for (int i = 0; rows[i] != NULL; i++)
    if (!parse_row (&parsed, rows[i], roles, case_sensitive, error))
      return FALSE;

  if (parsed.rows == 0)
    return chequer_fail (error, CHEQUER_ERROR_INVALID, _ ("The tile is empty"));
  *tile = parsed;
  return TRUE;
}

char *
chequer_tile_to_string (const ChequerTile *pattern)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < pattern->rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (int column = 0; column < pattern->columns; column++)
        g_string_append_c (text, (char) ('A' + pattern->cells[row][column]));
    }
  return g_string_free (text, FALSE);
}

int
chequer_tile_number_roles (ChequerTile *tile)
{
  int numbers[256] = { 0 }; /* from 1, so that 0 is a value not met yet */
  int count = 0;

  for (int row = 0; row < tile->rows; row++)
    for (int column = 0; column < tile->columns; column++)
      {
        int *number = &numbers[tile->cells[row][column]];

        if (*number == 0)
          *number = ++count;
        tile->cells[row][column] = *number - 1;
      }
  return count;
}

int
chequer_tile_count_roles (const ChequerTile *pattern)
{
  int count = 0;

  for (int row = 0; row < pattern->rows; row++)
    for (int column = 0; column < pattern->columns; column++)
      count = MAX (count, pattern->cells[row][column] + 1);
  return count;
}

ChequerTile
chequer_tile_shift (const ChequerTile *tile, int offset)
{
  ChequerTile shifted = { tile->rows, tile->columns };
  int down = offset / tile->columns;
  int right = offset % tile->columns;

  for (int row = 0; row < tile->rows; row++)
    {
      const guint8 *cells = tile->cells[(row + down) % tile->rows];

      memcpy (shifted.cells[row], cells + right, tile->columns - right);
      memcpy (shifted.cells[row] + tile->columns - right, cells, right);
    }
  return shifted;
}

gboolean
chequer_tile_equal (const ChequerTile *a, const ChequerTile *b)
{
  if (a->rows != b->rows || a->columns != b->columns)
    return FALSE;

  for (int row = 0; row < a->rows; row++)
    if (memcmp (a->cells[row], b->cells[row], a->columns) != 0)
      return FALSE;
  return TRUE;
}

void
chequer_repeat_fill_row (
    const ChequerRepeat *repeat, int row, int column, int n_cells, guint8 *cells)
{
  const guint8 *period = repeat->cells + (gsize) (row % repeat->rows) * repeat->columns;
  int start = column % repeat->columns;
  int filled = MIN (n_cells, repeat->columns);
  int n_first = MIN (filled, repeat->columns - start);

  /* One period is copied in two parts, and then what is there is doubled until the row is full. */
  memcpy (cells, period + start, n_first);
  memcpy (cells + n_first, period, filled - n_first);
  for (; filled < n_cells; filled *= 2)
    memcpy (cells + filled, cells, MIN (filled, n_cells - filled));
}
