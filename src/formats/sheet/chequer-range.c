#include "config.h"

#include "formats/sheet/chequer-range.h"

#include "formats/sheet/chequer-sheet.h"

#include <string.h>

/* Returns what follows the cell's name, or NULL. It runs for every cell of an .xlsx. */
static inline const char *
parse_cell (const char *p, ChequerCell *cell)
{
  int column = 0;
  int row = 0;

  for (p += *p == '$'; g_ascii_isalpha (*p) && column <= CHEQUER_SHEET_COLUMNS; p++)
    column = column * 26 + (*p & 0x1f);
  for (p += *p == '$'; g_ascii_isdigit (*p) && row <= CHEQUER_SHEET_ROWS; p++)
    row = row * 10 + *p - '0';

  *cell = (ChequerCell){ row - 1, column - 1 };
  return chequer_rect_contains (CHEQUER_WHOLE_SHEET, *cell) ? p : NULL;
}

gboolean
chequer_range_parse_cells (const char *text, ChequerRect *rect)
{
  ChequerCell first;
  const char *rest = parse_cell (text, &first);
  ChequerCell last = first;

  if (rest != NULL && *rest == ':')
    rest = parse_cell (rest + 1, &last);
  if (rest == NULL || *rest != '\0')
    return FALSE;

  *rect = chequer_rect_spanning (first, last);
  return TRUE;
}

gboolean
chequer_range_parse (const char *text, char **sheet_name, ChequerRect *rect)
{
  const char *bang = strrchr (text, '!');
  GString *name;

  *sheet_name = NULL;
  if (!chequer_range_parse_cells (bang != NULL ? bang + 1 : text, rect))
    return FALSE;
  if (bang == NULL)
    return TRUE;

  name = g_string_new_len (text, bang - text);
  if (name->len >= 2 && text[0] == '\'' && bang[-1] == '\'')
    {
      g_string_erase (g_string_truncate (name, name->len - 1), 0, 1);
      g_string_replace (name, "''", "'", 0);
    }
  *sheet_name = g_string_free (name, FALSE);
  return TRUE;
}

char *
chequer_range_format_column (int column)
{
  GString *letters = g_string_new (NULL);

  for (; column >= 0; column = column / 26 - 1)
    g_string_prepend_c (letters, (char) ('A' + column % 26));
  return g_string_free (letters, FALSE);
}

char *
chequer_range_format (const char *sheet_name, ChequerRect rect)
{
  g_autofree char *left = chequer_range_format_column (rect.column);
  g_autofree char *right = chequer_range_format_column (rect.column + rect.columns - 1);
  GString *text = g_string_new (sheet_name);

  g_string_append_printf (text, sheet_name != NULL ? "!%s%d" : "%s%d", left, rect.row + 1);
  if (rect.rows > 1 || rect.columns > 1)
    g_string_append_printf (text, ":%s%d", right, rect.row + rect.rows);
  return g_string_free (text, FALSE);
}
