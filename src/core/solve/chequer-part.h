#pragma once

#include "core/solve/chequer-search.h"

/* The part of the goal's size that is cheapest to repaint into a chessboard; the first in reading
 * order among equals. The goal has been checked: the part fits, and there are no holes or locks.
 * The caller unrefs the plan. */
ChequerPlan *
chequer_solve_part (const ChequerBoard *board, const ChequerSearch *search, GError **error);
