#include "config.h"

#include "formats/chequer-list.h"

#include "formats/chequer-escape.h"
#include "formats/chequer-lexicon.h"
#include "formats/chequer-table.h"

#include <glib/gi18n.h>

/* An escape takes up to six bytes for each of a label's. */
#define MAX_ESCAPED_LABEL ((gsize) 8 * CHEQUER_MAX_LABEL)

#define MAX_QUOTED_CHARACTERS 24

typedef struct
{
  ChequerReader *reader;
  ChequerScanner scanner;
  GString *buffer;

  /* For lists of cells. The number of rows is known last, so the grid has room to spare. */
  ChequerLexicon *lexicon;
  guint8 *row;
  ChequerGrid *grid;
  int rows;
  int columns;
} Parser;

/* One pair of brackets, and how the items in it are separated. */
typedef struct
{
  ChequerToken opening;
  gboolean semicolon_ends_row;
  int n_items;
  gboolean has_commas;
  gboolean has_gaps; /* items with no comma between them */
} Level;

static int
find_line (const Parser *parser, const ChequerToken *token)
{
  return chequer_reader_find_line (parser->reader, token->start);
}

static gboolean
refuse_token (const Parser *parser, const Level *level, const ChequerToken *token, GError **error)
{
  const char *end = token->start;

  if (token->kind == CHEQUER_TOKEN_END)
    return chequer_refuse (
        error, _("The text ends before the bracket on line %d is closed: it may be cut off"),
                  find_line (parser, &level->opening));
  if (token->kind == CHEQUER_TOKEN_UNCLOSED_TEXT)
    return chequer_refuse (error, _("Line %d has a quote with no end: the text may be cut off"),
                                     find_line (parser, token));

  for (int i = 0; i < MAX_QUOTED_CHARACTERS && end < parser->scanner.rest.start && *end != '\n';
       i++)
    end = g_utf8_next_char (end);
  return chequer_refuse (
      error,
      _("Line %d has “%.*s” out of place: a board is a list of rows, and a row a list of cells"),
         find_line (parser, token), (int) (end - token->start), token->start);
}

static gboolean
closes (const Level *level, const ChequerToken *token)
{
  char opening = *level->opening.text.start;

  if (token->kind == CHEQUER_TOKEN_SEMICOLON)
    return level->semicolon_ends_row;
  return token->kind == CHEQUER_TOKEN_CLOSE && *token->text.start == (opening == '('   ? ')'
                                                                      : opening == '[' ? ']'
                                                                                       : '}');
}

/* Passes the separator, and gives the next item or what closes the level. */
static gboolean
next_in_level (Parser *parser, Level *level, ChequerToken *token, GError **error)
{
  gboolean has_comma;

  *token = chequer_scanner_next (&parser->scanner);
  has_comma = level->n_items > 0 &&
              (token->kind == CHEQUER_TOKEN_COMMA ||
               (token->kind == CHEQUER_TOKEN_SEMICOLON && !level->semicolon_ends_row &&
                !chequer_token_is_named (&level->opening)));
  if (has_comma)
    *token = chequer_scanner_next (&parser->scanner);

  if (closes (level, token))
    return TRUE;
  if (!chequer_token_is_item (token) && token->kind != CHEQUER_TOKEN_OPEN)
    return refuse_token (parser, level, token, error);
  if (token->kind == CHEQUER_TOKEN_WORD &&
      (chequer_span_equal (token->text, "...") || chequer_span_equal (token->text, "…")))
    return chequer_refuse (error, _("Line %d leaves out a part of the board with “…”"),
                                     find_line (parser, token));

  /* NumPy prints no commas at all, but a list that has some is missing one. */
  level->has_commas |= has_comma;
  level->has_gaps |= !has_comma && level->n_items > 0;
  if (level->has_commas && level->has_gaps && token->kind != CHEQUER_TOKEN_OPEN)
    return chequer_refuse (error, _("The list on line %d is missing a comma"),
                                     find_line (parser, token));
  level->n_items++;
  return TRUE;
}

