#pragma once

#include "cli/cli-output.h"

/* Whether writing to @output would replace @input. Either may be "-". */
gboolean cli_is_same_file (const char *input, const char *output);

/* Refuses an export that would write over the file @input, unless the new file holds all that the
 * old one did. @input may be "-". @cell_size is as for cli_input_open(). */
gboolean cli_check_overwrite (const char *input,
                              int cell_size,
                              const CliOptions *options,
                              const CliOutput *output,
                              GError **error);
