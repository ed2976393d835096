#pragma once

#include "core/chequer-plan.h"

/* Plans in words: translated plain text, with lines numbered from @first_number. */

/* "8 cells to repaint", "41 moves; at least 38 are needed", "Impossible". */
char *chequer_explain_cost (const ChequerPlan *plan);

/* A sentence or two on why there is no plan, which a person can check on the board. */
char *
chequer_explain_obstacle (const ChequerPlan *plan, const ChequerBoard *board, int first_number);

/* Why no plan is cheaper, or why there is none: a paragraph a line, with no final new line. */
char *chequer_explain (const ChequerPlan *plan, const ChequerBoard *board, int first_number);
