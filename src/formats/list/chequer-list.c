/* Chooses among the literals of a text by one rank, and reads the one that wins. The others of the
 * same kind, and under the same key, are further boards. */

#include "config.h"

#include "formats/list/chequer-list.h"

#include "formats/list/chequer-list-finder.h"
#include "formats/table/chequer-coordinates.h"
#include "formats/table/chequer-fields.h"
#include "formats/table/chequer-plain.h"
#include "formats/table/chequer-table.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-escape.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_BYTES 24

/* clang-format off */
#define SETTING(names) ".*(?<![\\w])(?i:" names ")[\"']?\\s*:?[:=]\\s*(\\d{1,9})"
#define WIDTH SETTING ("w|width|(?:n_?|num_?)?col(?:umn)?s")
#define HEIGHT SETTING ("h|height|(?:n_?|num_?)?rows")
#define SHAPE ".*(?|shape[\"':= ]*[[(]+(\\d{1,9}), *(\\d{1,9})[])]|\\w\\[(\\d{1,9})\\]\\[(\\d{1,9})\\] *= *$)"
#define SIDE ".*(?<![\\w])(?i:size)[\"']?\\s*[:=][\\s[]*(\\d{1,4})(?!\\d)"
#define TABLE_START "\"(?:[^\"]|\"\")++\" \"|(?!\\[ |. = [[{])\\S([,; \\t])\\S(?:\\1\\S)*\\r?\\n\\S\\1\\S(?:\\1\\S)*\\r?\\n"
/* clang-format on */

typedef struct
{
  ChequerReader *reader;
  ChequerSpan text;
  ChequerTokens *tokens;
  GArray *literals;
} List;

static const ChequerLiteral *
get_literal (const List *self, guint index)
{
  return &g_array_index (self->literals, ChequerLiteral, index);
}

/* The cells of @literal if it is a rectangle of several rows, or else 0. Unlike the names in a
 * palette, texts that are rows are equally long and repeat their characters. */
static gint64
measure_rectangle (const List *self, const ChequerLiteral *literal)
{
  gint64 width = chequer_tokens_get_length (self->tokens, literal->row);
  gboolean is_used[256] = { FALSE };
  gint64 n_cells = 0;
  int n_used = 0;

  for (int i = 0; i < literal->n_rows && literal->kind == CHEQUER_LITERAL_ROWS;
       i++, n_cells += width)
    if (chequer_tokens_get_length (self->tokens, literal->row + i) != width)
      return 0;

  for (int i = 0; i < width && literal->kind == CHEQUER_LITERAL_TEXTS; i++)
    {
      ChequerSpan row = chequer_tokens_get (self->tokens, literal->row, i)->text;
      glong length = g_utf8_strlen (row.start, -1);

      if (n_cells != i * length || chequer_span_is_color_name (row))
        return 0;
      n_cells += length;
      for (const char *p = row.start; p < row.end; is_used[(guchar) *p++] = TRUE)
        n_used += !is_used[(guchar) *p];
    }
  return 2 * (gint64) n_used <= n_cells ? n_cells : 0;
}

/* The higher, the likelier @literal is the board. In code and prose its kind decides, and the first
 * of equals wins. In a JSON object the key decides; after that a rectangle beats any other list,
 * and a larger one beats a smaller. */
static gint64
rank (const List *self, const ChequerLiteral *literal)
{
  const gint64 step = 2 * (gint64) CHEQUER_MAX_FILE_SIZE;
  gint64 n_cells;

  /* Such objects are often only the pieces that stand on a board, so any rectangle beats them. */
  if (literal->kind == CHEQUER_LITERAL_OBJECTS)
    return step;
  if (chequer_span_is_empty (literal->key))
    return 1 + literal->kind + (literal->kind == CHEQUER_LITERAL_ROWS ? step : 0);

  if (chequer_span_matches (literal->key, "(?i:board|grid|cells)$"))
    return 2 * step + literal->kind;

  n_cells = measure_rectangle (self, literal);
  if (chequer_span_matches (literal->key, ".*(?i:palette|legend)") ||
      (n_cells == 0 && chequer_span_matches (literal->key, ".*(?i:colou?r)")))
    return 1;
  return n_cells > 0 ? step + n_cells : 1 + chequer_tokens_get_length (self->tokens, literal->row);
}

