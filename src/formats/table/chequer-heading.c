#include "config.h"

#include "formats/table/chequer-heading.h"

#include "formats/cells/chequer-numbering.h"
#include "formats/table/chequer-coordinates.h"
#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

#define MAX_TITLES 8
#define MAX_WORDS_SOUGHT 8
#define N_SAMPLE_ROWS 64

/* If a board has this few characters, a line with no others is one of its rows. */
#define SMALL_ALPHABET 8

/* "8", "8 8", "8x8", or "8 8 3" with a parameter of the problem. */
#define GAP "[ \\t,;\"]"
#define SIDE "([1-9]\\d{0,8})"
#define SIZE_LINE                                                                                  \
  GAP "*+" SIDE "(?:(?:" GAP "*(?:[xX]|×)|" GAP ")" GAP "*+" SIDE "(?:" GAP "++(\\d{1,9}))?)?" GAP \
      "*+$"

typedef struct
{
  gint64 first;
  gint64 second;
  int n_numbers;
} Size;

static ChequerSpan
get_text (const ChequerTable *table, int row)
{
  return chequer_span_trim (chequer_table_get_line (table, row)->text);
}

static int
count_fields (ChequerSpan text, char separator, gboolean (*test) (ChequerSpan))
{
  ChequerFields fields = { text, separator };
  ChequerToken field;
  int count = 0;

  while (chequer_fields_next (&fields, &field))
    count += test (field.text);
  return count;
}

/* Whether one of the first words of @text, split at @separator, is a cell of @body. */
static gboolean
has_word_of (const ChequerTable *table, ChequerRect body, ChequerSpan text, char separator)
{
  ChequerFields fields = { text, separator };
  ChequerToken word;

  for (int n = 0; n < MAX_WORDS_SOUGHT && chequer_fields_next (&fields, &word); n++)
    if (chequer_span_is_word (word.text) &&
        chequer_tokens_contains (table->tokens, body, word.text))
      return TRUE;
  return FALSE;
}

/* Whether @text is a title above rows of characters, and not a row that is too long or has a stray
 * space. Several words must use a character that the rows lack. A single word must also be of
 * another kind, such as small letters above capitals. @fits says that it is as long as the rows. */
static gboolean
is_title_over_characters (const ChequerTable *table,
                          ChequerSpan text,
                          ChequerRect body,
                          gboolean fits)
{
  gboolean is_used[256] = { FALSE };
  gboolean has_small_letters = FALSE;
  gboolean has_letters = FALSE;
  gsize n_foreign = 0;
  int n_used = 0;

  /* The upper rows may be more titles. */
  for (int i = MAX (0, body.rows - N_SAMPLE_ROWS); i < body.rows; i++)
    {
      ChequerSpan row = get_text (table, body.row + i);

      if (table->pitch == 0 && chequer_span_find (row, ' ') != NULL)
        continue;
      for (const char *p = row.start; p < row.end; p++)
        {
          n_used += !is_used[(guchar) *p];
          is_used[(guchar) *p] = TRUE;
          has_letters |= g_ascii_isalpha (*p);
          has_small_letters |= g_ascii_islower (*p);
        }
    }
  for (const char *p = text.start; p < text.end; p++)
    n_foreign += !chequer_byte_is_blank (*p) && !is_used[(guchar) *p] &&
                 !is_used[(guchar) g_ascii_toupper (*p)];

  if (table->pitch > 0 || chequer_span_matches (text, "Input$|.* |.*:$"))
    return n_foreign > 0 || (!fits && n_used > SMALL_ALPHABET);
  if (2 * n_foreign <= chequer_span_length (text) || has_small_letters)
    return FALSE;
  return fits ? chequer_span_matches (text, "[A-Z][a-z].+[a-z]$")
              : g_ascii_islower (text.end[-1]) || !has_letters;
}

/* Whether @row begins with as many cells as the rows of @body have, like "ABA # top" over "BAB".
 * It is then a row with something after it, and skipping it would lose part of the board. */
static gboolean
begins_with_row (const ChequerTokens *tokens, int row, ChequerRect body, int width)
{
  /* The upper rows may be more titles. */
  ChequerRect lower = { body.row + body.rows / 2, body.column, (body.rows + 1) / 2, body.columns };

  for (int i = 0; i < width; i++)
    if (!chequer_tokens_contains (tokens, lower, chequer_tokens_get (tokens, row, i)->text))
      return FALSE;
  return width > 1 && chequer_tokens_get_length (tokens, row) > width;
}

/* Unlike a title in a spreadsheet's cell, a typed one may have separators in it. So it is judged as
 * prose: it must stand out from the rows of @body, and none of its words may be a cell there. */
