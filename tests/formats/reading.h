#pragma once

#include "core/chequer-advice.h"
#include "core/chequer-error.h"
#include "formats/chequer-read.h"
#include "formats/chequer-write.h"

/* The labels row by row, with '/' between rows, '_' for a hole, and angle brackets around any label
 * of more than a byte: "A<navy>/_A". */
char *test_describe_cells (const ChequerBoard *board);

/* Reads from a copy of exactly that size, so that the sanitizers see any step beyond it. A length
 * of -1 takes a string. */
ChequerReading *
test_try_read (const void *data, gssize length, const ChequerReadOptions *options, GError **error);

/* Fails the test unless the input reads as @cells. */
ChequerReading *
test_read (const void *data, gssize length, const ChequerReadOptions *options, const char *cells);

/* Fails the test unless the input is refused with @code, and a message that has @cause in it. */
void test_assert_refused (const void *data, gssize length, ChequerError code, const char *cause);

gboolean test_has_notice (const ChequerReading *reading, const char *words);

/* Whatever the input, it gives an error, or a sound board that every format either holds or
 * refuses. */
void test_assert_sound_outcome (const void *data, gsize length, const ChequerReadOptions *options);

/* Fails the test unless what @dialect writes reads back as the same cells; NULL where it refuses
 * the board for a reason that the manual gives. */
GBytes *test_round_trip (const ChequerBoard *board, const ChequerDialect *dialect);
