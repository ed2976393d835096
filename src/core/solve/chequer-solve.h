#pragma once

#include "core/chequer-plan.h"
#include "core/chequer-progress.h"
#include "core/solve/chequer-tally.h"

#define CHEQUER_DEFAULT_TIME_LIMIT 5.0

/* How many cells can be read, or given a first plan by a search, in about a millisecond. */
#define CHEQUER_QUICK_PASS_CELLS (1 << 20)
#define CHEQUER_QUICK_SEARCH_CELLS 1024

/* Called on the thread that called chequer_solve(). */
typedef void (*ChequerImprovedFunc) (const ChequerPlan *plan, gpointer user_data);

/* How to run a solver. Only an anytime method heeds more than the progress and the tally. */
struct _ChequerSearch
{
  ChequerProgress *progress;
  double time_limit;            /* seconds, from the first plan on; INFINITY for none */
  int n_threads;                /* 0 for one a core */
  const ChequerPlan *resume;    /* an earlier answer for this very board, to do no worse than */
  ChequerImprovedFunc improved; /* gets the first plan, and then better plans or bounds */
  gpointer user_data;

  /* Where the caller keeps a tally that it updates with each edit, or NULL. A solver that needs
   * one reads it in place of the cells, and replaces one that is missing or of the wrong shape. */
  ChequerTally **tally;
};

/* Answers the board's goal; @search may be NULL for the defaults. A board that no plan can mend
 * still gets a ChequerPlan, with an obstacle.
 *
 * Fails with CHEQUER_ERROR_UNSUPPORTED if the goal does not suit the board, and with
 * CHEQUER_ERROR_CANCELLED, except that a cancelled anytime method returns its best plan. */
ChequerPlan *chequer_solve (const ChequerBoard *board, const ChequerSearch *search, GError **error);

/* The check with which chequer_solve() begins. It reads the cells only for swaps and parts. */
gboolean chequer_solve_check (const ChequerBoard *board, GError **error);

/* Whether chequer_solve() would have a plan in about a millisecond. */
gboolean chequer_solve_is_quick (const ChequerBoard *board, const ChequerSearch *search);
