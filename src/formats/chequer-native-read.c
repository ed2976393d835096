/* Reads a .chequer file line by line: version, size, settings in any order, cells, locks and
 * the pattern.
 *
 * The parser keeps its first error. After that, whatever takes a word still gives a value within
 * its limits, so a line is read straight through and only the loops look for a failure. */

#include "config.h"

#include "formats/chequer-native.h"

#include "core/chequer-rgb.h"
#include "formats/picture/chequer-picture-photo.h"
#include "formats/text/chequer-byte-map.h"
#include "formats/text/chequer-escape.h"

#include <glib/gi18n.h>
#include <math.h>

/* Longer than any setting. The longest is a verdict with every byte escaped. */
#define MAX_SETTING_BYTES 65536

#define MAX_PUZZLE_LEVEL 99
#define N_ASCII 128

typedef struct
{
  ChequerReader *reader;
  ChequerSpan line; /* what is left of it */
  ChequerSpan rest; /* of the file, after that line */
  int line_number;
  GStringChunk *words; /* owns what take_word() and take_quoted() return */
  GError *error;
} Parser;

/* The colors by their symbols, which are all one byte or all two. */
typedef struct
{
  gsize length;
  ChequerByteMap singles;
  guint16 pairs[N_ASCII][N_ASCII]; /* the color plus 1 */
} Symbols;

/* Fails with the message unless @condition holds. Returns whether all has gone well so far. */
#define require_or_say(parser, condition, ...)                                                     \
  (((condition) || (parser)->error != NULL || chequer_refuse (&(parser)->error, __VA_ARGS__)) &&   \
   (parser)->error == NULL)

static gboolean
require (Parser *parser, gboolean condition)
{
  if (!condition && parser->error == NULL)
    parser->error = g_error_new (CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                                 _ ("Line %d is not valid in a Chequer file"), parser->line_number);
  return parser->error == NULL;
}

/* Takes the next word if it is @word. */
static gboolean
accept_word (Parser *parser, const char *word)
{
  ChequerSpan line = chequer_span_trim (parser->line);
  gsize length = strlen (word);

  if (!chequer_span_has_prefix (line, word) ||
      (line.start + length < line.end && line.start[length] != ' '))
    return FALSE;
  parser->line.start = line.start + length;
  return TRUE;
}

static const char *
take_word (Parser *parser)
{
  ChequerSpan line = chequer_span_trim (parser->line);
  const char *space = chequer_span_find (line, ' ');

  parser->line.start = space != NULL ? space : line.end;
  return g_string_chunk_insert_len (parser->words, line.start, parser->line.start - line.start);
}

static gint64
take_number (Parser *parser, gint64 least, gint64 most)
{
  gint64 number = least;

  require (parser, g_ascii_string_to_signed (take_word (parser), 10, least, most, &number, NULL));
  return number;
}

static int
take_int (Parser *parser, int least, int most)
{
  return (int) take_number (parser, least, most);
}

/* A row and a column, which the file counts from 1. */
static ChequerCell
take_cell (Parser *parser, int least, int most_rows, int most_columns)
{
  int row = take_int (parser, least, most_rows);

  return (ChequerCell){ row - 1, take_int (parser, least, most_columns) - 1 };
}

static const char *
take_quoted (Parser *parser)
{
  g_autoptr (GString) value = g_string_new (NULL);
  ChequerSpan inside;

  if (require (parser,
               chequer_span_take (&parser->line, " *\"((?:[^\"\\\\]|\\\\.)*+)\"", &inside, 1)))
    chequer_append_unescaped (value, inside);
  return g_string_chunk_insert (parser->words, value->str);
}

/* Takes one of @keys, and sets its field in @owner. */
static void
take_key (Parser *parser, const ChequerNativeKey *keys, gpointer owner)
{
  while (keys->name != NULL && !accept_word (parser, keys->name))
    keys++;
  if (require (parser, keys->name != NULL))
    G_STRUCT_MEMBER (int, owner, keys->offset) =
        keys->most > 0 ? take_int (parser, keys->least, keys->most) : !keys->absent;
}

/* Moves to the next line that is not blank, and fails if the current one has words left. Only "end"
 * may be the last line, so a file that is cut off is reported as that, whatever its last line
 * holds. */
