/* Walks through code, JSON or prose, and tries each bracket and quote as a literal. Where it is
 * none, as with an object or the arguments of a call, the walk goes on inside it. */

#include "config.h"

#include "formats/list/chequer-list-finder.h"

#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

/* Outside an object, how far a literal may be from the start of the text, or from the one before
 * it. */
#define MAX_GAP_BYTES (1 << 16)

#define SHORT_LINE_BYTES 256

/* clang-format off */
#define LINE_END "[ \\t;,.`*/]*(?:\\r?\\n|$)"
#define TEXT_END "[;`*\\s]*$"

/* The rest of a call or a test case, as in solve("0100", 2) or {{"AB", "BA"}, 0},. */
#define ANSWER_AND_END "(?:, *-?\\d+)?\\)|, *-?\\d+\\},"

/* The literal is repeated, as in [0, 1] * 3, or continued. A star may also be Markdown. */
#define OPERATOR "\\*(?:\\d| +\\w|[a-z]\\b)|\\+\\s*[[\"']"

/* The name of the next row, as in Row 2: [0, 1] or row2 = [0, 1]. It joins rows as a comma does. */
#define ROW_CAPTION "[,;\\s]*\"?(?i:row)[ _]?\\d+\"? *[:=]"
/* clang-format on */

typedef struct
{
  ChequerListParser parser;
  GArray *literals;
  ChequerLexeme previous;
  gboolean may_be_key; /* that lexeme follows a comma or an opening bracket */
  ChequerSpan key;
  GString *brackets;  /* those that are open and were no literal, the innermost last */
  guint first_of_run; /* the literals from this one on have only list syntax after them so far */
} Finder;

/* Whether the rows of a table follow, so that a literal is only part of their title, as in
 * "Hall [3, 4]". The next two lines count as rows if they have no sign of code, and are either
 * short or have as many fields as each other. */
static gboolean
is_followed_by_rows (ChequerSpan rest)
{
  ChequerSpan first, second;

  rest.start = chequer_span_find (chequer_span_head (rest, SHORT_LINE_BYTES), '\n');
  if (rest.start == NULL)
    return FALSE;

  first = chequer_span_take_filled_line (&rest);
  second = chequer_span_take_filled_line (&rest);
  if (chequer_span_is_empty (second) ||
      chequer_span_matches ((ChequerSpan){ first.start, second.end },
                            ".*?(?:[]=:(){}[`]|//|/\\*|\\*/)"))
    return FALSE;
  for (const char *sign = " ,;\t|"; *sign != '\0'; sign++)
    if (chequer_span_count (first, *sign) > 1 &&
        chequer_span_count (first, *sign) == chequer_span_count (second, *sign))
      return TRUE;
  return chequer_span_length (first) < SHORT_LINE_BYTES ||
         chequer_span_length (first) == chequer_span_length (second);
}

static gboolean
starts_text (const Finder *self)
{
  return self->previous.kind == CHEQUER_LEXEME_END;
}

static gboolean
is_assigned (const Finder *self)
{
  return self->previous.kind == CHEQUER_LEXEME_ASSIGN ||
         (self->previous.kind == CHEQUER_LEXEME_WORD &&
          chequer_span_equal (self->previous.text, "return"));
}

/* A string is a row if it is assigned to a name, is an argument, or is all that there is. One with
 * spaces in a call is taken for a message. */
static gboolean
is_board_string (const Finder *self, const ChequerLexeme *string)
{
  ChequerSpan rest = self->parser.scanner.rest;

  if (!chequer_span_is_empty (self->key))
    return is_assigned (self) && chequer_span_matches (self->key, "(?i:board|grid|cells|s)$");
  if (string->is_named ||
      (self->previous.kind == CHEQUER_LEXEME_OPEN && chequer_span_matches (rest, ANSWER_AND_END)))
    return !chequer_span_has_any (string->text, " [{") && !is_followed_by_rows (rest);
  if (is_assigned (self) && *self->previous.start == '=')
    return (string->kind == CHEQUER_LEXEME_TEXT ||
            chequer_span_has_alnum (chequer_span_head (string->text, 1))) &&
           !is_followed_by_rows (rest);
  return (starts_text (self) || is_assigned (self)) && string->kind == CHEQUER_LEXEME_TEXT &&
         chequer_span_matches (rest, TEXT_END);
}

