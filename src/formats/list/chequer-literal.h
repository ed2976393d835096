#pragma once

#include "formats/cells/chequer-memo.h"
#include "formats/cells/chequer-tokens.h"
#include "formats/list/chequer-scanner.h"

/* From the least to the most like a board. */
typedef enum
{
  CHEQUER_LITERAL_STRING, /* "ABA", as one item */
  CHEQUER_LITERAL_FLAT,   /* [0, 1, 0] */
  CHEQUER_LITERAL_TEXTS,  /* {"ABA", "BAB"}, whose items are rows */
  CHEQUER_LITERAL_ROWS,   /* [[0, 1], [1, 0]], with or without the outer brackets */
} ChequerLiteralKind;

/* A list or a string that may be a board. Its items are in the parser's matrix. */
typedef struct
{
  ChequerLiteralKind kind;
  ChequerSpan text;
  ChequerSpan key; /* that it has in a JSON object; otherwise empty */
  char bracket;
  int row; /* in the matrix */
  int n_rows;
  ChequerLexeme first; /* of its items */
  int width;           /* the items of its first row, or as many as came before a fault */
  gboolean has_commas;
  gboolean has_semicolons;
  gboolean is_wrapper; /* around lists of rows, or around objects or calls */

  /* Where it stops being a list of items or of rows; no start if it does not. A bracket that is
   * never closed is a CHEQUER_LEXEME_END. */
  ChequerLexeme fault;
} ChequerLiteral;

typedef struct
{
  ChequerReader *reader;
  ChequerScanner scanner;
  ChequerTokens *tokens;
  ChequerMemo *memo;
  GArray *ids;         /* of the row at hand */
  const char *counted; /* the lines are counted up to here */
  int line;
  guint64 brightest; /* of the parts of the literal's colors */
  GError *error;     /* a limit, or the user's cancelling */
} ChequerListParser;

/* Parses the string or the list that begins with @opening, which was just scanned. */
ChequerLiteral chequer_literal_parse (ChequerListParser *self, const ChequerLexeme *opening);

/* Parses the list that begins with @opening as one more row of @literal. */
void chequer_literal_add_row (ChequerListParser *self,
                              ChequerLiteral *literal,
                              const ChequerLexeme *opening);

/* Whether @ids are the parts of [r, g, b] or [r, g, b, a]. If so, @id gets that color as #rrggbb,
 * or a blank if it is wholly transparent, and @brightest is raised to its highest part. */
gboolean chequer_tokens_intern_color (
    ChequerTokens *tokens, const guint32 *ids, int n_ids, guint32 *id, guint64 *brightest);
