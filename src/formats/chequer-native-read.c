/* Reads a .chequer file line by line: version, size, settings in any order, cells, locks and
 * the pattern. */

#include "config.h"

#include "formats/chequer-native.h"

#include "core/chequer-rgb.h"
#include "formats/picture/chequer-picture-photo.h"
#include "formats/text/chequer-byte-map.h"
#include "formats/text/chequer-escape.h"

#include <glib/gi18n.h>
#include <math.h>

/* Longer than any setting. The longest is the path of a photo with every byte escaped. */
#define MAX_SETTING_BYTES 16384

#define MAX_PUZZLE_LEVEL 99
#define N_ASCII 128

typedef struct
{
  ChequerReader *reader;
  ChequerSpan rest;
  int line;
  ChequerBoard *board;

  /* The colors by their symbols, which are all one byte or all two. */
  gsize symbol_length;
  ChequerByteMap singles;
  guint16 pairs[N_ASCII][N_ASCII]; /* the color plus 1 */
} Parser;

static ChequerSpan
take_word (ChequerSpan *text)
{
  ChequerSpan word = chequer_span_trim (*text);
  const char *space = chequer_span_find (word, ' ');

  if (space != NULL)
    word.end = space;
  text->start = word.end;
  return word;
}

static char *
take_string (ChequerSpan *text)
{
  ChequerSpan word = take_word (text);

  return g_strndup (word.start, chequer_span_length (word));
}

static gboolean
take_number (ChequerSpan *text, gint64 most, gint64 *number)
{
  g_autofree char *word = take_string (text);

  return g_ascii_string_to_signed (word, 10, 0, most, number, NULL);
}

static gboolean
take_int (ChequerSpan *text, int least, int most, int *value)
{
  gint64 number = 0;
  gboolean is_valid = take_number (text, most, &number) && number >= least;

  *value = (int) number;
  return is_valid;
}

static char *
take_quoted (ChequerSpan *text)
{
  ChequerSpan inside;
  GString *value;

  if (!chequer_span_take (text, " *\"((?:[^\"\\\\]|\\\\.)*+)\"", &inside, 1))
    return NULL;

  value = g_string_new (NULL);
  chequer_append_unescaped (value, inside);
  return g_string_free (value, FALSE);
}

static gboolean
is_blank (ChequerSpan text)
{
  return chequer_span_is_empty (chequer_span_trim (text));
}

gboolean
chequer_text_is_native (ChequerSpan text)
{
  ChequerSpan head = chequer_span_head (text, MAX_SETTING_BYTES);
  ChequerSpan line = chequer_span_take_filled_line (&head);
  gint64 version;

  return chequer_span_equal (take_word (&line), CHEQUER_NATIVE_MAGIC) &&
         (chequer_span_is_empty (line) || take_number (&line, G_MAXINT64, &version));
}

/* Only "end" may be the last line, so a line that is cut short is never looked at. */
static gboolean
next_line (Parser *parser, ChequerSpan *line, GError **error)
{
  do
    {
      *line = chequer_span_trim (chequer_span_take_line (&parser->rest));
      parser->line++;
    }
  while (chequer_span_is_empty (*line) && !chequer_span_is_empty (parser->rest));

  if (chequer_span_is_empty (parser->rest) && !chequer_span_equal (*line, "end"))
    return chequer_refuse (error, _ ("The file stops at line %d, before its end: it is cut off"),
                           parser->line);
  return TRUE;
}

static gboolean
refuse_line (const Parser *parser, GError **error)
{
  return chequer_refuse (error, _ ("Line %d is not valid in a Chequer file"), parser->line);
}

/* Returns the first word, and leaves the others in @line. */
static gboolean
next_setting (Parser *parser, ChequerSpan *key, ChequerSpan *line, GError **error)
{
  if (!next_line (parser, line, error))
    return FALSE;
  if (chequer_span_length (*line) > MAX_SETTING_BYTES)
    return refuse_line (parser, error);

  *key = take_word (line);
  return TRUE;
}

static gboolean
read_version (Parser *parser, GError **error)
{
  ChequerSpan key, line;
  gint64 version;

  if (!next_setting (parser, &key, &line, error))
    return FALSE;
  if (!take_number (&line, G_MAXINT, &version) || version == 0)
    return refuse_line (parser, error);
  if (version > CHEQUER_NATIVE_VERSION)
    return chequer_refuse (
        error,
        _ ("The file is in format version %d, from a newer Chequer; this one reads up to version %d"),
        (int) version, CHEQUER_NATIVE_VERSION);
  return TRUE;
}