static gboolean
is_title (const ChequerTable *table, int row, ChequerRect body)
{
  int last = body.row + body.rows - 1;
  ChequerSpan text = get_text (table, row);
  int n_fields = chequer_tokens_get_length (table->tokens, row);
  int width = chequer_tokens_get_length (table->tokens, last);
  ChequerRect both = { row, 0, last + 1 - row, MAX (n_fields, width) };
  gboolean fits = n_fields == width;
  gboolean labels_are_words, stands_out;
  int n_words;

  if (chequer_span_length (text) > CHEQUER_MATCHED_BYTES ||
      chequer_tokens_get (table->tokens, row, 0)->is_literal)
    return FALSE;
  if (row > 0 && !fits && chequer_span_matches (text, "(?:={3,}|-{3,})$"))
    return TRUE;

  n_words = count_fields (text, CHEQUER_SEPARATOR_SPACE, chequer_span_is_prose);
  if ((!chequer_separator_is_delimiter (table->separator) && n_words == 0) ||
      begins_with_row (table->tokens, row, body, width))
    return FALSE;
  if (table->separator == CHEQUER_SEPARATOR_NONE)
    return is_title_over_characters (table, text, body, fits);

  /* Several words stand out even above a single column, if the sheet is wider. */
  if ((body.columns > 1 || chequer_span_find (text, ' ') != NULL) &&
      chequer_tokens_start_with_title (table->tokens, both))
    return TRUE;

  labels_are_words =
      count_fields (get_text (table, last), table->separator, chequer_span_is_word) > 0;
  if (table->separator == CHEQUER_SEPARATOR_SPACE)
    {
      if (n_fields == 1 && !chequer_span_has_suffix (text, ":"))
        return FALSE;
      stands_out =
          !fits || (*text.start != '"' && 2 * n_words >= n_fields &&
                    (!labels_are_words || chequer_table_get_line (table, body.row)->follows_gap));
    }
  else
    {
      gboolean is_spaced_as_prose = chequer_span_search (text, ", ") != NULL &&
                                    chequer_span_search (get_text (table, last), ", ") == NULL;

      stands_out = n_words > 1 && (labels_are_words ? !fits && is_spaced_as_prose
                                                    : !fits || is_spaced_as_prose || width == 1);

      /* A name for each column, as in "Mon,Tue,Wed" over "1,0,1". */
      stands_out |= fits && width > 1 && !labels_are_words &&
                    count_fields (text, table->separator, chequer_span_is_prose) == width;
    }
  return stands_out && !has_word_of (table, body, text, CHEQUER_SEPARATOR_SPACE) &&
         !has_word_of (table, body, text, table->separator);
}

static gboolean
parse_size (const ChequerTable *table, int row, Size *size)
{
  ChequerSpan text = get_text (table, row);
  ChequerSpan numbers[3];

  if (chequer_tokens_get (table->tokens, row, 0)->is_literal ||
      !chequer_span_take (&text, SIZE_LINE, numbers, 3))
    return FALSE;

  *size = (Size){ chequer_span_to_integer (numbers[0]), chequer_span_to_integer (numbers[1]),
                  1 + !chequer_span_is_empty (numbers[1]) + !chequer_span_is_empty (numbers[2]) };
  return TRUE;
}

/* Whether the line with @size is as wide as the row @next. */
static gboolean
could_be_row (const ChequerTable *table, int row, int next, Size size)
{
  ChequerRect line = chequer_tokens_trim (table->tokens, (ChequerRect){ row, 0, 1, G_MAXINT });
  ChequerRect below = chequer_tokens_trim (table->tokens, (ChequerRect){ next, 0, 1, G_MAXINT });

  if (table->pitch > 0 ||
      line.column + line.columns > chequer_tokens_get_length (table->tokens, next) ||
      below.column + below.columns > chequer_tokens_get_length (table->tokens, row))
    return FALSE;
  if (table->separator == CHEQUER_SEPARATOR_NONE)
    return !chequer_span_has_any (get_text (table, row), " \t");
  return line.columns >= size.n_numbers;
}

gboolean
chequer_table_is_heading (const ChequerTable *table, ChequerRect block, ChequerRect body)
{
  Size size;

  if (table->reader->options.header == CHEQUER_HEADER_NO || block.rows > MAX_TITLES ||
      (block.row < body.row + body.rows && body.row < block.row + block.rows))
    return FALSE;

  for (int row = block.row; row < block.row + block.rows; row++)
    if (!(row < body.row && table->pitch == 0 && parse_size (table, row, &size) &&
          !could_be_row (table, row, body.row, size)) &&
        !is_title (table, row, body))
      return FALSE;
  return TRUE;
}

static gboolean
refuse_size (int line, Size size, ChequerRect rest, GError **error)
{
  g_autofree char *stated = size.n_numbers > 1
                                ? g_strdup_printf ("%d × %d", (int) size.first, (int) size.second)
                                : g_strdup_printf ("%d", (int) size.first);

  return chequer_refuse (
      error,
      _ ("Line %d gives the size %s, but the lines below make %d × %d: the file may be cut off"),
      line, stated, rest.rows, rest.columns);
}

