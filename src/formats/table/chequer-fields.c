/* Splits a line into cells: by the rules of CSV, at white space, or into characters. */

#include "config.h"

#include "formats/table/chequer-fields.h"

#include "formats/text/chequer-character.h"

static gboolean
ends_field (char byte, char separator)
{
  return separator == CHEQUER_SEPARATOR_SPACE ? chequer_byte_is_blank (byte) : byte == separator;
}

static const char *
skip_padding (const char *p, const char *end, char separator)
{
  while (p < end && chequer_byte_is_blank (*p) && !(*p == '\t' && separator == '\t'))
    p++;
  return p;
}

/* Reads the field in the quotes that open at @p. Returns where it ends, or NULL if they are not the
 * quotes of a whole field. */
static const char *
read_quoted (ChequerFields *fields, const char *p, ChequerSpan *text)
{
  const char *end = fields->rest.end;
  gboolean is_spaced = fields->separator == CHEQUER_SEPARATOR_SPACE;
  gsize length = 0;

  /* Between spaces, a quote on its own is a cell like any other. */
  if (is_spaced && (p + 1 == end || p[1] == ' '))
    return NULL;

  for (text->start = ++p; p < end && (*p != '"' || (p + 1 < end && p[1] == '"'));
       p += 1 + (*p == '"'))
    if (length++ < sizeof fields->unquoted)
      fields->unquoted[length - 1] = *p;
  if (p == end)
    return NULL;

  /* A longer text is no label, so its quotes may as well stay doubled. */
  text->end = p++;
  if (length <= sizeof fields->unquoted)
    *text = chequer_span_new (fields->unquoted, length);
  p = is_spaced ? p : skip_padding (p, end, fields->separator);
  return p == end || ends_field (*p, fields->separator) ? p : NULL;
}

static void
strip_pair (ChequerSpan *text, const char *opening, const char *closing)
{
  if (chequer_span_length (*text) > strlen (opening) + strlen (closing) &&
      chequer_span_has_prefix (*text, opening) && chequer_span_has_suffix (*text, closing))
    *text = chequer_span_trim (
        (ChequerSpan){ text->start + strlen (opening), text->end - strlen (closing) });
}

static const char *
read_separated (ChequerFields *fields, const char *p, ChequerToken *token)
{
  gboolean is_delimited = chequer_separator_is_delimiter (fields->separator);
  gboolean has_quote = p < fields->rest.end && *p == '"';
  ChequerSpan rest = { p, fields->rest.end };
  ChequerSpan *text = &token->text;
  const char *end = has_quote ? read_quoted (fields, p, text) : NULL;

  if (end != NULL)
    {
      /* Between spaces, only a label with a space needs quotes. Others are our mark for "literal".
       */
      *text = chequer_span_trim (*text);
      token->is_literal =
          !is_delimited && !chequer_span_is_empty (*text) && chequer_span_find (*text, ' ') == NULL;
    }
  else
    {
      fields->has_bad_quote = has_quote && is_delimited;
      /* The commas and spaces in rgb(1, 2, 3) separate no cells. */
      if (chequer_span_has_prefix (rest, "rgb"))
        chequer_span_take (&rest, "rgba?\\([\\d, .%]+\\)", NULL, 0);
      for (end = rest.start; end < fields->rest.end && !ends_field (*end, fields->separator);)
        end++;
      *text = chequer_span_trim ((ChequerSpan){ p, end });
      strip_pair (text, "'", "'");
      strip_pair (text, "“", "”");
    }

  /* Markdown's emphasis is no part of a label. */
  if (fields->separator == '|')
    {
      strip_pair (text, "**", "**");
      strip_pair (text, "`", "`");
    }
  if (is_delimited && chequer_span_length (*text) > 1 && text->start[0] == CHEQUER_TEXT_GUARD &&
      !chequer_byte_is_blank (text->start[1]))
    {
      text->start++;
      token->is_literal = TRUE;
    }
  return end;
}

gboolean
chequer_fields_next (ChequerFields *fields, ChequerToken *token)
{
  const char *end = fields->rest.end;
  const char *p = fields->has_space_cells
                      ? fields->rest.start
                      : skip_padding (fields->rest.start, end, fields->separator);

  if (fields->is_done || (p == end && !chequer_separator_is_delimiter (fields->separator)))
    return FALSE;

  *token = (ChequerToken){ { p, end }, CHEQUER_NO_FILL };
  if (fields->separator == CHEQUER_SEPARATOR_NONE)
    {
      p = token->text.end = chequer_span_skip_character (token->text);
      token->text = chequer_span_trim (token->text);
    }
  else
    p = read_separated (fields, p, token);

  fields->is_done = p == end || fields->has_bad_quote;
  fields->rest.start = p + (fields->separator != CHEQUER_SEPARATOR_NONE && !fields->is_done);
  return TRUE;
}
