#pragma once

#include "cli/cli-options.h"

#include <gio/gio.h>

/* What messages call the file at @path; NULL if that is empty. */
char *cli_input_get_name (const char *path);

/* A file or standard input, which may hold several boards. */
typedef struct
{
  const CliOptions *options;
  char *name;
  GFile *file; /* NULL for standard input */
  GBytes *bytes;
  ChequerBoard *pattern; /* of --match */
  ChequerReadOptions read;
} CliInput;

/* Loads it into a zeroed @input. @cell_size is 0 to find it out. */
gboolean cli_input_open (
    CliInput *input, const char *path, const CliOptions *options, int cell_size, GError **error);
void cli_input_clear (CliInput *input);

/* Reads the board that input->read asks for, tells the reader's notices, and gives the board the
 * goal, the stock and the locks of the options in place of its own. */
ChequerReading *cli_input_take (const CliInput *input, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliInput, cli_input_clear)