static gboolean
next_line (Parser *parser)
{
  require (parser, chequer_span_is_blank (parser->line));
  do
    {
      parser->line = chequer_span_trim (chequer_span_take_line (&parser->rest));
      parser->line_number++;
    }
  while (chequer_span_is_empty (parser->line) && !chequer_span_is_empty (parser->rest));

  return require_or_say (
      parser, !chequer_span_is_empty (parser->rest) || chequer_span_equal (parser->line, "end"),
      _ ("The file stops at line %d, before its end: it is cut off"), parser->line_number);
}

static gboolean
next_setting (Parser *parser)
{
  return next_line (parser) &&
         require (parser, chequer_span_length (parser->line) <= MAX_SETTING_BYTES);
}

gboolean
chequer_text_is_native (ChequerSpan text)
{
  return chequer_span_matches (text, "\\s*" CHEQUER_NATIVE_MAGIC
                                     "(?:[ \\t\\r]*(?:\\n|$)| [ \\t]*\\d+(?:\\s|$))");
}

static inline guint16 *
find_pair (Symbols *symbols, const char *symbol)
{
  return &symbols->pairs[symbol[0] & (N_ASCII - 1)][symbol[1] & (N_ASCII - 1)];
}

static gboolean
define_symbol (Symbols *symbols, const char *symbol, int color)
{
  gsize length = strlen (symbol);

  if (color == 0)
    symbols->length = length;
  if (length != symbols->length ||
      !chequer_span_is_graphic_ascii (chequer_span_new (symbol, length)) ||
      strchr (symbol, CHEQUER_NATIVE_HOLE) != NULL)
    return FALSE;

  if (length == 1 && chequer_byte_map_get (&symbols->singles, *symbol) < 0)
    chequer_byte_map_set (&symbols->singles, *symbol, color);
  else if (length == 2 && *find_pair (symbols, symbol) == 0)
    *find_pair (symbols, symbol) = color + 1;
  else
    return FALSE;
  return TRUE;
}

static void
parse_color_detail (Parser *parser, ChequerColor *color)
{
  if (accept_word (parser, "name"))
    require (parser, g_strlcpy (color->name, take_quoted (parser), sizeof color->name) <
                         sizeof color->name);
  else if (accept_word (parser, "miniature"))
    {
      gsize size = 0;
      g_autofree guint8 *bytes = g_base64_decode (take_word (parser), &size);

      if (require (parser, size == sizeof color->miniature))
        memcpy (&color->miniature, bytes, size);
    }
  else
    take_key (parser, chequer_native_color_keys, color);
}

static void
parse_color (Parser *parser, ChequerPalette *palette, Symbols *symbols)
{
  const char *symbol = take_word (parser);
  const char *label = take_quoted (parser);
  const char *rgb = take_word (parser);
  int color;

  if (!require (parser, chequer_palette_find_exact (palette, label) < 0))
    return;

  if ((color = chequer_palette_add (palette, label, -1, &parser->error)) < 0)
    chequer_prefix_error_with_line (&parser->error, parser->line_number);
  else if (require (parser, define_symbol (symbols, symbol, color) &&
                                chequer_rgb_parse (rgb, &palette->colors[color].rgb)))
    while (parser->error == NULL && !chequer_span_is_blank (parser->line))
      parse_color_detail (parser, &palette->colors[color]);
}

/* A cell on the board or outside it, and a turn. */
static ChequerCell
take_placement (Parser *parser, ChequerTurn *turn)
{
  ChequerCell at = take_cell (parser, -CHEQUER_MAX_SIDE, CHEQUER_MAX_SIDE, CHEQUER_MAX_SIDE);

  *turn = take_int (parser, 0, CHEQUER_N_TURNS - 1);
  return at;
}

static ChequerPhoto *
take_photo (Parser *parser)
{
  ChequerPhoto *photo = g_new0 (ChequerPhoto, 1);
  ChequerRect *rect = &photo->placement.rect;
  ChequerPictureGrid grid;
  ChequerCell at;

  photo->name = g_uri_unescape_string (take_word (parser), NULL);
  photo->n_bytes = take_number (parser, 0, G_MAXINT64);
  rect->rows = take_int (parser, 1, CHEQUER_MAX_SIDE);
  rect->columns = take_int (parser, 1, CHEQUER_MAX_SIDE);
  at = take_placement (parser, &photo->placement.turn);
  *rect = (ChequerRect){ at.row, at.column, rect->rows, rect->columns };
  for (int i = 0; i < 8; i++)
    {
      const char *word = take_word (parser);
      char *end = NULL;
      double number = photo->corners[i / 2][i % 2] = g_ascii_strtod (word, &end);

      require (parser, end > word && *end == '\0' && fabs (number) < CHEQUER_MAX_PIXELS);
    }

  grid = chequer_photo_get_grid (photo);
  require (parser, photo->name != NULL &&
                       chequer_board_check_size (rect->rows, rect->columns, NULL) &&
                       chequer_picture_grid_is_convex (&grid));
  return photo;
}

