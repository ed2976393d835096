/* Turns bytes into tidy UTF-8, so that no reader has to know about encodings, odd line endings or
 * the invisible characters that come along from web pages. */

#include "config.h"

#include "formats/text/chequer-decode.h"

#include <errno.h>
#include <glib/gi18n.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE "\x1a"

/* No byte of the other encodings takes more in UTF-8. */
#define MAX_GROWTH 3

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

static const char *
skip_kept (const char *p, const char *end, gboolean *is_ascii)
{
  while (p < end)
    if ((*p >= ' ' && *p <= '~') || *p == '\n' || *p == '\t' ||
        (*p == '\r' && p + 1 < end && p[1] == '\n'))
      {
        p++;
      }
    else
      {
        *is_ascii &= (guchar) *p < 0x80;
        if (!chequer_decode_keeps (g_utf8_get_char (p)))
          break;
        p = g_utf8_next_char (p);
      }
  return p;
}

/* GLib aborts when memory runs out. */
static gboolean
check_room (gsize size, GError **error)
{
  if (chequer_read_has_room (size))
    return TRUE;

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, g_strerror (ENOMEM));
  return FALSE;
}

static gboolean
convert (ChequerReader *reader, const char *encoding, char **storage, GError **error)
{
  const char *input = reader->text.start;
  gsize length = chequer_span_length (reader->text);
  gsize n_read = 0;
  gsize n_written = 0;

  if (!check_room (MAX_GROWTH * length, error))
    return FALSE;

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

  reader->is_ascii = TRUE;
  if (skip_kept (p, end, &reader->is_ascii) == end)
    return TRUE;
  if (out == NULL && !check_room (end - p, error))
    return FALSE;
  if (out == NULL)
    out = *storage = g_malloc (end - p);

  for (;;)
    {
      const char *odd = skip_kept (p, end, &reader->is_ascii);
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

static const char *
find_marked_encoding (ChequerSpan input)
{
  if (chequer_span_length (input) >= 4 && memcmp (input.start, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32";
  if (chequer_span_has_prefix (input, "\xff\xfe") || chequer_span_has_prefix (input, "\xfe\xff"))
    return "UTF-16";
  return NULL;
}

gboolean
chequer_decode (ChequerReader *reader, ChequerSpan input, char **storage, GError **error)
{
  const char *encoding = find_marked_encoding (input);
  ChequerDialect *dialect = &reader->reading->dialect;
  const char *fault;

  reader->text = input;
  if (encoding != NULL && !convert (reader, encoding, storage, error))
    return FALSE;
  if (chequer_span_has_prefix (reader->text, UTF8_MARK))
    {
      reader->text.start += strlen (UTF8_MARK);
      dialect->byte_order_mark = TRUE;
    }
  if (chequer_span_has_suffix (reader->text, DOS_END_OF_FILE))
    reader->text.end--;

  /* tidy() refuses a zero byte as it does any control code. */
  if (g_utf8_validate_len (reader->text.start, chequer_span_length (reader->text), &fault) ||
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
