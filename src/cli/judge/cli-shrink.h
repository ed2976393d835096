#pragma once

#include "cli/judge/cli-trials.h"

typedef enum
{
  CLI_SHRINK_PASSES,
  CLI_SHRINK_FAILS,
  CLI_SHRINK_STOP,
} CliShrinkResult;

typedef CliShrinkResult (*CliShrinkFunc) (const ChequerBoard *board, gpointer user_data);

/* Tries ever smaller parts of a failing board, within the problem's bounds, until no line can go.
 * The last board that fails @check is the smallest. */
void cli_shrink (const ChequerBoard *failing,
                 const CliProblem *problem,
                 CliShrinkFunc check,
                 gpointer user_data);
