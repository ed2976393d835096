/* What matters to a board is which numbers look alike. So digits, rounding and literal text follow
 * the format, but the separators are always those of C. */

#include "config.h"

#include "formats/sheet/chequer-number-format.h"

#include "formats/text/chequer-span.h"

#include <math.h>

/* Spreadsheets keep no more digits of a number. */
#define MAX_DIGITS 15

/* The length of the next piece of a format: a quoted text, a color or locale in brackets, an
 * escaped or padding character, a run of digit placeholders, or any other character. */
static gsize
measure_piece (const char *p)
{
  const char *end = *p == '"' ? strchr (p + 1, '"') : *p == '[' ? strchr (p, ']') : NULL;

  if (end != NULL)
    return end + 1 - p;
  if (strchr ("\\_*", *p) != NULL && p[1] != '\0')
    return g_utf8_next_char (p + 1) - p;
  return MAX (strspn (p, "0#?.,"), (gsize) (g_utf8_next_char (p) - p));
}

/* Up to three sections, parted by semicolons, are for positive and negative numbers and zero. */
static const char *
find_section (const char *code, double number)
{
  int wanted = number < 0 ? 1 : number == 0 ? 2 : 0;

  for (const char *p = code; *p != '\0' && wanted > 0; p += measure_piece (p))
    if (*p == ';' && --wanted == 0)
      return p + 1;
  return code;
}

static void
append_digits (GString *text, double number, const char *digits, gsize length)
{
  gsize point = MIN (strcspn (digits, "."), length);
  int n_decimals = 0;
  int width = 0;
  double scale;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  char format[sizeof "%000.00f"];

  for (gsize i = 0; i < MIN (length, MAX_DIGITS); i++)
    {
      n_decimals += i > point && digits[i] != ',';
      width += i < point && digits[i] == '0';
    }

  /* Halves round away from zero, where printf would round them to even. Adding 0 turns -0 into 0.
   */
  scale = pow (10, n_decimals);
  number = round (number * scale) / scale + 0.0;
  g_snprintf (format, sizeof format, "%%0%d.%df", MAX (width, 1) + n_decimals + (n_decimals > 0),
              n_decimals);
  g_string_append (text, g_ascii_formatd (buffer, sizeof buffer, format, number));
}

/* FALSE if @code is not one of those that are followed. */
static gboolean
append_formatted (GString *text, double number, const char *code)
{
  const char *section = find_section (code, number);
  gboolean has_digits = FALSE;

  /* The section for negative numbers writes the sign itself. */
  number = section != code ? fabs (number) : number;
  for (const char *p = section; *p != '\0' && *p != ';'; p += measure_piece (p))
    number *= *p == '%' ? 100 : 1;

  for (const char *p = section; *p != '\0' && *p != ';'; p += measure_piece (p))
    {
      gssize length = (gssize) measure_piece (p);
      gboolean is_digits = strchr ("0#?.,", *p) != NULL;

      if (g_ascii_isalpha (*p) || *p == '@' || (is_digits && has_digits) ||
          (*p == '[' && chequer_byte_is_in (p[1], "<=>")))
        return FALSE;
      if (is_digits)
        append_digits (text, number, p, length);
      else if (*p == '"' || *p == '\\')
        g_string_append_len (text, p + 1, MAX (length - 1 - (*p == '"'), 0));
      else if (strchr ("[_*", *p) == NULL)
        g_string_append_len (text, p, length);
      has_digits |= is_digits;
    }
  return TRUE;
}

void
chequer_format_number (GString *text, double number, const char *code)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  /* `;;;` only keeps the numbers from covering their colors, and they still make the drawing. */
  if (code == NULL || *code == ';' || !append_formatted (g_string_truncate (text, 0), number, code))
    g_string_assign (text, g_ascii_formatd (buffer, sizeof buffer, "%.15g", number));
}