static int
get_color (Parser *parser, const ChequerToken *token, GError **error)
{
  ChequerSpan label;
  gunichar by_number;

  if (chequer_token_is_null (token))
    return CHEQUER_HOLE;
  if (!token->has_escapes)
    return chequer_lexicon_get (parser->lexicon, chequer_span_trim (token->text), error);

  g_string_truncate (parser->buffer, 0);
  by_number =
      chequer_append_unescaped (parser->buffer, chequer_span_head (token->text, MAX_ESCAPED_LABEL));
  label = chequer_span_new (parser->buffer->str, parser->buffer->len);
  while (label.start < label.end && g_ascii_isspace (label.start[0]))
    label.start++;
  while (label.start < label.end && g_ascii_isspace (label.end[-1]))
    label.end--;

  /* No encoder gives a character by its number where it need not. So that is how our own JSON
   * keeps "a" apart from "A". */
  if (by_number != 0 && (by_number < 0x80 || !parser->reader->is_ascii))
    return chequer_lexicon_get_exact (parser->lexicon, label, error);
  return chequer_lexicon_get (parser->lexicon, label, error);
}

static gboolean
append_row (Parser *parser, const ChequerToken *start, int n_cells, GError **error)
{
  if (parser->rows > 0 && n_cells != parser->columns)
    {
      chequer_set_ragged_row_error (error, parser->rows + 1, find_line (parser, start), n_cells,
                                    parser->columns);
      return FALSE;
    }
  if (n_cells == 0)
    return chequer_refuse (error, _("The list on line %d is empty: it has no cells"),
                                     find_line (parser, start));
  if (!chequer_board_check_size (parser->rows + 1, n_cells, error))
    return FALSE;

  if (parser->grid == NULL)
    {
      gsize most_cells = MIN (chequer_span_length (parser->reader->text), CHEQUER_MAX_CELLS);

      parser->columns = n_cells;
      parser->grid = chequer_grid_new ((int) MIN (most_cells / n_cells, CHEQUER_MAX_SIDE), n_cells);
    }
  memcpy (chequer_grid_edit_row (parser->grid, parser->rows++), parser->row, n_cells);
  return chequer_progress_report (parser->reader->progress,
                                  (double) (start->start - parser->reader->text.start) /
                                      (double) chequer_span_length (parser->reader->text),
                                  error);
}

/* Reads cells into the parser's row, up to the @closing token. */
static gboolean
read_cells (Parser *parser, Level *level, ChequerToken *closing, GError **error)
{
  const ChequerByteMap *map = chequer_lexicon_get_byte_map (parser->lexicon);
  const char *previous = NULL; /* the cell before, if it is one byte */
  ChequerToken token;

  while (next_in_level (parser, level, &token, error))
    {
      const char *current = chequer_span_length (token.text) == 1 ? token.text.start : NULL;
      int color;

      if (token.kind == CHEQUER_TOKEN_OPEN)
        return refuse_token (parser, level, &token, error);
      if (!chequer_token_is_item (&token))
        {
          *closing = token;
          return TRUE;
        }
      if (level->n_items > CHEQUER_MAX_SIDE)
        return chequer_board_check_size (parser->rows + 1, level->n_items, error);

      color = get_color (parser, &token, error);
      if (color < 0)
        {
          chequer_prefix_error_with_line (error, find_line (parser, &token));
          return FALSE;
        }
      parser->row[level->n_items - 1] = color;

      if (previous != NULL && current != NULL)
        {
          int n_more = chequer_byte_map_translate_run (
              map, previous, current, parser->scanner.rest.end, parser->row + level->n_items,
              CHEQUER_MAX_SIDE - level->n_items);
          gssize skipped = n_more * (current - previous);

          level->n_items += n_more;
          parser->scanner.rest.start += skipped;
          current += skipped;
        }
      previous = current;
    }
  return FALSE;
}

static gboolean
read_row (Parser *parser, const ChequerToken *opening, GError **error)
{
  Level level = { *opening };
  ChequerToken closing;

  parser->scanner.in_row = TRUE;
  if (!read_cells (parser, &level, &closing, error))
    return FALSE;
  parser->scanner.in_row = FALSE;
  return append_row (parser, opening, level.n_items, error);
}

static gboolean
read_nested (Parser *parser, const ChequerToken *opening, GError **error)
{
  Level level = { *opening };
  ChequerToken token;

  while (next_in_level (parser, &level, &token, error))
    {
      if (token.kind == CHEQUER_TOKEN_CLOSE)
        return TRUE;
      if (token.kind != CHEQUER_TOKEN_OPEN)
        return refuse_token (parser, &level, &token, error);
      if (!read_row (parser, &token, error))
        return FALSE;
    }
  return FALSE;
}

static gboolean
read_loose_rows (Parser *parser, ChequerToken opening, GError **error)
{
  while (read_row (parser, &opening, error))
    {
      if (!chequer_list_has_next_loose_row (&parser->scanner, &opening))
        return TRUE;
      opening = chequer_scanner_next (&parser->scanner);
    }
  return FALSE;
}

