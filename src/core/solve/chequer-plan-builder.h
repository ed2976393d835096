#pragma once

#include "core/chequer-plan.h"

/* For solvers: how a plan is put together. */

/* An empty plan for the board's goal, over its whole area. Unless the goal names its colors, the
 * palette has been topped up to as many as the pattern needs. The caller unrefs the plan. */
ChequerPlan *chequer_plan_new (const ChequerBoard *board, const ChequerGoal *goal);

/* For No Two Alike, which could use any number of colors. Unless the goal has a stock, this allows
 * only the colors that are on the board or among the spares, and not every color in the palette. It
 * adds more only to reach @needed. */
void chequer_plan_use_colors_at_hand (ChequerPlan *plan, const ChequerBoard *board, int needed);

/* The colors that the target may use, in the order in which ties are broken. Returns how many. */
int chequer_plan_list_candidates (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_COLORS]);

/* Makes the target a tile of colors. */
void chequer_plan_set_tile (ChequerPlan *plan, const ChequerTile *colors);

/* Makes the target @roles, each in its color of role_colors. */
void chequer_plan_set_repeat (ChequerPlan *plan, const ChequerRepeat *roles);

/* Makes the target a chessboard with @first on its top left square. */
void chequer_plan_set_chessboard (ChequerPlan *plan, guint8 first, guint8 second);

/* Appends a swap of two lines that are in no other. */
void chequer_plan_add_swap (ChequerPlan *plan, ChequerSwap swap);

/* Adds the fewest swaps that make the @phases of an axis, 0 or 1 for each line, alternate from 0.
 * So that they can, there are as many 0s as even places. The rows must come before the columns. */
void chequer_plan_sort_lines (ChequerPlan *plan, ChequerAxis axis, const guint8 *phases);

/* Works out the counts of cells and pieces and the cost from role_counts and swaps, and marks the
 * plan as proved: a search that has not proved it lowers lower_bound afterwards. A plan that needs
 * pieces which may not be bought gets CHEQUER_OBSTACLE_SHORT. */
void chequer_plan_finish (ChequerPlan *plan);

/* The same for a target that repeats nothing, which the solver has put in the plan's finished grid.
 */
void chequer_plan_finish_with_grid (ChequerPlan *plan, const ChequerBoard *board);

/* Fills in role_counts by a pass over the area, for a solver that has not counted them. */
void chequer_plan_count_roles (ChequerPlan *plan, const ChequerBoard *board);

/* Turns the plan into a proved "impossible", and appends @n_cells cells to its witness. */
void chequer_plan_set_obstacle (ChequerPlan *plan,
                                ChequerObstacle obstacle,
                                const ChequerCell *witness,
                                guint n_cells);