/* Whether the brackets hold the cells of a board, perhaps damaged ones. Code and prose have many
 * other brackets: types, indices, blocks, objects, remarks, and calls that wrap the board. */
static gboolean
holds_cells (const Finder *self, const ChequerLexeme *opening, const ChequerLiteral *literal)
{
  const ChequerLexeme *fault = &literal->fault;
  gboolean has_rows = literal->kind >= CHEQUER_LITERAL_OBJECTS;
  gboolean is_cut_off =
      fault->kind == CHEQUER_LEXEME_END || fault->kind == CHEQUER_LEXEME_UNCLOSED_TEXT;

  if (literal->is_wrapper || (literal->bracket == '(' && has_rows && literal->n_rows == 1) ||
      (literal->bracket == '[' && !has_rows && opening->is_named &&
       g_ascii_isalnum (opening->text.start[-1])) ||
      (literal->bracket == '[' && self->previous.kind == CHEQUER_LEXEME_CLOSE &&
       self->previous.text.end == opening->start))
    return FALSE;

  /* Square brackets that do not parse are a damaged list. Round and curly ones are more often a
   * call, a block, or a test case such as {"0110", 2}. */
  if (fault->start != NULL && !is_cut_off && literal->bracket != '[' &&
      (literal->bracket == '(' || fault->kind == CHEQUER_LEXEME_ASSIGN ||
       fault->kind == CHEQUER_LEXEME_SEMICOLON ||
       (literal->n_rows == 1 && literal->first.kind == CHEQUER_LEXEME_TEXT &&
        chequer_span_matches ((ChequerSpan){ fault->start, self->parser.scanner.rest.end },
                              "-?\\d+\\},"))))
    return FALSE;

  if (has_rows && (fault->kind == CHEQUER_LEXEME_COMMA ||
                   (fault->kind == CHEQUER_LEXEME_SEMICOLON && literal->width == 0)))
    return TRUE;
  if (literal->first.kind != CHEQUER_LEXEME_END &&
      (literal->first.kind != CHEQUER_LEXEME_WORD || chequer_lexeme_is_null (&literal->first) ||
       chequer_span_matches (literal->first.text, "[-+]?\\d")))
    return TRUE;
  if (literal->bracket == '(' || (fault->start != NULL && !is_cut_off && !literal->has_commas))
    return FALSE;
  return (literal->width > 1 && !literal->has_semicolons && (has_rows || literal->has_commas)) ||
         (starts_text (self) &&
          (has_rows || chequer_span_matches (literal->text, "[^\\n]*\\s*$")) &&
          chequer_span_matches (self->parser.scanner.rest, TEXT_END));
}

/* Whether a list with no rows in it is the board. Prose and titles have brackets too, so the less
 * its place looks like code, the more it must look like data. */
static gboolean
stands_out (const Finder *self, const ChequerLexeme *opening, const ChequerLiteral *literal)
{
  ChequerSpan rest = self->parser.scanner.rest;
  gboolean is_in_code = is_assigned (self) || self->brackets->len > 0;
  /* Such as the "[2 rows x 3 columns]" that pandas prints below a table. */
  gboolean is_remark = !literal->has_commas && literal->kind == CHEQUER_LITERAL_FLAT &&
                       chequer_span_is_word (literal->text);
  gboolean is_placed =
      is_in_code || starts_text (self) ||
      (literal->bracket != '(' && (opening->is_named || (opening->starts_line && !is_remark)));

  if (!chequer_span_is_empty (self->key) || (literal->kind == CHEQUER_LITERAL_TEXTS && is_placed))
    return TRUE;
  if (is_followed_by_rows (rest) || (literal->fault.start != NULL && !is_placed))
    return FALSE;
  if (literal->kind == CHEQUER_LITERAL_TEXTS)
    return literal->width > 1;
  if (literal->bracket == '(')
    return literal->has_commas &&
           (is_in_code || (is_placed && chequer_span_matches (rest, TEXT_END)));
  return (is_placed &&
          (literal->width > 1 || is_assigned (self) || literal->fault.start != NULL)) ||
         ((is_placed || literal->has_commas) && chequer_span_matches (rest, LINE_END));
}

