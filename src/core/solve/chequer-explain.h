#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-plan.h"

/* Plans in words. Each function returns translated plain text, which the caller frees. */

/* "8 cells to repaint", "41 moves; at least 38 are needed", "Impossible". */
char *chequer_explain_cost (const ChequerPlan *plan);

/* "move 5, buy 4 Cream"; NULL unless the plan lays pieces. */
char *chequer_explain_pieces (const ChequerPlan *plan);

/* What was found on the way to the plan, such as a repeat: a remark a line. NULL if nothing was. */
char *chequer_explain_report (const ChequerPlan *plan,
                              const ChequerBoard *board,
                              ChequerNumbering numbering);

/* Why no plan is cheaper: a paragraph a line, with no final new line. The first is the conclusion.
 * For a plan with an obstacle it is a sentence or two on why there is none, which a person can
 * check on the board. */
char *
chequer_explain (const ChequerPlan *plan, const ChequerBoard *board, ChequerNumbering numbering);

/* The same without the counts and lists that the window draws. */
char *chequer_explain_beside_figures (const ChequerPlan *plan,
                                      const ChequerBoard *board,
                                      ChequerNumbering numbering);
