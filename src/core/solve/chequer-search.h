#pragma once

#include "core/chequer-edit.h"
#include "core/chequer-progress.h"
#include "core/solve/chequer-tally.h"

#define CHEQUER_DEFAULT_TIME_LIMIT 5.0

/* How many cells can be read, or given a first plan by a search, in about a millisecond. */
#define CHEQUER_QUICK_PASS_CELLS (1 << 20)
#define CHEQUER_QUICK_SEARCH_CELLS 1024

/* Called on the thread that called chequer_solve(). */
typedef void (*ChequerImprovedFunc) (const ChequerPlan *plan, gpointer user_data);

/* How to run a solver. Only an anytime algorithm heeds the time, the threads and
 * the plans to resume and to report. */
typedef struct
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

  /* The answer for the board as it was before these @changes to its cells, or NULL. The palette
   * and the goal may have changed too. A solver may start from it in place of the cells. */
  const ChequerPlan *previous;
  const ChequerCellChange *changes;
  guint n_changes;
} ChequerSearch;
