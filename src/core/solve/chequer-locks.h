#pragma once

#include "core/chequer-plan.h"
#include "core/solve/chequer-tally.h"

/* What locked cells, and a goal's order of colors, demand of the roles of a plan's tile. */
typedef struct
{
  const ChequerPlan *plan;
  const ChequerTally *tally;
  guint8 ordered[CHEQUER_MAX_COLORS]; /* each role's color under keep_order, else CHEQUER_HOLE */
  GArray *demands;                    /* one for each position and color that has a lock */
} ChequerLocks;

/* Borrows @plan and @tally until it is cleared. */
void chequer_locks_init (ChequerLocks *locks, const ChequerPlan *plan, const ChequerTally *tally);
void chequer_locks_clear (ChequerLocks *locks);

/* Works out the color that is forced on each role of @placed, the tile at one offset, or
 * CHEQUER_HOLE for none. FALSE if the locks conflict with each other or with the goal's colors. */
gboolean chequer_locks_force_colors (const ChequerLocks *locks,
                                     const ChequerTile *placed,
                                     guint8 forced[CHEQUER_MAX_ROLES]);

/* For locks that conflict at every offset: a few ChequerCells that already do. The caller unrefs
 * the array. */
GArray *chequer_locks_blame (const ChequerLocks *locks, const ChequerBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerLocks, chequer_locks_clear)