/* The literals with the kind and key of @best are the boards of the text; returns the one that the
 * options ask for. Two with no code between them could be one damaged board, so the user must
 * choose. */
static const ChequerLiteral *
choose (const List *self, const ChequerLiteral *best, GError **error)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  ChequerReader *reader = self->reader;
  const ChequerLiteral **found;

  for (guint i = 0; i < self->literals->len; i++)
    if (get_literal (self, i)->kind == best->kind &&
        chequer_span_equal_caseless (get_literal (self, i)->key, best->key))
      g_ptr_array_add (boards, (gpointer) get_literal (self, i));
  if (!chequer_reader_count_boards (reader, (int) boards->len, error))
    return NULL;

  found = (const ChequerLiteral **) boards->pdata;
  if (boards->len > 1 && reader->options.board == 0 && !reader->is_example &&
      found[0]->fault.start == NULL &&
      chequer_span_is_empty (chequer_span_skip (
          (ChequerSpan){ found[0]->text.end, found[1]->text.start }, ", \t\r\n")))
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID, _ ("Line %d begins a second board"),
                   chequer_reader_find_line (reader, found[1]->text.start));
      return NULL;
    }
  return found[MAX (reader->options.board, 1) - 1];
}

static gboolean
check_is_sound (const List *self, const ChequerLiteral *literal, GError **error)
{
  ChequerLexeme fault = literal->fault;
  g_autofree char *piece = NULL;
  int line;

  if (fault.start == NULL)
    return TRUE;

  line = chequer_reader_find_line (self->reader, fault.start);
  piece = g_utf8_make_valid (fault.text.start,
                             (gssize) MIN (chequer_span_length (fault.text), MAX_QUOTED_BYTES));
  if (fault.kind == CHEQUER_LEXEME_END || fault.kind == CHEQUER_LEXEME_UNCLOSED_TEXT)
    return chequer_refuse (
        error, _ ("The bracket or quote on line %d is not closed: the text may be cut off"), line);
  if (g_str_equal (piece, "..."))
    return chequer_refuse (error, _ ("Line %d leaves out cells with “...”: print the whole list"),
                           line);
  return chequer_refuse (error,
                         _ ("On line %d, “%s” is out of place in the list, or a comma is missing"),
                         line, piece);
}

/* The number that @pattern finds in the text before @literal, or else after it; 0 if none. */
static int
find_setting (const List *self, const ChequerLiteral *literal, const char *pattern, int group)
{
  ChequerSpan before = { self->text.start, literal->text.start };
  ChequerSpan numbers[2];

  before.start = before.end - MIN (chequer_span_length (before), CHEQUER_MATCHED_BYTES);
  if (chequer_span_take (&before, pattern, numbers, 2) ||
      chequer_span_take (&(ChequerSpan){ literal->text.end, self->text.end }, pattern, numbers, 2))
    return (int) chequer_span_to_integer (numbers[group]);
  return 0;
}

/* Code often breaks a flat list into a line for each row. Returns the width of those lines, or 0
 * if the @n_items do not fill them evenly. */
static int
measure_lines (const ChequerLiteral *literal, int n_items)
{
  ChequerSpan items =
      chequer_span_trim ((ChequerSpan){ literal->first.start, literal->text.end - 1 });
  gsize n_lines = chequer_span_count (items, '\n') + 1;
  ChequerFields fields = { chequer_span_take_line (&items),
                           literal->has_commas ? ',' : CHEQUER_SEPARATOR_SPACE };
  gsize width = 0;

  /* What follows the last comma of a line is nothing, or a comment. */
  while (chequer_fields_next (&fields, &(ChequerToken){ 0 }))
    width += !literal->has_commas || !fields.is_done;

  return n_lines > 1 && width > 1 && n_lines * width == (gsize) n_items ? (int) width : 0;
}

