#include "config.h"

#include "formats/list/chequer-list.h"

#include "formats/list/chequer-list-choice.h"
#include "formats/list/chequer-list-parser.h"

#include <glib/gi18n.h>

/* Whether the list is repeated (`* 3`) or continued (`+ "BA"`). A star may also be Markdown, or the
 * end of a comment. */
static gboolean
is_operator (const ChequerToken *token, const ChequerScanner *scanner)
{
  ChequerScanner ahead = *scanner;
  ChequerToken operand;

  if (token->kind != CHEQUER_TOKEN_WORD || scanner->in_comment)
    return FALSE;
  if (*token->start == '*')
    return chequer_span_length (token->text) == 1 || g_ascii_isdigit (token->start[1]) ||
           (chequer_span_length (token->text) == 2 && !chequer_byte_is_in (token->start[1], "*/"));
  if (*token->start != '+')
    return FALSE;

  ahead.rest.start = token->start + 1;
  operand = chequer_scanner_next (&ahead);
  return operand.kind == CHEQUER_TOKEN_TEXT || operand.kind == CHEQUER_TOKEN_OPEN;
}

/* More of the same right after the list means that it was not the whole board. */
static gboolean
check_what_follows (ChequerListParser *parser, ChequerSpan before, GError **error)
{
  gboolean is_enclosed = chequer_span_has_any (before, "[{(");
  ChequerScanner *scanner = &parser->scanner;
  gboolean touches = !chequer_span_is_empty (scanner->rest) && *scanner->rest.start == '"';
  ChequerToken token = chequer_scanner_next (scanner);

  if (token.kind == CHEQUER_TOKEN_COMMA)
    token = chequer_scanner_next (scanner);

  if (token.kind == CHEQUER_TOKEN_OPEN && !chequer_token_is_named (&token) &&
      *token.text.start != '(')
    return chequer_refuse (error, _ ("Line %d begins a second board"),
                           chequer_list_find_line (parser, &token));
  if ((!is_enclosed && !touches &&
       (token.kind == CHEQUER_TOKEN_CLOSE || token.kind == CHEQUER_TOKEN_TEXT)) ||
      is_operator (&token, scanner))
    return chequer_list_refuse_token (parser, &(ChequerListLevel){ token }, &token, error);
  return TRUE;
}

static gboolean
mentions_width (ChequerSpan text)
{
  g_autofree char *lower = g_ascii_strdown (text.start, (gssize) chequer_span_length (text));

  return strstr (lower, "width") != NULL || strstr (lower, "cols") != NULL ||
         strstr (lower, "columns") != NULL || strstr (lower, "\"w\"") != NULL ||
         strstr (lower, "\"shape\"") != NULL;
}

static void
note_surroundings (ChequerListParser *parser,
                   const ChequerList *list,
                   const ChequerBoard *board,
                   ChequerSpan before,
                   ChequerSpan after)
{
  ChequerReader *reader = parser->reader;
  char bracket = *list->scanner.rest.start;
  gboolean is_topcoder = list->shape == CHEQUER_LIST_TEXTS && bracket == '{';

  before = chequer_span_trim (before);
  after = chequer_span_trim (after);
  reader->reading->dialect.format = is_topcoder ? CHEQUER_FORMAT_TOPCODER : CHEQUER_FORMAT_JSON;

  if (reader->options.header == CHEQUER_HEADER_YES)
    chequer_reader_notice (reader, _ ("A list has no header, so all of its rows were read"));

  if (list->shape == CHEQUER_LIST_CELLS && board->rows == 1 &&
      (mentions_width (before) || mentions_width (after)))
    chequer_reader_notice (
        reader,
        _ ("The list was read as one row, though a width is given: put each row in brackets of its own"));
  if (reader->reading->n_boards > 1 && reader->options.board > 0)
    return;

  /* A name before the list is no loss, but other lines might have been meant as the board. */
  if (chequer_span_find (before, '\n') != NULL || chequer_span_has_alnum (after))
    chequer_reader_notice (reader, _ ("The text around the list on line %d was skipped"),
                           chequer_reader_find_line (reader, list->scanner.rest.start));
}

static ChequerBoard *
read_chosen (ChequerReader *reader, const ChequerList *list, GError **error)
{
  g_autoptr (ChequerBoard) board = NULL;
  ChequerListParser parser = { reader, list->scanner };
  ChequerSpan before = { reader->text.start, list->scanner.rest.start };

  if (list->shape == CHEQUER_LIST_TOO_DEEP)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The brackets on line %d nest deeper than the limit of %d"),
                   chequer_reader_find_line (reader, before.end), CHEQUER_MAX_NESTING);
      return NULL;
    }

  if (list->shape == CHEQUER_LIST_OBJECT)
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                         _ ("This JSON object has no board in it: no list of rows was found"));
  else if (list->shape == CHEQUER_LIST_TEXTS || list->shape == CHEQUER_LIST_ONE_TEXT ||
           list->shape == CHEQUER_LIST_ARGUMENT)
    board = chequer_list_read_texts (&parser, error);
  else
    board = chequer_list_read_cells (&parser, list->shape, error);
  if (board == NULL)
    return NULL;

  note_surroundings (&parser, list, board, before, parser.scanner.rest);
  return check_what_follows (&parser, before, error) ? g_steal_pointer (&board) : NULL;
}

ChequerBoard *
chequer_read_list (ChequerReader *reader, ChequerList list, GError **error)
{
  if (list.shape != CHEQUER_LIST_TOO_DEEP && !chequer_list_choose (reader, &list, error))
    return NULL;
  return read_chosen (reader, &list, error);
}
