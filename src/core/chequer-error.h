#pragma once

#include <glib.h>

#define CHEQUER_ERROR (chequer_error_quark ())

/* Messages are translated sentences without a final stop. They never name the file: whoever
 * shows the message does. */
typedef enum
{
  CHEQUER_ERROR_INVALID,     /* the input is no board, or no tile */
  CHEQUER_ERROR_LIMIT,       /* beyond one of chequer-limits.h */
  CHEQUER_ERROR_AMBIGUOUS,   /* the first line could be a size or a row */
  CHEQUER_ERROR_UNSUPPORTED, /* options that do not go together, or not with this board */
  CHEQUER_ERROR_CANNOT_HOLD, /* a format cannot hold this board */
  CHEQUER_ERROR_NO_PUZZLE,   /* no board of that size has that answer */
  CHEQUER_ERROR_CANCELLED,
  CHEQUER_ERROR_NO_GRID, /* a picture in which no grid is found */
} ChequerError;

GQuark chequer_error_quark (void);

/* Sets a CHEQUER_ERROR, and returns FALSE for the failing function to return. */
gboolean chequer_fail (GError **error, ChequerError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

#define chequer_unsupported(error, ...) chequer_fail (error, CHEQUER_ERROR_UNSUPPORTED, __VA_ARGS__)

/* Sets CHEQUER_ERROR_INVALID and yields FALSE, in a way that the static analyzer can follow. */
#define chequer_refuse(error, ...) (chequer_fail (error, CHEQUER_ERROR_INVALID, __VA_ARGS__), FALSE)

/* GLib aborts when an allocation fails. Work that needs many times the board's size therefore asks
 * first whether @size bytes can be had, and fails with CHEQUER_ERROR_LIMIT if not. */
gboolean chequer_check_memory (gsize size, GError **error);
