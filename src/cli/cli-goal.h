#pragma once

#include "cli/cli-options.h"

/* Each option that was given replaces that part of the board's goal; locks add to the board's. */
gboolean cli_goal_apply (ChequerBoard *board, const CliOptions *options, GError **error);
