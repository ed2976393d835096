/* Splits text into records and fields by the rules of CSV, by white space, or into characters.
 * Records without quotes are measured by counting their separators, which is much faster. */

#include "config.h"

#include "formats/table/chequer-fields.h"

#include "formats/text/chequer-character.h"

/* For a shorter record, the check for plain quoting saves no time. */
#define MIN_SKIMMED_BYTES 64

static inline gboolean
is_padding (char byte, char separator)
{
  return chequer_byte_is_blank (byte) &&
         (byte != separator || separator == CHEQUER_SEPARATOR_SPACE);
}

static inline gboolean
ends_field (char byte, char separator)
{
  return separator == CHEQUER_SEPARATOR_SPACE ? chequer_byte_is_blank (byte) : byte == separator;
}

static inline const char *
skip_padding (const char *p, const char *end, char separator)
{
  while (p < end && is_padding (*p, separator))
    p++;
  return p;
}

/* The quote that closes the one at @p, or NULL. */
static const char *
find_closing_quote (const char *p, const char *end)
{
  for (p++; p < end; p++)
    {
      if (*p != '"')
        continue;
      if (p + 1 == end || p[1] != '"')
        return p;
      p++;
    }
  return NULL;
}

/* Returns where the field ends, or NULL if its quotes are not those of a whole field. */
static const char *
read_quoted (const ChequerFields *fields, const char *p, ChequerField *field)
{
  const char *end = fields->rest.end;
  const char *quote;

  /* Between spaces, a quote on its own is a cell like any other. */
  if (fields->separator == CHEQUER_SEPARATOR_SPACE && (p + 1 == end || p[1] == ' '))
    return NULL;

  quote = find_closing_quote (p, end);
  if (quote == NULL)
    return NULL;

  field->text = (ChequerSpan){ p + 1, quote };
  p = fields->separator == CHEQUER_SEPARATOR_SPACE
          ? quote + 1
          : skip_padding (quote + 1, end, fields->separator);
  return p == end || ends_field (*p, fields->separator) ? p : NULL;
}

static inline void
strip_pair (ChequerSpan *text, const char *opening, const char *closing)
{
  if (chequer_span_length (*text) > strlen (opening) + strlen (closing) &&
      chequer_span_has_prefix (*text, opening) && chequer_span_has_suffix (*text, closing))
    *text = chequer_span_trim (
        (ChequerSpan){ text->start + strlen (opening), text->end - strlen (closing) });
}

static const char *
read_separated (ChequerFields *fields, const char *p, ChequerField *field)
{
  gboolean is_delimited = chequer_separator_is_delimiter (fields->separator);
  const char *end = NULL;

  if (p < fields->rest.end && *p == '"')
    {
      end = read_quoted (fields, p, field);
      field->is_quoted = end != NULL;
      fields->has_bad_quote |= end == NULL && is_delimited;
    }
  if (end == NULL)
    {
      for (end = p; end < fields->rest.end && !ends_field (*end, fields->separator);)
        end++;
      field->text = (ChequerSpan){ p, end };
    }

  field->text = chequer_span_trim (field->text);
  if (!field->is_quoted)
    {
      strip_pair (&field->text, "'", "'");
      strip_pair (&field->text, "“", "”");
    }
  if (fields->separator == '|')
    {
      /* Markdown's emphasis is no part of a label. */
      strip_pair (&field->text, "**", "**");
      strip_pair (&field->text, "`", "`");
    }
  if (is_delimited && chequer_span_length (field->text) > 1 &&
      field->text.start[0] == CHEQUER_TEXT_GUARD && !chequer_byte_is_blank (field->text.start[1]))
    {
      field->text.start++;
      field->is_guarded = TRUE;
    }
  return end;
}

gboolean
chequer_fields_next (ChequerFields *fields, ChequerField *field)
{
  gboolean is_delimited = chequer_separator_is_delimiter (fields->separator);
  const char *p = skip_padding (fields->rest.start, fields->rest.end, fields->separator);

  if (fields->is_done || (p == fields->rest.end && !is_delimited))
    return FALSE;

  *field = (ChequerField){ .text = { p, fields->rest.end } };
  if (fields->separator == CHEQUER_SEPARATOR_NONE)
    p = field->text.end = chequer_span_skip_character (field->text);
  else
    p = read_separated (fields, p, field);

  fields->is_done = p == fields->rest.end || fields->has_bad_quote;
  fields->rest.start = p + (is_delimited && !fields->is_done);
  return TRUE;
}

/* The start of the last line of the record that @text begins with. */
static const char *
find_last_line (ChequerSpan text, char separator)
{
  const char *last = text.start;
  gboolean starts_field = TRUE;

  for (const char *p = text.start; p < text.end && *p != '\n'; p++)
    {
      if (starts_field && *p == '"')
        {
          const char *quote = find_closing_quote (p, text.end);

          /* Such a record is refused, and need not be searched for again on every line. */
          if (quote == NULL)
            return text.end;
          last = p = quote;
        }
      starts_field = *p == separator || (starts_field && *p == ' ');
    }
  return last;
}

