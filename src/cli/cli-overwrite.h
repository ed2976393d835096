#pragma once

#include "cli/cli-output.h"

/* Whether writing to @output would replace @input. Either may be "-". */
gboolean cli_is_same_file (const char *input, const char *output);

/* Refuses an export of @board that would write over a file that it was made from: its pattern, its
 * photo, or the input itself, unless the new file holds all that the input did. @cell_size is as
 * for cli_input_open(). */
gboolean cli_check_overwrite (const ChequerBoard *board,
                              int cell_size,
                              const CliOptions *options,
                              const CliOutput *output,
                              GError **error);
