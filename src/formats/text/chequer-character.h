#pragma once

#include "formats/text/chequer-span.h"

/* What text makes one cell: a character as a person sees it, or the name of a color. */

/* Whether the three bytes at @p begin a square, a shape or a common emoji, none of which attaches
 * to the character before it. This spares decoding every cell of a large board. */
static inline guint8
chequer_starts_symbol (const char *p)
{
  const guint8 *bytes = (const guint8 *) p;

  return ((bytes[0] == 0xe2) & (bytes[1] >= 0x84) & (bytes[1] <= 0xaf)) |
         ((bytes[0] == 0xf0) & (bytes[1] == 0x9f) & (bytes[2] >= 0x90));
}

/* Where the first character ends, as a person counts them: with its accents, or a whole emoji. */
const char *chequer_span_skip_character (ChequerSpan span);
gboolean chequer_span_is_one_character (ChequerSpan span);

/* Whether @text has several such characters. FALSE for NULL. */
gboolean chequer_text_is_long (const char *text);

/* Whether the first lines of @text have as many characters as each other, and no spaces. Brackets,
 * bars and fences in such a text are most likely cells. */
gboolean chequer_span_is_grid (ChequerSpan text);

/* A CSS color name or #rrggbb. */
gboolean chequer_span_is_color_name (ChequerSpan span);

/* Whether @span has two letters or more; prose is such a text that is not the name of a color. */
gboolean chequer_span_is_word (ChequerSpan span);
gboolean chequer_span_is_prose (ChequerSpan span);
