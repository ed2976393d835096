/* Skips the lines that only text has above its board: titles in prose, and the size line of a
 * contest's input. Numbering is left to formats/cells. */

#include "config.h"

#include "formats/table/chequer-heading.h"

#include "formats/cells/chequer-numbering.h"
#include "formats/table/chequer-title.h"

#include <glib/gi18n.h>

#define MAX_TITLES 8
#define MAX_DIGITS 9
#define MAX_CAPTION_BYTES 32

/* "8", "8 8", or "8 8 3" with a parameter of the problem. */
typedef struct
{
  int numbers[3];
  int n_numbers;
} SizeLine;

static gboolean
take_number (ChequerSpan *text, int *number)
{
  ChequerSpan rest = chequer_span_skip (*text, "0123456789");
  gssize n_digits = rest.start - text->start;

  if (n_digits == 0 || n_digits > MAX_DIGITS)
    return FALSE;

  for (*number = 0; text->start < rest.start; text->start++)
    *number = 10 * *number + g_ascii_digit_value (*text->start);
  return TRUE;
}

static gboolean
parse_size_line (ChequerSpan text, char separator, SizeLine *size)
{
  const char *gaps = chequer_separator_is_delimiter (separator) ? " \t,;\"" : " \t,;";

  *size = (SizeLine){ 0 };
  for (text = chequer_span_skip (text, gaps); !chequer_span_is_empty (text);
       text = chequer_span_skip (text, gaps))
    {
      if (size->n_numbers == 1 && chequer_span_has_prefix (text, "×"))
        text.start += strlen ("×");
      if (size->n_numbers == 1)
        text = chequer_span_skip (text, "xX ");

      if (size->n_numbers == G_N_ELEMENTS (size->numbers) ||
          (size->n_numbers < 2 && chequer_span_has_prefix (text, "0")) ||
          !take_number (&text, &size->numbers[size->n_numbers++]))
        return FALSE;
    }
  return size->n_numbers > 0;
}

static gboolean
size_agrees (const SizeLine *size, int rows, int columns)
{
  if (size->n_numbers == 1)
    return size->numbers[0] == rows || (rows == 1 && size->numbers[0] == columns);
  return size->numbers[0] == rows && size->numbers[1] == columns;
}

static ChequerRect
get_area_below (const ChequerTable *table)
{
  return chequer_table_trim (table, chequer_sides_remove (CHEQUER_SIDE_TOP, table->area));
}

static gboolean
could_be_row (const ChequerTable *table, const SizeLine *size)
{
  const ChequerRecord *line = chequer_table_get_row (table, 0);
  const ChequerRecord *next = chequer_table_get_row (table, 1);

  if (line->end > next->n_fields || next->end > line->n_fields)
    return FALSE;
  if (table->separator == CHEQUER_SEPARATOR_NONE)
    return chequer_span_count_words (line->text) == 1;
  return line->end - line->first >= size->n_numbers;
}

static void
set_ambiguous_error (int line, const ChequerRect *rest, GError **error)
{
  g_set_error (
      error, CHEQUER_ERROR, CHEQUER_ERROR_AMBIGUOUS,
      /* Translators: do not translate the options. */
      _ ("Line %d could be the size of a %d × %d board (--header yes) or the first row of a %d × %d board (--header no)"),
      line, rest->rows, rest->columns, rest->rows + 1, rest->columns);
}

/* A spreadsheet pads "3,3" with empty fields, which are no holes above rows with no numbers. */
static gboolean
is_padded_size (const ChequerTable *table, const SizeLine *size, const ChequerRect *rest)
{
  return size->n_numbers < rest->columns &&
         !chequer_span_has_any (chequer_table_get_row (table, 1)->text, "0123456789");
}

static gboolean
refuse_size (int line, const SizeLine *size, const ChequerRect *rest, GError **error)
{
  g_autofree char *stated = size->n_numbers > 1
                                ? g_strdup_printf ("%d × %d", size->numbers[0], size->numbers[1])
                                : g_strdup_printf ("%d", size->numbers[0]);

  return chequer_refuse (
      error,
      _ ("Line %d gives the size %s, but the lines below make %d × %d: the file may be cut off"),
      line, stated, rest->rows, rest->columns);
}

