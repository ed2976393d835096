#pragma once

#include "core/chequer-limits.h"
#include "formats/text/chequer-span.h"

/* Lines and the cells in them. A separator is a byte with CSV's rules, or one of these two. */
#define CHEQUER_SEPARATOR_NONE '\0' /* a character a cell */
#define CHEQUER_SEPARATOR_SPACE ' ' /* any run of white space */

/* A row and its number. Counting may stop once there are more. */
#define CHEQUER_MAX_RECORD_CELLS (CHEQUER_MAX_SIDE + 1)

/* Before a field, this tells a spreadsheet that the rest is plain text. */
#define CHEQUER_TEXT_GUARD '\''

static inline gboolean
chequer_separator_is_delimiter (char separator)
{
  return separator != CHEQUER_SEPARATOR_NONE && separator != CHEQUER_SEPARATOR_SPACE;
}

typedef struct
{
  ChequerSpan text;   /* without its quotes, its guard and the spaces around it */
  gboolean is_quoted; /* so a quote in the text is written twice */
  gboolean is_guarded;
} ChequerField;

typedef struct
{
  ChequerSpan rest;
  char separator;
  gboolean is_done;
  gboolean has_bad_quote;
} ChequerFields;

/* A line, or several where a quoted field runs over them. */
typedef struct
{
  ChequerSpan text;
  int line;
  int n_empty_before;   /* records of nothing but separators */
  gboolean follows_gap; /* such a record, or a blank line */
  int indent;           /* empty fields at its start that show only as white space */

  /* Set by chequer_record_measure(). */
  int n_fields;
  int first; /* the first field that is not empty */
  int end;   /* after the last such field */
  gboolean has_bad_quote;
} ChequerRecord;

static inline ChequerFields
chequer_fields_new (ChequerSpan record, char separator)
{
  return (ChequerFields){ record, separator, FALSE, FALSE };
}

gboolean chequer_fields_next (ChequerFields *fields, ChequerField *field);

/* Takes the first record off @text. */
ChequerSpan chequer_record_take (ChequerSpan *text, char separator);

void chequer_record_measure (ChequerRecord *record, char separator);
ChequerField chequer_record_get_field (const ChequerRecord *record, char separator, int index);

/* @line without the @prefix that follows its indent, if it has that. */
ChequerSpan chequer_line_strip_prefix (ChequerSpan line, ChequerSpan prefix);
