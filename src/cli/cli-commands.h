#pragma once

#include "cli/cli-console.h"
#include "cli/cli-options.h"

/* Each reports its own errors. */
CliStatus cli_solve (const CliOptions *options);
CliStatus cli_export (const CliOptions *options);
CliStatus cli_generate (const CliOptions *options);
CliStatus cli_judge (const CliOptions *options);
