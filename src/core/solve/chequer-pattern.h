#pragma once

#include "core/solve/chequer-search.h"

/* The plan for a repeat that was found in @area, and is laid from its top left cell. The caller
 * unrefs the plan. */
ChequerPlan *chequer_solve_repeat (const ChequerBoard *board,
                                   ChequerRect area,
                                   const ChequerRepeat *roles,
                                   ChequerProgress *progress,
                                   GError **error);

/* The solver for a tile. The caller unrefs the plan. */
ChequerPlan *
chequer_solve_pattern (const ChequerBoard *board, const ChequerSearch *search, GError **error);
gboolean chequer_pattern_is_quick (const ChequerBoard *board, const ChequerSearch *search);

/* Refuses a stock or an order of colors that does not suit @n_roles, which is 0 if unknown. */
gboolean chequer_check_colors (const ChequerBoard *board, int n_roles, GError **error);
