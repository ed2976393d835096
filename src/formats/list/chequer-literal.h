#pragma once

#include "formats/cells/chequer-memo.h"
#include "formats/cells/chequer-tokens.h"
#include "formats/list/chequer-scanner.h"

/* A pattern for what stands before the digits of 0b0110 or B0110. */
#define CHEQUER_BINARY_PREFIX "(?:0[bB]|B)(?=[01]{4,}$)"

/* From the least to the most like a board. */
typedef enum
{
  CHEQUER_LITERAL_STRING,  /* "ABA", as one item */
  CHEQUER_LITERAL_FLAT,    /* [0, 1, 0] */
  CHEQUER_LITERAL_TEXTS,   /* {"ABA", "BAB"}, whose items are rows */
  CHEQUER_LITERAL_OBJECTS, /* [{"x": 0, "y": 0, "color": "red"}], a cell each */
  CHEQUER_LITERAL_ROWS,    /* [[0, 1], [1, 0]], with or without the outer brackets */
} ChequerLiteralKind;

/* A list or a string that may be a board. Its items are in the parser's matrix. */
typedef struct
{
  ChequerLiteralKind kind;
  ChequerSpan text;
  ChequerSpan key; /* if it is a value in a JSON object; otherwise empty */
  char bracket;
  int row; /* in the matrix */
  int n_rows;
  ChequerLexeme first; /* its first item */
  int width;           /* the items of its first row, or as many as came before a fault */
  gboolean has_commas;
  gboolean has_semicolons;
  gboolean has_keys;   /* its rows are objects, whose keys and values alternate in the matrix */
  gboolean is_wrapper; /* it holds whole boards, other objects or calls, so the board is inside */

  /* The first lexeme that does not fit the grammar; its start is NULL if all do. A bracket that
   * is never closed gives a CHEQUER_LEXEME_END. */
  ChequerLexeme fault;
} ChequerLiteral;

typedef struct
{
  ChequerReader *reader;
  ChequerScanner scanner;
  ChequerTokens *tokens;
  ChequerMemo *memo;
  GArray *ids;         /* the items of the row that is being parsed */
  const char *counted; /* line breaks have been counted up to here... */
  int line;            /* ...and this is the line there */
  guint64 brightest;   /* the highest r, g or b among the colors of the literal */
  GError *error;       /* a limit, or the user's cancelling */
} ChequerListParser;

/* Parses the string or the list that begins with @opening, which was just scanned. */
ChequerLiteral chequer_literal_parse (ChequerListParser *self, const ChequerLexeme *opening);

/* Parses the list that begins with @opening as one more row of @literal. */
void chequer_literal_add_row (ChequerListParser *self,
                              ChequerLiteral *literal,
                              const ChequerLexeme *opening);
