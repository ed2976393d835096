/* Finds the list that holds the board in pasted code or prose, in no particular language.
 *
 * Brackets are also used for types, indexes, calls, remarks and even cells, so the text is walked
 * from its start, and each bracket is probed: the scanner follows the run of opening brackets to
 * the innermost list and counts what is in it. That, with the text before the bracket and after the
 * list, gives a ChequerListShape. A quote is judged in the same way, as a board of one row. The
 * likeliest shape wins, and the first of equals. Nothing here reads cells or reports errors. */

#include "config.h"

#include "formats/list/chequer-list-finder.h"

#include "core/chequer-limits.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-pasted-text.h"

/* How far into the text a list may begin, and how far around it the text is looked at. */
#define MAX_PREAMBLE_BYTES (1 << 16)
#define MAX_CONTEXT_BYTES 256

/* How far the lines below a list are looked at. One that is longer than a third of this must be a
 * row of cells, since no code or prose has such lines. */
#define MAX_LOOKAHEAD_BYTES (1 << 20)
#define MIN_LONG_ROW_FIELDS 4

/* What stands before a bracket on its line. */
typedef enum
{
  CONTEXT_PROSE,      /* Floor [2] */
  CONTEXT_INDEX,      /* board[2] */
  CONTEXT_CODE,       /* board = [2], Input: [2], solve([2]) */
  CONTEXT_LINE_START, /* [2] */
} Context;

/* What was found at a run of opening brackets, such as the "[[" of [[0, 1], [1, 0]]. The counts are
 * of the innermost list, here [0, 1]. */
typedef struct
{
  ChequerSpan text; /* the whole text */
  Context context;
  gboolean starts_text; /* nothing stands before the first bracket */
  int depth;            /* the number of opening brackets */
  ChequerToken outer;   /* the last but one of them */
  ChequerToken inner;   /* the last */
  ChequerToken first_item;
  ChequerToken last_text;
  int n_items;
  int n_texts;
  int n_numbers;
  gboolean has_comma;
  gboolean has_semicolon;
  gboolean has_code;    /* an assignment, or an object's key */
  ChequerToken last;    /* what ended the probe: in a sound list, the closing bracket */
  ChequerScanner after; /* just after that token */
} Probe;

/* The trimmed start of the line, up to @position. */
static ChequerSpan
get_text_before (ChequerSpan text, const char *position)
{
  const char *start = position;

  while (start > text.start && start[-1] != '\n' && position - start < MAX_CONTEXT_BYTES)
    start--;
  return chequer_span_trim ((ChequerSpan){ start, position });
}

static ChequerSpan
get_text_after (const ChequerScanner *scanner)
{
  return chequer_span_head (scanner->rest, MAX_CONTEXT_BYTES);
}

static Context
classify_context (ChequerSpan before, const char *position)
{
  before.start += chequer_pasted_text_measure_comment_prefix (before);
  if (chequer_span_is_empty (chequer_span_skip (before, " \t`\\*")))
    return CONTEXT_LINE_START;
  if (*position == '[' && before.end == position &&
      (g_ascii_isalnum (position[-1]) || position[-1] == ']'))
    return CONTEXT_INDEX;
  if (chequer_byte_is_in (before.end[-1], ":!(]>") || chequer_span_find (before, '=') != NULL ||
      chequer_span_has_suffix (before, "return") || chequer_span_search (before, "[]") != NULL)
    return CONTEXT_CODE;
  return CONTEXT_PROSE;
}

static gboolean
is_call (const Probe *probe, const ChequerToken *opening)
{
  const char *bracket = opening->text.start;

  return *bracket == '(' && bracket > probe->text.start &&
         (g_ascii_isalnum (bracket[-1]) || chequer_byte_is_in (bracket[-1], ">!"));
}

/* Whether @token is part of an assignment, or the colon after a key. A colon before an item is a
 * Ruby symbol, as in [:red, :blue]. */
static gboolean
is_code (const ChequerToken *token, gboolean follows_item)
{
  return token->kind == CHEQUER_TOKEN_WORD && (chequer_span_find (token->text, '=') != NULL ||
                                               (follows_item && *token->text.start == ':'));
}

