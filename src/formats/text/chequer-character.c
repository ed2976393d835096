#include "config.h"

#include "formats/text/chequer-character.h"

#include "core/chequer-limits.h"
#include "core/chequer-rgb.h"

#define ZERO_WIDTH_JOINER 0x200d

#define N_SAMPLE_LINES 32
#define SAMPLE_BYTES (1 << 14)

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

const char *
chequer_span_skip_character (ChequerSpan span)
{
  const char *previous = span.start;
  const char *p = g_utf8_next_char (previous);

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

gboolean
chequer_text_is_long (const char *text)
{
  return text != NULL && text[1] != '\0' &&
         !chequer_span_is_one_character (chequer_span_new (text, strlen (text)));
}

/* A very long line counts by its bytes, which is quicker and as good for a comparison. */
static glong
count_characters (ChequerSpan line)
{
  return chequer_span_length (line) > SAMPLE_BYTES
             ? line.end - line.start
             : g_utf8_pointer_to_offset (line.start, line.end);
}

gboolean
chequer_span_is_grid (ChequerSpan text)
{
  const char *start = text.start;
  glong width = -1;
  gssize indent = 0;
  int n_lines = 0;

  while (!chequer_span_is_empty (text) && n_lines < N_SAMPLE_LINES &&
         (n_lines < 3 || text.start - start < SAMPLE_BYTES))
    {
      ChequerSpan whole = chequer_span_take_line (&text);
      ChequerSpan line = chequer_span_trim (whole);
      glong length = chequer_span_has_any (line, " \t") ? -1 : count_characters (line);
      gboolean differs = length < 0 || length != width || line.start - whole.start != indent;

      if (chequer_span_is_empty (line))
        continue;

      /* The first line may be a title or a size, if at least two follow it. */
      if (++n_lines > 1 && differs && (n_lines > 2 || chequer_span_is_blank (text)))
        return FALSE;
      width = length;
      indent = line.start - whole.start;
    }
  return n_lines > 1;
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
