#pragma once

#include "core/chequer-plan.h"

/* The fewest swaps that make a chessboard, or a witness that none can. The board has no holes. */
ChequerPlan *chequer_solve_swap (const ChequerBoard *board);