/* "2023,2024" with --header yes, unless it could be the size of a file that was cut off. */
static gboolean
names_the_columns (const ChequerTable *table, const SizeLine *size, const ChequerRect *rest)
{
  return table->reader->options.header == CHEQUER_HEADER_YES && table->area.row == 0 &&
         size->n_numbers > 1 && size->n_numbers == rest->columns &&
         !(size->numbers[0] > rest->rows && size->numbers[1] == rest->columns);
}

/* Leaves the table as it is, and succeeds, if the line turns out to be a row. */
static gboolean
skip_size_line (ChequerTable *table, const SizeLine *size, GError **error)
{
  ChequerReader *reader = table->reader;
  int line = chequer_table_get_row (table, 0)->line;
  gboolean may_be_row =
      reader->options.header == CHEQUER_HEADER_GUESS && could_be_row (table, size);
  gboolean has_separator = table->separator != CHEQUER_SEPARATOR_NONE;
  ChequerRect rest = get_area_below (table);
  gboolean agrees;

  rest.rows = chequer_table_count_rows (table, rest, may_be_row ? NULL : error);
  if (rest.rows < 0)
    return may_be_row;

  /* Digits with nothing between them, as wide as the rows, are cells. */
  if (may_be_row && size->n_numbers == 1 && (!has_separator || rest.columns == 1))
    return TRUE;

  agrees = size_agrees (size, rest.rows, rest.columns);
  if (may_be_row && !agrees)
    {
      if (size->numbers[0] > rest.rows && size->numbers[1] == rest.columns)
        chequer_reader_notice (
            reader, _ ("Line %d was read as a row; if it gives the size, the file is cut off"),
            line);
      return TRUE;
    }
  if (may_be_row && has_separator && !is_padded_size (table, size, &rest))
    {
      set_ambiguous_error (line, &rest, error);
      return FALSE;
    }

  /* Some judges give the width first. */
  if (agrees || (size->n_numbers > 1 && size_agrees (size, rest.columns, rest.rows)))
    chequer_reader_notice (reader, _ ("Line %d gives the size, and was skipped"), line);
  else if (names_the_columns (table, size, &rest))
    chequer_reader_notice (reader, _ ("Line %d was skipped as a title"), line);
  else
    return refuse_size (line, size, &rest, error);
  table->area = get_area_below (table);
  return TRUE;
}

/* Between spaces, the empty corner before a row of numbering shows only as an indent. */
static void
find_indent (ChequerRecord *record, const ChequerRecord *neighbor)
{
  record->indent = record->n_fields < neighbor->n_fields &&
                   chequer_span_trim (record->text).start - record->text.start >
                       chequer_span_trim (neighbor->text).start - neighbor->text.start;
}

static ChequerNumberedSides
find_numbering (ChequerTable *table)
{
  ChequerCells cells = chequer_table_get_cells (table);

  if (table->separator == CHEQUER_SEPARATOR_SPACE && table->area.rows > 2)
    {
      find_indent (chequer_table_get_row (table, 0), chequer_table_get_row (table, 1));
      find_indent (chequer_table_get_row (table, -1), chequer_table_get_row (table, -2));
    }
  return chequer_find_numbering (&cells, table->area);
}

/* The "Row 7:" or "7." that a record begins with, for chequer_find_numbering(). It may be several
 * fields, or part of one. All other columns are empty. */
