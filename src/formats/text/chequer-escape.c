#include "config.h"

#include "formats/text/chequer-escape.h"

#include "formats/text/chequer-decode.h"

#define FIRST_HIGH_SURROGATE 0xd800
#define FIRST_LOW_SURROGATE 0xdc00
#define SURROGATE_BITS 10
#define FIRST_PAIRED 0x10000

static gunichar
take_hex (ChequerSpan *text, int most_digits)
{
  gunichar number = 0;

  for (int i = 0; i < most_digits && text->start < text->end && g_ascii_isxdigit (*text->start);
       i++)
    number = 16 * number + g_ascii_xdigit_value (*text->start++);
  return number;
}

/* After "\u": four digits, two such escapes for one character, or digits in braces. */
static gunichar
take_unicode (ChequerSpan *text)
{
  gunichar c;

  if (chequer_span_has_prefix (*text, "{"))
    {
      text->start++;
      c = take_hex (text, 6);
      text->start += chequer_span_has_prefix (*text, "}");
      return c;
    }

  c = take_hex (text, 4);
  if (c >= FIRST_HIGH_SURROGATE && c < FIRST_LOW_SURROGATE &&
      chequer_span_has_prefix (*text, "\\u"))
    {
      gunichar low;

      text->start += strlen ("\\u");
      low = take_hex (text, 4) - FIRST_LOW_SURROGATE;
      if (low >> SURROGATE_BITS == 0)
        c = FIRST_PAIRED + ((c - FIRST_HIGH_SURROGATE) << SURROGATE_BITS) + low;
    }
  return c;
}

/* Reads what follows a backslash. A backslash that starts no escape stands for itself. */
static gunichar
take_escape (ChequerSpan *text)
{
  static const char letters[] = "nrtbf";
  static const char controls[] = { '\n', '\r', '\t', CHEQUER_NO_CHARACTER, CHEQUER_NO_CHARACTER };
  char kind = *text->start++;

  if (chequer_byte_is_in (kind, letters))
    return (guchar) controls[strchr (letters, kind) - letters];
  if (kind == 'x' || kind == 'U')
    return take_hex (text, kind == 'x' ? 2 : 8);
  if (kind == 'u')
    return take_unicode (text);
  if (g_ascii_ispunct (kind))
    return (guchar) kind;
  text->start--;
  return '\\';
}

gunichar
chequer_append_unescaped (GString *out, ChequerSpan text)
{
  gunichar lowest = 0;

  while (TRUE)
    {
      const char *backslash = chequer_span_find (text, '\\');
      gunichar c;

      if (backslash == NULL || backslash + 1 == text.end)
        break;

      g_string_append_len (out, text.start, backslash - text.start);
      text.start = backslash + 1;
      c = take_escape (&text);
      if (!g_unichar_validate (c) || (g_unichar_iscntrl (c) && !g_unichar_isspace (c)))
        c = CHEQUER_NO_CHARACTER;
      if ((c >= 0x80 || g_ascii_isalnum (c)) && (lowest == 0 || c < lowest))
        lowest = c;
      g_string_append_unichar (out, c);
    }
  g_string_append_len (out, text.start, (gssize) chequer_span_length (text));
  return lowest;
}

static void
append_by_number (GString *out, gunichar c)
{
  if (c < FIRST_PAIRED)
    g_string_append_printf (out, "\\u%04x", c);
  else
    g_string_append_printf (out, "\\u%04x\\u%04x",
                            FIRST_HIGH_SURROGATE + ((c - FIRST_PAIRED) >> SURROGATE_BITS),
                            FIRST_LOW_SURROGATE + (c & ((1 << SURROGATE_BITS) - 1)));
}

void
chequer_append_escaped (GString *out, const char *text, gboolean by_number)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!chequer_decode_keeps (c) || (by_number && (c >= 0x80 || g_ascii_isalnum (c))))
        {
          append_by_number (out, c);
          continue;
        }
      if (c == '"' || c == '\\')
        g_string_append_c (out, '\\');
      g_string_append_unichar (out, c);
    }
}