/* Decides whether the top line of @area, which reads as @size, is a size or a row of cells. A size
 * is skipped by setting @area to the @rest. Fails if both readings work, or if neither does. */
static gboolean
skip_size_line (ChequerTable *table, ChequerRect *area, ChequerRect rest, Size size, GError **error)
{
  ChequerReader *reader = table->reader;
  int line = chequer_table_get_line (table, area->row)->number;
  gboolean may_be_row = reader->options.header == CHEQUER_HEADER_GUESS &&
                        could_be_row (table, area->row, rest.row, size);
  gboolean has_separator = table->separator != CHEQUER_SEPARATOR_NONE;
  gboolean may_be_cut_off = size.first > rest.rows && size.second == rest.columns;
  gboolean agrees = size.n_numbers > 1
                        ? size.first == rest.rows && size.second == rest.columns
                        : size.first == rest.rows || (rest.rows == 1 && size.first == rest.columns);

  if (!chequer_table_check_rows (table, rest, may_be_row ? NULL : error))
    return may_be_row;

  /* Digits with nothing between them, as wide as the rows, are cells. */
  if (may_be_row && size.n_numbers == 1 && (!has_separator || rest.columns == 1))
    return TRUE;
  if (may_be_row && may_be_cut_off)
    chequer_reader_notice (
        reader, _ ("Line %d was read as a row; if it gives the size, the file is cut off"), line);
  if (may_be_row && !agrees)
    return TRUE;

  /* A spreadsheet pads "3,3" with empty fields, which are no holes above rows with no numbers. */
  if (may_be_row && has_separator &&
      (size.n_numbers >= rest.columns ||
       chequer_span_has_any (get_text (table, rest.row), "0123456789")))
    {
      g_set_error (
          error, CHEQUER_ERROR, CHEQUER_ERROR_AMBIGUOUS,
          _ ("Line %d could be the size of a %d × %d board, or the first row of a %d × %d board"),
          line, rest.rows, rest.columns, rest.rows + 1, rest.columns);
      return chequer_error_advise (error, CHEQUER_ADVICE_CHOOSE_HEADER);
    }

  /* Some judges give the width first, or all the cells on one line. */
  agrees |= size.first == rest.columns && size.second == rest.rows;
  *area = rest;
  if (!agrees && rest.rows == 1 && size.first * size.second == rest.columns)
    return chequer_tokens_wrap (table->tokens, area, (int) size.second, error);

  /* With the header option, "2023,2024" names the columns. */
  if (!agrees && (reader->options.header != CHEQUER_HEADER_YES || size.n_numbers == 1 ||
                  size.n_numbers != rest.columns || may_be_cut_off))
    return refuse_size (line, size, rest, error);
  chequer_reader_notice (reader,
                         agrees ? _ ("Line %d gives the size, and was skipped")
                                : _ ("Line %d was skipped as a title"),
                         line);
  return TRUE;
}

gboolean
chequer_table_skip_headings (ChequerTable *table, ChequerRect *area, GError **error)
{
  ChequerReader *reader = table->reader;
  gboolean must_skip = reader->options.header == CHEQUER_HEADER_YES;

  if (must_skip && area->rows == 1)
    chequer_reader_notice (reader, _ ("There is only one line, so it was not skipped as a header"));

  for (int i = 0; i < MAX_TITLES && area->rows > 1 && reader->options.header != CHEQUER_HEADER_NO;
       i++)
    {
      ChequerRect rest =
          chequer_tokens_trim (table->tokens, chequer_sides_remove (CHEQUER_SIDE_TOP, *area));
      ChequerNumberedSides numbering = chequer_find_numbering (table->tokens, *area);
      gboolean is_numbered = numbering.sure & CHEQUER_SIDE_TOP;
      Size size;

      /* "3 2 1" alone may be a size, but not when the rows are numbered too. */
      if ((is_numbered && numbering.sure != CHEQUER_SIDE_TOP) ||
          (must_skip && numbering.doubtful != 0) ||
          chequer_tokens_list_cells (table->tokens, *area))
        break;
      if (parse_size (table, area->row, &size) &&
          !(is_numbered && size.first == 1 && area->rows > 2) &&
          !(table->pitch > 0 && chequer_span_matches (get_text (table, area->row), "[1 ]+$")))
        return skip_size_line (table, area, rest, size, error);
      if (is_numbered || !(must_skip || is_title (table, area->row, rest)))
        break;

      chequer_reader_notice (reader, _ ("Line %d was skipped as a title"),
                             chequer_table_get_line (table, area->row)->number);
      *area = rest;
      must_skip = FALSE;
    }
  return TRUE;
}
