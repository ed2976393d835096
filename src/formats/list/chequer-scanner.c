/* Cuts code into the few lexemes that a list of cells needs. Comments are skipped, and a type or
 * a call is folded into the bracket or the string that it belongs to, so that the lists of all
 * languages look alike to the parser. */

#include "config.h"

#include "formats/list/chequer-scanner.h"

/* clang-format off */
#define NAME "(?:[\\w.!<>@&?$]|::)"

/* `new int[] {`, `[2][2]int{` or `vector<int>{`, and then `vec![`, `listOf(` or a bare `[`. */
#define OPENING "(?:new )?(?:" NAME "|\\[[0-9,. ]{0,11}\\])++(?:(?<=[]>]) +)?\\{|" NAME "*+[([]"

/* `.to_string()`, `.chars().collect()`, or the suffix in `"AB"s`. */
#define CONVERSIONS "(?:\\.\\w+(?:\\(\\))?|s\\b)+"

/* The sign that begins each further line of a block comment, a quotation, YAML or a Python session. */
#define CONTINUATION "(?:\\*|>+|-|\\.\\.\\.) (?!\\s*$)"
#define COMMENT_SIGN "//[/!]?|/\\*+|\\*/|(?:#+|--|%+|;;) "
/* clang-format on */

/* The kind of quote that @text begins with, as its ASCII, or '\0'. Editors curl quotes, and not
 * always in pairs, so any of a kind closes any other. */
static char
get_quote (ChequerSpan text)
{
  if (chequer_span_length (text) >= strlen ("“") && chequer_span_has_prefix (text, "\xe2\x80"))
    return (char) (chequer_byte_is_in (text.start[2], "\x98\x99\x9a")   ? '\''
                   : chequer_byte_is_in (text.start[2], "\x9c\x9d\x9e") ? '"'
                                                                        : '\0');
  return (char) (!chequer_span_is_empty (text) && chequer_byte_is_in (*text.start, "\"'`")
                     ? *text.start
                     : '\0');
}

/* Returns whether it passed the end of a line. */
static gboolean
skip_trivia (ChequerScanner *scanner, ChequerScanPlace place)
{
  ChequerSpan *rest = &scanner->rest;
  gboolean starts_line = FALSE;

  while (rest->start < rest->end)
    {
      char byte = *rest->start;
      const char *end;

      /* Markdown escapes brackets, and C line ends. */
      if (chequer_byte_is_blank (byte) ||
          (byte == '\\' && chequer_span_matches (*rest, "\\\\[][{}()\\r\\n]")))
        {
          starts_line |= byte == '\n';
          rest->start++;
          continue;
        }
      if (!chequer_byte_is_in (byte, "/#*>-.%;"))
        break;
      if ((starts_line && chequer_span_take (rest, CONTINUATION, NULL, 0)) ||
          (scanner->reads_comments && (starts_line || place == CHEQUER_IN_TEXT) &&
           chequer_span_take (rest, COMMENT_SIGN, NULL, 0)))
        continue;

      if (chequer_span_has_prefix (*rest, "//") ||
          (place != CHEQUER_IN_ROW && chequer_span_has_prefix (*rest, "# ")))
        end = chequer_span_find (*rest, '\n');
      else if (chequer_span_has_prefix (*rest, "/*"))
        end = chequer_span_search (*rest, "*/");
      else
        break;
      rest->start = end == NULL ? rest->end : *end == '\n' ? end : end + strlen ("*/");
    }
  return starts_line;
}

/* The length of the quote that @text begins with if it closes @opening, or 0. */
static gsize
measure_closing (ChequerSpan text, ChequerSpan opening)
{
  gsize length = chequer_span_length (opening);

  if (*opening.start == '\xe2')
    return get_quote (text) == get_quote (opening) ? g_utf8_next_char (text.start) - text.start : 0;
  return *text.start == *opening.start && chequer_span_length (text) >= length &&
                 memcmp (text.start, opening.start, length) == 0
             ? length
             : 0;
}

static void
scan_text (ChequerScanner *scanner, ChequerLexeme *lexeme)
{
  ChequerSpan rest = scanner->rest;
  gboolean is_triple =
      chequer_span_has_prefix (rest, "\"\"\"") || chequer_span_has_prefix (rest, "'''");
  ChequerSpan opening = chequer_span_new (rest.start, is_triple || *rest.start == '\xe2' ? 3 : 1);
  ChequerSpan plain = { opening.end, rest.end };
  gsize closing = 0;

  /* A string with no escape is skipped in one step, which matters for the rows of a large board. */
  plain.end = chequer_span_length (opening) == 1 ? chequer_span_find (plain, *opening.start) : NULL;
  rest.start = plain.end != NULL && !chequer_span_has_any (plain, "\\\n") ? plain.end : plain.start;
  for (; rest.start < rest.end && (*rest.start != '\n' || is_triple); rest.start++)
    {
      closing = measure_closing (rest, opening);
      if (closing > 0)
        break;
      rest.start += *rest.start == '\\' && rest.start + 1 < rest.end;
    }

  lexeme->kind = closing > 0 ? CHEQUER_LEXEME_TEXT : CHEQUER_LEXEME_UNCLOSED_TEXT;
  lexeme->text = (ChequerSpan){ opening.end, rest.start };
  scanner->rest.start = rest.start + closing;
  if (chequer_span_has_any (chequer_span_head (scanner->rest, 1), ".s"))
    chequer_span_take (&scanner->rest, CONVERSIONS, NULL, 0);
}

