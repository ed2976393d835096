#pragma once

#include "core/solve/chequer-search.h"

/* The fewest swaps that make a chessboard, or a witness that none can. The board has no holes. The
 * caller unrefs the plan. */
ChequerPlan *
chequer_solve_swap (const ChequerBoard *board, const ChequerSearch *search, GError **error);
