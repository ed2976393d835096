#pragma once

#include "formats/cells/chequer-tokens.h"

/* What stands between the cells of a line is one of these two, or a delimiter such as a comma. */
#define CHEQUER_SEPARATOR_NONE '\0'
#define CHEQUER_SEPARATOR_SPACE ' '

/* Spreadsheets put it before a cell that is plain text, whatever it looks like. */
#define CHEQUER_TEXT_GUARD '\''

static inline gboolean
chequer_separator_is_delimiter (char separator)
{
  return separator != CHEQUER_SEPARATOR_NONE && separator != CHEQUER_SEPARATOR_SPACE;
}

/* Goes through the cells of one line. Set the first three members, and leave the rest zero. */
typedef struct
{
  ChequerSpan rest;
  char separator;
  gboolean has_space_cells; /* with no separator: a space is a blank cell, and not padding */
  gboolean is_done;
  gboolean has_bad_quote;
  char unquoted[2 * CHEQUER_MAX_LABEL]; /* holds the text of a quoted field */
} ChequerFields;

/* Takes the next cell with the separator after it. Its text is good until the next call. */
gboolean chequer_fields_next (ChequerFields *fields, ChequerToken *token);