static ChequerBoard *
read_size (Parser *parser, GError **error)
{
  ChequerSpan key, line;
  gint64 rows, columns;

  if (!next_setting (parser, &key, &line, error))
    return NULL;
  if (!chequer_span_equal (key, "size") || !take_number (&line, G_MAXINT64, &rows) ||
      !take_number (&line, G_MAXINT64, &columns) || !is_blank (line))
    {
      refuse_line (parser, error);
      return NULL;
    }
  if (!chequer_board_check_size (rows, columns, error))
    return NULL;
  return chequer_board_new ((int) rows, (int) columns);
}

static inline guint16 *
find_pair (Parser *parser, const char *symbol)
{
  return &parser->pairs[symbol[0] & (N_ASCII - 1)][symbol[1] & (N_ASCII - 1)];
}

static gboolean
define_symbol (Parser *parser, ChequerSpan symbol, int color)
{
  gsize length = chequer_span_length (symbol);

  if (color == 0)
    parser->symbol_length = length;
  if (length != parser->symbol_length || !chequer_span_is_graphic_ascii (symbol) ||
      chequer_span_find (symbol, CHEQUER_NATIVE_HOLE) != NULL)
    return FALSE;

  if (length == 1 && chequer_byte_map_get (&parser->singles, *symbol.start) < 0)
    chequer_byte_map_set (&parser->singles, *symbol.start, color);
  else if (length == 2 && *find_pair (parser, symbol.start) == 0)
    *find_pair (parser, symbol.start) = color + 1;
  else
    return FALSE;
  return TRUE;
}

static gboolean
take_miniature (ChequerSpan *line, ChequerMiniature *miniature)
{
  g_autofree char *text = take_string (line);
  gsize size = 0;
  g_autofree guint8 *bytes = g_base64_decode (text, &size);

  if (size == sizeof *miniature)
    memcpy (miniature, bytes, size);
  return size == sizeof *miniature;
}

static gboolean
parse_color_detail (ChequerColor *color, ChequerSpan *line)
{
  ChequerSpan word = take_word (line);
  g_autofree char *name = chequer_span_equal (word, "name") ? take_quoted (line) : NULL;

  if (chequer_span_equal (word, "chosen"))
    color->rgb_chosen = TRUE;
  else if (chequer_span_equal (word, "in-stock"))
    color->in_stock = TRUE;
  else if (chequer_span_equal (word, "order"))
    return take_int (line, 1, CHEQUER_MAX_COLORS, &color->order);
  else if (chequer_span_equal (word, "look"))
    return take_int (line, 1, CHEQUER_MAX_COLORS, &color->look);
  else if (chequer_span_equal (word, "miniature"))
    return take_miniature (line, &color->miniature);
  else if (chequer_span_equal (word, "spares"))
    return take_int (line, 0, CHEQUER_MAX_SPARES, &color->spares);
  else
    return name != NULL && g_strlcpy (color->name, name, sizeof color->name) < sizeof color->name;
  return TRUE;
}

static gboolean
parse_color_details (ChequerColor *color, ChequerSpan *line)
{
  g_autofree char *rgb = take_string (line);
  gboolean is_valid = chequer_rgb_parse (rgb, &color->rgb);

  while (is_valid && !is_blank (*line))
    is_valid = parse_color_detail (color, line);
  return is_valid;
}

/* Each of these fails without an error where "not valid" says all that there is to say. */
static gboolean
parse_color (Parser *parser, ChequerSpan *line, GError **error)
{
  ChequerPalette *palette = &parser->board->palette;
  ChequerSpan symbol = take_word (line);
  g_autofree char *label = take_quoted (line);
  int color;

  if (label == NULL || chequer_palette_find_exact (palette, label) >= 0)
    return FALSE;

  color = chequer_palette_add (palette, label, -1, error);
  return color >= 0 && define_symbol (parser, symbol, color) &&
         parse_color_details (&palette->colors[color], line);
}

static gboolean
parse_tile (ChequerGoal *goal, const char *text, GError **error)
{
  ChequerTile tile;

  if (!chequer_tile_parse (&tile, text, FALSE, error))
    return FALSE;
  chequer_goal_set_tile (goal, &tile);
  return TRUE;
}

