#pragma once

#include "core/solve/chequer-search.h"

/* The solver for a repeat that is still to be found. */
ChequerPlan *
chequer_solve_unknown (const ChequerBoard *board, const ChequerSearch *search, GError **error);

/* The solver for a tile. */
ChequerPlan *
chequer_solve_pattern (const ChequerBoard *board, const ChequerSearch *search, GError **error);
gboolean chequer_pattern_is_quick (const ChequerBoard *board, const ChequerSearch *search);

/* Refuses a stock or an order of colors that does not suit @n_roles, which is 0 if unknown. */
gboolean chequer_check_colors (const ChequerBoard *board, int n_roles, GError **error);