/* Adds the rows that follow @literal with no bracket around them all. They must be lined up alike,
 * so a blank line parts two boards. So does a lack of commas between braces. */
static void
take_loose_rows (Finder *self, ChequerLiteral *literal)
{
  gsize n_breaks = 0;

  while (literal->fault.start == NULL && self->parser.error == NULL)
    {
      ChequerScanner ahead = self->parser.scanner;
      gboolean has_comma = chequer_span_take (&ahead.rest, ROW_CAPTION, NULL, 0);
      ChequerLexeme next = chequer_scanner_next (&ahead, CHEQUER_IN_TEXT);
      gsize n_above = n_breaks;

      has_comma |= next.kind == CHEQUER_LEXEME_COMMA;
      if (next.kind == CHEQUER_LEXEME_COMMA)
        next = chequer_scanner_next (&ahead, CHEQUER_IN_TEXT);
      n_breaks = chequer_span_count ((ChequerSpan){ literal->text.end, next.start }, '\n');
      if (next.kind != CHEQUER_LEXEME_OPEN || next.is_named || *next.start != literal->bracket ||
          (!has_comma && (literal->bracket == '{' || literal->width == 1)) ||
          (literal->n_rows > 1 && n_breaks != n_above))
        return;

      self->parser.scanner = ahead;
      chequer_literal_add_row (&self->parser, literal, &next);
    }
}

/* An operator or a further string right after a literal shows that it is not the whole board. */
static void
keep_literal (Finder *self, ChequerLiteral literal)
{
  ChequerScanner ahead = self->parser.scanner;
  ChequerLexeme next = chequer_scanner_next (&ahead, CHEQUER_IN_TEXT);

  if (literal.fault.start == NULL &&
      ((next.kind == CHEQUER_LEXEME_WORD &&
        chequer_span_matches ((ChequerSpan){ next.start, ahead.rest.end }, OPERATOR)) ||
       (self->brackets->len == 0 && next.kind == CHEQUER_LEXEME_TEXT)))
    literal.fault = next;
  literal.key = self->key;
  g_array_append_val (self->literals, literal);
  self->previous = (ChequerLexeme){ CHEQUER_LEXEME_COMMA, literal.text.end };
}

static void
try_bracket (Finder *self, const ChequerLexeme *opening)
{
  ChequerScanner inside = self->parser.scanner;
  ChequerLiteral literal = chequer_literal_parse (&self->parser, opening);
  gboolean has_cells = holds_cells (self, opening, &literal);

  if (has_cells && literal.kind < CHEQUER_LITERAL_OBJECTS && !opening->is_named)
    take_loose_rows (self, &literal);
  if (has_cells &&
      (literal.kind >= CHEQUER_LITERAL_OBJECTS || stands_out (self, opening, &literal)))
    {
      keep_literal (self, literal);
      return;
    }

  if (self->parser.error == NULL && literal.is_wrapper &&
      chequer_span_matches ((ChequerSpan){ opening->text.start, inside.rest.end },
                            "(?:[[{]\\s*){17}"))
    g_set_error (&self->parser.error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                 _ ("The brackets on line %d nest deeper than the limit of %d"),
                 chequer_reader_find_line (self->parser.reader, opening->start),
                 CHEQUER_MAX_NESTING);
  self->parser.scanner = inside;
  self->previous = *opening;
  g_string_append_c (self->brackets, *opening->text.start);
}

/* A bracket that closes nothing shows that a list ended too early or lost its start, as in
 * [[0]], [1]]. The literals just before it are then only pieces of the board. */
