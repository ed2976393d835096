#include "config.h"

#include "formats/text/chequer-character.h"

#include "core/chequer-limits.h"
#include "core/chequer-rgb.h"

#define ZERO_WIDTH_JOINER 0x200d

static gboolean
is_skin_tone (gunichar c)
{
  return c >= 0x1f3fb && c <= 0x1f3ff;
}

static gboolean
is_flag_letter (gunichar c)
{
  return c >= 0x1f1e6 && c <= 0x1f1ff;
}

static gboolean
is_square (gunichar c)
{
  return c == 0x2b1b || c == 0x2b1c || (c >= 0x1f7e0 && c <= 0x1f7eb);
}

/* The rules of Unicode's text segmentation that matter for letters and emoji. On their own, skin
 * tones show as swatches, and people draw boards with those too. */
static gboolean
extends_character (gunichar previous, gunichar next, int n_before)
{
  if (previous == ZERO_WIDTH_JOINER || next == ZERO_WIDTH_JOINER)
    return TRUE;
  if (is_skin_tone (next))
    return previous > 0xff && !is_skin_tone (previous) && !is_square (previous);
  if (is_flag_letter (next))
    return n_before == 1 && is_flag_letter (previous);

  return (next >= 0xe0020 && next <= 0xe007f) || g_unichar_ismark (next);
}

/* Squares, shapes and most emoji are told by their bytes, which spares decoding a whole board. */
static inline guint8
starts_symbol (const char *p)
{
  const guint8 *bytes = (const guint8 *) p;

  return ((bytes[0] == 0xe2) & (bytes[1] >= 0x84) & (bytes[1] <= 0xaf)) |
         ((bytes[0] == 0xf0) & (bytes[1] == 0x9f) & (bytes[2] >= 0x90));
}

const char *
chequer_span_skip_character (ChequerSpan span)
{
  const char *previous = span.start;
  const char *p = g_utf8_next_char (previous);

  if (span.end - p > 2 && starts_symbol (p))
    return p;

  for (int n = 1; p < span.end && (guchar) *p >= 0x80; n++)
    {
      if (!extends_character (g_utf8_get_char (previous), g_utf8_get_char (p), n))
        break;
      previous = p;
      p = g_utf8_next_char (p);
    }
  return p;
}

gboolean
chequer_span_is_one_character (ChequerSpan span)
{
  return !chequer_span_is_empty (span) && chequer_span_skip_character (span) == span.end;
}

gsize
chequer_span_count_symbols (ChequerSpan span)
{
  const char *p = span.start;
  gsize n_symbols = 0;
  gsize n_bytes = 0;

  for (; span.end - p >= CHEQUER_STRIDE + 2; p += CHEQUER_STRIDE)
    {
      guint8 in_stride = 0;
      guint8 n_long = 0;

      for (int i = 0; i < CHEQUER_STRIDE; i++)
        {
          in_stride += starts_symbol (p + i);
          n_long += starts_symbol (p + i) & ((guint8) p[i] == 0xf0);
        }
      n_symbols += in_stride;
      n_bytes += 3 * in_stride + n_long;
    }
  for (; span.end - p > 2; p++)
    if (starts_symbol (p))
      {
        n_symbols++;
        n_bytes += chequer_symbol_length (p);
      }
  return n_bytes == chequer_span_length (span) ? n_symbols : 0;
}

gboolean
chequer_span_is_color_name (ChequerSpan span)
{
  char label[CHEQUER_MAX_LABEL + 1] = "";
  gsize length = chequer_span_length (span);
  guint32 rgb;

  if (length < 2 || length > CHEQUER_MAX_LABEL || !chequer_span_is_graphic_ascii (span))
    return FALSE;

  memcpy (label, span.start, length);
  return chequer_rgb_parse (label, &rgb);
}

gboolean
chequer_span_is_word (ChequerSpan span)
{
  int n_letters = 0;

  for (const char *p = span.start; p < span.end && n_letters < 2; p = g_utf8_next_char (p))
    n_letters += g_unichar_isalpha (g_utf8_get_char (p));
  return n_letters == 2;
}

gboolean
chequer_span_is_prose (ChequerSpan span)
{
  return chequer_span_is_word (span) && !chequer_span_is_color_name (span);
}
