#include "config.h"

#include "formats/table/chequer-heading.h"

#include "formats/table/chequer-title.h"

#include <glib/gi18n.h>

#define MAX_TITLES 8
#define MAX_DIGITS 9
#define MAX_COLUMN_LETTERS 4

/* "8", "8 8", or "8 8 3" with a parameter of the problem. */
typedef struct
{
  int numbers[3];
  int n_numbers;
} SizeLine;

/* Follows labels such as 1 2 3, 8 7 6, Y Z AA or V1 V2 V3. */
typedef struct
{
  ChequerSpan stem;
  gboolean is_letters;
  int first;
  int step;
  int length;
} Sequence;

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
size_agrees (const SizeLine *size, gint64 rows, gint64 columns)
{
  if (size->n_numbers == 1)
    return size->numbers[0] == rows || (rows == 1 && size->numbers[0] == columns);
  return size->numbers[0] == rows && size->numbers[1] == columns;
}

static gboolean
could_be_row (const ChequerTable *table, const SizeLine *size)
{
  const ChequerRecord *line = chequer_table_get_record (table, table->start);
  const ChequerRecord *next = chequer_table_get_record (table, table->start + 1);

  if (line->end > next->n_fields || next->end > line->n_fields)
    return FALSE;
  if (table->separator == CHEQUER_SEPARATOR_NONE)
    return chequer_span_count_words (line->text) == 1;
  return line->end - line->first >= size->n_numbers;
}

static void
set_ambiguous_error (int line, const ChequerTableExtent *rest, GError **error)
{
  g_set_error (
      error, CHEQUER_ERROR, CHEQUER_ERROR_AMBIGUOUS,
      /* Translators: do not translate the options. */
      _ ("Line %d could be the size of a %d × %d board (--header yes) or the first row of a %d × %d board (--header no)"),
      line, (int) rest->rows, rest->columns, (int) rest->rows + 1, rest->columns);
}

/* A spreadsheet pads "3,3" with empty fields, which are no holes above rows with no numbers. */
static gboolean
is_padded_size (const ChequerTable *table, const SizeLine *size, const ChequerTableExtent *rest)
{
  return size->n_numbers < rest->columns &&
         !chequer_span_has_any (chequer_table_get_record (table, table->start + 1)->text,
                                "0123456789");
}

static gboolean
refuse_size (int line, const SizeLine *size, const ChequerTableExtent *rest, GError **error)
{
  g_autofree char *stated = size->n_numbers > 1
                                ? g_strdup_printf ("%d × %d", size->numbers[0], size->numbers[1])
                                : g_strdup_printf ("%d", size->numbers[0]);

  return chequer_refuse (
      error,
      _ ("Line %d gives the size %s, but the lines below make %d × %d: the file may be cut off"),
      line, stated, (int) rest->rows, rest->columns);
}

/* "2023,2024" with --header yes, unless it could be the size of a file that was cut off. */
static gboolean
names_the_columns (const ChequerTable *table, const SizeLine *size, const ChequerTableExtent *rest)
{
  return table->reader->options.header == CHEQUER_HEADER_YES && table->start == 0 &&
         size->n_numbers > 1 && size->n_numbers == rest->columns &&
         !(size->numbers[0] > rest->rows && size->numbers[1] == rest->columns);
}

/* Leaves the table as it is, and succeeds, if the line turns out to be a row. */
static gboolean
skip_size_line (ChequerTable *table, const SizeLine *size, GError **error)
{
  ChequerReader *reader = table->reader;
  int line = chequer_table_get_record (table, table->start)->line;
  gboolean may_be_row =
      reader->options.header == CHEQUER_HEADER_GUESS && could_be_row (table, size);
  gboolean has_separator = table->separator != CHEQUER_SEPARATOR_NONE;
  ChequerTableExtent rest;
  gboolean agrees;

  if (!chequer_table_find_extent (table, table->start + 1, &rest, may_be_row ? NULL : error))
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
  table->start++;
  return TRUE;
}

/* Splits "V12" into "V" and 12, and takes "AB" for 28. */
static gboolean
parse_ordinal (ChequerSpan text, Sequence *ordinal)
{
  ChequerSpan digits = { text.end, text.end };

  while (digits.start > text.start && g_ascii_isdigit (digits.start[-1]))
    digits.start--;

  *ordinal = (Sequence){ .stem = { text.start, digits.start }, .length = 1 };
  if (!chequer_span_is_empty (digits))
    return take_number (&digits, &ordinal->first);
  if (chequer_span_length (text) > MAX_COLUMN_LETTERS)
    return FALSE;

  ordinal->is_letters = TRUE;
  ordinal->stem.end = text.start;
  for (const char *p = text.start; p < text.end; p++)
    {
      if (!g_ascii_isalpha (*p))
        return FALSE;
      ordinal->first = 26 * ordinal->first + g_ascii_toupper (*p) - 'A' + 1;
    }
  return ordinal->first > 0;
}

