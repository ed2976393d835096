/* Guesses what stands between the cells. The first lines are split by each candidate in turn,
 * and the one wins that is on most lines, has cells on both sides, and gives every line as many
 * fields. With none, each character is a cell. */

#include "config.h"

#include "formats/table/chequer-separator.h"

#include "formats/text/chequer-character.h"
#include "formats/text/chequer-pasted-text.h"

#define MAX_SAMPLE_LINES 32
#define MIN_SAMPLE_LINES 4
#define MAX_SAMPLE_FIELDS 1024
#define MAX_SAMPLE_BYTES (1 << 16)

/* No row within the limits is longer, so none need be looked at further. */
#define MAX_LINE_BYTES (1 << 24)

typedef struct
{
  ChequerRecord records[MAX_SAMPLE_LINES];
  int n_records;
  int body; /* the first record that is surely no heading */
} Sample;

/* How well one separator explains a sample. */
typedef struct
{
  gboolean is_common;
  gboolean is_between_cells;
  gboolean is_consistent;
  gboolean fits_first_line;
  gboolean has_same_indent;
} Evidence;

/* Whether @separator cuts a field that another separator's quotes hold together: c,"a;b". */
static gboolean
splits_quoted_field (ChequerSpan record, char separator)
{
  ChequerFields fields = chequer_fields_new (record, separator);
  ChequerField field;

  if (!chequer_separator_is_delimiter (separator) || chequer_span_find (record, '"') == NULL)
    return FALSE;

  for (int i = 0; i < MAX_SAMPLE_FIELDS && chequer_fields_next (&fields, &field); i++)
    {
      const char *quote = field.is_quoted
                              ? NULL
                              : memrchr (field.text.start, '"', chequer_span_length (field.text));

      if (quote != NULL && quote > field.text.start && chequer_byte_is_in (quote[-1], ",;\t ") &&
          chequer_span_count (field.text, '"') % 2 != 0)
        return TRUE;
    }
  return FALSE;
}

static void
take_sample (Sample *sample, ChequerSpan text, char separator)
{
  gsize n_bytes = 0;

  sample->n_records = 0;
  while (!chequer_span_is_empty (text) && sample->n_records < MAX_SAMPLE_LINES &&
         n_bytes < (sample->n_records < MIN_SAMPLE_LINES ? MAX_LINE_BYTES : MAX_SAMPLE_BYTES))
    {
      ChequerRecord record = { .text = chequer_record_take (&text, separator) };
      ChequerSpan trimmed = chequer_span_trim (record.text);

      chequer_span_take_empty_lines (&text);
      if (chequer_span_is_empty (trimmed))
        continue;
      if (sample->n_records > 0 && chequer_pasted_text_starts_answer (trimmed))
        break;

      n_bytes += chequer_span_length (record.text);
      if (separator == '|')
        record.text = chequer_line_strip_bars (record.text);
      if (chequer_span_length (record.text) > MAX_LINE_BYTES)
        record.text.end =
            g_utf8_find_prev_char (record.text.start, record.text.start + MAX_LINE_BYTES);
      chequer_record_measure (&record, separator);
      if (splits_quoted_field (record.text, separator))
        record.n_fields = record.end = 1;
      sample->records[sample->n_records++] = record;
    }
  sample->body = sample->n_records > 1 ? 1 : 0;
}

/* A first line that is separated and cannot be a title or a size speaks for its separator. */
static gboolean
is_surely_row (const ChequerRecord *record)
{
  ChequerSpan text = chequer_span_trim (record->text);

  return record->end - record->first > 1 && chequer_span_find (text, ' ') == NULL &&
         !chequer_span_is_empty (chequer_span_skip (text, "0123456789,;\t"));
}

