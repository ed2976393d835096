#pragma once

#include "core/solve/chequer-clock.h"
#include "core/solve/mix/chequer-game.h"

/* An exact search of one game, which can be paused and resumed. */
typedef struct _ChequerBranchAndBound ChequerBranchAndBound;

/* Whether the board is small enough to try. */
gboolean chequer_branch_and_bound_can_search (const ChequerBoard *board);

/* A search that has not begun. The caller frees it. */
ChequerBranchAndBound *chequer_branch_and_bound_new (void);
void chequer_branch_and_bound_free (ChequerBranchAndBound *search);

/* Looks for labels that cost less than @best, and puts the cheapest there. Pass the same game
 * each time, and a cost that never rises. Stops once it has used up @work, from which it
 * subtracts the work done. TRUE when no labels cost less than @best now does. */
gboolean chequer_branch_and_bound_search (ChequerBranchAndBound *search,
                                          const ChequerGame *game,
                                          ChequerLabels *best,
                                          gint64 *work,
                                          const ChequerClock *clock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerBranchAndBound, chequer_branch_and_bound_free)