/* Reads to the end of the innermost list, or to whatever shows that it is none. */
static void
run_probe (Probe *probe)
{
  ChequerScanner *scanner = &probe->after;
  ChequerToken token = chequer_scanner_next (scanner);
  gboolean follows_item = FALSE;

  for (; token.kind == CHEQUER_TOKEN_OPEN && probe->depth <= CHEQUER_MAX_NESTING; probe->depth++)
    {
      probe->outer = probe->inner;
      probe->inner = token;
      scanner->in_row = probe->depth > 0;
      token = chequer_scanner_next (scanner);
    }

  probe->first_item = token;
  for (int n_tokens = 0; n_tokens <= 2 * CHEQUER_MAX_SIDE; n_tokens++)
    {
      probe->has_code = is_code (&token, follows_item);
      if (probe->has_code ||
          !(chequer_token_is_item (&token) || token.kind == CHEQUER_TOKEN_COMMA ||
            token.kind == CHEQUER_TOKEN_SEMICOLON))
        break;
      follows_item = chequer_token_is_item (&token);
      probe->n_items += follows_item;
      probe->n_numbers += chequer_token_is_number (&token);
      if (token.kind == CHEQUER_TOKEN_TEXT)
        {
          probe->last_text = token;
          probe->n_texts++;
        }
      probe->has_comma |= token.kind == CHEQUER_TOKEN_COMMA;
      probe->has_semicolon |= token.kind == CHEQUER_TOKEN_SEMICOLON;
      token = chequer_scanner_next (scanner);
    }
  probe->last = token;
  scanner->in_row = FALSE;
}

gboolean
chequer_list_has_next_loose_row (ChequerScanner *scanner, const ChequerToken *opening)
{
  ChequerScanner ahead = *scanner;
  gboolean has_comma = chequer_scanner_peek (ahead).kind == CHEQUER_TOKEN_COMMA;
  ChequerToken next;

  if (has_comma)
    chequer_scanner_next (&ahead);
  next = chequer_scanner_peek (ahead);

  /* With no comma between, "print(" begins the next statement, and "{" the next board. */
  if (next.kind != CHEQUER_TOKEN_OPEN || *next.text.start != *opening->text.start ||
      (!has_comma && (chequer_token_is_named (&next) || *next.text.start == '{')))
    return FALSE;

  *scanner = ahead;
  return TRUE;
}

/* Whether @line could be a row of a table: it has no sign of code. */
static gboolean
is_plain_row (ChequerSpan line)
{
  ChequerSpan head = chequer_span_head (line, MAX_CONTEXT_BYTES);

  return !chequer_span_is_empty (head) && !chequer_span_has_any (head, "=:(){}[]`") &&
         chequer_span_search (head, "//") == NULL && chequer_span_search (head, "/*") == NULL &&
         chequer_span_search (head, "*/") == NULL && !chequer_pasted_text_starts_answer (head);
}

/* Two rows of a table have as many fields as each other; two paragraphs rarely do. */
static gboolean
have_equal_fields (ChequerSpan first, ChequerSpan second)
{
  for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++)
    if (chequer_span_count (first, *delimiter) >= MIN_LONG_ROW_FIELDS &&
        chequer_span_count (first, *delimiter) == chequer_span_count (second, *delimiter))
      return TRUE;
  return chequer_span_count_words (first) == chequer_span_count_words (second);
}

/* Whether the rows of a table follow. Then the brackets are part of its title: "Hall [3, 4]". */
static gboolean
is_followed_by_rows (const ChequerScanner *scanner)
{
  ChequerSpan near = get_text_after (scanner);
  ChequerSpan rest = chequer_span_head (scanner->rest, MAX_LOOKAHEAD_BYTES);
  ChequerSpan first, second;

  rest.start = chequer_span_find (near, '\n');
  if (rest.start == NULL)
    return FALSE;

  first = chequer_span_take_filled_line (&rest);
  second = chequer_span_take_filled_line (&rest);
  return is_plain_row (first) && (chequer_span_length (first) > MAX_LOOKAHEAD_BYTES / 3 ||
                                  (is_plain_row (second) &&
                                   (second.start < near.end || have_equal_fields (first, second))));
}

static gboolean
ends_line (const ChequerScanner *scanner)
{
  ChequerSpan rest = get_text_after (scanner);
  ChequerSpan line = chequer_span_skip (chequer_span_take_line (&rest), " \t;,.`*/");

  return chequer_span_is_empty (line) || chequer_pasted_text_starts_answer (line);
}

static gboolean
has_literal (const Probe *probe)
{
  const ChequerToken *item = &probe->first_item;

  return item->kind == CHEQUER_TOKEN_TEXT || item->kind == CHEQUER_TOKEN_UNCLOSED_TEXT ||
         chequer_token_is_number (item) || chequer_token_is_null (item);
}