static Evidence
weigh (ChequerSpan text, char separator)
{
  Evidence evidence = { .is_consistent = TRUE, .has_same_indent = TRUE };
  const ChequerRecord *last;
  int lead = 0; /* of the lines with the separator over those without */
  Sample sample;

  take_sample (&sample, text, separator);
  if (sample.n_records == 0)
    return (Evidence){ 0 };

  last = &sample.records[sample.n_records - 1];
  for (int i = 0; i < sample.n_records; i++)
    {
      const ChequerRecord *record = &sample.records[i];

      evidence.is_between_cells |= record->end - record->first > 1;
      if (i >= sample.body || is_surely_row (record))
        evidence.is_consistent &= record->n_fields == last->n_fields;
      evidence.has_same_indent &= record->first == last->first;
      if (i >= sample.body)
        lead += record->n_fields > 1 ? 1 : -1;
    }

  evidence.fits_first_line = sample.records[0].n_fields == last->n_fields;
  evidence.is_common = lead > 0 || (lead == 0 && last->n_fields > 1) ||
                       (separator != CHEQUER_SEPARATOR_SPACE && is_surely_row (sample.records));
  return evidence;
}

static gboolean
has_equal_lines (const Sample *sample)
{
  int first = sample->n_records > 2 ? 1 : 0;
  const ChequerRecord *model = &sample->records[first];

  for (int i = first; i < sample->n_records; i++)
    {
      const ChequerRecord *record = &sample->records[i];
      ChequerSpan trimmed = chequer_span_trim (record->text);

      if (record->n_fields != model->n_fields || chequer_span_has_any (trimmed, " \t") ||
          trimmed.start - record->text.start !=
              chequer_span_trim (model->text).start - model->text.start)
        return FALSE;
    }
  return sample->n_records > 1;
}

static ChequerSpan
get_sampled_text (const Sample *sample)
{
  return (ChequerSpan){ sample->records[0].text.start,
                        sample->records[sample->n_records - 1].text.end };
}

gboolean
chequer_text_is_character_grid (ChequerSpan text)
{
  Sample sample;

  take_sample (&sample, text, CHEQUER_SEPARATOR_NONE);
  if (!has_equal_lines (&sample))
    return FALSE;

  /* NumPy prints no commas between texts. */
  text = get_sampled_text (&sample);
  if (chequer_span_length (text) > 2 && text.start[0] == '[' &&
      chequer_byte_is_in (text.start[1], "\"'") && g_ascii_isalnum (text.start[2]))
    return FALSE;
  if (sample.n_records > 2 && !chequer_span_has_any (sample.records[0].text, "[{\""))
    text.start = sample.records[1].text.start;
  return !chequer_span_has_any (text, ", ");
}

gboolean
chequer_line_is_rule (ChequerSpan line, gboolean follows_first_row)
{
  line = chequer_span_trim (line);
  return chequer_span_is_empty (chequer_span_skip (line, "-=:|+ ")) &&
         chequer_span_has_any (line, "-=") && chequer_span_has_any (line, "|+") &&
         (follows_first_row || chequer_span_search (line, "---") != NULL ||
          chequer_span_search (line, "===") != NULL);
}

ChequerSpan
chequer_line_strip_bars (ChequerSpan line)
{
  line = chequer_span_trim (line);
  if (chequer_span_has_prefix (line, "|"))
    line.start++;
  if (chequer_span_has_suffix (line, "|"))
    line.end--;
  return line;
}

static gboolean
is_ruled_table (const Sample *sample)
{
  gboolean has_rule = FALSE;
  gboolean has_cells = FALSE;
  int n_rows = 0;

  for (int i = 0; i < sample->n_records; i++)
    {
      ChequerSpan line = chequer_span_trim (sample->records[i].text);

      if (chequer_line_is_rule (line, n_rows == 1))
        {
          has_rule = TRUE;
        }
      else if (chequer_span_find (line, '|') != NULL)
        {
          has_cells |= chequer_span_has_alnum (line) || chequer_span_find (line, ' ') != NULL;
          n_rows++;
        }
    }
  return has_rule && has_cells;
}

static gboolean
is_quoted_text (ChequerSpan line)
{
  ChequerFields fields = chequer_fields_new (line, ',');
  ChequerField field;

  return chequer_fields_next (&fields, &field) && !field.is_guarded &&
         field.text.start > chequer_span_trim (line).start &&
         (chequer_span_has_alnum (field.text) || chequer_span_has_any (field.text, ".#"));
}