/* One row, or MATLAB's rows with semicolons between them. In Rust's vec![0; 3] it is a count. */
static gboolean
read_flat (Parser *parser, const ChequerToken *opening, GError **error)
{
  gboolean is_macro =
      opening->text.start > parser->reader->text.start && opening->text.start[-1] == '!';
  ChequerToken closing = { CHEQUER_TOKEN_SEMICOLON };

  while (closing.kind == CHEQUER_TOKEN_SEMICOLON)
    {
      Level level = { *opening, .semicolon_ends_row = TRUE };

      if (!read_cells (parser, &level, &closing, error))
        return FALSE;
      if (closing.kind == CHEQUER_TOKEN_SEMICOLON && is_macro)
        return refuse_token (parser, &level, &closing, error);
      if ((level.n_items > 0 || parser->rows == 0) &&
          !append_row (parser, &closing, level.n_items, error))
        return FALSE;
    }
  return TRUE;
}

static ChequerBoard *
read_board_of_cells (Parser *parser, ChequerListShape shape, GError **error)
{
  g_autoptr (ChequerLexicon) lexicon = chequer_lexicon_new (parser->reader);
  g_autofree guint8 *row = g_malloc (CHEQUER_MAX_SIDE);
  g_autoptr (ChequerBoard) board = NULL;
  g_autoptr (ChequerGrid) grid = NULL;
  ChequerToken opening = chequer_scanner_next (&parser->scanner);
  gboolean is_read;

  parser->lexicon = lexicon;
  parser->row = row;
  if (shape == CHEQUER_LIST_NESTED)
    is_read = read_nested (parser, &opening, error);
  else if (shape == CHEQUER_LIST_LOOSE_ROWS)
    is_read = read_loose_rows (parser, opening, error);
  else
    is_read = read_flat (parser, &opening, error);

  grid = g_steal_pointer (&parser->grid);
  if (!is_read)
    return NULL;

  board = chequer_board_new (parser->rows, parser->columns);
  for (int i = 0; i < board->rows; i++)
    memcpy (chequer_board_edit_row (board, i), chequer_grid_row (grid, i), board->columns);
  return chequer_lexicon_finish (lexicon, board, error) ? g_steal_pointer (&board) : NULL;
}

/* Collects texts as lines in the parser's buffer, for the reader of tables. */
typedef struct
{
  GArray *lines; /* where each line in the buffer came from */
  const char *counted;
  int line;
} Origins;

static gboolean
append_text (Parser *parser, const ChequerToken *token, Origins *origins, GError **error)
{
  GString *buffer = parser->buffer;
  gsize start = buffer->len;
  ChequerSpan text;

  origins->line += (int) chequer_span_count ((ChequerSpan){ origins->counted, token->start }, '\n');
  origins->counted = token->start;

  /* Four bytes a cell allow for emoji and separators, and keep the copy within bounds. */
  if (start + chequer_span_length (token->text) > (gsize) 4 * CHEQUER_MAX_CELLS + CHEQUER_MAX_SIDE)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                           _("The texts are too long for the limit of 67,108,864 cells"));
      return FALSE;
    }

  chequer_append_unescaped (buffer, token->text);
  text = (ChequerSpan){ buffer->str + start, buffer->str + buffer->len };
  if (chequer_span_find (text, CHEQUER_NO_CHARACTER) != NULL)
    return chequer_refuse (error, _("A row on line %d has a control character"), origins->line);
  if (chequer_span_find (text, '\n') == NULL &&
      (chequer_span_is_empty (text) ||
       chequer_span_length (chequer_span_trim (text)) < chequer_span_length (text)))
    return chequer_refuse (error, _("A row on line %d is empty, or has a space for a cell"),
                                     origins->line);

  for (gsize n = chequer_span_count (text, '\n') + 1; n > 0; n--)
    {
      if (!chequer_board_check_size (origins->lines->len + 1, 1, error))
        return FALSE;
      g_array_append_val (origins->lines, origins->line);
    }
  g_string_append_c (buffer, '\n');
  return TRUE;
}

