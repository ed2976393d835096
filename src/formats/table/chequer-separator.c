/* Guesses what stands between the cells. Each candidate is tried on the first lines. A good one is
 * on most lines, has cells on both sides, and splits every line into as many fields. If none is
 * good, each character is a cell. */

#include "config.h"

#include "formats/table/chequer-separator.h"

#include "formats/text/chequer-character.h"

/* Above a drawing there may be a title and a size line. */
#define MAX_LINES_ABOVE_DRAWING 2

/* What one separator makes of one line. */
typedef struct
{
  int n_fields;
  int n_filled;
  int n_leading; /* empty fields before the first cell */
} Split;

/* How well one separator explains a sample. */
typedef struct
{
  gboolean is_common;
  gboolean is_between_cells;
  gboolean is_consistent;
  gboolean fits_first_line;
  gboolean has_same_indent;
} Evidence;

/* Whether @field ends inside quotes that open after another separator, as the first half of
 * c,"a;b" does when it is split at the semicolon. */
static gboolean
cuts_quotes (ChequerSpan field)
{
  return chequer_span_count (field, '"') % 2 != 0 &&
         chequer_span_matches (field, ".*[,;\\t ]\"[^\"]*$");
}

static Split
split_line (ChequerSpan line, char separator)
{
  ChequerFields fields = { line, separator };
  Split split = { 0 };
  ChequerToken token;

  while (chequer_fields_next (&fields, &token))
    {
      if (token.text.start != fields.unquoted && cuts_quotes (token.text))
        return (Split){ 1, 1 };
      split.n_fields++;
      split.n_filled += !chequer_span_is_empty (token.text);
      split.n_leading += split.n_filled == 0;
    }
  return split;
}

/* The first line may be a title or a size, so it counts against @separator only if it is surely a
 * row. */
static Evidence
weigh (ChequerSpan sample, char separator)
{
  Evidence evidence = { .is_consistent = TRUE, .has_same_indent = TRUE };
  ChequerSpan top = chequer_span_take_line (&sample);
  Split first = split_line (top, separator);
  gboolean is_row = first.n_filled > 1 &&
                    chequer_span_find (chequer_span_trim (top), ' ') == NULL &&
                    !chequer_span_is_empty (chequer_span_skip (top, "0123456789,;\t "));
  Split last = first;
  int lead = 0; /* of the lines with the separator over those without */

  evidence.is_between_cells = first.n_filled > 1;
  for (int i = 1; !chequer_span_is_empty (sample); i++)
    {
      Split split = split_line (chequer_span_take_line (&sample), separator);

      evidence.is_between_cells |= split.n_filled > 1;
      evidence.is_consistent &= split.n_fields == last.n_fields || (i == 1 && !is_row);
      evidence.has_same_indent &= split.n_leading == first.n_leading;
      lead += split.n_fields > 1 ? 1 : -1;
      last = split;
    }

  evidence.fits_first_line = first.n_fields == last.n_fields;
  evidence.is_common = lead > 0 || (lead == 0 && last.n_fields > 1) ||
                       (is_row && separator != CHEQUER_SEPARATOR_SPACE);
  return evidence;
}

/* Tabs are often mere white space: an indent, padding as in "A,\tB", or a stray among spaces. */
static gboolean
are_tabs_padding (ChequerSpan sample, Evidence evidence)
{
  gboolean follow_signs = chequer_span_has_any (sample, ",;|");

  for (const char *p = sample.start + 1; p < sample.end && follow_signs; p++)
    follow_signs = *p != '\t' || chequer_byte_is_in (p[-1], ",;|\t\n");
  return follow_signs ||
         (!evidence.is_between_cells && (evidence.has_same_indent || !evidence.is_consistent)) ||
         (!evidence.is_consistent && chequer_span_find (sample, ' ') != NULL &&
          weigh (sample, CHEQUER_SEPARATOR_SPACE).is_consistent);
}

/* 0 if @separator is none here; otherwise the higher, the likelier. */
static int
score_delimiter (ChequerSpan sample, char separator)
{
  Evidence evidence = { 0 };

  if (chequer_span_find (sample, separator) != NULL)
    evidence = weigh (sample, separator);
  if (!evidence.is_common || (separator == '\t' && are_tabs_padding (sample, evidence)))
    return 0;

  /* Bars are often cells, and so is any sign in a grid of signs. */
  if (separator == '|' &&
      !(evidence.is_consistent && evidence.is_between_cells &&
        (chequer_span_has_alnum (sample) || chequer_span_search (sample, " | ") != NULL)))
    return 0;
  if (!(evidence.is_consistent && evidence.fits_first_line) && chequer_span_is_grid (sample) &&
      !chequer_span_has_alnum (sample))
    return 0;
  return 1 + evidence.is_consistent + 2 * evidence.is_between_cells;
}

