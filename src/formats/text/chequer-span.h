#pragma once

#include <glib.h>
#include <string.h>

/* Compilers turn loops of this fixed length into vector code, and a byte can hold their sums. */
#define CHEQUER_STRIDE 128

/* A stretch of text that belongs to someone else and has no terminator. */
typedef struct
{
  const char *start;
  const char *end;
} ChequerSpan;

static inline ChequerSpan
chequer_span_new (const char *start, gsize length)
{
  return (ChequerSpan){ start, start + length };
}

static inline gsize
chequer_span_length (ChequerSpan span)
{
  return span.end - span.start;
}

static inline gboolean
chequer_span_is_empty (ChequerSpan span)
{
  return span.start == span.end;
}

static inline ChequerSpan
chequer_span_head (ChequerSpan span, gsize most)
{
  return chequer_span_new (span.start, MIN (chequer_span_length (span), most));
}

static inline gboolean
chequer_span_has_prefix (ChequerSpan span, const char *prefix)
{
  gsize length = strlen (prefix);

  return chequer_span_length (span) >= length && memcmp (span.start, prefix, length) == 0;
}

static inline gboolean
chequer_span_has_suffix (ChequerSpan span, const char *suffix)
{
  gsize length = strlen (suffix);

  return chequer_span_length (span) >= length && memcmp (span.end - length, suffix, length) == 0;
}

static inline gboolean
chequer_span_equal (ChequerSpan span, const char *text)
{
  return chequer_span_length (span) == strlen (text) && chequer_span_has_prefix (span, text);
}

static inline gboolean
chequer_span_equal_caseless (ChequerSpan a, ChequerSpan b)
{
  gsize length = chequer_span_length (a);

  return length == chequer_span_length (b) &&
         (length == 0 || g_ascii_strncasecmp (a.start, b.start, length) == 0);
}

static inline const char *
chequer_span_find (ChequerSpan span, char byte)
{
  return memchr (span.start, byte, chequer_span_length (span));
}

static inline gboolean
chequer_byte_is_in (char byte, const char *set)
{
  return byte != '\0' && strchr (set, byte) != NULL;
}

/* Decoded text has no control characters but white space. */
static inline gboolean
chequer_byte_is_blank (char byte)
{
  return (guchar) byte <= ' ';
}

static inline ChequerSpan
chequer_span_trim (ChequerSpan span)
{
  while (span.start < span.end && chequer_byte_is_blank (span.start[0]))
    span.start++;
  while (span.start < span.end && chequer_byte_is_blank (span.end[-1]))
    span.end--;
  return span;
}

/* What is left after any leading bytes from @set. */
ChequerSpan chequer_span_skip (ChequerSpan span, const char *set);

/* Takes the first of @prefixes, which end in NULL, that @span begins with. */
gboolean chequer_span_take_any (ChequerSpan *span, const char *const *prefixes);

gboolean chequer_span_has_any (ChequerSpan span, const char *set);
const char *chequer_span_search (ChequerSpan span, const char *text);

/* Whatever is not ASCII counts as a letter. */
gboolean chequer_span_has_alnum (ChequerSpan span);

/* Each goes at the speed of memory. */
gsize chequer_span_count (ChequerSpan span, char byte);
gsize chequer_span_count_words (ChequerSpan span);
gboolean chequer_span_is_graphic_ascii (ChequerSpan span);

/* Takes any lines with nothing at all on them off @text, and returns how many. */
int chequer_span_take_empty_lines (ChequerSpan *text);

/* Takes the first line off @text, and returns it without its ending. */
ChequerSpan chequer_span_take_line (ChequerSpan *text);

/* The same for the first line that is not blank, trimmed. Empty at the end of the text. */
ChequerSpan chequer_span_take_filled_line (ChequerSpan *text);
