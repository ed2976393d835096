#pragma once

#include "formats/text/chequer-span.h"

/* A lenient scanner for lists, as JSON and the common programming languages write them. */

typedef enum
{
  CHEQUER_TOKEN_END,
  CHEQUER_TOKEN_OPEN, /* a bracket, with any name or type before it: `vec![`, `new int[] {` */
  CHEQUER_TOKEN_CLOSE,
  CHEQUER_TOKEN_COMMA,
  CHEQUER_TOKEN_SEMICOLON,
  CHEQUER_TOKEN_TEXT, /* in quotes, with any conversion around it: `"AB".to_string()` */
  CHEQUER_TOKEN_UNCLOSED_TEXT,
  CHEQUER_TOKEN_WORD, /* a number, or anything else */
} ChequerTokenKind;

typedef struct
{
  ChequerTokenKind kind;
  const char *start;
  ChequerSpan text; /* the word, the bracket, or what is between the quotes */
  gboolean has_escapes;
} ChequerToken;

typedef struct
{
  ChequerSpan rest;
  gboolean in_comment; /* so each line may begin with a comment prefix, and go on with the list */
  gboolean in_row;     /* where a lone # is a cell */
} ChequerScanner;

ChequerToken chequer_scanner_next (ChequerScanner *scanner);

static inline ChequerToken
chequer_scanner_peek (ChequerScanner scanner)
{
  return chequer_scanner_next (&scanner);
}

static inline gboolean
chequer_token_is_item (const ChequerToken *token)
{
  return token->kind == CHEQUER_TOKEN_TEXT || token->kind == CHEQUER_TOKEN_WORD;
}

/* Whether a name or type stands before the bracket. */
static inline gboolean
chequer_token_is_named (const ChequerToken *token)
{
  return token->start < token->text.start;
}

gboolean chequer_token_is_number (const ChequerToken *token);

/* null, None and their like. */
gboolean chequer_token_is_null (const ChequerToken *token);

/* Whether @text begins with a straight or curly quote. */
gboolean chequer_span_starts_quote (ChequerSpan text);
