/* What matters to a board is which numbers look alike. So digits, rounding and literal text follow
 * the format, but the separators are always those of C. */

#include "config.h"

#include "formats/sheet/chequer-number-format.h"

#include "formats/text/chequer-span.h"

#include <math.h>

/* Spreadsheets keep no more digits of a number. */
#define MAX_DIGITS 15

#define SECONDS_A_DAY 86400
#define LAST_DAY 2958465 /* of the year 9999 */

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

  /* Spreadsheets round halves away from zero, and printf to even. Adding 0 turns -0 into 0. */
  scale = pow (10, n_decimals);
  number = round (number * scale) / scale + 0.0;
  g_snprintf (format, sizeof format, "%%0%d.%df", MAX (width, 1) + n_decimals + (n_decimals > 0),
              n_decimals);
  g_string_append (text, g_ascii_formatd (buffer, sizeof buffer, format, number));
}

/* NULL if @days is no date. Excel counts a 29 February 1900 that never was, as day 60. */
static GDateTime *
make_date (double days, int epoch)
{
  g_autoptr (GDateTime) start = g_date_time_new_utc (epoch, 1, 1, 0, 0, 0);

  if (!(days >= 0 && days <= LAST_DAY))
    return NULL;
  return g_date_time_add_seconds (
      start, round ((days - (epoch == 1900) * (1 + (days > 60))) * SECONDS_A_DAY));
}

/* Appends the field of a date that @p, a place in @section, begins with. Returns the length of its
 * code, or 0 if it is none. */
static gssize
append_date_field (GString *text, double days, int epoch, const char *section, const char *p)
{
  /* An m is for minutes after hours or before seconds, and hours go up to 12 before an AM/PM. */
  gboolean is_minute = g_ascii_tolower (*p) == 'm' &&
                       (chequer_span_matches ((ChequerSpan){ section, p }, "(?i).*h[^a-z]*$") ||
                        chequer_span_matches (chequer_span_new (p, strlen (p)), "(?i)m+[^a-z;]*s"));
  gboolean is_of_twelve = strcasestr (p, "AM/PM") != NULL;
  /* clang-format off */
  const char *const fields[][2] = {
    { "yyyy", "%Y" }, { "yy", "%y" },
    { "mmmm", "%B" }, { "mmm", "%b" }, { "mm", is_minute ? "%M" : "%m" }, { "m", is_minute ? "%-M" : "%-m" },
    { "dddd", "%A" }, { "ddd", "%a" }, { "dd", "%d" }, { "d", "%-d" },
    { "hh", is_of_twelve ? "%I" : "%H" }, { "h", is_of_twelve ? "%-I" : "%-H" }, { "AM/PM", "%p" },
    { "ss", "%S" }, { "s", "%-S" },
  };
  /* clang-format on */
  g_autoptr (GDateTime) date = make_date (days, epoch);

  for (gsize i = 0; date != NULL && i < G_N_ELEMENTS (fields); i++)
    if (g_ascii_strncasecmp (p, fields[i][0], strlen (fields[i][0])) == 0)
      {
        g_autofree char *field = g_date_time_format (date, fields[i][1]);

        g_string_append (text, field);
        return (gssize) strlen (fields[i][0]);
      }
  return 0;
}

/* FALSE if @code is not one of those that are followed. */
static gboolean
append_formatted (GString *text, double number, const char *code, int epoch)
{
  const char *section = find_section (code, number);
  gssize length;
  gboolean has_digits = FALSE;

  /* The section for negative numbers writes the sign itself. */
  number = section != code ? fabs (number) : number;
  for (const char *p = section; *p != '\0' && *p != ';'; p += measure_piece (p))
    number *= *p == '%' ? 100 : 1;

  for (const char *p = section; *p != '\0' && *p != ';'; p += length)
    {
      /* A point or a comma is also written between the fields of a date. */
      gboolean is_digits = chequer_byte_is_in (p[strspn (p, ".,")], "0#?");

      length = (gssize) measure_piece (p);
      if (*p == '@' || (is_digits && has_digits) ||
          (*p == '[' && chequer_byte_is_in (p[1], "<=>hms")))
        return FALSE;
      if (g_ascii_isalpha (*p))
        {
          if ((length = append_date_field (text, number, epoch, section, p)) == 0)
            return FALSE;
          has_digits = TRUE;
        }
      else if (is_digits)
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
chequer_format_number (GString *text, double number, const char *code, int epoch)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  /* `;;;` only keeps the numbers from covering their colors, and they still make the drawing. */
  if (code == NULL || *code == ';' ||
      !append_formatted (g_string_truncate (text, 0), number, code, epoch))
    g_string_assign (text, g_ascii_formatd (buffer, sizeof buffer, "%.15g", number));
}
