#pragma once

#include "core/solve/chequer-search.h"

/* Finds the rules that the board was meant to follow, and mends the cells that break them. Where it
 * finds none that it can believe, the plan has CHEQUER_OBSTACLE_NO_REPEAT. The caller unrefs the
 * plan. */
ChequerPlan *
chequer_proofread (const ChequerBoard *board, const ChequerSearch *search, GError **error);
