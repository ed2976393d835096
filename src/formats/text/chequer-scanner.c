/* Cuts code into the few tokens that a list of cells needs. Comments are skipped, and a type or
 * a call is folded into the bracket or the string that it belongs to, so that the lists of all
 * languages look alike to the parser. */

#include "config.h"

#include "formats/text/chequer-scanner.h"

#include "formats/text/chequer-pasted-text.h"

/* Bounds the look ahead for a bracket, so that scanning stays linear. */
#define MAX_TYPE_BYTES 128
#define MAX_DIMENSION_BYTES 12

#define CURLY_QUOTE_BYTES 3

typedef enum
{
  QUOTE_NONE,
  QUOTE_SINGLE,
  QUOTE_DOUBLE,
} Quote;

/* Editors curl quotes, and not always in pairs, so any of a kind closes any other. */
static inline Quote
get_curly_quote (const char *p, const char *end)
{
  guchar last;

  if (*p != '\xe2' || end - p < CURLY_QUOTE_BYTES || p[1] != '\x80')
    return QUOTE_NONE;

  last = (guchar) p[2];
  if (last >= 0x98 && last <= 0x9a)
    return QUOTE_SINGLE;
  return last >= 0x9c && last <= 0x9e ? QUOTE_DOUBLE : QUOTE_NONE;
}

gboolean
chequer_span_starts_quote (ChequerSpan text)
{
  return !chequer_span_is_empty (text) && (*text.start == '"' || *text.start == '\'' ||
                                           get_curly_quote (text.start, text.end) != QUOTE_NONE);
}

static gboolean
starts_line_comment (const ChequerScanner *scanner)
{
  ChequerSpan rest = scanner->rest;

  return chequer_span_has_prefix (rest, "//") ||
         (!scanner->in_row && chequer_span_has_prefix (rest, "# "));
}

static void
skip_trivia (ChequerScanner *scanner)
{
  ChequerSpan *rest = &scanner->rest;

  while (rest->start < rest->end)
    {
      char byte = *rest->start;

      if (byte == '\n' && scanner->in_comment)
        {
          *rest = chequer_span_skip (*rest, " \t\r\n");
          rest->start += chequer_pasted_text_measure_comment_prefix (*rest);
        }
      else if (chequer_byte_is_blank (byte) || (byte == '\\' && rest->end - rest->start > 1 &&
                                                chequer_byte_is_in (rest->start[1], "[]{}()\r\n")))
        {
          /* Markdown escapes brackets, and C line ends. */
          rest->start++;
        }
      else if ((byte == '/' || byte == '#') && starts_line_comment (scanner))
        {
          const char *newline = chequer_span_find (*rest, '\n');

          rest->start = newline != NULL ? newline : rest->end;
        }
      else if (byte == '/' && chequer_span_has_prefix (*rest, "/*"))
        {
          const char *close = chequer_span_search (*rest, "*/");

          rest->start = close != NULL ? close + strlen ("*/") : rest->end;
        }
      else
        {
          break;
        }
    }
}

/* The length of the quote at @p if it closes a text that was opened by @opening, or 0. */
static inline int
measure_closing_quote (const char *p, const char *end, ChequerSpan opening)
{
  Quote curly = get_curly_quote (opening.start, opening.end);

  if (curly == QUOTE_NONE)
    {
      int length = (int) chequer_span_length (opening);

      return *p == *opening.start &&
                     (length == 1 || (end - p >= length && memcmp (p, opening.start, length) == 0))
                 ? length
                 : 0;
    }
  if (get_curly_quote (p, end) == curly)
    return CURLY_QUOTE_BYTES;
  return *p == (curly == QUOTE_SINGLE ? '\'' : '"');
}

static ChequerSpan
skip_name (ChequerSpan text)
{
  while (text.start < text.end &&
         (g_ascii_isalnum (*text.start) || chequer_byte_is_in (*text.start, "_.:!<>@&?$")))
    text.start++;
  return text;
}

