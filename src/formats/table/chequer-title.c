#include "config.h"

#include "formats/table/chequer-title.h"

#include "formats/text/chequer-character.h"

#define MAX_TITLE_BYTES 1024
#define MAX_WORDS_SOUGHT 8
#define N_SAMPLE_RECORDS 64

/* A title that used only the characters of a board with so few would be a wonder. */
#define SMALL_ALPHABET 8

static int
count_letters (ChequerSpan text)
{
  int n_letters = 0;

  for (const char *p = text.start; p < text.end; p = g_utf8_next_char (p))
    n_letters += g_unichar_isalpha (g_utf8_get_char (p));
  return n_letters;
}

static gboolean
is_word (ChequerSpan text)
{
  return count_letters (text) > 1;
}

static gboolean
is_prose_word (ChequerSpan text)
{
  return is_word (text) && !chequer_span_is_color_name (text);
}

static int
count_fields (ChequerSpan text, char separator, gboolean (*test) (ChequerSpan))
{
  ChequerFields fields = chequer_fields_new (text, separator);
  ChequerField field;
  int count = 0;

  while (chequer_fields_next (&fields, &field))
    count += test (field.text);
  return count;
}

static gboolean
reads_as_heading (ChequerSpan text)
{
  return chequer_span_count_words (text) > 1 || chequer_span_equal (text, "Input") ||
         (chequer_span_has_suffix (text, ":") && is_word (text));
}

static gboolean
is_repeated (const ChequerTable *table, ChequerSpan label)
{
  gsize length = chequer_span_length (label);

  for (int i = table->start + 1; i < chequer_table_count_records (table); i++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);
      ChequerFields fields = chequer_fields_new (record->text, table->separator);
      ChequerField field;

      /* Every other field takes a byte at least. */
      if (chequer_span_length (record->text) + 1 < length + record->n_fields)
        continue;
      while (chequer_fields_next (&fields, &field))
        if (chequer_span_length (field.text) == length &&
            g_ascii_strncasecmp (field.text.start, label.start, length) == 0)
          return TRUE;
    }
  return FALSE;
}

static gboolean
has_repeated_word (const ChequerTable *table, ChequerSpan text)
{
  ChequerFields words = chequer_fields_new (text, CHEQUER_SEPARATOR_SPACE);
  ChequerField word;

  for (int n = 0; n < MAX_WORDS_SOUGHT && chequer_fields_next (&words, &word);)
    if (is_word (word.text))
      {
        if (is_repeated (table, word.text))
          return TRUE;
        n++;
      }
  return FALSE;
}

/* Whether a line above rows of characters could be one of them, with a stray space in it. */
static gboolean
uses_board_alphabet (const ChequerTable *table, const ChequerRecord *title, gboolean fits)
{
  int n_records = chequer_table_count_records (table);
  gboolean is_used[256] = { FALSE };
  int n_used = 0;

  /* The upper ones may be more titles. */
  for (int i = MAX (table->start + 1, n_records - N_SAMPLE_RECORDS); i < n_records; i++)
    {
      ChequerSpan row = chequer_span_trim (chequer_table_get_record (table, i)->text);

      if (chequer_span_find (row, ' ') != NULL)
        continue;
      for (const char *p = row.start; p < row.end; p++)
        {
          n_used += !is_used[(guchar) *p];
          is_used[(guchar) *p] = TRUE;
        }
    }

  for (const char *p = title->text.start; p < title->text.end; p++)
    if (!chequer_byte_is_blank (*p) && !is_used[(guchar) *p])
      return FALSE;
  return fits || n_used <= SMALL_ALPHABET;
}

/* Typed by hand, a title may have a comma in it and no quotes around it. */
static gboolean
is_typed_title (const ChequerTable *table, const ChequerRecord *title, const ChequerRecord *row)
{
  gboolean has_word_labels = count_fields (row->text, table->separator, is_word) > 0;
  gboolean fits = title->n_fields == row->n_fields;
  gboolean is_spaced_as_prose = chequer_span_search (title->text, ", ") != NULL &&
                                chequer_span_search (row->text, ", ") == NULL;

  if (chequer_span_length (title->text) > MAX_TITLE_BYTES ||
      count_fields (title->text, CHEQUER_SEPARATOR_SPACE, is_prose_word) < 2)
    return FALSE;
  if (has_word_labels)
    return !fits && is_spaced_as_prose && !has_repeated_word (table, title->text);
  return !fits || is_spaced_as_prose;
}

static gboolean
is_spreadsheet_title (const ChequerTable *table,
                      const ChequerRecord *title,
                      const ChequerRecord *row)
{
  ChequerField field = chequer_record_get_field (title, table->separator, title->first);

  if (field.is_guarded)
    return FALSE;
  if (title->end - title->first > 1)
    return is_typed_title (table, title, row) && !is_repeated (table, field.text);

  /* Among labels that are words, only a comment or the first line, over several columns, stands
   * out. */
  if ((row->n_fields == 1 || (table->start > 0 && !chequer_span_has_prefix (field.text, "# "))) &&
      count_fields (row->text, table->separator, is_word) > 0)
    return FALSE;
  return reads_as_heading (field.text) && !is_repeated (table, field.text);
}

/* A text of nothing but sentences is not titles over one row of words. */
static gboolean
is_sentence (ChequerSpan text)
{
  text = chequer_span_trim (text);
  return chequer_span_length (text) <= MAX_TITLE_BYTES &&
         chequer_byte_is_in (text.end[-1], ".!?") &&
         count_fields (text, CHEQUER_SEPARATOR_SPACE, is_prose_word) > 1;
}

/* Markdown's other way to mark a heading. */
static gboolean
is_underline (ChequerSpan text)
{
  return chequer_span_length (text) > 2 && (chequer_span_is_empty (chequer_span_skip (text, "=")) ||
                                            chequer_span_is_empty (chequer_span_skip (text, "-")));
}

gboolean
chequer_table_starts_with_title (const ChequerTable *table)
{
  const ChequerRecord *title = chequer_table_get_record (table, table->start);
  const ChequerRecord *next = chequer_table_get_record (table, table->start + 1);
  const ChequerRecord *row =
      chequer_table_get_record (table, chequer_table_count_records (table) - 1);
  ChequerSpan text = chequer_span_trim (title->text);
  gboolean fits = title->n_fields == row->n_fields;
  gboolean labels_are_words;
  int n_prose_words;

  if (table->start > 0 && !fits && is_underline (text))
    return TRUE;
  if (chequer_separator_is_delimiter (table->separator))
    return is_spreadsheet_title (table, title, row);
  if (chequer_span_length (text) > MAX_TITLE_BYTES || !reads_as_heading (text) ||
      is_sentence (row->text))
    return FALSE;

  n_prose_words = count_fields (text, CHEQUER_SEPARATOR_SPACE, is_prose_word);
  if (n_prose_words == 0)
    return FALSE;
  if (table->separator == CHEQUER_SEPARATOR_NONE)
    return !uses_board_alphabet (table, title, fits);

  labels_are_words = count_fields (row->text, table->separator, is_word) > 0;
  if (!fits)
    return !labels_are_words || !has_repeated_word (table, text);

  /* It has a word for each column, so it has to differ from the rows in kind, or stand apart. */
  return *text.start != '"' && 2 * n_prose_words >= title->n_fields &&
         (!labels_are_words || next->line > title->line + 1) && !has_repeated_word (table, text);
}
