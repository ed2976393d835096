#pragma once

#include "core/solve/chequer-solve.h"

/* The cheapest mix of repaints and swaps, or the best found when the time is up or the search is
 * cancelled. The goal has been checked: a chessboard, with no holes or locks. */
ChequerPlan *chequer_solve_mix (const ChequerBoard *board, const ChequerSearch *search);
