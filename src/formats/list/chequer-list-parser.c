#include "config.h"

#include "formats/list/chequer-list-parser.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_CHARACTERS 24

int
chequer_list_find_line (const ChequerListParser *parser, const ChequerToken *token)
{
  return chequer_reader_find_line (parser->reader, token->start);
}

gboolean
chequer_list_refuse_token (const ChequerListParser *parser,
                           const ChequerListLevel *level,
                           const ChequerToken *token,
                           GError **error)
{
  const char *end = token->start;

  if (token->kind == CHEQUER_TOKEN_END)
    return chequer_refuse (
        error, _ ("The text ends before the bracket on line %d is closed: it may be cut off"),
        chequer_list_find_line (parser, &level->opening));
  if (token->kind == CHEQUER_TOKEN_UNCLOSED_TEXT)
    return chequer_refuse (error, _ ("Line %d has a quote with no end: the text may be cut off"),
                           chequer_list_find_line (parser, token));

  for (int i = 0; i < MAX_QUOTED_CHARACTERS && end < parser->scanner.rest.start && *end != '\n';
       i++)
    end = g_utf8_next_char (end);
  return chequer_refuse (
      error,
      _ ("Line %d has “%.*s” out of place: a board is a list of rows, and a row a list of cells"),
      chequer_list_find_line (parser, token), (int) (end - token->start), token->start);
}

static gboolean
closes (const ChequerListLevel *level, const ChequerToken *token)
{
  char opening = *level->opening.text.start;

  if (token->kind == CHEQUER_TOKEN_SEMICOLON)
    return level->semicolon_ends_row;
  return token->kind == CHEQUER_TOKEN_CLOSE && *token->text.start == (opening == '('   ? ')'
                                                                      : opening == '[' ? ']'
                                                                                       : '}');
}

gboolean
chequer_list_next (ChequerListParser *parser,
                   ChequerListLevel *level,
                   ChequerToken *token,
                   GError **error)
{
  gboolean has_comma;

  *token = chequer_scanner_next (&parser->scanner);
  has_comma = level->n_items > 0 &&
              (token->kind == CHEQUER_TOKEN_COMMA ||
               (token->kind == CHEQUER_TOKEN_SEMICOLON && !level->semicolon_ends_row &&
                !chequer_token_is_named (&level->opening)));
  if (has_comma)
    *token = chequer_scanner_next (&parser->scanner);

  if (closes (level, token))
    return TRUE;
  if (!chequer_token_is_item (token) && token->kind != CHEQUER_TOKEN_OPEN)
    return chequer_list_refuse_token (parser, level, token, error);
  if (token->kind == CHEQUER_TOKEN_WORD &&
      (chequer_span_equal (token->text, "...") || chequer_span_equal (token->text, "…")))
    return chequer_refuse (error, _ ("Line %d leaves out a part of the board with “…”"),
                           chequer_list_find_line (parser, token));

  /* NumPy prints no commas at all, but a list that has some is missing one. */
  level->has_commas |= has_comma;
  level->has_gaps |= !has_comma && level->n_items > 0;
  if (level->has_commas && level->has_gaps && token->kind != CHEQUER_TOKEN_OPEN)
    return chequer_refuse (error, _ ("The list on line %d is missing a comma"),
                           chequer_list_find_line (parser, token));
  level->n_items++;
  return TRUE;
}