/* `.to_string()`, `.toCharArray()`, `.chars().collect()`, or the suffix in `"AB"s`. */
static void
skip_conversions (ChequerScanner *scanner)
{
  ChequerSpan *rest = &scanner->rest;

  while (rest->start < rest->end && (*rest->start == '.' || *rest->start == 's'))
    {
      *rest = skip_name (*rest);
      if (chequer_span_has_prefix (*rest, "()"))
        rest->start += strlen ("()");
    }
}

/* Most texts have nothing in them to look at, and rows of a large board are long. */
static const char *
skip_plain_text (ChequerSpan opening, const char *end)
{
  ChequerSpan text = { opening.end, end };

  if (chequer_span_length (opening) != 1)
    return text.start;

  text.end = chequer_span_find (text, *opening.start);
  return text.end != NULL && !chequer_span_has_any (text, "\\\n") ? text.end : text.start;
}

static void
scan_text (ChequerScanner *scanner, ChequerToken *token)
{
  ChequerSpan rest = scanner->rest;
  gboolean is_triple =
      chequer_span_has_prefix (rest, "\"\"\"") || chequer_span_has_prefix (rest, "'''");
  ChequerSpan opening = chequer_span_new (rest.start, is_triple || *rest.start == '\xe2' ? 3 : 1);
  const char *p = skip_plain_text (opening, rest.end);
  int closing_length = 0;

  for (; p < rest.end && (*p != '\n' || is_triple); p++)
    {
      closing_length = measure_closing_quote (p, rest.end, opening);
      if (closing_length > 0)
        break;
      if (*p == '\\' && p + 1 < rest.end)
        {
          token->has_escapes = TRUE;
          p++;
        }
    }

  token->kind = closing_length > 0 ? CHEQUER_TOKEN_TEXT : CHEQUER_TOKEN_UNCLOSED_TEXT;
  token->text = (ChequerSpan){ opening.end, p };
  scanner->rest.start = p + closing_length;
  skip_conversions (scanner);
}

/* Past `[]`, `[3]`, `[,]` or `[...]`, or @text itself. */
static ChequerSpan
skip_dimension (ChequerSpan text)
{
  ChequerSpan inside;

  if (!chequer_span_has_prefix (text, "["))
    return text;

  inside = chequer_span_head ((ChequerSpan){ text.start + 1, text.end }, MAX_DIMENSION_BYTES);
  inside = chequer_span_skip (inside, "0123456789,. ");
  return chequer_span_has_prefix (inside, "]") ? (ChequerSpan){ inside.start + 1, text.end } : text;
}

/* The brace after `new int[]`, `[]int` or `vector<int>`, or NULL. */
static const char *
find_brace_after_type (ChequerSpan text)
{
  const char *start = text.start;
  const char *before;

  if (chequer_span_has_prefix (text, "new "))
    text.start += strlen ("new ");
  do
    {
      before = text.start;
      text = skip_dimension (skip_name (text));
    }
  while (text.start > before);

  if (text.start > start && chequer_byte_is_in (text.start[-1], "]>"))
    text = chequer_span_skip (text, " ");
  return text.start > start && chequer_span_has_prefix (text, "{") ? text.start : NULL;
}

static void
take_sign (ChequerScanner *scanner, ChequerToken *token, ChequerTokenKind kind, const char *sign)
{
  token->kind = kind;
  token->text = chequer_span_new (sign, 1);
  scanner->rest.start = sign + 1;
}

/* `list("AB")` and `String::from("AB")` are texts, not lists of one. */
static gboolean
scan_converted_text (ChequerScanner *scanner, ChequerToken *token, const char *parenthesis)
{
  ChequerScanner inside = { .rest = { parenthesis + 1, scanner->rest.end } };
  ChequerToken text = { .start = token->start };

  if (!chequer_span_starts_quote (inside.rest))
    return FALSE;

  scan_text (&inside, &text);
  if (text.kind != CHEQUER_TOKEN_TEXT || !chequer_span_has_prefix (inside.rest, ")"))
    return FALSE;

  *token = text;
  scanner->rest.start = inside.rest.start + 1;
  return TRUE;
}

static inline gboolean
ends_word (char byte)
{
  switch (byte)
    {
    case ',':
    case ';':
    case '[':
    case ']':
    case '{':
    case '}':
    case '(':
    case ')':
    case '\\':
      return TRUE;
    default:
      return chequer_byte_is_blank (byte);
    }
}

