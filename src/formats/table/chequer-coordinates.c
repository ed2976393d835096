#include "config.h"

#include "formats/table/chequer-coordinates.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 16

/* The columns of the list that have these headings or keys. */
typedef struct
{
  int x;
  int y;
  int color;
  gboolean is_rgb;   /* the color takes three columns: red, green and blue */
  gboolean has_keys; /* each value stands to the right of its key, and there is no heading */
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

  if (list.columns < 3 || list.columns > MAX_COLUMNS)
    return FALSE;
  *columns = (Columns){
    find_column (tokens, list, "(?i:x|col|column)$"), find_column (tokens, list, "(?i:y|row)$"),
    find_column (tokens, list, "(?i:colou?r|hex|rgb|fill|value|label|tile|symbol|code)")
  };
  if (columns->x < 0 || columns->y < 0)
    return FALSE;
  columns->has_keys = list.columns >= 6 && get_number (tokens, list.row, columns->x + 1, &number);

  /* Without one of the usual names, the color is in r, g and b, or else in the only other column.
   */
  if (columns->color < 0 &&
      get_number (tokens, list.row + !columns->has_keys, columns->x + columns->has_keys, &number))
    {
      columns->is_rgb = list.columns > (columns->has_keys ? 6 : 3);
      columns->color = find_column (
          tokens, list, columns->is_rgb ? "(?i:r|red)$" : "(?!(?i:x|col|column|y|row)$)[A-Za-z]");
    }
  return columns->color >= 0 && (columns->has_keys || list.rows > 1);
}

/* Reads the place and the color of the cell in @row. Fails where its keys differ from the first. */
static gboolean
read_cell (ChequerTokens *tokens,
           ChequerRect list,
           Columns columns,
           int row,
           ChequerCell *place,
           guint32 *id)
{
  guint32 parts[3];

  for (int i = list.column; i < list.column + list.columns && columns.has_keys; i += 2)
    if (chequer_tokens_get_id (tokens, row, i) != chequer_tokens_get_id (tokens, list.row, i))
      return FALSE;
  for (int i = 0; i < 3; i++)
    parts[i] = chequer_tokens_get_id (tokens, row, columns.color + i + (i + 1) * columns.has_keys);
  *id = parts[0];
  return get_number (tokens, row, columns.y + columns.has_keys, &place->row) &&
         get_number (tokens, row, columns.x + columns.has_keys, &place->column) &&
         (!columns.is_rgb || chequer_tokens_intern_color (tokens, parts, 3, id, &(guint64){ 0 }));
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
  ChequerRect bounds = { 0 };
  ChequerCell place;
  Columns columns;
  guint32 *ids;
  guint32 id;

  if (!find_columns (tokens, list, &columns))
    return TRUE;
  for (int row = list.row + !columns.has_keys; row < list.row + list.rows; row++)
    {
      if (!read_cell (tokens, list, columns, row, &place, &id))
        return chequer_refuse (
            error, _ ("Line %d does not give the place and color of a cell as the first line does"),
            chequer_tokens_get_line (tokens, row));
      bounds = chequer_rect_union (bounds, chequer_rect_spanning (place, place));
    }
  if (!chequer_board_check_size (bounds.rows, bounds.columns, error))
    return FALSE;

  /* The cells are put in one long row, which is then wrapped. */
  *area =
      (ChequerRect){ chequer_tokens_get_bounds (tokens).rows, 0, 1, bounds.rows * bounds.columns };
  ids = chequer_tokens_add_row (tokens, chequer_tokens_get_line (tokens, list.row), area->columns,
                                error);
  for (int row = list.row + !columns.has_keys; ids != NULL && row < list.row + list.rows &&
                                               read_cell (tokens, list, columns, row, &place, &id);
       row++)
    {
      guint32 *cell =
          &ids[(place.row - bounds.row) * bounds.columns + place.column - bounds.column];

      if (*cell != CHEQUER_BLANK && *cell != id)
        return chequer_refuse (error, _ ("Line %d gives a second color to a cell"),
                               chequer_tokens_get_line (tokens, row));
      *cell = id;
    }
  return ids != NULL && chequer_tokens_wrap (tokens, area, bounds.columns, error);
}