/* `list("AB")` and `String::from("AB")` are texts, not lists of one. */
static void
scan_converted_text (ChequerScanner *scanner, ChequerLexeme *lexeme)
{
  ChequerScanner inside = *scanner;
  ChequerLexeme text = *lexeme;

  if (!lexeme->is_named || *lexeme->text.start != '(' || get_quote (inside.rest) == '\0')
    return;

  scan_text (&inside, &text);
  if (text.kind == CHEQUER_LEXEME_TEXT && chequer_span_has_prefix (inside.rest, ")"))
    {
      *lexeme = text;
      scanner->rest.start = inside.rest.start + 1;
    }
}

/* Where the word that @text begins with ends. A comment may touch it. */
static const char *
skip_word (ChequerSpan text)
{
  const char *p = text.start + 1;

  while (p < text.end && !chequer_byte_is_blank (*p) && !chequer_byte_is_in (*p, ",;=:[]{}()\\") &&
         !(*p == '/' && p + 1 < text.end && chequer_byte_is_in (p[1], "/*")))
    p++;
  return p;
}

static void
scan_word_or_opening (ChequerScanner *scanner, ChequerLexeme *lexeme)
{
  ChequerSpan *rest = &scanner->rest;
  const char *end = skip_word (*rest);
  gboolean may_open =
      *rest->start == '[' ||
      ((g_ascii_isalpha (*rest->start) || chequer_byte_is_in (*rest->start, "@&")) &&
       end < rest->end && *end != ',');

  if (may_open && chequer_span_take (rest, OPENING, NULL, 0))
    {
      lexeme->kind = CHEQUER_LEXEME_OPEN;
      lexeme->text = (ChequerSpan){ rest->start - 1, rest->start };
      lexeme->is_named = lexeme->text.start > lexeme->start;
      scan_converted_text (scanner, lexeme);
      return;
    }
  lexeme->kind = CHEQUER_LEXEME_WORD;
  lexeme->text.end = rest->start = end;
}

static ChequerLexemeKind
classify_sign (char byte)
{
  /* A square bracket may begin a type, as in []int{, so it is scanned like a word. */
  static const char *const signs[] = {
    [CHEQUER_LEXEME_OPEN] = "{(",     [CHEQUER_LEXEME_CLOSE] = "]})", [CHEQUER_LEXEME_COMMA] = ",",
    [CHEQUER_LEXEME_SEMICOLON] = ";", [CHEQUER_LEXEME_ASSIGN] = "=:",
  };

  for (ChequerLexemeKind kind = CHEQUER_LEXEME_OPEN; kind < G_N_ELEMENTS (signs); kind++)
    if (chequer_byte_is_in (byte, signs[kind]))
      return kind;
  return CHEQUER_LEXEME_WORD;
}

ChequerLexeme
chequer_scanner_next (ChequerScanner *scanner, ChequerScanPlace place)
{
  ChequerSpan *rest = &scanner->rest;
  ChequerLexeme lexeme = { .starts_line = skip_trivia (scanner, place) };

  lexeme.start = rest->start;
  lexeme.text = chequer_span_head (*rest, 1);
  if (chequer_span_is_empty (*rest))
    return lexeme;

  /* In a row, `:red` is a Ruby symbol. */
  lexeme.kind = classify_sign (*rest->start);
  if (lexeme.kind != CHEQUER_LEXEME_WORD &&
      !(place == CHEQUER_IN_ROW && *rest->start == ':' && chequer_span_matches (*rest, ":[a-z]")))
    {
      rest->start++;
      return lexeme;
    }

  /* A letter may mark the kind of a string. JavaScript and Go quote with backticks, but Markdown
   * puts them around a whole list. */
  if (chequer_byte_is_in (*rest->start, "ubrL@") &&
      chequer_span_has_any (chequer_span_head (*rest, 2), "\"'"))
    rest->start++;
  if (get_quote (*rest) != '\0' &&
      (*rest->start != '`' || chequer_span_matches (*rest, "`(?:[A-Za-z0-9#]|\\.\\S)")))
    scan_text (scanner, &lexeme);
  else
    scan_word_or_opening (scanner, &lexeme);
  return lexeme;
}

gboolean
chequer_lexeme_is_null (const ChequerLexeme *lexeme)
{
  return lexeme->kind == CHEQUER_LEXEME_WORD && chequer_byte_is_in (*lexeme->start, "nNu") &&
         chequer_span_matches (lexeme->text, "(?:null|None|nil|NULL|nullptr|undefined|nan|NaN)$");
}
