#pragma once

#include <gio/gio.h>

/* How a run of someone's program ended. */
typedef struct
{
  gboolean timed_out;
  int signal; /* that killed it, or 0 */
  int status; /* with which it exited */
  char *out;  /* the end of what it printed, trimmed and made valid UTF-8 */
  char *err;
} CliRun;

/* Runs @argv, with no shell, on @input. Whatever it starts ends with it. Fails if it cannot be
 * started, and with CHEQUER_ERROR_CANCELLED if this process is told to stop meanwhile. */
CliRun *cli_program_run (char **argv, const char *input, double time_limit, GError **error);
void cli_run_free (CliRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliRun, cli_run_free)