static ChequerSpan
get_caption (gpointer data, int row, int column)
{
  const ChequerTable *table = data;
  ChequerSpan text = chequer_span_trim (chequer_table_get_record (table, row)->text);
  ChequerSpan rest = chequer_span_head (text, MAX_CAPTION_BYTES);
  gboolean has_word;

  while (rest.start < rest.end && g_ascii_isalpha (*rest.start))
    rest.start++;
  has_word = rest.start > text.start + 1 && table->separator == CHEQUER_SEPARATOR_SPACE;
  rest = chequer_span_skip (chequer_span_skip (rest, " "), "0123456789");

  if (column > 0 || rest.start == text.start || !g_ascii_isdigit (rest.start[-1]) ||
      !(chequer_span_take_any (&rest, (const char *const[]){ ":", ".", ")", NULL }) || has_word) ||
      !chequer_span_has_prefix (rest, " "))
    rest.start = text.start;
  return (ChequerSpan){ text.start, rest.start };
}

static void
skip_captions (ChequerTable *table)
{
  ChequerCells captions = { get_caption, NULL, table };
  ChequerRect area = { table->area.row, 0, table->area.rows, 2 };

  /* Only captions that the usual search cannot see as one field are left to this one. */
  if (find_numbering (table).sure & CHEQUER_SIDE_LEFT ||
      chequer_find_numbering (&captions, area).sure != CHEQUER_SIDE_LEFT)
    return;

  chequer_reader_notice (table->reader, _ ("The number at the start of each line was skipped"));
  for (int i = area.row; i < area.row + area.rows; i++)
    {
      ChequerRecord *record = chequer_table_get_record (table, i);

      record->text.start = get_caption (table, i, 0).end;
      chequer_record_measure (record, table->separator);
    }
  table->area = chequer_table_trim (table, table->area);
  table->cursor_record = NULL;
}

gboolean
chequer_table_skip_margins (ChequerTable *table, GError **error)
{
  ChequerReader *reader = table->reader;
  ChequerCells cells = chequer_table_get_cells (table);
  gboolean must_skip = reader->options.header == CHEQUER_HEADER_YES;

  if (reader->options.header == CHEQUER_HEADER_NO)
    return TRUE;
  if (must_skip && table->area.rows == 1)
    chequer_reader_notice (reader, _ ("There is only one line, so it was not skipped as a header"));

  for (int i = 0; i < MAX_TITLES && table->area.rows > 1; i++, must_skip = FALSE)
    {
      const ChequerRecord *record = chequer_table_get_row (table, 0);
      ChequerNumberedSides numbering = find_numbering (table);
      gboolean is_numbered = numbering.sure & CHEQUER_SIDE_TOP;
      SizeLine size;

      /* "3 2 1" alone may be a size, but not when the rows are numbered too. */
      if ((is_numbered && numbering.sure != CHEQUER_SIDE_TOP) ||
          (must_skip && numbering.doubtful != 0))
        break;
      if (parse_size_line (record->text, table->separator, &size) &&
          !(is_numbered && size.numbers[0] == 1 && table->area.rows > 2))
        {
          if (!skip_size_line (table, &size, error))
            return FALSE;
          if (record != chequer_table_get_row (table, 0))
            return TRUE;
          break;
        }
      if (is_numbered || !(must_skip || chequer_table_starts_with_title (table)))
        break;

      chequer_reader_notice (reader, _ ("Line %d was skipped as a title"), record->line);
      table->area = get_area_below (table);
    }

  skip_captions (table);
  table->area =
      chequer_table_trim (table, chequer_cells_skip_margins (reader, &cells, table->area));
  return TRUE;
}

gboolean
chequer_table_is_heading (const ChequerTable *table, ChequerRect block, ChequerRect below)
{
  ChequerTable both = *table;

  if (table->reader->options.header == CHEQUER_HEADER_NO || block.rows > MAX_TITLES)
    return FALSE;

  for (int i = block.row; i < block.row + block.rows; i++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);
      SizeLine size;

      both.area =
          chequer_table_trim (table, (ChequerRect){ i, 0, below.row + below.rows - i, G_MAXINT });
      if (!(parse_size_line (record->text, table->separator, &size) &&
            !could_be_row (&both, &size)) &&
          !chequer_table_starts_with_title (&both))
        return FALSE;
    }
  return TRUE;
}