static void
parse_setting (Parser *parser, ChequerBoard *board, Symbols *symbols)
{
  ChequerGoal *goal = &board->goal;
  ChequerPattern pattern;
  ChequerTile tile;

  if (accept_word (parser, "color"))
    parse_color (parser, &board->palette, symbols);
  else if (accept_word (parser, "moves"))
    require (parser, chequer_moves_parse (take_word (parser), &goal->moves));
  else if (accept_word (parser, "swap-cost"))
    goal->swap_cost = take_int (parser, 0, CHEQUER_MAX_SWAP_COST);
  else if (accept_word (parser, "pattern") &&
           require (parser, chequer_pattern_parse (take_word (parser), &pattern)))
    chequer_goal_set_pattern (goal, pattern);
  else if (parser->error == NULL && accept_word (parser, "tile"))
    {
      if (chequer_tile_parse (&tile, take_word (parser), FALSE, &parser->error))
        chequer_goal_set_tile (goal, &tile);
      else
        chequer_prefix_error_with_line (&parser->error, parser->line_number);
    }
  else if (accept_word (parser, "part"))
    {
      goal->part_rows = take_int (parser, 1, CHEQUER_MAX_SIDE);
      goal->part_columns = take_int (parser, 1, CHEQUER_MAX_SIDE);
    }
  else if (accept_word (parser, "area"))
    {
      ChequerCell at = take_cell (parser, 1, board->rows, board->columns);

      goal->area = (ChequerRect){ at.row, at.column, take_int (parser, 1, board->rows - at.row) };
      goal->area.columns = take_int (parser, 1, board->columns - at.column);
    }
  else if (board->photo == NULL && accept_word (parser, "photo"))
    board->photo = take_photo (parser);
  else if (board->photo != NULL && accept_word (parser, "doubt"))
    {
      ChequerCell cell = take_cell (parser, 1, board->rows, board->columns);

      if (require (parser, chequer_rect_contains (board->photo->placement.rect, cell)))
        chequer_photo_set_in_doubt (board->photo, cell);
    }
  else if (board->verdict == NULL && accept_word (parser, "verdict"))
    board->verdict = g_strdup (take_quoted (parser));
  else if (accept_word (parser, "puzzle"))
    {
      board->puzzle.fewest = take_number (parser, 0, CHEQUER_MAX_CELLS);
      board->puzzle.seed = (guint32) take_number (parser, 0, G_MAXUINT32);
      board->puzzle.level = take_int (parser, 0, MAX_PUZZLE_LEVEL);
      board->puzzle.n_moves = take_number (parser, 0, G_MAXINT);
      board->puzzle.n_hints = take_int (parser, 0, G_MAXINT / 2);
    }
  else
    take_key (parser, chequer_native_board_keys, board);
}

/* Takes a whole line of a symbol for each cell, or returns NULL. */
static const char *
take_row (Parser *parser, const ChequerBoard *board, gsize symbol_length)
{
  ChequerSpan text = parser->reader->text;
  const char *row;

  if (!next_line (parser) ||
      !require_or_say (parser, chequer_span_length (parser->line) == symbol_length * board->columns,
                       _ ("Line %d should be a row of the %d × %d board"), parser->line_number,
                       board->rows, board->columns))
    return NULL;

  row = parser->line.start;
  parser->line.start = parser->line.end;
  return chequer_progress_report (parser->reader->progress,
                                  (double) (row - text.start) / (double) chequer_span_length (text),
                                  &parser->error)
             ? row
             : NULL;
}

static gboolean
translate_row (Symbols *symbols, const char *row, guint8 *cells, int columns)
{
  gboolean is_known;

  if (symbols->length == 1)
    return chequer_byte_map_translate (&symbols->singles, row, cells, columns);

  is_known = chequer_span_is_graphic_ascii (chequer_span_new (row, 2 * (gsize) columns));
  for (int column = 0; column < columns; column++, row += 2)
    {
      guint16 entry = *find_pair (symbols, row);

      is_known &= entry != 0;
      cells[column] = entry - 1;
    }
  return is_known;
}

