#pragma once

#include "core/chequer-error.h"

#include <gio/gio.h>
#include <locale.h>

#define CLI_NAME "chequer-cli"

/* Ordered so that the worst of several is the largest. */
typedef enum
{
  CLI_STATUS_SUCCESS,
  CLI_STATUS_FAILURE,
  CLI_STATUS_USAGE,
  CLI_STATUS_WRONG, /* a program that was judged */
} CliStatus;

/* Sets up the locale, the translations and the signals. */
void cli_console_init (void);

/* The path that stands for standard input or output. */
static inline gboolean
cli_is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
}

/* Unlike g_file_new_for_path(), this loads none of GIO's modules. */
GFile *cli_file_new (const char *path);

/* Standard output, unbuffered. Results go out as they are; help is recoded for the locale. */
gboolean cli_write (const char *data, gsize length, GError **error);
gboolean cli_write_for_people (const char *text, GError **error);

/* Writes out and empties a buffer once it is large, so that long output takes little memory. */
gboolean cli_drain (GString *buffer, GError **error);

/* A line on standard error. @subject is the name of the file that it is about, or NULL. */
void cli_tell (const char *subject, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Both tell the user, and return the exit status that follows. An error from chequer_unsupported()
 * counts as wrong usage. */
CliStatus cli_fail (const char *subject, const GError *error);
CliStatus cli_fail_usage (const char *message);

/* While one is in scope, this thread makes its text in the C locale: results on standard output
 * are the same for everyone. */
typedef locale_t CliUntranslated;

CliUntranslated cli_untranslated_begin (void);
void cli_untranslated_end (CliUntranslated previous);

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (CliUntranslated, cli_untranslated_end, NULL)
