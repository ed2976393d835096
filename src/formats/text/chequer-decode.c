/* Turns bytes into tidy UTF-8, so that no reader has to know about encodings, odd line endings or
 * the invisible characters that come along from web pages. */

#include "config.h"

#include "formats/text/chequer-decode.h"

#include <glib/gi18n.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE "\x1a"

/* The ASCII that stands for @c, '\0' if it is invisible, or -1 if it stays. */
static int
get_stand_in (gunichar c)
{
  if (c == '\v' || c == '\f' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029)
    return '\n';
  if (c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x205f || c == 0x3000)
    return ' ';
  if (c == 0xad || (c >= 0x200b && c <= 0x200f && c != 0x200d) || (c >= 0x202a && c <= 0x202e) ||
      c == 0x2060 || (c >= 0x2066 && c <= 0x2069) || c == 0xfeff)
    return '\0';
  return -1;
}

gboolean
chequer_decode_keeps (gunichar c)
{
  return c >= ' ' && !(c >= 0x7f && c < 0xa0) && get_stand_in (c) < 0;
}

gboolean
chequer_decode_keeps_all (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!chequer_decode_keeps (g_utf8_get_char (p)))
      return FALSE;
  return TRUE;
}

/* Whether a stride has only printable ASCII, line ends and characters that surely stay. Those that
 * are replaced all begin with the bytes C2, E2 80, E2 81, E3 80 or EF BB. */
static gboolean
is_tidy_stride (const guint8 *p)
{
  guint8 is_odd = FALSE;

  for (int i = 0; i < CHEQUER_STRIDE; i++)
    is_odd |=
        ((p[i] < ' ') & (p[i] != '\n') & (p[i] != '\t') & ((p[i] != '\r') | (p[i + 1] != '\n'))) |
        (p[i] == 0x7f) | (p[i] == 0xc2) | (((p[i] | 1) == 0xe3) & ((p[i + 1] | 1) == 0x81)) |
        ((p[i] == 0xef) & (p[i + 1] == 0xbb));
  return !is_odd;
}

/* The first character that has to be replaced or refused, or @end. */
static const char *
skip_kept (const char *p, const char *end)
{
  while (p < end)
    {
      const char *stop = p + MIN (end - p, CHEQUER_STRIDE);

      if (stop < end && is_tidy_stride ((const guint8 *) p))
        p = stop;
      for (; p < stop; p++)
        if ((*p & 0xc0) != 0x80 && *p != '\n' && *p != '\t' &&
            !(*p == '\r' && p + 1 < end && p[1] == '\n') &&
            !chequer_decode_keeps (g_utf8_get_char (p)))
          return p;
    }
  return end;
}

static gboolean
is_ascii (ChequerSpan text)
{
  guint8 bits = 0;

  for (const char *p = text.start; p < text.end; p++)
    bits |= *p;
  return bits < 0x80;
}

static gboolean
convert (ChequerReader *reader, const char *encoding, char **storage, GError **error)
{
  const char *input = reader->text.start;
  gsize length = chequer_span_length (reader->text);
  gsize n_read = 0;
  gsize n_written = 0;

  /* The text before a fault gives the number of its line. */
  *storage = g_convert (input, (gssize) length, "UTF-8", encoding, &n_read, &n_written, NULL);
  if (*storage == NULL)
    *storage = g_convert (input, (gssize) n_read, "UTF-8", encoding, NULL, &n_written, NULL);
  if (*storage == NULL)
    return chequer_refuse (error, _ ("This system cannot read text in %s"), encoding);

  /* It will be saved as UTF-8, which the programs that write other encodings know by its mark. */
  reader->reading->dialect.byte_order_mark = TRUE;
  reader->text = chequer_span_new (*storage, n_written);
  return n_read == length ||
         chequer_refuse (error, _ ("Line %d is not valid text in %s"),
                         chequer_reader_find_line (reader, reader->text.end), encoding);
}

/* The text only shrinks, so it is tidied in place, in a copy if it is not ours yet. */
static gboolean
tidy (ChequerReader *reader, char **storage, GError **error)
{
  const char *end = reader->text.end;
  const char *p = reader->text.start;
  char *out = *storage;

  if (skip_kept (p, end) == end)
    return TRUE;
  if (out == NULL)
    out = *storage = g_malloc (end - p);

  for (;;)
    {
      const char *odd = skip_kept (p, end);
      int stand_in;

      out = (char *) memmove (out, p, odd - p) + (odd - p);
      reader->text = (ChequerSpan){ *storage, out };
      if (odd == end)
        return TRUE;

      stand_in = get_stand_in (g_utf8_get_char (odd));
      if (stand_in < 0)
        return chequer_refuse (
            error,
            _ ("This is no text, picture or spreadsheet: line %d has the control code U+%04X"),
            chequer_reader_find_line (reader, out), g_utf8_get_char (odd));
      p = g_utf8_next_char (odd);
      if (stand_in != '\0')
        *out++ = (char) stand_in;
    }
}

gboolean
chequer_decode (ChequerReader *reader, ChequerSpan input, char **storage, GError **error)
{
  gboolean is_utf32 =
      chequer_span_length (input) >= 4 && memcmp (input.start, "\xff\xfe\0\0", 4) == 0;
  ChequerDialect *dialect = &reader->reading->dialect;
  const char *fault;

  reader->text = input;
  if ((chequer_span_has_prefix (input, "\xff\xfe") ||
       chequer_span_has_prefix (input, "\xfe\xff")) &&
      !convert (reader, is_utf32 ? "UTF-32" : "UTF-16", storage, error))
    return FALSE;
  if (chequer_span_has_prefix (reader->text, UTF8_MARK))
    {
      reader->text.start += strlen (UTF8_MARK);
      dialect->byte_order_mark = TRUE;
    }
  if (chequer_span_has_suffix (reader->text, DOS_END_OF_FILE))
    reader->text.end--;

  /* tidy() refuses a zero byte as it does any control code. */
  reader->is_ascii = is_ascii (reader->text);
  if (reader->is_ascii ||
      g_utf8_validate_len (reader->text.start, chequer_span_length (reader->text), &fault) ||
      *fault == '\0')
    return tidy (reader, storage, error);

  /* Damaged UTF-8 is not taken for Windows-1252, where its bytes would pass for cells. */
  if (dialect->byte_order_mark ||
      g_utf8_pointer_to_offset (reader->text.start, fault) < fault - reader->text.start)
    return chequer_refuse (error, _ ("Line %d is not valid text in %s"),
                           chequer_reader_find_line (reader, fault), "UTF-8");

  chequer_reader_notice (reader, _ ("The text is not UTF-8, and was read as Windows-1252"));
  return convert (reader, "WINDOWS-1252", storage, error) && tidy (reader, storage, error);
}
