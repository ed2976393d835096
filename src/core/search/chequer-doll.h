#pragma once

#include "core/search/chequer-clock.h"
#include "core/search/chequer-game.h"

/* An exact search of one game, which can be put down and taken up again. */
typedef struct _ChequerDoll ChequerDoll;

/* Whether the board is small enough to try. */
gboolean chequer_doll_can_search (const ChequerBoard *board);

ChequerDoll *chequer_doll_new (void);
void chequer_doll_free (ChequerDoll *doll);

/* Looks for labels that cost less than @best, and puts the cheapest there. Pass the same game
 * each time, and a cost that never rises. Stops once it has used up @work, from which it takes
 * what it did. TRUE when no labels cost less than @best now does. */
gboolean chequer_doll_search (ChequerDoll *doll,
                              const ChequerGame *game,
                              ChequerLabels *best,
                              gint64 *work,
                              const ChequerClock *clock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerDoll, chequer_doll_free)
