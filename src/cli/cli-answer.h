#pragma once

#include "cli/cli-options.h"

/* Solves a board, with progress; Ctrl+C ends a search with its best plan. */
ChequerPlan *cli_answer_find (const ChequerBoard *board, const CliOptions *options, GError **error);

/* Tells what the number alone does not: why there is no plan, that it is not proved the cheapest,
 * or which repeat was found. */
void cli_answer_comment (const char *name, const ChequerPlan *plan, const ChequerBoard *board);