/* From the size to the last row of cells. It gives NULL only if the size is not valid. */
static ChequerBoard *
read_board (Parser *parser)
{
  g_autofree Symbols *symbols = g_new0 (Symbols, 1);
  ChequerBoard *board;
  gint64 rows, columns;
  const char *line;

  require (parser, next_setting (parser) && accept_word (parser, "size"));
  rows = take_number (parser, 0, G_MAXINT64);
  columns = take_number (parser, 0, G_MAXINT64);
  if (parser->error != NULL || !chequer_board_check_size (rows, columns, &parser->error))
    return NULL;

  board = chequer_board_new ((int) rows, (int) columns);
  symbols->length = 1;
  chequer_byte_map_set (&symbols->singles, CHEQUER_NATIVE_HOLE, CHEQUER_HOLE);
  symbols->pairs[CHEQUER_NATIVE_HOLE][CHEQUER_NATIVE_HOLE] = CHEQUER_HOLE + 1;
  while (next_setting (parser) && !accept_word (parser, "cells"))
    parse_setting (parser, board, symbols);

  for (int row = 0; row < rows && (line = take_row (parser, board, symbols->length)) != NULL; row++)
    if (!require_or_say (
            parser,
            translate_row (symbols, line, chequer_board_edit_row (board, row), board->columns),
            _ ("Line %d has a cell whose color is not defined above"), parser->line_number))
      break;
  return board;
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

static void
read_locks (Parser *parser, ChequerBoard *board)
{
  ChequerByteMap signs = { 0 };
  const char *line;

  chequer_byte_map_set (&signs, CHEQUER_NATIVE_UNLOCKED, 0);
  chequer_byte_map_set (&signs, CHEQUER_NATIVE_LOCKED, 1);
  board->locks = chequer_grid_new (board->rows, board->columns);
  for (int row = 0; row < board->rows && (line = take_row (parser, board, 1)) != NULL; row++)
    {
      guint8 *locks = chequer_grid_edit_row (board->locks, row);

      if (!require (parser, chequer_byte_map_translate (&signs, line, locks, board->columns)) ||
          !require_or_say (parser,
                           !has_locked_hole (chequer_board_row (board, row), locks, board->columns),
                           _ ("Line %d locks a hole"), parser->line_number))
        return;
    }
  next_line (parser);
}

/* From what follows the word "match". */
static void
read_pattern (Parser *parser, ChequerBoard *board)
{
  gboolean is_fixed = !chequer_span_is_blank (parser->line);
  ChequerTurn turn = CHEQUER_TURN_NONE;
  ChequerCell at = is_fixed ? take_placement (parser, &turn) : (ChequerCell){ 0 };
  g_autoptr (ChequerBoard) pattern = read_board (parser);

  if (pattern == NULL || !next_line (parser))
    return;

  chequer_board_set_pattern (board, pattern);
  if (is_fixed)
    board->pattern_placement = chequer_placement_new (pattern->rows, pattern->columns, turn, at);
}

static gboolean
read_version (Parser *parser)
{
  int version;

  require (parser, next_setting (parser) && accept_word (parser, CHEQUER_NATIVE_MAGIC));
  version = take_int (parser, 1, G_MAXINT);
  parser->line.start = parser->line.end;
  return require_or_say (
      parser, version <= CHEQUER_NATIVE_VERSION,
      _ ("The file is in format version %d, from a newer Chequer; this one reads up to version %d"),
      version, CHEQUER_NATIVE_VERSION);
}

ChequerBoard *
chequer_read_native (ChequerReader *reader, GError **error)
{
  g_autoptr (GStringChunk) words = g_string_chunk_new (MAX_SETTING_BYTES);
  Parser *parser = &(Parser){ reader, chequer_span_head (reader->text, 0), reader->text, 0, words };
  g_autoptr (ChequerBoard) board = read_version (parser) ? read_board (parser) : NULL;

  if (board != NULL && next_line (parser) && accept_word (parser, "locks"))
    read_locks (parser, board);
  if (board != NULL && parser->error == NULL && accept_word (parser, "match"))
    read_pattern (parser, board);
  if (!require (parser, chequer_span_equal (parser->line, "end")) ||
      !require_or_say (parser, chequer_span_is_blank (parser->rest),
                       _ ("The file goes on after its end at line %d"), parser->line_number))
    {
      g_propagate_error (error, parser->error);
      return NULL;
    }

  reader->reading->dialect = (ChequerDialect){ CHEQUER_FORMAT_CHEQUER };
  return g_steal_pointer (&board);
}
