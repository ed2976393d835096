#pragma once

#include <glib.h>

/* What the user can do about an error or a notice. A message only says what happened, and carries
 * its advice as data, so that the command can name a flag and the window a control. The words are
 * in the table of chequer-advice.c. */
typedef enum
{
  CHEQUER_ADVICE_NONE,

  CHEQUER_ADVICE_CHOOSE_BOARD,
  CHEQUER_ADVICE_CHOOSE_OR_JOIN,
  CHEQUER_ADVICE_CHOOSE_HEADER,
  CHEQUER_ADVICE_SKIP_HEADER,
  CHEQUER_ADVICE_KEEP_HOLES,

  CHEQUER_ADVICE_CHOOSE_RANGE,
  CHEQUER_ADVICE_READ_FILLS,
  CHEQUER_ADVICE_READ_TEXTS,
  CHEQUER_ADVICE_BLANK_AS_HOLE,
  CHEQUER_ADVICE_BLANK_AS_WHITE,
  CHEQUER_ADVICE_REDUCE_COLORS,

  CHEQUER_ADVICE_GIVE_CORNERS,
  CHEQUER_ADVICE_GIVE_SIZE,
  CHEQUER_ADVICE_GIVE_CORNERS_AND_SIZE,
  CHEQUER_ADVICE_GIVE_CELL_SIZE,
  CHEQUER_ADVICE_FIND_GRID,
} ChequerAdvice;

/* Where a message is shown. */
typedef enum
{
  CHEQUER_IN_COMMAND,
  CHEQUER_IN_WINDOW,
} ChequerFrontEnd;

/* @message, followed by @advice in the words of @front_end. The caller frees it. */
char *chequer_advice_append (const char *message, ChequerAdvice advice, ChequerFrontEnd front_end);

/* Attaches @advice to the CHEQUER_ERROR that was just set. @error may be NULL, as for
 * g_set_error(). Returns FALSE, for the failing function to return. */
gboolean chequer_error_advise (GError **error, ChequerAdvice advice);

/* CHEQUER_ADVICE_NONE for an error of another domain. */
ChequerAdvice chequer_error_get_advice (const GError *error);

/* The message of @error with its advice. The caller frees it. */
char *chequer_error_describe (const GError *error, ChequerFrontEnd front_end);
