#pragma once

#include "core/chequer-advice.h"
#include "core/chequer-error.h"
#include "core/chequer-progress.h"
#include "formats/chequer-reading.h"
#include "formats/text/chequer-span.h"

/* What the readers of the single formats share. Each returns the board, and fills in the rest of
 * @reading. */
typedef struct
{
  ChequerReadOptions options;
  ChequerProgress *progress;
  ChequerReading *reading; /* NULL drops the notices of a trial run */
  ChequerSpan text;        /* decoded */
  gboolean is_example; /* one of several on a page; the examples are then counted as the boards, and
                          not what is in them */
  gboolean is_ascii;
} ChequerReader;

/* A notice that the user can do something about. For an error, see chequer_error_advise(). */
void chequer_reader_advise (ChequerReader *reader, ChequerAdvice advice, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

#define chequer_reader_notice(reader, ...)                                                         \
  chequer_reader_advise (reader, CHEQUER_ADVICE_NONE, __VA_ARGS__)

/* Notes that the input holds @n_boards. Fails if the options ask for one beyond them. */
gboolean chequer_reader_count_boards (ChequerReader *reader, int n_boards, GError **error);

/* The number of the line that @position is on. It counts from the start of the text, so it is too
 * slow for a loop. */
int chequer_reader_find_line (const ChequerReader *reader, const char *position);

void chequer_set_empty_error (GError **error);

void chequer_prefix_error_with_line (GError **error, int line);