static void
close_bracket (Finder *self, const ChequerLexeme *closing)
{
  GString *open = self->brackets;
  char opening = strchr ("][}{)(", *closing->start)[1];

  for (guint i = self->first_of_run; i < self->literals->len && opening != '(' &&
                                     (open->len == 0 || open->str[open->len - 1] != opening);
       i++)
    {
      ChequerLiteral *literal = &g_array_index (self->literals, ChequerLiteral, i);

      if (literal->bracket == opening && literal->fault.start == NULL)
        literal->fault = *closing;
    }
  g_string_truncate (open, MAX (open->len, 1) - 1);
  if (open->len == 0)
    self->key.end = self->key.start;
}

/* Keeps track of brackets and keys, for a lexeme that begins no literal. */
static void
pass_lexeme (Finder *self, const ChequerLexeme *next)
{
  gboolean is_item =
      self->previous.kind == CHEQUER_LEXEME_OPEN || self->previous.kind == CHEQUER_LEXEME_COMMA;

  /* A quote that is not closed is an apostrophe. */
  if (next->kind == CHEQUER_LEXEME_UNCLOSED_TEXT)
    self->parser.scanner.rest.start = next->text.start;
  if (next->kind == CHEQUER_LEXEME_CLOSE)
    close_bracket (self, next);
  if (next->kind == CHEQUER_LEXEME_ASSIGN && self->brackets->len > 0)
    self->key = *next->start == ':' && self->may_be_key ? self->previous.text
                                                        : chequer_span_head (next->text, 0);
  if (next->kind == CHEQUER_LEXEME_ASSIGN || next->kind == CHEQUER_LEXEME_SEMICOLON ||
      (next->kind == CHEQUER_LEXEME_WORD && (!is_item || next->starts_line) &&
       chequer_span_is_word (next->text)))
    self->first_of_run = self->literals->len;
  self->may_be_key = is_item;
  self->previous = *next;
}

static void
try_lexeme (Finder *self, const ChequerLexeme *next)
{
  gboolean is_text =
      next->kind == CHEQUER_LEXEME_TEXT || next->kind == CHEQUER_LEXEME_UNCLOSED_TEXT;

  /* Outside an object, a whole list may stand in quotes. */
  if (is_text && chequer_span_is_empty (self->key) &&
      chequer_span_matches (next->text, "\\[\\[.*,|\\{\\{.*,"))
    self->parser.scanner.rest.start = next->text.start;
  else if (is_text && is_board_string (self, next))
    keep_literal (self, chequer_literal_parse (&self->parser, next));
  else if (next->kind == CHEQUER_LEXEME_OPEN)
    try_bracket (self, next);
  else
    pass_lexeme (self, next);
}

GArray *
chequer_find_literals (ChequerReader *reader,
                       ChequerSpan text,
                       gboolean in_comments,
                       ChequerTokens *tokens,
                       GError **error)
{
  g_autofree ChequerMemo *memo = chequer_memo_new ();
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) literals = g_array_new (FALSE, FALSE, sizeof (ChequerLiteral));
  g_autoptr (GString) brackets = g_string_new (NULL);
  Finder self = { { reader, { text, in_comments }, tokens, memo, ids, reader->text.start, 1 },
                  literals,
                  .key = chequer_span_head (text, 0),
                  .brackets = brackets };
  ChequerScanner *scanner = &self.parser.scanner;

  while (self.parser.error == NULL && !chequer_span_is_empty (scanner->rest) &&
         (!chequer_span_is_empty (self.key) || scanner->rest.start - text.start < MAX_GAP_BYTES) &&
         !chequer_progress_is_cancelled (reader->progress))
    {
      ChequerLexeme next = chequer_scanner_next (scanner, CHEQUER_IN_TEXT);

      try_lexeme (&self, &next);
      if (literals->len > 0)
        text.start = g_array_index (literals, ChequerLiteral, literals->len - 1).text.end;
    }
  if (self.parser.error == NULL &&
      chequer_progress_report (reader->progress, 1, &self.parser.error))
    return g_steal_pointer (&literals);
  g_propagate_error (error, self.parser.error);
  return NULL;
}
