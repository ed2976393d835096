#pragma once

#include "cli/cli-options.h"

/* What messages call the file at @path; NULL if that is empty. */
char *cli_input_get_name (const char *path);

/* Reads a file or standard input, tells the reader's notices, and gives the board the goal, the
 * stock and the locks of @options in place of its own. @cell_size is 0 to find it out. */
ChequerBoard *
cli_input_read (const char *path, const CliOptions *options, int cell_size, GError **error);