/* The rows and columns that the text gives for a flat list; 0 where it does not. */
static ChequerRect
find_size (const List *self, const ChequerLiteral *literal)
{
  ChequerRect size = { 0, 0, find_setting (self, literal, SHAPE, 0),
                       find_setting (self, literal, SHAPE, 1) };

  if (size.columns == 0)
    size = (ChequerRect){ 0, 0, find_setting (self, literal, HEIGHT, 0),
                          find_setting (self, literal, WIDTH, 0) };
  if (size.columns == 0 && literal->kind == CHEQUER_LITERAL_FLAT && literal->width > 1)
    {
      int side = find_setting (self, literal, SIDE, 0);

      size.columns = side * side == literal->width ? side : measure_lines (literal, literal->width);
    }
  return size;
}

static ChequerBoard *
read_texts (
    const List *self, const ChequerLiteral *literal, ChequerRect items, int line, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  ChequerBoard *board;
  ChequerSpan rows;

  for (int i = 0; i < items.columns; i++)
    {
      ChequerSpan row = chequer_tokens_get (self->tokens, items.row, i)->text;

      if (literal->first.kind == CHEQUER_LEXEME_WORD)
        chequer_span_take (&row, CHEQUER_BINARY_PREFIX, NULL, 0);
      g_string_append_c (g_string_append (buffer, row.start), '\n');
    }
  rows = chequer_span_new (buffer->str, buffer->len);
  if (chequer_span_find (rows, CHEQUER_NO_CHARACTER) != NULL)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                   _ ("A row of the list on line %d has a control character"), line);
      return NULL;
    }

  /* One string with line breaks in it is a text of its own. */
  if (items.columns == 1 && chequer_span_count (rows, '\n') > 1)
    return chequer_read_table (self->reader, rows, line, error);
  board = chequer_read_plain (self->reader, rows);
  return board != NULL ? board : chequer_read_listed_rows (self->reader, rows, line, error);
}

/* Makes the rows of @area one flat list, if each of them is a color. */
static gboolean
flatten_colors (const List *self, ChequerRect *area, int line)
{
  guint32 *ids = chequer_tokens_add_row (self->tokens, line, area->rows, NULL);
  guint64 brightest = 0;

  for (int i = 0; i < area->rows; i++)
    if (ids == NULL || !chequer_tokens_intern_color (
                           self->tokens, chequer_tokens_get_row (self->tokens, area->row + i),
                           area->columns, &ids[i], &brightest))
      return FALSE;
  *area = (ChequerRect){ chequer_tokens_get_bounds (self->tokens).rows - 1, 0, 1, area->rows };
  return TRUE;
}

static gboolean
wrap_flat_list (const List *self, ChequerRect *area, ChequerRect size, int line, GError **error)
{
  if (area->columns % size.columns != 0 ||
      (size.rows > 0 && area->columns / size.columns != size.rows))
    return chequer_refuse (
        error,
        _ ("The list on line %d has %d cells, which do not make the size that is given for it"),
        line, area->columns);

  chequer_reader_notice (self->reader, _ ("The cells were laid out as %d × %d"),
                         area->columns / size.columns, size.columns);
  return chequer_tokens_wrap (self->tokens, area, size.columns, error);
}

static ChequerBoard *
read_literal (const List *self, const ChequerLiteral *literal, GError **error)
{
  ChequerRect area = { literal->row, 0, literal->n_rows,
                       chequer_tokens_get_length (self->tokens, literal->row) };
  ChequerSpan first = chequer_tokens_get (self->tokens, area.row, 0)->text;
  int line = chequer_reader_find_line (self->reader, literal->text.start);
  ChequerRect size = find_size (self, literal);
  ChequerReader reader = *self->reader;

  /* Strings are rows, unless a width is given that only works out if each string is a cell. */
  if (literal->kind == CHEQUER_LITERAL_STRING ||
      (literal->kind == CHEQUER_LITERAL_TEXTS &&
       (size.columns == 0 || area.columns % size.columns != 0 ||
        (size.rows > 0 ? area.columns == size.rows
                       : g_utf8_strlen (first.start, -1) >= size.columns &&
                             !chequer_span_is_color_name (first)))))
    return read_texts (self, literal, area, line, error);
  if (!chequer_tokens_check_list (self->tokens, area, line, error) ||
      (literal->has_keys && !chequer_tokens_place_listed_cells (self->tokens, &area, error)))
    return NULL;
  if (size.columns > 0 && !literal->has_keys &&
      (literal->kind != CHEQUER_LITERAL_ROWS ||
       (size.columns > 1 && (gint64) size.rows * size.columns == area.rows &&
        flatten_colors (self, &area, line))) &&
      !wrap_flat_list (self, &area, size, line, error))
    return NULL;

  /* A list says where it has a hole. */
  if (reader.options.sheet.blank == CHEQUER_SHEET_BLANK_GUESS)
    reader.options.sheet.blank = CHEQUER_SHEET_BLANK_HOLE;
  return chequer_tokens_read_texts (self->tokens, &reader, area, error);
}