/* What begins with a name: a bracket after it, a text as in `u'AB'`, or just that word. */
static gboolean
scan_after_name (ChequerScanner *scanner, ChequerToken *token)
{
  ChequerSpan head = chequer_span_head (scanner->rest, MAX_TYPE_BYTES);
  const char *brace = find_brace_after_type (head);
  ChequerSpan after = skip_name (head);

  if (brace != NULL)
    {
      take_sign (scanner, token, CHEQUER_TOKEN_OPEN, brace);
      return TRUE;
    }
  if (chequer_span_has_prefix (after, "(") && scan_converted_text (scanner, token, after.start))
    return TRUE;
  if (chequer_span_has_prefix (after, "(") || chequer_span_has_prefix (after, "["))
    {
      take_sign (scanner, token, CHEQUER_TOKEN_OPEN, after.start);
      return TRUE;
    }
  if (after.start == head.start + 1 && chequer_byte_is_in (*head.start, "ubrL@") &&
      chequer_span_starts_quote (after))
    {
      scanner->rest.start++;
      scan_text (scanner, token);
      return TRUE;
    }
  return FALSE;
}

/* JavaScript and Go quote with backticks, but Markdown puts them around a whole list. */
static gboolean
starts_backticked_text (ChequerSpan text)
{
  return chequer_span_length (text) > 2 && text.start[0] == '`' &&
         (g_ascii_isalnum (text.start[1]) || text.start[1] == '#' ||
          (text.start[1] == '.' && !chequer_byte_is_blank (text.start[2])));
}

static void
scan_word (ChequerScanner *scanner, ChequerToken *token)
{
  const char *p = scanner->rest.start + 1;

  /* A comment may touch the word. */
  while (p < scanner->rest.end && !ends_word (*p) &&
         !(*p == '/' && p + 1 < scanner->rest.end && chequer_byte_is_in (p[1], "/*")))
    p++;
  token->kind = CHEQUER_TOKEN_WORD;
  token->text = (ChequerSpan){ scanner->rest.start, p };
  scanner->rest.start = p;
}

ChequerToken
chequer_scanner_next (ChequerScanner *scanner)
{
  ChequerToken token = { CHEQUER_TOKEN_END };
  const char *p;

  skip_trivia (scanner);
  p = token.start = token.text.start = token.text.end = scanner->rest.start;
  if (p == scanner->rest.end)
    return token;

  switch (*p)
    {
    case ',':
      take_sign (scanner, &token, CHEQUER_TOKEN_COMMA, p);
      break;
    case ';':
      take_sign (scanner, &token, CHEQUER_TOKEN_SEMICOLON, p);
      break;
    case ']':
    case '}':
    case ')':
      take_sign (scanner, &token, CHEQUER_TOKEN_CLOSE, p);
      break;
    case '{':
    case '(':
      take_sign (scanner, &token, CHEQUER_TOKEN_OPEN, p);
      break;
    case '[':
      scan_after_name (scanner, &token);
      break;
    default:
      if (chequer_span_starts_quote (scanner->rest) || starts_backticked_text (scanner->rest))
        scan_text (scanner, &token);
      else if (!(g_ascii_isalpha (*p) || *p == '@' || *p == '&') ||
               !scan_after_name (scanner, &token))
        scan_word (scanner, &token);
      break;
    }
  return token;
}

gboolean
chequer_token_is_number (const ChequerToken *token)
{
  ChequerSpan digits = chequer_span_skip (token->text, "+-");

  return token->kind == CHEQUER_TOKEN_WORD && !chequer_span_is_empty (digits) &&
         g_ascii_isdigit (*digits.start);
}

gboolean
chequer_token_is_null (const ChequerToken *token)
{
  static const char *const words[] = { "null",    "None",      "nil", "NULL",
                                       "nullptr", "undefined", "nan", "NaN" };

  if (token->kind != CHEQUER_TOKEN_WORD || !chequer_byte_is_in (*token->text.start, "nNu"))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (chequer_span_equal (token->text, words[i]))
      return TRUE;
  return FALSE;
}