static gboolean
parse_named_goal (ChequerGoal *goal, ChequerSpan key, ChequerSpan *line, GError **error)
{
  g_autofree char *value = take_string (line);
  ChequerPattern pattern;

  if (chequer_span_equal (key, "moves"))
    return chequer_moves_parse (value, &goal->moves);
  if (chequer_span_equal (key, "tile"))
    return parse_tile (goal, value, error);
  if (!chequer_span_equal (key, "pattern") || !chequer_pattern_parse (value, &pattern))
    return FALSE;

  chequer_goal_set_pattern (goal, pattern);
  return TRUE;
}

static gboolean
parse_area (ChequerBoard *board, ChequerSpan *line)
{
  ChequerRect *area = &board->goal.area;
  int row, column;

  if (!take_int (line, 1, board->rows, &row) || !take_int (line, 1, board->columns, &column))
    return FALSE;

  *area = (ChequerRect){ row - 1, column - 1 };
  return take_int (line, 1, board->rows - area->row, &area->rows) &&
         take_int (line, 1, board->columns - area->column, &area->columns);
}

static gboolean
parse_puzzle (ChequerPuzzle *puzzle, ChequerSpan *line)
{
  gint64 seed;

  if (!take_number (line, CHEQUER_MAX_CELLS, &puzzle->fewest) ||
      !take_number (line, G_MAXUINT32, &seed))
    return FALSE;

  puzzle->seed = (guint32) seed;
  return take_int (line, 0, MAX_PUZZLE_LEVEL, &puzzle->level) &&
         take_number (line, G_MAXINT, &puzzle->n_moves) &&
         take_int (line, 0, G_MAXINT / 2, &puzzle->n_hints);
}

/* A place on the board, or outside it, and a turn. */
static gboolean
take_placement (ChequerSpan *line, ChequerCell *at, ChequerTurn *turn)
{
  gint64 numbers[2] = { 0 };
  int flags = 0;

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *word = take_string (line);

      if (!g_ascii_string_to_signed (word, 10, -CHEQUER_MAX_SIDE, CHEQUER_MAX_SIDE, &numbers[i],
                                     NULL))
        return FALSE;
    }
  if (!take_int (line, 0, CHEQUER_N_TURNS - 1, &flags))
    return FALSE;

  *at = (ChequerCell){ (int) numbers[0] - 1, (int) numbers[1] - 1 };
  *turn = flags;
  return TRUE;
}

static gboolean
parse_photo (ChequerBoard *board, ChequerSpan *line)
{
  g_autoptr (ChequerPhoto) photo = g_new0 (ChequerPhoto, 1);
  g_autofree char *name = take_string (line);
  ChequerRect *rect = &photo->placement.rect;
  ChequerPictureGrid grid;
  ChequerCell at;

  photo->name = g_uri_unescape_string (name, NULL);
  if (board->photo != NULL || photo->name == NULL ||
      !take_number (line, G_MAXINT64, &photo->n_bytes) ||
      !take_int (line, 1, CHEQUER_MAX_SIDE, &rect->rows) ||
      !take_int (line, 1, CHEQUER_MAX_SIDE, &rect->columns) ||
      !chequer_board_check_size (rect->rows, rect->columns, NULL) ||
      !take_placement (line, &at, &photo->placement.turn))
    return FALSE;

  rect->row = at.row;
  rect->column = at.column;
  for (int i = 0; i < 8; i++)
    {
      g_autofree char *word = take_string (line);
      char *end = NULL;

      photo->corners[i / 2][i % 2] = g_ascii_strtod (word, &end);
      if (end == word || *end != '\0' ||
          !(fabs (photo->corners[i / 2][i % 2]) < CHEQUER_MAX_PIXELS))
        return FALSE;
    }

  grid = chequer_photo_get_grid (photo);
  board->photo = g_steal_pointer (&photo);
  return chequer_picture_grid_is_convex (&grid);
}

static gboolean
parse_doubt (ChequerBoard *board, ChequerSpan *line)
{
  int row, column;

  if (board->photo == NULL || !take_int (line, 1, board->rows, &row) ||
      !take_int (line, 1, board->columns, &column) ||
      !chequer_rect_contains (board->photo->placement.rect, (ChequerCell){ row - 1, column - 1 }))
    return FALSE;
  chequer_photo_set_in_doubt (board->photo, (ChequerCell){ row - 1, column - 1 });
  return TRUE;
}