static void
note_surroundings (ChequerReader *reader, const ChequerLiteral *literal)
{
  ChequerSpan before = chequer_span_trim ((ChequerSpan){ reader->text.start, literal->text.start });
  gboolean is_topcoder = literal->kind == CHEQUER_LITERAL_TEXTS && literal->bracket == '{';

  reader->reading->dialect.format = is_topcoder ? CHEQUER_FORMAT_TOPCODER : CHEQUER_FORMAT_JSON;
  if (reader->options.header == CHEQUER_HEADER_YES)
    chequer_reader_notice (reader, _ ("A list has no header, so all of its rows were read"));

  /* A name before the list is no loss, but other lines might have been meant as the board. */
  if (reader->reading->n_boards == 1 &&
      (chequer_span_find (before, '\n') != NULL ||
       chequer_span_has_alnum ((ChequerSpan){ literal->text.end, reader->text.end })))
    chequer_reader_notice (reader, _ ("The text around the list on line %d was skipped"),
                           chequer_reader_find_line (reader, literal->text.start));
}

/* Brackets and quotes can be cells too. They are taken for cells in a table that begins with single
 * characters or quoted fields, and in a grid of equally long lines that has no commas and does not
 * begin like a list of strings. */
static gboolean
may_have_list (ChequerSpan text)
{
  ChequerSpan below = chequer_span_head (text, 1 << 16);

  if (!chequer_span_has_any (below, "[{(\"'`\xe2") || chequer_span_matches (text, TABLE_START))
    return FALSE;
  chequer_span_take_filled_line (&below);
  return !chequer_span_is_grid (text) || chequer_span_has_any (below, ",") ||
         chequer_span_matches (text, "\\s*(?:[[{][\"'][A-Za-z0-9]|[^\\n]*[[{\"][^\\n]*[, ])");
}

ChequerBoard *
chequer_read_list (ChequerReader *reader, ChequerSpan text, gboolean *is_found, GError **error)
{
  g_autoptr (ChequerTokens) tokens = chequer_tokens_new ();
  g_autoptr (GArray) literals = NULL;
  List self = { reader, text, tokens };
  const ChequerLiteral *literal = NULL;
  gint64 best_rank = 0;
  ChequerBoard *board;

  /* Live code counts for more than what is commented out. */
  *is_found = may_have_list (text);
  for (int in_comments = 0;
       *is_found && literal == NULL && in_comments <= chequer_span_has_any (text, "/#");
       in_comments++)
    {
      g_clear_pointer (&literals, g_array_unref);
      self.literals = literals = chequer_find_literals (reader, text, in_comments, tokens, error);
      if (literals == NULL)
        return NULL;
      for (guint i = 0; i < literals->len; i++)
        {
          gint64 own_rank = rank (&self, get_literal (&self, i));

          literal = own_rank > best_rank ? get_literal (&self, i) : literal;
          best_rank = MAX (best_rank, own_rank);
        }
    }

  *is_found = literal != NULL || chequer_span_matches (text, "[\\s[]*\\{\\s*\"[^\"]*\"\\s*:");
  if (literal == NULL && *is_found)
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                         _ ("This JSON object has no board in it: no list of rows was found"));
  if (literal != NULL)
    literal = choose (&self, literal, error);
  if (literal == NULL || !check_is_sound (&self, literal, error))
    return NULL;

  board = read_literal (&self, literal, error);
  note_surroundings (reader, literal);
  return board;
}