ChequerSpan
chequer_record_take (ChequerSpan *text, char separator)
{
  ChequerSpan whole = *text;
  ChequerSpan record = chequer_span_take_line (text);

  if (chequer_separator_is_delimiter (separator) && chequer_span_find (record, '"') != NULL &&
      chequer_span_count (record, '"') % 2 != 0)
    {
      text->start = find_last_line (whole, separator);
      record.end = chequer_span_take_line (text).end;
    }
  return record;
}

static void
measure_field_by_field (ChequerRecord *record, char separator)
{
  ChequerFields fields = chequer_fields_new (record->text, separator);
  ChequerField field;

  record->n_fields = record->first = record->end = 0;
  while (record->end - record->first <= CHEQUER_MAX_RECORD_CELLS &&
         chequer_fields_next (&fields, &field))
    {
      record->n_fields++;
      if (!chequer_span_is_empty (field.text))
        record->end = record->n_fields;
      else if (record->end == 0)
        record->first = record->n_fields;
    }
  record->has_bad_quote = fields.has_bad_quote;
}

static void
measure_unquoted (ChequerRecord *record, char separator)
{
  ChequerSpan text = record->text;

  record->n_fields = record->end = 1 + (int) chequer_span_count (text, separator);
  for (; text.start < text.end &&
         (text.start[0] == separator || text.start[0] == ' ' || text.start[0] == '\t');
       text.start++)
    record->first += text.start[0] == separator;
  for (; text.start < text.end &&
         (text.end[-1] == separator || text.end[-1] == ' ' || text.end[-1] == '\t');
       text.end--)
    record->end -= text.end[-1] == separator;

  if (chequer_span_is_empty (text))
    {
      record->first = record->n_fields;
      record->end = 0;
    }
}

/* "A","B": each field in quotes, with neither a quote nor the separator in it, and something in
 * the outer two. The separators then tell the fields, as if there were no quotes. */
static gboolean
is_plainly_quoted (ChequerSpan text, char separator)
{
  const char *p = text.start;
  gsize length = chequer_span_length (text);
  guint8 is_odd = FALSE;

  if (!chequer_separator_is_delimiter (separator) || length < MIN_SKIMMED_BYTES || p[0] != '"' ||
      text.end[-1] != '"' || !g_ascii_isalnum (p[1]) || !g_ascii_isalnum (text.end[-2]))
    return FALSE;

  for (gsize i = 2; i < length - 2; i++)
    is_odd |=
        (p[i] == separator) & ((p[i - 1] != '"') | (p[i + 1] != '"') | (p[i + 2] == separator));
  return !is_odd &&
         chequer_span_count (text, '"') == 2 * (chequer_span_count (text, separator) + 1);
}

/* 0 unless they can be counted without being looked at one by one. */
static gsize
count_plain_characters (ChequerSpan text)
{
  return chequer_span_is_graphic_ascii (text) ? chequer_span_length (text)
                                              : chequer_span_count_symbols (text);
}

void
chequer_record_measure (ChequerRecord *record, char separator)
{
  ChequerSpan trimmed = chequer_span_trim (record->text);
  gsize n_plain = separator == CHEQUER_SEPARATOR_NONE ? count_plain_characters (trimmed) : 0;

  record->first = 0;
  record->has_bad_quote = FALSE;
  if (n_plain > 0)
    record->n_fields = record->end = (int) n_plain;
  else if (separator == CHEQUER_SEPARATOR_NONE ||
           (chequer_span_find (trimmed, '"') != NULL && !is_plainly_quoted (trimmed, separator)))
    measure_field_by_field (record, separator);
  else if (separator == CHEQUER_SEPARATOR_SPACE)
    record->n_fields = record->end = (int) chequer_span_count_words (trimmed);
  else
    measure_unquoted (record, separator);
}

ChequerField
chequer_record_get_field (const ChequerRecord *record, char separator, int index)
{
  ChequerFields fields = chequer_fields_new (record->text, separator);
  ChequerField field;

  for (int i = record->indent; chequer_fields_next (&fields, &field); i++)
    if (i == index)
      return field;
  return (ChequerField){ .text = { record->text.end, record->text.end } };
}

ChequerSpan
chequer_line_strip_prefix (ChequerSpan line, ChequerSpan prefix)
{
  ChequerSpan trimmed = chequer_span_trim (line);
  gsize length = chequer_span_length (prefix);

  if (length > 0 && chequer_span_length (trimmed) >= length &&
      memcmp (trimmed.start, prefix.start, length) == 0)
    line.start = trimmed.start + length;
  return line;
}