/* A name in capitals, such as RED, could as well be a row of three cells. */
static gboolean
is_trimmed_color_name (ChequerSpan line)
{
  line = chequer_span_trim (line);
  return chequer_span_is_color_name (line) &&
         (line.start[0] == '#' || g_ascii_islower (line.end[-1]));
}

/* "A,\tB" has commas between its cells. */
static gboolean
has_tabs_only_as_padding (ChequerSpan text)
{
  for (const char *p = text.start + 1; p < text.end; p++)
    if (*p == '\t' && !chequer_byte_is_in (p[-1], ",;|\t\n"))
      return FALSE;
  return chequer_span_has_any (text, ",;|");
}

static gboolean
all_lines_are (const Sample *sample, gboolean (*test) (ChequerSpan))
{
  for (int i = sample->body; i < sample->n_records; i++)
    if (!test (sample->records[i].text))
      return FALSE;
  return test (sample->records[0].text) ||
         sample->records[0].n_fields != sample->records[1].n_fields;
}

/* 0 if @separator is none here; otherwise the higher, the likelier. */
static int
score_delimiter (ChequerSpan text, const Sample *lines, char separator)
{
  ChequerSpan sampled = get_sampled_text (lines);
  Evidence evidence;

  if (chequer_span_find (sampled, separator) == NULL)
    return 0;

  evidence = weigh (text, separator);
  if (!evidence.is_common)
    return 0;

  /* Bars and other signs are often cells, and tabs often mere white space. */
  if (separator == '|' &&
      !(evidence.is_consistent && evidence.is_between_cells &&
        (chequer_span_has_alnum (sampled) || chequer_span_search (sampled, " | ") != NULL)))
    return 0;
  if (!(evidence.is_consistent && evidence.fits_first_line) && has_equal_lines (lines) &&
      !chequer_span_has_alnum (sampled))
    return 0;
  if (separator == '\t' && has_tabs_only_as_padding (sampled))
    return 0;
  if (separator == '\t' && !evidence.is_between_cells &&
      (evidence.has_same_indent || !evidence.is_consistent))
    return 0;
  if (separator == '\t' && !evidence.is_consistent && chequer_span_find (sampled, ' ') != NULL &&
      weigh (text, CHEQUER_SEPARATOR_SPACE).is_consistent)
    return 0;

  return 1 + evidence.is_consistent + 2 * evidence.is_between_cells;
}

char
chequer_separator_guess (ChequerSpan text)
{
  char best = CHEQUER_SEPARATOR_NONE;
  int best_score = 0;
  Sample lines = { 0 };

  take_sample (&lines, text, CHEQUER_SEPARATOR_NONE);
  if (lines.n_records == 0)
    return best;
  if (is_ruled_table (&lines))
    return '|';

  /* From the least to the most likely to be part of a label. */
  for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
    {
      int score = score_delimiter (text, &lines, *separator);

      if (score > best_score)
        {
          best = *separator;
          best_score = score;
        }
    }
  if (best_score > 0)
    return best;
  if (weigh (text, CHEQUER_SEPARATOR_SPACE).is_common)
    return CHEQUER_SEPARATOR_SPACE;

  /* A spreadsheet of one column. */
  if (all_lines_are (&lines, is_quoted_text) || all_lines_are (&lines, is_trimmed_color_name))
    return ',';
  return CHEQUER_SEPARATOR_NONE;
}

gboolean
chequer_separator_take_declared (ChequerSpan *text, char *separator)
{
  ChequerSpan rest = { chequer_span_trim (*text).start, text->end };
  ChequerSpan line = chequer_span_skip (chequer_span_take_line (&rest), "\"");
  gsize length = strlen ("sep=");

  if (chequer_span_length (line) <= length ||
      g_ascii_strncasecmp (line.start, "sep=", length) != 0 ||
      !chequer_byte_is_in (line.start[length], ",;\t|:") ||
      !chequer_span_is_empty (
          chequer_span_skip ((ChequerSpan){ line.start + length + 1, line.end }, "\",;\t ")))
    return FALSE;

  *separator = line.start[length];
  *text = rest;
  return TRUE;
}
