#pragma once

#include <gio/gio.h>

/* The real chequer-cli, run in a folder that is empty at the start of each test. Arguments are
 * written as for a shell. */

typedef struct
{
  int status;
  char *out;
  char *err;
} Outcome;

void outcome_clear (Outcome *outcome);

void command_add_test (const char *path, void (*func) (void));

/* For tests that need their own environment, descriptors or signals. */
GSubprocessLauncher *command_new_launcher (GSubprocessFlags flags);
GSubprocess *command_spawn (GSubprocessLauncher *launcher, const char *arguments);
Outcome command_finish (GSubprocess *process, const char *input);

#define COMMAND_PIPES                                                                              \
  (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE)

Outcome command_run (const char *arguments, const char *input);

/* It succeeds and prints exactly this. */
void assert_prints (const char *arguments, const char *input, const char *expected);

/* It prints nothing, and gives a message that holds @cause. */
void assert_fails (const char *arguments, const char *input, int status, const char *cause);

void assert_contains (const char *text, const char *part);

void write_file (const char *name, const char *text);
char *read_file (const char *name);

/* Rows of the first @n_colors capitals, at random. */
char *make_noise (int rows, int columns, int n_colors);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)
