/* Reads a list whose items are cells: nested, as rows with no outer bracket, or flat. */

#include "config.h"

#include "formats/list/chequer-list-parser.h"

#include "formats/text/chequer-cell-cache.h"
#include "formats/text/chequer-escape.h"
#include "formats/text/chequer-label-map.h"

#include <glib/gi18n.h>

/* An escape takes up to six bytes for each of a label's. */
#define MAX_ESCAPED_LABEL ((gsize) 8 * CHEQUER_MAX_LABEL)

typedef struct
{
  ChequerListParser *parser;
  ChequerLabelMap *label_map;
  ChequerCellCache *cache;
  GString *buffer;
  guint8 *row;
  ChequerGrid *grid; /* with room to spare, since the number of rows is known last */
  int n_rows;
  int columns;
} Rows;

static int
get_color (Rows *rows, const ChequerToken *token, GError **error)
{
  ChequerSpan label;
  gunichar by_number;

  if (chequer_token_is_null (token))
    return CHEQUER_HOLE;
  if (!token->has_escapes)
    return chequer_label_map_get (rows->label_map, chequer_span_trim (token->text), error);

  g_string_truncate (rows->buffer, 0);
  by_number =
      chequer_append_unescaped (rows->buffer, chequer_span_head (token->text, MAX_ESCAPED_LABEL));
  label = chequer_span_new (rows->buffer->str, rows->buffer->len);
  while (label.start < label.end && g_ascii_isspace (label.start[0]))
    label.start++;
  while (label.start < label.end && g_ascii_isspace (label.end[-1]))
    label.end--;

  /* Our own JSON keeps "a" apart from "A" by writing it as \u0061. Other programs never escape
   * ASCII letters, and escape the rest either always or never. */
  if (by_number != 0 && (by_number < 0x80 || !rows->parser->reader->is_ascii))
    return chequer_label_map_get_exact (rows->label_map, label, error);
  return chequer_label_map_get (rows->label_map, label, error);
}

static gboolean
append_row (Rows *rows, const ChequerToken *start, int n_cells, GError **error)
{
  if (rows->n_rows > 0 && n_cells != rows->columns)
    {
      chequer_set_ragged_row_error (error, rows->n_rows + 1,
                                    chequer_list_find_line (rows->parser, start), n_cells,
                                    rows->columns);
      return FALSE;
    }
  if (n_cells == 0)
    return chequer_refuse (error, _ ("The list on line %d is empty: it has no cells"),
                           chequer_list_find_line (rows->parser, start));
  if (!chequer_board_check_size (rows->n_rows + 1, n_cells, error))
    return FALSE;

  if (rows->grid == NULL)
    {
      gsize most_cells = MIN (chequer_span_length (rows->parser->reader->text), CHEQUER_MAX_CELLS);

      rows->columns = n_cells;
      rows->grid = chequer_grid_new ((int) MIN (most_cells / n_cells, CHEQUER_MAX_SIDE), n_cells);
    }
  memcpy (chequer_grid_edit_row (rows->grid, rows->n_rows++), rows->row, n_cells);
  return chequer_progress_report (rows->parser->reader->progress,
                                  (double) (start->start - rows->parser->reader->text.start) /
                                      (double) chequer_span_length (rows->parser->reader->text),
                                  error);
}

/* Reads cells into the pending row, up to the @closing token. */
static gboolean
read_cells (Rows *rows, ChequerListLevel *level, ChequerToken *closing, GError **error)
{
  ChequerSpan *rest = &rows->parser->scanner.rest;
  const char *gap = rest->start; /* where the text before the next cell begins */
  ChequerToken token;

  while (chequer_list_next (rows->parser, level, &token, error))
    {
      int color;

      if (token.kind == CHEQUER_TOKEN_OPEN)
        return chequer_list_refuse_token (rows->parser, level, &token, error);
      if (!chequer_token_is_item (&token))
        {
          *closing = token;
          return TRUE;
        }
      if (level->n_items > CHEQUER_MAX_SIDE)
        return chequer_board_check_size (rows->n_rows + 1, level->n_items, error);

      color = get_color (rows, &token, error);
      if (color < 0)
        {
          chequer_prefix_error_with_line (error, chequer_list_find_line (rows->parser, &token));
          return FALSE;
        }
      rows->row[level->n_items - 1] = color;

      if (level->has_commas)
        {
          chequer_cell_cache_learn (rows->cache, (ChequerSpan){ gap + 1, rest->start }, rest->end,
                                    color);
          level->n_items += chequer_cell_cache_recall (
              rows->cache, rest, rows->row + level->n_items, CHEQUER_MAX_SIDE - level->n_items);
        }
      gap = rest->start;
    }
  return FALSE;
}

