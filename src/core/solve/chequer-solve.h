#pragma once

#include "core/solve/chequer-targets.h"

/* Answers what is heeded of the board's goal; @search may be NULL for the defaults. A board that no
 * plan can mend still gets a ChequerPlan, with an obstacle.
 *
 * Fails with CHEQUER_ERROR_UNSUPPORTED if the goal does not suit the board, and with
 * CHEQUER_ERROR_CANCELLED, except that a cancelled anytime algorithm returns its best plan. The
 * caller unrefs the plan. */
ChequerPlan *chequer_solve (const ChequerBoard *board, const ChequerSearch *search, GError **error);

/* The check with which chequer_solve() begins. It reads the cells only for swaps and parts. */
gboolean chequer_solve_check (const ChequerBoard *board, GError **error);

/* Whether chequer_solve() would have a plan in about a millisecond. */
gboolean chequer_solve_is_quick (const ChequerBoard *board, const ChequerSearch *search);
