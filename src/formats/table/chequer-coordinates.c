#include "config.h"

#include "formats/table/chequer-coordinates.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 8

/* The columns of the list that hold these three. */
typedef struct
{
  int x;
  int y;
  int color;
} Columns;

/* The column of @list whose heading matches @pattern, or -1. */
static int
find_column (const ChequerTokens *tokens, ChequerRect list, const char *pattern)
{
  for (int column = list.column; column < list.column + list.columns; column++)
    if (!chequer_tokens_get (tokens, list.row, column)->is_literal &&
        chequer_span_matches (chequer_tokens_get (tokens, list.row, column)->text, pattern))
      return column;
  return -1;
}

/* A spreadsheet may write a whole number as 12.0. */
static gboolean
get_number (const ChequerTokens *tokens, int row, int column, int *number)
{
  ChequerSpan text = chequer_tokens_get (tokens, row, column)->text;
  char *end;
  double value = g_ascii_strtod (text.start, &end);

  *number = ABS (value) <= CHEQUER_MAX_CELLS ? (int) value : 0;
  return end > text.start && end == text.end && *number == value;
}

static gboolean
find_columns (const ChequerTokens *tokens, ChequerRect list, Columns *columns)
{
  int number;

  if (list.columns < 3 || list.columns > MAX_COLUMNS || list.rows < 2)
    return FALSE;

  columns->x = find_column (tokens, list, "(?i:x|col|column)$");
  columns->y = find_column (tokens, list, "(?i:y|row)$");
  columns->color =
      find_column (tokens, list, "(?i:colou?r|hex|rgb|fill|value|label|tile|symbol|code)");
  if (columns->color < 0 && list.columns == 3 &&
      get_number (tokens, list.row + 1, columns->x, &number))
    columns->color = find_column (tokens, list, "(?!(?i:x|col|column|y|row)$)[A-Za-z]");
  return columns->x >= 0 && columns->y >= 0 && columns->color >= 0;
}

gboolean
chequer_tokens_list_cells (const ChequerTokens *tokens, ChequerRect area)
{
  return find_columns (tokens, area, &(Columns){ 0 });
}

gboolean
chequer_tokens_place_listed_cells (ChequerTokens *tokens, ChequerRect *area, GError **error)
{
  ChequerRect list = *area;
  g_autofree ChequerCell *places = NULL;
  ChequerRect bounds = { 0 };
  Columns columns;
  guint32 *ids;

  if (!find_columns (tokens, list, &columns))
    return TRUE;

  places = g_new0 (ChequerCell, list.rows);
  for (int i = 1; i < list.rows; i++)
    {
      if (!get_number (tokens, list.row + i, columns.y, &places[i].row) ||
          !get_number (tokens, list.row + i, columns.x, &places[i].column))
        return chequer_refuse (error,
                               _ ("Line %d gives no whole numbers for the place of its cell"),
                               chequer_tokens_get_line (tokens, list.row + i));
      bounds = chequer_rect_union (bounds, chequer_rect_spanning (places[i], places[i]));
    }
  if (!chequer_board_check_size (bounds.rows, bounds.columns, error))
    return FALSE;

  *area =
      (ChequerRect){ chequer_tokens_get_bounds (tokens).rows, 0, 1, bounds.rows * bounds.columns };
  ids = chequer_tokens_add_row (tokens, chequer_tokens_get_line (tokens, list.row), area->columns,
                                error);
  for (int i = 1; i < list.rows && ids != NULL; i++)
    {
      guint32 *cell =
          &ids[(places[i].row - bounds.row) * bounds.columns + places[i].column - bounds.column];
      guint32 id = chequer_tokens_get_id (tokens, list.row + i, columns.color);

      if (*cell != CHEQUER_BLANK && *cell != id)
        return chequer_refuse (error, _ ("Line %d gives a second color to a cell"),
                               chequer_tokens_get_line (tokens, list.row + i));
      *cell = id;
    }
  return ids != NULL && chequer_tokens_wrap (tokens, area, bounds.columns, error);
}