static gboolean
read_row (Rows *rows, const ChequerToken *opening, GError **error)
{
  ChequerListLevel level = { *opening };
  ChequerToken closing;

  rows->parser->scanner.in_row = TRUE;
  if (!read_cells (rows, &level, &closing, error))
    return FALSE;
  rows->parser->scanner.in_row = FALSE;
  return append_row (rows, opening, level.n_items, error);
}

static gboolean
read_nested (Rows *rows, const ChequerToken *opening, GError **error)
{
  ChequerListLevel level = { *opening };
  ChequerToken token;

  while (chequer_list_next (rows->parser, &level, &token, error))
    {
      if (token.kind == CHEQUER_TOKEN_CLOSE)
        return TRUE;
      if (token.kind != CHEQUER_TOKEN_OPEN)
        return chequer_list_refuse_token (rows->parser, &level, &token, error);
      if (!read_row (rows, &token, error))
        return FALSE;
    }
  return FALSE;
}

static gboolean
read_loose_rows (Rows *rows, ChequerToken opening, GError **error)
{
  while (read_row (rows, &opening, error))
    {
      if (!chequer_list_has_next_loose_row (&rows->parser->scanner, &opening))
        return TRUE;
      opening = chequer_scanner_next (&rows->parser->scanner);
    }
  return FALSE;
}

/* One row, or MATLAB's rows with semicolons between them. In Rust's vec![0; 3] it is a count. */
static gboolean
read_flat (Rows *rows, const ChequerToken *opening, GError **error)
{
  gboolean is_macro =
      opening->text.start > rows->parser->reader->text.start && opening->text.start[-1] == '!';
  ChequerToken closing = { CHEQUER_TOKEN_SEMICOLON };

  while (closing.kind == CHEQUER_TOKEN_SEMICOLON)
    {
      ChequerListLevel level = { *opening, .semicolon_ends_row = TRUE };

      if (!read_cells (rows, &level, &closing, error))
        return FALSE;
      if (closing.kind == CHEQUER_TOKEN_SEMICOLON && is_macro)
        return chequer_list_refuse_token (rows->parser, &level, &closing, error);
      if ((level.n_items > 0 || rows->n_rows == 0) &&
          !append_row (rows, &closing, level.n_items, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_rows (Rows *rows, ChequerListShape shape, GError **error)
{
  ChequerToken opening = chequer_scanner_next (&rows->parser->scanner);

  if (shape == CHEQUER_LIST_NESTED)
    return read_nested (rows, &opening, error);
  if (shape == CHEQUER_LIST_LOOSE_ROWS)
    return read_loose_rows (rows, opening, error);
  return read_flat (rows, &opening, error);
}

ChequerBoard *
chequer_list_read_cells (ChequerListParser *parser, ChequerListShape shape, GError **error)
{
  g_autoptr (ChequerLabelMap) label_map = chequer_label_map_new (parser->reader);
  g_autoptr (ChequerCellCache) cache = chequer_cell_cache_new (',');
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autofree guint8 *row = g_malloc (CHEQUER_MAX_SIDE);
  Rows rows = { parser, label_map, cache, buffer, row };
  gboolean is_read = read_rows (&rows, shape, error);
  g_autoptr (ChequerGrid) grid = rows.grid;
  g_autoptr (ChequerBoard) board = NULL;

  if (!is_read)
    return NULL;

  board = chequer_board_new (rows.n_rows, rows.columns);
  for (int i = 0; i < board->rows; i++)
    memcpy (chequer_board_edit_row (board, i), chequer_grid_row (grid, i), board->columns);
  return chequer_label_map_finish (label_map, board, error) ? g_steal_pointer (&board) : NULL;
}