/* Tells [[0, 1], ...] from the other things that nest: types such as List[List[int]] or
 * [[i32; 2]; 2], and a call in a block of code. */
static gboolean
is_nested_board (const Probe *probe)
{
  if (is_call (probe, &probe->inner) && *probe->outer.text.start == '{' && !probe->starts_text)
    return FALSE;
  return has_literal (probe) || probe->starts_text ||
         (probe->n_items > 1 && !probe->has_semicolon && probe->context != CONTEXT_INDEX);
}

/* Whether more rows follow with no bracket around them all, as when each was printed by itself. */
static gboolean
has_loose_rows (const Probe *probe)
{
  ChequerScanner ahead = probe->after;
  ChequerSpan gap;

  if (probe->last.kind != CHEQUER_TOKEN_CLOSE || probe->n_items == 0 ||
      (probe->context == CONTEXT_PROSE && probe->depth == 1) ||
      !chequer_list_has_next_loose_row (&ahead, &probe->inner))
    return FALSE;

  /* "[A] [B]" on one line are cells with brackets in their labels. */
  gap = (ChequerSpan){ probe->after.rest.start, chequer_scanner_peek (ahead).start };
  return probe->n_items > 1 || probe->depth > 1 || chequer_span_find (gap, '\n') != NULL;
}

/* Whether the whole text is one call, such as listOf(3, 1, 3). Among other text, rgb(3, 1, 3) is a
 * cell. */
static gboolean
is_lone_call (const Probe *probe)
{
  ChequerSpan name =
      chequer_span_trim ((ChequerSpan){ probe->text.start, probe->inner.text.start });

  return is_call (probe, &probe->inner) && !chequer_span_has_any (name, " \t\n,;|\"") &&
         chequer_span_is_empty (chequer_span_skip (probe->after.rest, "; \r\n"));
}

/* Whether the board is one string in a call, solve("0100"), or in a test case, {"0100", 1}. A
 * string with spaces in it is taken for a message or the name of a test. */
static gboolean
has_text_as_argument (const Probe *probe)
{
  gboolean is_pair = probe->depth == 1 && probe->n_numbers == 1 &&
                     *probe->inner.text.start != '[' &&
                     chequer_span_has_prefix (probe->after.rest, ",");
  gboolean is_row = probe->depth > 1 && *probe->outer.text.start == '[';

  return (is_pair || (is_call (probe, &probe->inner) && !is_row)) &&
         probe->last.kind == CHEQUER_TOKEN_CLOSE && probe->n_texts == 1 &&
         !has_loose_rows (probe) && probe->n_items == 1 + probe->has_comma &&
         !chequer_span_has_any (probe->last_text.text, " [{") &&
         !is_followed_by_rows (&probe->after);
}

/* Whether the outer bracket only pairs the board with its answer, as in the test case
 * (["AB", "BA"], 0) or {{"AB", "BA"}, 0}. [[0, 1], 0] is a damaged board instead. */
static gboolean
is_paired_with_answer (const Probe *probe)
{
  ChequerScanner ahead = probe->after;
  ChequerToken comma = chequer_scanner_next (&ahead);
  ChequerToken answer = chequer_scanner_next (&ahead);
  char outer = *probe->outer.text.start;

  return probe->last.kind == CHEQUER_TOKEN_CLOSE && comma.kind == CHEQUER_TOKEN_COMMA &&
         chequer_token_is_number (&answer) &&
         chequer_scanner_next (&ahead).kind == CHEQUER_TOKEN_CLOSE &&
         (outer != *probe->inner.text.start ? outer != '[' : outer == '{' && probe->n_texts > 0);
}

/* Whether a list with no lists in it is the board. Prose has brackets and parentheses too, so the
 * more the line looks like prose, the more the list must look like data. */
static gboolean
is_flat_board (const Probe *probe)
{
  gboolean is_parenthesis = *probe->inner.text.start == '(';
  gboolean is_closed = probe->last.kind == CHEQUER_TOKEN_CLOSE;
  gboolean stands_out = probe->context != CONTEXT_PROSE || probe->depth > 1;

  if (is_call (probe, &probe->inner) && probe->last.kind == CHEQUER_TOKEN_OPEN)
    return FALSE;
  if (probe->first_item.kind == CHEQUER_TOKEN_TEXT && (probe->n_items > 1 || !is_parenthesis))
    return stands_out ||
           (probe->n_items > 1 && !(is_closed && is_followed_by_rows (&probe->after)));
  if (is_followed_by_rows (&probe->after) || (is_parenthesis && !probe->has_comma))
    return FALSE;
  if (!has_literal (probe) && (is_parenthesis || !probe->has_comma || !stands_out))
    return probe->starts_text && probe->has_semicolon;

  switch (probe->context)
    {
    case CONTEXT_LINE_START:
      return !is_closed || probe->n_items > 1 || ends_line (&probe->after);
    case CONTEXT_CODE:
      return TRUE;
    case CONTEXT_PROSE:
    case CONTEXT_INDEX:
    default:
      return probe->depth > 1 || is_lone_call (probe) ||
             (!is_parenthesis && probe->has_comma && is_closed && ends_line (&probe->after));
    }
}

