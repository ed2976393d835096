#pragma once

#include "core/solve/chequer-search.h"

/* The cheapest mix of repaints and swaps, or the best found when the time is up or the search is
 * cancelled, so it never fails. The goal has been checked: a chessboard, with no holes or locks.
 * The caller unrefs the plan. */
ChequerPlan *
chequer_solve_mix (const ChequerBoard *board, const ChequerSearch *search, GError **error);

/* The colors worth trying for a chessboard: the plan's candidates that are on the board, and
 * others only to make up two, since an absent color keeps no cell. Returns how many. */
int chequer_mix_list_colors (const ChequerPlan *plan, const ChequerBoard *board, guint8 *colors);
