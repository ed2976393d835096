#pragma once

#include "core/solve/chequer-solve.h"

/* The method for a tile, and for a repeat that is still to be found. */
ChequerPlan *
chequer_solve_pattern (const ChequerBoard *board, const ChequerSearch *search, GError **error);
gboolean chequer_pattern_is_quick (const ChequerBoard *board, const ChequerSearch *search);

/* For other solvers: finishes a new plan as the cheapest repainting of its area into its tile. */
void chequer_repaint_area (ChequerPlan *plan, const ChequerBoard *board);

/* Refuses a stock with too few colors for @n_roles. */
gboolean chequer_check_stock (const ChequerBoard *board, int n_roles, GError **error);

ChequerPlan *chequer_solve_repaint (const ChequerBoard *board,
                                    const ChequerGoal *goal,
                                    const ChequerTally *tally,
                                    ChequerProgress *progress,
                                    GError **error);
