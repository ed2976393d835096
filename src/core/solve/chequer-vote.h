#pragma once

#include "core/chequer-plan.h"

/* The color for a set of @cells that must agree: its lock's, or else the commonest that the plan
 * may use. Holes do not vote. Among colors that tie it takes the one that best fits the neighbors;
 * where the plan has counted its cells already, it also completes a shape that is half drawn.
 *
 * If locks leave no color, it gives @plan an obstacle and returns -1. */
int
chequer_vote (ChequerPlan *plan, const ChequerBoard *board, const ChequerCell *cells, int n_cells);
