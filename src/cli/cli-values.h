#pragma once

#include "cli/cli-options.h"

/* Stores the value of an option that takes one. The error does not name the option. */
gboolean cli_value_parse (CliOptions *options, CliOption option, const char *text, GError **error);

/* The words that an option such as --pattern takes, with commas between them. */
char *cli_value_list_choices (CliOption option);
