#include "config.h"

#include "formats/text/chequer-span.h"

ChequerSpan
chequer_span_skip (ChequerSpan span, const char *set)
{
  while (span.start < span.end && chequer_byte_is_in (span.start[0], set))
    span.start++;
  return span;
}

gboolean
chequer_span_take_any (ChequerSpan *span, const char *const *prefixes)
{
  for (; *prefixes != NULL && !chequer_span_is_empty (*span); prefixes++)
    if (**prefixes == *span->start && chequer_span_has_prefix (*span, *prefixes))
      {
        span->start += strlen (*prefixes);
        return TRUE;
      }
  return FALSE;
}

gboolean
chequer_span_has_any (ChequerSpan span, const char *set)
{
  for (; *set != '\0'; set++)
    if (chequer_span_find (span, *set) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
chequer_span_has_alnum (ChequerSpan span)
{
  for (const char *p = span.start; p < span.end; p++)
    if (g_ascii_isalnum (*p) || (guchar) *p >= 0x80)
      return TRUE;
  return FALSE;
}

const char *
chequer_span_search (ChequerSpan span, const char *text)
{
  return memmem (span.start, chequer_span_length (span), text, strlen (text));
}

gsize
chequer_span_count (ChequerSpan span, char byte)
{
  const char *p = span.start;
  gsize count = 0;

  for (; span.end - p >= CHEQUER_STRIDE; p += CHEQUER_STRIDE)
    {
      guint8 in_stride = 0;

      for (int i = 0; i < CHEQUER_STRIDE; i++)
        in_stride += p[i] == byte;
      count += in_stride;
    }
  for (; p < span.end; p++)
    count += *p == byte;
  return count;
}

static inline guint8
ends_word (const char *p)
{
  return ((guchar) p[0] > ' ') & ((guchar) p[1] <= ' ');
}

gsize
chequer_span_count_words (ChequerSpan span)
{
  const char *p = span.start;
  gsize count = 0;

  for (; span.end - p > CHEQUER_STRIDE; p += CHEQUER_STRIDE)
    {
      guint8 in_stride = 0;

      for (int i = 0; i < CHEQUER_STRIDE; i++)
        in_stride += ends_word (p + i);
      count += in_stride;
    }
  for (; span.end - p > 1; p++)
    count += ends_word (p);
  return count + (p < span.end && !chequer_byte_is_blank (*p));
}

gboolean
chequer_span_is_graphic_ascii (ChequerSpan span)
{
  const char *p = span.start;
  guint8 other = 0;

  for (; span.end - p >= CHEQUER_STRIDE && !other; p += CHEQUER_STRIDE)
    for (int i = 0; i < CHEQUER_STRIDE; i++)
      other |= (gint8) p[i] <= ' ';
  for (; p < span.end && !other; p++)
    other |= (gint8) *p <= ' ';
  return !other;
}

int
chequer_span_take_empty_lines (ChequerSpan *text)
{
  const char *p = text->start;
  int n_lines = 0;

  for (; p < text->end && (*p == '\n' || *p == '\r'); p++)
    n_lines += *p == '\n';
  text->start = p;
  return n_lines;
}

ChequerSpan
chequer_span_take_line (ChequerSpan *text)
{
  const char *newline = chequer_span_find (*text, '\n');
  ChequerSpan line = { text->start, newline != NULL ? newline : text->end };

  text->start = newline != NULL ? newline + 1 : text->end;
  if (chequer_span_has_suffix (line, "\r"))
    line.end--;
  return line;
}

ChequerSpan
chequer_span_take_filled_line (ChequerSpan *text)
{
  while (text->start < text->end && chequer_byte_is_blank (text->start[0]))
    text->start++;
  return chequer_span_trim (chequer_span_take_line (text));
}