static gboolean
parse_setting (Parser *parser, ChequerSpan key, ChequerSpan *line, GError **error)
{
  ChequerGoal *goal = &parser->board->goal;

  if (chequer_span_equal (key, "color"))
    return parse_color (parser, line, error);
  if (chequer_span_equal (key, "swap-cost"))
    return take_int (line, 0, CHEQUER_MAX_SWAP_COST, &goal->swap_cost);
  if (chequer_span_equal (key, "part"))
    return take_int (line, 1, CHEQUER_MAX_SIDE, &goal->part_rows) &&
           take_int (line, 1, CHEQUER_MAX_SIDE, &goal->part_columns);
  if (chequer_span_equal (key, "area"))
    return parse_area (parser->board, line);
  if (chequer_span_equal (key, "photo"))
    return parse_photo (parser->board, line);
  if (chequer_span_equal (key, "doubt"))
    return parse_doubt (parser->board, line);
  if (chequer_span_equal (key, "puzzle"))
    return parse_puzzle (&parser->board->puzzle, line);
  if (chequer_span_equal (key, "rows-made"))
    return take_int (line, 0, CHEQUER_MAX_SIDE, &parser->board->making.n_rows_made);

  if (chequer_span_equal (key, "stock-only"))
    goal->stock_only = TRUE;
  else if (chequer_span_equal (key, "keep-order"))
    goal->keep_order = TRUE;
  else if (chequer_span_equal (key, "corners-touch"))
    goal->corners = TRUE;
  else if (chequer_span_equal (key, "follow-rows"))
    parser->board->making.is_followed = TRUE;
  else if (chequer_span_equal (key, "back-and-forth"))
    parser->board->making.back_and_forth = TRUE;
  else if (chequer_span_equal (key, "no-buying"))
    goal->buy = FALSE;
  else if (chequer_span_equal (key, "no-reuse"))
    goal->reuse = FALSE;
  else
    return parse_named_goal (goal, key, line, error);
  return TRUE;
}

static gboolean
read_settings (Parser *parser, GError **error)
{
  ChequerSpan key, line;

  while (next_setting (parser, &key, &line, error))
    {
      GError *cause = NULL;
      gboolean is_valid;

      if (chequer_span_equal (key, "cells") && is_blank (line))
        return TRUE;

      is_valid = parse_setting (parser, key, &line, &cause);
      if (cause != NULL)
        {
          g_propagate_error (error, cause);
          chequer_prefix_error_with_line (error, parser->line);
          return FALSE;
        }
      if (!is_valid || !is_blank (line))
        return refuse_line (parser, error);
    }
  return FALSE;
}

static gboolean
next_row (Parser *parser, gsize symbol_length, ChequerSpan *line, GError **error)
{
  const ChequerSpan *text = &parser->reader->text;

  if (!next_line (parser, line, error))
    return FALSE;
  if (chequer_span_length (*line) != symbol_length * parser->board->columns)
    return chequer_refuse (error, _ ("Line %d should be a row of the %d × %d board"), parser->line,
                           parser->board->rows, parser->board->columns);
  return chequer_progress_report (
      parser->reader->progress,
      (double) (line->end - text->start) / (double) chequer_span_length (*text), error);
}

static gboolean
translate_pairs (Parser *parser, ChequerSpan line, guint8 *cells)
{
  gboolean unknown = !chequer_span_is_graphic_ascii (line);

  for (const char *symbol = line.start; symbol < line.end; symbol += 2)
    {
      guint16 entry = *find_pair (parser, symbol);

      unknown |= entry == 0;
      *cells++ = entry - 1;
    }
  return !unknown;
}

static gboolean
read_cells (Parser *parser, GError **error)
{
  ChequerBoard *board = parser->board;
  const char hole[] = { CHEQUER_NATIVE_HOLE, CHEQUER_NATIVE_HOLE };

  chequer_byte_map_set (&parser->singles, CHEQUER_NATIVE_HOLE, CHEQUER_HOLE);
  *find_pair (parser, hole) = CHEQUER_HOLE + 1;
  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);
      ChequerSpan line;

      if (!next_row (parser, parser->symbol_length, &line, error))
        return FALSE;
      if (parser->symbol_length == 1
              ? !chequer_byte_map_translate (&parser->singles, line.start, cells, board->columns)
              : !translate_pairs (parser, line, cells))
        return chequer_refuse (error, _ ("Line %d has a cell whose color is not defined above"),
                               parser->line);
    }
  return TRUE;
}