static gboolean
sequence_add (Sequence *sequence, ChequerField field)
{
  gsize stem_length = chequer_span_length (sequence->stem);
  Sequence next;

  if (field.is_guarded || !parse_ordinal (field.text, &next))
    return FALSE;
  if (sequence->length == 0)
    {
      *sequence = next;
      return TRUE;
    }

  if (sequence->length == 1)
    sequence->step = next.first > sequence->first ? 1 : -1;
  return next.is_letters == sequence->is_letters &&
         next.first == sequence->first + sequence->step * sequence->length++ &&
         chequer_span_length (next.stem) == stem_length &&
         memcmp (next.stem.start, sequence->stem.start, stem_length) == 0;
}

/* Chess counts its rows down to 1; a lone label is a number only if counting starts there. */
static gboolean
sequence_is_numbering (const Sequence *sequence)
{
  if (sequence->step > 0)
    return TRUE;
  return sequence->length > 0 && sequence->first - (sequence->length - 1) <= 1;
}

/* The field that holds the rows' numbers, or -1 if the corner above them is not empty. */
static int
find_side_field (const ChequerTable *table, const ChequerRecord *top, const ChequerRecord *next)
{
  if (chequer_separator_is_delimiter (table->separator))
    return top->first == next->first + 1 ? next->first : -1;
  if (table->separator == CHEQUER_SEPARATOR_NONE || top->n_fields + 1 != next->n_fields ||
      chequer_table_count_records (table) < table->start + 3)
    return -1;

  /* Between spaces, an empty corner shows only as an indent. */
  return chequer_span_trim (top->text).start - top->text.start >
                 chequer_span_trim (next->text).start - next->text.start
             ? 0
             : -1;
}

static gboolean
starts_with_numbering (const ChequerTable *table)
{
  const ChequerRecord *top = chequer_table_get_record (table, table->start);
  int side_field = find_side_field (table, top, chequer_table_get_record (table, table->start + 1));
  ChequerFields fields = chequer_fields_new (top->text, table->separator);
  Sequence across = { 0 };
  Sequence down = { 0 };
  ChequerField field;

  if (side_field < 0)
    return FALSE;

  for (int i = 0; i < top->end && chequer_fields_next (&fields, &field); i++)
    if (i >= top->first && !sequence_add (&across, field))
      return FALSE;

  for (int i = table->start + 1; i < chequer_table_count_records (table); i++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);

      if (record->first != side_field || record->end > side_field + 1 + across.length ||
          !sequence_add (&down, chequer_record_get_field (record, table->separator, side_field)))
        return FALSE;
    }
  return across.step >= 0 && across.length + down.length > 2 && sequence_is_numbering (&across) &&
         sequence_is_numbering (&down);
}

static gboolean
has_line_to_spare (const ChequerTable *table)
{
  return table->start + 1 < chequer_table_count_records (table);
}

gboolean
chequer_table_skip_headings (ChequerTable *table, GError **error)
{
  ChequerReader *reader = table->reader;

  if (reader->options.header == CHEQUER_HEADER_NO)
    return TRUE;

  while (has_line_to_spare (table))
    {
      const ChequerRecord *record = chequer_table_get_record (table, table->start);
      SizeLine size;

      if (starts_with_numbering (table))
        {
          chequer_reader_notice (reader,
                                 _ ("The numbering along line %d and down the side was skipped"),
                                 record->line);
          table->is_numbered = TRUE;
          table->start++;
          break;
        }
      if (parse_size_line (record->text, table->separator, &size))
        {
          if (!skip_size_line (table, &size, error))
            return FALSE;
          break;
        }
      if (table->start == MAX_TITLES ||
          !((table->start == 0 && reader->options.header == CHEQUER_HEADER_YES) ||
            chequer_table_starts_with_title (table)))
        break;

      chequer_reader_notice (reader, _ ("Line %d was skipped as a title"), record->line);
      table->start++;
    }

  if (table->start > 0)
    reader->reading->rewritable = FALSE;
  else if (reader->options.header == CHEQUER_HEADER_YES)
    chequer_reader_notice (reader, _ ("There is only one line, so it was not skipped as a header"));
  return TRUE;
}