/* Whether @item is a whole row. Java prints rows without quotes, as [ABA, BCB], but the items of
 * [navy, gold] and [A, B] are cells. */
static gboolean
is_row_text (const ChequerToken *item)
{
  if (item->kind != CHEQUER_TOKEN_WORD)
    return item->kind == CHEQUER_TOKEN_TEXT || item->kind == CHEQUER_TOKEN_UNCLOSED_TEXT;
  return !chequer_token_is_number (item) && !chequer_span_is_one_character (item->text) &&
         !chequer_span_has_any (item->text, "abcdefghijklmnopqrstuvwxyz0123456789") &&
         !chequer_span_is_color_name (item->text);
}

static ChequerListShape
classify (const Probe *probe)
{
  if (probe->depth > CHEQUER_MAX_NESTING)
    return CHEQUER_LIST_TOO_DEEP;
  if (probe->depth > 0 && probe->has_code && probe->starts_text &&
      *probe->inner.text.start == '{' && probe->first_item.kind == CHEQUER_TOKEN_TEXT)
    return CHEQUER_LIST_OBJECT;
  if (probe->depth == 0 || probe->has_code)
    return CHEQUER_LIST_NONE;
  if (has_text_as_argument (probe))
    return CHEQUER_LIST_ARGUMENT;
  if (probe->depth > 1 && !is_call (probe, &probe->outer) && !is_paired_with_answer (probe))
    return is_nested_board (probe) ? CHEQUER_LIST_NESTED : CHEQUER_LIST_NONE;
  if (probe->context == CONTEXT_INDEX)
    return CHEQUER_LIST_NONE;
  if (has_loose_rows (probe))
    return CHEQUER_LIST_LOOSE_ROWS;

  /* An empty list and nothing else gets an error, rather than becoming two cells. */
  if (probe->n_items == 0 && probe->first_item.kind != CHEQUER_TOKEN_UNCLOSED_TEXT)
    return (probe->starts_text || probe->context == CONTEXT_CODE) &&
                   *probe->inner.text.start != '(' &&
                   chequer_span_is_empty (chequer_span_skip (probe->after.rest, "; \r\n"))
               ? CHEQUER_LIST_CELLS
               : CHEQUER_LIST_NONE;
  if (!is_flat_board (probe))
    return CHEQUER_LIST_NONE;
  return is_row_text (&probe->first_item) ? CHEQUER_LIST_TEXTS : CHEQUER_LIST_CELLS;
}

/* Moves @position past what it has looked at, so that the search stays linear. */
static ChequerList
examine_bracket (ChequerSpan text, const char **position)
{
  ChequerSpan before = get_text_before (text, *position);
  ChequerList list = { .scanner = { .rest = { *position, text.end },
                                    .in_comment =
                                        chequer_pasted_text_measure_comment_prefix (before) > 0 } };
  Probe probe = { .text = text, .context = classify_context (before, *position) };

  probe.starts_text =
      probe.context == CONTEXT_LINE_START &&
      chequer_span_skip (chequer_span_head (text, MAX_CONTEXT_BYTES), " \t\r\n\\").start >=
          *position;
  probe.after = list.scanner;
  run_probe (&probe);

  /* String[]{"AB"} is a type and a list, and no index. */
  if (probe.context == CONTEXT_INDEX && probe.depth == 1 && *probe.inner.text.start == '{')
    probe.context = CONTEXT_CODE;

  list.shape = classify (&probe);
  if (list.shape == CHEQUER_LIST_NESTED)
    list.scanner.rest.start = probe.outer.start;
  else if (list.shape == CHEQUER_LIST_ARGUMENT)
    list.scanner.rest.start = probe.last_text.start;
  else if (list.shape != CHEQUER_LIST_NONE)
    list.scanner.rest.start = probe.inner.start;

  *position = probe.has_code || probe.last.kind == CHEQUER_TOKEN_OPEN
                  ? MAX (probe.last.start, *position + 1)
                  : probe.after.rest.start;
  return list;
}

