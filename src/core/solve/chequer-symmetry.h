#pragma once

#include "core/solve/chequer-search.h"

/* The solver for the symmetries about the middle of the area. It serves the target Nothing too, as
 * the symmetry with no rule, whose plan only counts the colors. The caller unrefs the plan. */
ChequerPlan *
chequer_solve_symmetry (const ChequerBoard *board, const ChequerSearch *search, GError **error);
gboolean chequer_symmetry_is_quick (const ChequerBoard *board, const ChequerSearch *search);
