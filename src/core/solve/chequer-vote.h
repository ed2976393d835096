#pragma once

#include "core/chequer-plan.h"

/* The color for a set of @cells that must agree: its lock's, or else the commonest that the plan
 * may use. Holes do not vote. Among colors that tie it takes the one that best fits the neighbors;
 * where the plan has counted its cells already, it also completes a shape that is half drawn.
 *
 * If locks leave no color, it gives @plan an obstacle and returns -1. */
int
chequer_vote (ChequerPlan *plan, const ChequerBoard *board, const ChequerCell *cells, int n_cells);

/* Whether the plan's ties are shown. Among many changes their marks would be a tangle, and
 * finding them among many cells would hold up a frame. */
static inline gboolean
chequer_plan_marks_ties (const ChequerPlan *plan)
{
  return chequer_plan_is_feasible (plan) && plan->rules->len > 0 && plan->n_repaints <= 100 &&
         plan->area.rows * plan->area.columns <= 1 << 22;
}