/* A spreadsheet of one column has no separator, but each line is a quoted text or a color. A name
 * in capitals, such as RED, could as well be a row of three cells. */
static gboolean
is_single_column (ChequerSpan sample)
{
  ChequerSpan line = chequer_span_take_filled_line (&sample);

  for (int i = 0; !chequer_span_is_empty (line); i++)
    {
      ChequerSpan next = chequer_span_take_filled_line (&sample);
      gboolean is_heading = i == 0 && !chequer_span_is_empty (next) &&
                            chequer_span_length (line) != chequer_span_length (next);

      if (!is_heading &&
          !(chequer_span_is_color_name (line) &&
            (line.start[0] == '#' || g_ascii_islower (line.end[-1]))) &&
          !chequer_span_matches (
              line, "(?=.*[.#A-Za-z0-9\\x80-\\xff])(?:\"[^\"'](?:[^\"]|\"\")*+\"|'[^']+'|“.+”),?$"))
        return FALSE;
      line = next;
    }
  return TRUE;
}

/* A drawing has one symbol among spaces, which must then be its other color. Returns its pitch: 2
 * if there is also a space between any two cells, as in "X X X" over "X   X", or else 1. It is 0
 * for no drawing, which includes lines that are all alike, such as "X X" over "X X". */
static int
find_pitch (const ChequerTable *table)
{
  ChequerSpan symbol = { 0 };
  ChequerSpan above = { 0 };
  gboolean is_on_parity[2] = { FALSE, FALSE };
  gboolean has_space = FALSE;
  gboolean has_pair = FALSE;
  gboolean lines_differ = FALSE;

  for (int i = 0; i < chequer_table_count_lines (table); i++)
    {
      ChequerSpan line = chequer_table_get_line (table, i)->text;
      int previous = G_MININT;
      int column = 0;

      /* Two different small letters make a title, and any digit above 1 a size. */
      if (i < MAX_LINES_ABOVE_DRAWING && above.start == NULL && !table->is_listed &&
          chequer_span_matches (line, ".*([a-z])(?!\\1)[a-z]|[01 ]*[2-9][0-9 ]*$"))
        continue;

      line.end = chequer_span_trim (line).end;
      for (const char *p = line.start, *end; p < line.end; p = end, column++)
        {
          end = p + 1 < line.end && ((p[0] | p[1]) & 0x80) == 0
                    ? p + 1
                    : chequer_span_skip_character ((ChequerSpan){ p, line.end });
          has_space |= *p == ' ';
          if (*p == ' ')
            continue;
          if (symbol.start == NULL)
            symbol = (ChequerSpan){ p, end };
          if (*p == '\t' || end - p != symbol.end - symbol.start || *p != *symbol.start ||
              (end - p > 1 && memcmp (p, symbol.start, end - p) != 0))
            return 0;
          is_on_parity[column % 2] = TRUE;
          has_pair |= column == previous + 2;
          previous = column;
        }
      lines_differ |= above.start != NULL && !chequer_span_equal_caseless (line, above);
      above = line;
    }
  if (!has_space || !lines_differ)
    return 0;
  return has_pair && !(is_on_parity[0] && is_on_parity[1]) ? 2 : 1;
}

void
chequer_table_guess_separator (ChequerTable *table)
{
  g_autoptr (GString) lines = chequer_table_sample (table, 0, chequer_table_count_lines (table));
  ChequerSpan sample = chequer_span_new (lines->str, lines->len);
  int best_score = 0;

  table->separator = CHEQUER_SEPARATOR_NONE;
  table->pitch = find_pitch (table);
  if (table->pitch > 0 ||
      (table->is_listed && chequer_span_is_grid (sample) && !chequer_span_has_any (sample, ",")))
    return;

  /* From the least to the most likely to be part of a label. */
  for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
    {
      int score = score_delimiter (sample, *separator);

      if (score > best_score)
        {
          table->separator = *separator;
          best_score = score;
        }
    }
  if (best_score == 0 && weigh (sample, CHEQUER_SEPARATOR_SPACE).is_common)
    table->separator = CHEQUER_SEPARATOR_SPACE;
  else if (best_score == 0 && is_single_column (sample))
    table->separator = ',';
}

gboolean
chequer_separator_take_declared (ChequerSpan *text, char *separator)
{
  ChequerSpan sign;

  if (!chequer_span_take (text, "\\s*\"?(?i:sep)=([,;\\t|:])[\",;\\t ]*(?:\\r?\\n|$)", &sign, 1))
    return FALSE;
  *separator = *sign.start;
  return TRUE;
}
