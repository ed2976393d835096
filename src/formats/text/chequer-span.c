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

gboolean
chequer_span_is_graphic_ascii (ChequerSpan span)
{
  guint8 has_other = FALSE;

  for (const char *p = span.start; p < span.end; p++)
    has_other |= (gint8) *p <= ' ';
  return !has_other;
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

static GRegex *
compile_once (const char *pattern)
{
  static GMutex mutex;
  static GHashTable *compiled;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);

  if (compiled == NULL)
    compiled = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (compiled, pattern))
    g_hash_table_insert (
        compiled, (gpointer) pattern,
        g_regex_new (pattern, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL));
  return g_hash_table_lookup (compiled, pattern);
}

gboolean
chequer_span_take (ChequerSpan *text, const char *pattern, ChequerSpan *groups, int n_groups)
{
  ChequerSpan head = chequer_span_head (*text, CHEQUER_MATCHED_BYTES);
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (!g_regex_match_full (compile_once (pattern), head.start, (gssize) chequer_span_length (head),
                           0, head.end < text->end ? G_REGEX_MATCH_NOTEOL : 0, &match, NULL))
    return FALSE;

  for (int i = 0; i < n_groups; i++)
    groups[i] = g_match_info_fetch_pos (match, i + 1, &start, &end) && start >= 0
                    ? (ChequerSpan){ text->start + start, text->start + end }
                    : chequer_span_head (*text, 0);
  g_match_info_fetch_pos (match, 0, &start, &end);
  text->start += end;
  return TRUE;
}

gint64
chequer_span_to_integer (ChequerSpan digits)
{
  g_autofree char *copy = g_strndup (digits.start, chequer_span_length (digits));

  return g_ascii_strtoll (copy, NULL, 10);
}