/* Whether "s =" or "s :=" stands before @position, on its line or the one above. */
static gboolean
follows_assignment (ChequerSpan text, const char *position)
{
  ChequerSpan before = chequer_span_trim (
      (ChequerSpan){ position - MIN (position - text.start, MAX_CONTEXT_BYTES), position });

  if (!chequer_span_has_suffix (before, "="))
    return FALSE;

  before.end -= chequer_span_has_suffix (before, ":=") ? strlen (":=") : strlen ("=");
  before = chequer_span_trim (before);
  return !chequer_span_is_empty (before) && before.end[0] != '\n' && before.end[0] != '\r' &&
         (g_ascii_isalnum (before.end[-1]) || before.end[-1] == ']');
}

/* A string is the board if it is the whole text, or is assigned to a name. */
static ChequerList
examine_quote (ChequerSpan text, const char **position)
{
  ChequerList list = { .scanner = { .rest = { *position, text.end } } };
  ChequerScanner after = list.scanner;
  gboolean starts_text =
      chequer_span_skip (chequer_span_head (text, MAX_CONTEXT_BYTES), " \t\r\n").start == *position;
  ChequerToken token;

  (*position)++;
  if (!starts_text && !follows_assignment (text, list.scanner.rest.start))
    return list;

  token = chequer_scanner_next (&after);
  if (token.kind == CHEQUER_TOKEN_WORD)
    return list;

  *position = after.rest.start;
  if (starts_text)
    {
      ChequerSpan rest = chequer_span_skip (after.rest, "; \t\r\n");

      if (token.kind == CHEQUER_TOKEN_TEXT && !chequer_span_has_any (token.text, "[{") &&
          (chequer_span_is_empty (rest) || chequer_pasted_text_starts_answer (rest)))
        list.shape = CHEQUER_LIST_ONE_TEXT;
    }
  else if (!is_followed_by_rows (&after))
    {
      list.shape = CHEQUER_LIST_ONE_TEXT;
    }

  /* A whole list may stand in quotes. */
  if (chequer_span_has_prefix (token.text, "[[") || chequer_span_has_prefix (token.text, "{{"))
    *position = token.text.start;
  return list;
}

/* Live code counts for more than what is commented out. */
static int
rank (const ChequerList *list)
{
  gboolean is_live_board = list->shape >= CHEQUER_LIST_TEXTS && !list->scanner.in_comment;

  return (int) list->shape + (is_live_board ? CHEQUER_LIST_TOO_DEEP : 0);
}

/* The list that begins at @position, if any. Moves @position on by a byte at least. */
static ChequerList
examine (ChequerSpan text, ChequerSpan input, const char **position)
{
  const char *p = *position;

  if (chequer_byte_is_in (*p, "[{("))
    return examine_bracket (text, position);
  if (chequer_span_starts_quote ((ChequerSpan){ p, text.end }) ||
      (*p == '`' && follows_assignment (input, p)))
    return examine_quote (input, position);

  (*position)++;
  return (ChequerList){ CHEQUER_LIST_NONE };
}

ChequerList
chequer_list_find (ChequerSpan text)
{
  ChequerList best = { CHEQUER_LIST_NONE };
  ChequerSpan input = chequer_pasted_text_skip_to_input (text);
  const char *end = chequer_span_head (input, MAX_PREAMBLE_BYTES).end;

  for (const char *p = input.start; p < end;)
    {
      ChequerList list;

      if ((best.shape != CHEQUER_LIST_NONE || input.start > text.start) &&
          chequer_pasted_text_starts_answer ((ChequerSpan){ p, text.end }))
        break;

      list = examine (text, input, &p);
      if (rank (&list) > rank (&best))
        best = list;
      if (best.shape == CHEQUER_LIST_TOO_DEEP ||
          (best.shape >= CHEQUER_LIST_LOOSE_ROWS && !best.scanner.in_comment))
        break;
    }
  return best;
}

ChequerList
chequer_list_find_next (ChequerSpan text, const char *position)
{
  const char *end = chequer_span_head ((ChequerSpan){ position, text.end }, MAX_PREAMBLE_BYTES).end;

  while (position < end && !chequer_pasted_text_starts_answer ((ChequerSpan){ position, text.end }))
    {
      ChequerList list = examine (text, text, &position);

      if (list.shape > CHEQUER_LIST_OBJECT)
        return list;
    }
  return (ChequerList){ CHEQUER_LIST_NONE };
}
