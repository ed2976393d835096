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

static inline gboolean
chequer_span_is_blank (ChequerSpan span)
{
  return chequer_span_is_empty (chequer_span_trim (span));
}

/* What is left after any leading bytes from @set. */
ChequerSpan chequer_span_skip (ChequerSpan span, const char *set);

gboolean chequer_span_has_any (ChequerSpan span, const char *set);
const char *chequer_span_search (ChequerSpan span, const char *text);

/* Whatever is not ASCII counts as a letter. */
gboolean chequer_span_has_alnum (ChequerSpan span);

/* Both loops are vectorized, so they may be used on a whole file. */
gsize chequer_span_count (ChequerSpan span, char byte);
gboolean chequer_span_is_graphic_ascii (ChequerSpan span);

/* Takes the first line off @text, and returns it without its ending. */
ChequerSpan chequer_span_take_line (ChequerSpan *text);

/* The same for the first line that is not blank, trimmed. Empty at the end of the text. */
ChequerSpan chequer_span_take_filled_line (ChequerSpan *text);

/* Patterns describe headings and the like, so they see only so much of a text. */
#define CHEQUER_MATCHED_BYTES 1024

/* If the regular expression @pattern matches at the start of @text, takes the match off it and
 * fills in its first @n_groups; one that took no part is empty. @pattern must be a string constant.
 * It is matched against bytes, and its dot matches a line break too. */
gboolean
chequer_span_take (ChequerSpan *text, const char *pattern, ChequerSpan *groups, int n_groups);

static inline gboolean
chequer_span_matches (ChequerSpan text, const char *pattern)
{
  return chequer_span_take (&text, pattern, NULL, 0);
}

/* 0 if @digits is empty. */
gint64 chequer_span_to_integer (ChequerSpan digits);