static gboolean
has_locked_hole (const guint8 *cells, const guint8 *locks, int columns)
{
  gboolean found = FALSE;

  if (memchr (cells, CHEQUER_HOLE, columns) != NULL)
    for (int column = 0; column < columns; column++)
      found |= locks[column] & (cells[column] == CHEQUER_HOLE);
  return found;
}

static gboolean
read_locks (Parser *parser, GError **error)
{
  ChequerBoard *board = parser->board;
  ChequerByteMap signs = { 0 };

  chequer_byte_map_set (&signs, CHEQUER_NATIVE_UNLOCKED, 0);
  chequer_byte_map_set (&signs, CHEQUER_NATIVE_LOCKED, 1);
  board->locks = chequer_grid_new (board->rows, board->columns);
  for (int row = 0; row < board->rows; row++)
    {
      guint8 *locks = chequer_grid_edit_row (board->locks, row);
      ChequerSpan line;

      if (!next_row (parser, 1, &line, error))
        return FALSE;
      if (!chequer_byte_map_translate (&signs, line.start, locks, board->columns))
        return refuse_line (parser, error);
      if (has_locked_hole (chequer_board_row (board, row), locks, board->columns))
        return chequer_refuse (error, _ ("Line %d locks a hole"), parser->line);
    }
  return TRUE;
}

/* From the size to the last row of cells. */
static ChequerBoard *
read_board (Parser *parser, GError **error)
{
  g_autoptr (ChequerBoard) board = read_size (parser, error);

  parser->board = board;
  parser->symbol_length = 1;
  parser->singles = (ChequerByteMap){ 0 };
  memset (parser->pairs, 0, sizeof parser->pairs);
  if (board == NULL || !read_settings (parser, error) || !read_cells (parser, error))
    return NULL;
  return g_steal_pointer (&board);
}

/* @line has what follows the word "match". */
static gboolean
read_pattern (Parser *parser, ChequerSpan line, GError **error)
{
  ChequerBoard *board = parser->board;
  g_autoptr (ChequerBoard) pattern = NULL;
  const gboolean is_fixed = !is_blank (line);
  ChequerTurn turn = CHEQUER_TURN_NONE;
  ChequerCell at = { 0 };

  if (is_fixed && (!take_placement (&line, &at, &turn) || !is_blank (line)))
    return refuse_line (parser, error);
  pattern = read_board (parser, error);
  parser->board = board;
  if (pattern == NULL)
    return FALSE;

  chequer_board_set_pattern (board, pattern);
  if (is_fixed)
    board->pattern_placement = chequer_placement_new (pattern->rows, pattern->columns, turn, at);
  return TRUE;
}

static gboolean
read_ending (Parser *parser, GError **error)
{
  ChequerSpan line, rest;

  if (!next_line (parser, &line, error))
    return FALSE;
  if (chequer_span_equal (line, "locks") &&
      !(read_locks (parser, error) && next_line (parser, &line, error)))
    return FALSE;

  rest = line;
  if (chequer_span_equal (take_word (&rest), "match") &&
      !(read_pattern (parser, rest, error) && next_line (parser, &line, error)))
    return FALSE;
  if (!chequer_span_equal (line, "end"))
    return refuse_line (parser, error);
  if (!is_blank (parser->rest))
    return chequer_refuse (error, _ ("The file goes on after its end at line %d"), parser->line);
  return TRUE;
}

ChequerBoard *
chequer_read_native (ChequerReader *reader, GError **error)
{
  g_autofree Parser *parser = g_new0 (Parser, 1);
  g_autoptr (ChequerBoard) board = NULL;

  parser->reader = reader;
  parser->rest = reader->text;
  if (!read_version (parser, error))
    return NULL;

  board = read_board (parser, error);
  if (board == NULL || !read_ending (parser, error))
    return NULL;

  reader->reading->dialect = (ChequerDialect){ CHEQUER_FORMAT_CHEQUER };
  return g_steal_pointer (&board);
}
