/* Tells a title that was typed above a table from a row. Unlike a title in a spreadsheet, it may
 * have separators in it, so it is judged as prose: by its words, none of which may be a cell. */

#include "config.h"

#include "formats/table/chequer-title.h"

#include "formats/text/chequer-character.h"

#define MAX_TITLE_BYTES 1024
#define MAX_WORDS_SOUGHT 8
#define N_SAMPLE_RECORDS 64

/* If a board has this few characters, a line with no others is one of its rows. */
#define SMALL_ALPHABET 8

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
is_repeated (const ChequerTable *table, ChequerSpan label)
{
  gsize length = chequer_span_length (label);

  for (int i = 1; i < table->area.rows; i++)
    {
      const ChequerRecord *record = chequer_table_get_row (table, i);
      ChequerFields fields = chequer_fields_new (record->text, table->separator);
      ChequerField field;

      /* Every other field takes a byte at least. */
      if (chequer_span_length (record->text) + 1 < length + record->n_fields)
        continue;
      while (chequer_fields_next (&fields, &field))
        if (chequer_span_equal_caseless (field.text, label))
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
    if (chequer_span_is_word (word.text))
      {
        if (is_repeated (table, word.text))
          return TRUE;
        n++;
      }
  return FALSE;
}

/* Above rows of characters, a title has to differ from a row that is too long or has a stray space:
 * several words need a character that the rows lack, and one word must also be of another
 * kind, such as small letters above capitals. */
static gboolean
is_title_over_characters (const ChequerTable *table, ChequerSpan text, gboolean fits)
{
  gboolean is_used[256] = { FALSE };
  gboolean has_small_letters = FALSE;
  gboolean has_letters = FALSE;
  gsize n_foreign = 0;
  int n_used = 0;

  /* The upper ones may be more titles. */
  for (int i = MAX (1, table->area.rows - N_SAMPLE_RECORDS); i < table->area.rows; i++)
    {
      ChequerSpan row = chequer_span_trim (chequer_table_get_row (table, i)->text);

      if (chequer_span_find (row, ' ') != NULL)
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

  if (chequer_span_count_words (text) > 1 || chequer_span_equal (text, "Input") ||
      chequer_span_has_suffix (text, ":"))
    return n_foreign > 0 || (!fits && n_used > SMALL_ALPHABET);
  if (2 * n_foreign <= chequer_span_length (text) || has_small_letters)
    return FALSE;
  if (fits)
    return g_ascii_isupper (text.start[0]) && g_ascii_islower (text.start[1]) &&
           g_ascii_islower (text.end[-1]) && chequer_span_length (text) > 3;
  return g_ascii_islower (text.end[-1]) || !has_letters;
}

/* A text of nothing but sentences is not titles over one row of words. */
static gboolean
is_sentence (ChequerSpan text)
{
  text = chequer_span_trim (text);
  return chequer_span_length (text) <= MAX_TITLE_BYTES &&
         chequer_byte_is_in (text.end[-1], ".!?") &&
         count_fields (text, CHEQUER_SEPARATOR_SPACE, chequer_span_is_prose) > 1;
}

/* The ==== or ---- below a heading in Markdown. */
static gboolean
is_underline (ChequerSpan text)
{
  return chequer_span_length (text) > 2 && (chequer_span_is_empty (chequer_span_skip (text, "=")) ||
                                            chequer_span_is_empty (chequer_span_skip (text, "-")));
}

gboolean
chequer_table_starts_with_title (ChequerTable *table)
{
  const ChequerRecord *title = chequer_table_get_row (table, 0);
  const ChequerRecord *row = chequer_table_get_row (table, -1);
  ChequerCells cells = chequer_table_get_cells (table);
  ChequerSpan text = chequer_span_trim (title->text);
  ChequerRect area = table->area;
  gboolean fits = title->n_fields == row->n_fields;
  gboolean labels_are_words;
  gboolean stands_out;
  int n_words;

  if (chequer_span_length (text) > MAX_TITLE_BYTES || chequer_span_has_prefix (text, "'"))
    return FALSE;
  if (table->area.row > 0 && !fits && is_underline (text))
    return TRUE;

  n_words = count_fields (text, CHEQUER_SEPARATOR_SPACE, chequer_span_is_prose);
  if (!chequer_separator_is_delimiter (table->separator) &&
      (n_words == 0 || is_sentence (row->text)))
    return FALSE;
  if (table->separator == CHEQUER_SEPARATOR_NONE)
    return is_title_over_characters (table, text, fits);

  /* Several words stand out even above a single column, if the sheet is wider. */
  if (chequer_span_count_words (text) > 1)
    area.columns = MAX (area.columns, row->n_fields - area.column);
  if (chequer_cells_start_with_title (&cells, area))
    return TRUE;

  labels_are_words = count_fields (row->text, table->separator, chequer_span_is_word) > 0;
  if (table->separator == CHEQUER_SEPARATOR_SPACE)
    {
      if (title->n_fields == 1 && !chequer_span_has_suffix (text, ":"))
        return FALSE;
      stands_out = !fits || (*text.start != '"' && 2 * n_words >= title->n_fields &&
                             (!labels_are_words || chequer_table_get_row (table, 1)->follows_gap));
    }
  else
    {
      gboolean is_spaced_as_prose =
          chequer_span_search (text, ", ") != NULL && chequer_span_search (row->text, ", ") == NULL;

      stands_out =
          n_words > 1 && (labels_are_words ? !fits && is_spaced_as_prose
                                           : !fits || is_spaced_as_prose || row->n_fields == 1);
    }
  return stands_out && !has_repeated_word (table, text) &&
         (table->separator == CHEQUER_SEPARATOR_SPACE ||
          !is_repeated (table,
                        chequer_record_get_field (title, table->separator, title->first).text));
}
