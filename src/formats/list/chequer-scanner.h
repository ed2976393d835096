#pragma once

#include "formats/text/chequer-span.h"

/* A lenient scanner for lists, as JSON and the common programming languages write them. */

typedef enum
{
  CHEQUER_LEXEME_END,
  CHEQUER_LEXEME_OPEN, /* a bracket, with any name or type before it: `vec![`, `new int[] {` */
  CHEQUER_LEXEME_CLOSE,
  CHEQUER_LEXEME_COMMA,
  CHEQUER_LEXEME_SEMICOLON,
  CHEQUER_LEXEME_ASSIGN, /* = or : */
  CHEQUER_LEXEME_TEXT,   /* in quotes, with any call around it: `"AB".to_string()`, `list("AB")` */
  CHEQUER_LEXEME_UNCLOSED_TEXT,
  CHEQUER_LEXEME_WORD, /* a number, or anything else */
} ChequerLexemeKind;

typedef struct
{
  ChequerLexemeKind kind;
  const char *start;
  ChequerSpan text;  /* the word, the sign, or what is between the quotes */
  gboolean is_named; /* a name stands before the bracket, or a call around the text */
  gboolean starts_line;
} ChequerLexeme;

typedef struct
{
  ChequerSpan rest;
  gboolean reads_comments; /* so the signs that begin a comment are passed over, and not its text */
} ChequerScanner;

typedef enum
{
  CHEQUER_IN_TEXT,
  CHEQUER_IN_LIST,
  CHEQUER_IN_ROW, /* where a lone # is a cell */
} ChequerScanPlace;

/* Takes the next lexeme, whose spans point into the text. At its end that is CHEQUER_LEXEME_END. */
ChequerLexeme chequer_scanner_next (ChequerScanner *scanner, ChequerScanPlace place);

/* null, None and their like. */
gboolean chequer_lexeme_is_null (const ChequerLexeme *lexeme);
