#include "config.h"

#include "formats/text/chequer-decode.h"

#include <errno.h>
#include <glib/gi18n.h>

/* Compilers turn a loop of this fixed length into vector code. */
#define STRIDE 128

#define UTF8_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE "\x1a"

typedef struct
{
  const char *control; /* the first character that no text has */
  const char *invalid; /* the first byte that is not UTF-8 */
  gboolean has_unicode;
  gboolean is_untidy;
} Survey;

/* The ASCII that stands for @c, '\0' if it is invisible, or -1 if it stays. */
static int
get_stand_in (gunichar c)
{
  switch (c)
    {
    case '\v':
    case '\f':
    case '\r':
    case 0x85:
    case 0x2028:
    case 0x2029:
      return '\n';
    case 0xa0:
    case 0x202f:
    case 0x205f:
    case 0x3000:
      return ' ';
    case 0xad:
    case 0x200b:
    case 0x200c:
    case 0x200e:
    case 0x200f:
    case 0x2060:
    case 0xfeff:
      return '\0';
    default:
      if (c >= 0x2000 && c <= 0x200a)
        return ' ';
      return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) ? '\0' : -1;
    }
}

static gboolean
is_control (gunichar c)
{
  return c < ' ' || (c >= 0x7f && c < 0xa0);
}

gboolean
chequer_decode_keeps (gunichar c)
{
  return !is_control (c) && get_stand_in (c) < 0;
}

/* Whether the character at @p needs a closer look, by two bytes and without a branch. Once the
 * text is known to be valid, that is so for few beyond ASCII. */
static inline guint8
is_unusual (const char *p, gboolean is_valid)
{
  guint8 c = p[0];
  guint8 next = p[1];
  guint8 is_control_byte =
      ((c < ' ') & (c != '\n') & (c != '\t') & ((c != '\r') | (next != '\n'))) | (c == 0x7f);

  if (!is_valid)
    return is_control_byte | (c >= 0x80);
  return is_control_byte | (c == 0xc2) | ((c == 0xef) & (next == 0xbb)) |
         (((c == 0xe2) | (c == 0xe3)) & (next <= 0x81));
}

/* Stops at the start of a character: an unusual one, or the last. */
G_ALWAYS_INLINE static inline const char *
skip_usual (const char *p, const char *end, gboolean is_valid)
{
  const char *start = p;

  for (; end - p > STRIDE; p += STRIDE)
    {
      guint8 unusual = 0;

      for (int i = 0; i < STRIDE; i++)
        unusual |= is_unusual (p + i, is_valid);
      if (unusual)
        break;
    }
  while (end - p > 1 && !is_unusual (p, is_valid))
    p++;
  while (is_valid && p > start && (*p & 0xc0) == 0x80)
    p--;
  return p;
}

static Survey
survey_text (ChequerSpan text)
{
  const char *start = skip_usual (text.start, text.end, FALSE);
  const char *end = NULL;
  Survey survey = { 0 };

  g_utf8_validate_len (start, text.end - start, &end);
  if (end < text.end && *end == '\0')
    survey.control = end;
  else if (end < text.end)
    survey.invalid = end;
  for (const char *p = start; p < end && !survey.has_unicode; p++)
    survey.has_unicode = (guchar) *p >= 0x80;

  for (const char *p = skip_usual (start, end, TRUE); p < end;
       p = skip_usual (g_utf8_next_char (p), end, TRUE))
    {
      gunichar c = g_utf8_get_char (p);

      if (get_stand_in (c) >= 0)
        {
          survey.is_untidy = TRUE;
        }
      else if (is_control (c) && c != '\n' && c != '\t')
        {
          survey.control = p;
          break;
        }
    }
  return survey;
}

static char *
try_allocate (gsize size, GError **error)
{
  char *memory = chequer_read_has_room (size) ? g_try_malloc (size + 1) : NULL;

  if (memory == NULL)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, g_strerror (ENOMEM));
  return memory;
}

/* By iconv itself, since g_convert() aborts when memory runs out. */
static gboolean
convert (ChequerReader *reader, const char *encoding, gsize room, char **storage, GError **error)
{
  char *in = (char *) reader->text.start;
  gsize in_left = chequer_span_length (reader->text);
  char *out = *storage = try_allocate (room, error);
  GIConv converter;

  if (out == NULL)
    return FALSE;

  converter = g_iconv_open ("UTF-8", encoding);
  if (GPOINTER_TO_SIZE (converter) == G_MAXSIZE)
    return chequer_refuse (error, _ ("This system cannot read text in %s"), encoding);
  g_iconv (converter, &in, &in_left, &out, &room);
  g_iconv_close (converter);

  reader->text = (ChequerSpan){ *storage, out };

  /* It will be saved as UTF-8, which the programs that write other encodings know by its mark. */
  reader->reading->dialect.byte_order_mark = TRUE;
  if (in_left > 0)
    return chequer_refuse (error, _ ("Line %d is not valid text in %s"),
                           chequer_reader_find_line (reader, out), encoding);
  return TRUE;
}

/* The text only shrinks, so a copy that is ours already is tidied in place. */
static gboolean
tidy (ChequerReader *reader, char **storage, GError **error)
{
  ChequerSpan text = reader->text;
  char *out;

  if (*storage == NULL)
    *storage = try_allocate (chequer_span_length (text), error);
  out = *storage;
  if (out == NULL)
    return FALSE;

  for (const char *p = text.start; p < text.end;)
    {
      const char *next = skip_usual (p, text.end, TRUE);
      int stand_in = -1;

      if (next == p)
        {
          stand_in = get_stand_in (g_utf8_get_char (p));
          next = g_utf8_next_char (p);
        }
      if (stand_in < 0)
        out = (char *) memmove (out, p, next - p) + (next - p);
      else if (stand_in != '\0')
        *out++ = (char) stand_in;
      p = next;
    }
  reader->text = (ChequerSpan){ *storage, out };
  return TRUE;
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
  gsize length = chequer_span_length (input);
  ChequerDialect *dialect = &reader->reading->dialect;
  Survey survey;

  reader->text = input;
  if (encoding != NULL && !convert (reader, encoding, length / 2 * 3, storage, error))
    return FALSE;
  if (chequer_span_has_prefix (reader->text, UTF8_MARK))
    {
      reader->text.start += strlen (UTF8_MARK);
      dialect->byte_order_mark = TRUE;
    }
  if (chequer_span_has_suffix (reader->text, DOS_END_OF_FILE))
    reader->text.end--;

  /* Damaged UTF-8 is not taken for Windows-1252, where its bytes would pass for cells. */
  survey = survey_text (reader->text);
  if (survey.invalid != NULL && !survey.has_unicode && !dialect->byte_order_mark)
    {
      if (!convert (reader, "WINDOWS-1252", 3 * length, storage, error))
        return FALSE;
      chequer_reader_notice (reader, _ ("The text is not UTF-8, and was read as Windows-1252"));
      survey = survey_text (reader->text);
    }

  if (survey.invalid != NULL)
    return chequer_refuse (error, _ ("Line %d is not valid text in %s"),
                           chequer_reader_find_line (reader, survey.invalid), "UTF-8");
  if (survey.control != NULL)
    return chequer_refuse (
        error, _ ("This is neither text nor a PNG picture: line %d has the control code U+%04X"),
        chequer_reader_find_line (reader, survey.control), g_utf8_get_char (survey.control));

  reader->is_ascii = !survey.has_unicode;
  return !survey.is_untidy || tidy (reader, storage, error);
}