static gboolean
collect_texts (Parser *parser, Origins *origins, GError **error)
{
  Level level = { chequer_scanner_next (&parser->scanner) };
  ChequerTokenKind kind = chequer_scanner_peek (parser->scanner).kind;
  ChequerToken token;

  if (level.opening.kind == CHEQUER_TOKEN_TEXT)
    return append_text (parser, &level.opening, origins, error);
  if (level.opening.kind != CHEQUER_TOKEN_OPEN)
    return refuse_token (parser, &level, &level.opening, error);

  while (next_in_level (parser, &level, &token, error))
    {
      if (token.kind == CHEQUER_TOKEN_CLOSE)
        return TRUE;
      if (token.kind != kind)
        return refuse_token (parser, &level, &token, error);
      if (!append_text (parser, &token, origins, error))
        return FALSE;
    }
  return FALSE;
}

static ChequerBoard *
read_board_of_texts (Parser *parser, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  Origins origins = { lines, parser->reader->text.start, 1 };

  if (!collect_texts (parser, &origins, error))
    return NULL;
  return chequer_read_listed_rows (parser->reader,
                                   chequer_span_new (parser->buffer->str, parser->buffer->len),
                                   &g_array_index (lines, int, 0), error);
}

/* More of the same right after the list means that it was not the whole board. */
static gboolean
check_what_follows (Parser *parser, ChequerSpan before, GError **error)
{
  gboolean is_enclosed = chequer_span_has_any (before, "[{(");
  ChequerScanner *scanner = &parser->scanner;
  gboolean touches = !chequer_span_is_empty (scanner->rest) && *scanner->rest.start == '"';
  ChequerToken token = chequer_scanner_next (scanner);

  if (token.kind == CHEQUER_TOKEN_COMMA)
    token = chequer_scanner_next (scanner);

  if (token.kind == CHEQUER_TOKEN_OPEN && !chequer_token_is_named (&token) &&
      *token.text.start != '(')
    return chequer_refuse (error, _("Line %d begins a second board, but a file can hold only one"),
                                     find_line (parser, &token));
  if ((!is_enclosed && !touches &&
       (token.kind == CHEQUER_TOKEN_CLOSE || token.kind == CHEQUER_TOKEN_TEXT)) ||
      (token.kind == CHEQUER_TOKEN_WORD && !scanner->in_comment &&
       chequer_span_length (token.text) <= 2 && *token.start == '*' &&
       !chequer_span_equal (token.text, "**") && !chequer_span_equal (token.text, "*/")))
    return refuse_token (parser, &(Level){ token }, &token, error);
  return TRUE;
}

static void
note_surroundings (Parser *parser, const ChequerList *list, ChequerSpan before, ChequerSpan after)
{
  ChequerReader *reader = parser->reader;
  char bracket = *list->scanner.rest.start;
  gboolean is_topcoder = list->shape == CHEQUER_LIST_TEXTS && bracket == '{';
  gboolean is_json = list->shape == CHEQUER_LIST_NESTED && bracket == '[';

  before = chequer_span_trim (before);
  after = chequer_span_trim (after);
  reader->reading->dialect.format = is_topcoder ? CHEQUER_FORMAT_TOPCODER : CHEQUER_FORMAT_JSON;
  if (!(is_topcoder || is_json) || parser->scanner.saw_code || !chequer_span_is_empty (before) ||
      !chequer_span_is_empty (after))
    reader->reading->rewritable = FALSE;

  /* A name before the list is no loss, but other lines might have been meant as the board. */
  if (chequer_span_find (before, '\n') != NULL || chequer_span_has_alnum (after))
    chequer_reader_notice (reader, _("The text around the list on line %d was skipped"),
                                      chequer_reader_find_line (reader, list->scanner.rest.start));
}

ChequerBoard *
chequer_read_list (ChequerReader *reader, const ChequerList *list, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autoptr (ChequerBoard) board = NULL;
  Parser parser = { reader, list->scanner, buffer };
  ChequerSpan before = { reader->text.start, list->scanner.rest.start };

  if (list->shape == CHEQUER_LIST_TOO_DEEP)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _("The brackets on line %d nest deeper than the limit of %d"),
                      chequer_reader_find_line (reader, before.end), CHEQUER_MAX_NESTING);
      return NULL;
    }

  if (list->shape == CHEQUER_LIST_TEXTS || list->shape == CHEQUER_LIST_ONE_TEXT)
    board = read_board_of_texts (&parser, error);
  else
    board = read_board_of_cells (&parser, list->shape, error);
  if (board == NULL)
    return NULL;

  note_surroundings (&parser, list, before, parser.scanner.rest);
  return check_what_follows (&parser, before, error) ? g_steal_pointer (&board) : NULL;
}
