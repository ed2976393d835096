#pragma once

#include "core/chequer-plan.h"
#include "core/chequer-progress.h"
#include "core/solve/chequer-tally.h"

/* The fewest repaints for @goal's tile, from a tally of that tile's size. The cells themselves
 * are read only to name locks that conflict. Fails only when cancelled. */
ChequerPlan *chequer_solve_repaint (const ChequerBoard *board,
                                    const ChequerGoal *goal,
                                    const ChequerTally *tally,
                                    ChequerProgress *progress,
                                    GError **error);
