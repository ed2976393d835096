#pragma once

#include "core/solve/chequer-search.h"

/* The fewest changes after which no two neighbors are alike, by repainting or by moving pieces; or
 * the best found when the time is up or the search is cancelled. Fails only when it is cancelled
 * before it has a first plan. The caller unrefs the plan. */
ChequerPlan *
chequer_solve_scatter (const ChequerBoard *board, const ChequerSearch *search, GError **error);
