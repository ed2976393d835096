#pragma once

#include "core/chequer-plan.h"
#include "core/solve/chequer-tally.h"

/* What locked cells demand of a pattern: one entry for each position and color that has any. */
typedef struct
{
  int position;
  guint8 color;
} ChequerDemand;

GArray *chequer_locks_list_demands (const ChequerTally *tally, int n_colors);

/* Works out the color that locks force on each role of @placed, a pattern at one offset, or
 * CHEQUER_HOLE for none. FALSE if they conflict with each other or with the stock. */
gboolean chequer_locks_force_colors (const ChequerPlan *plan,
                                     const GArray *demands,
                                     const ChequerTile *placed,
                                     guint8 forced[CHEQUER_MAX_ROLES]);

/* For locks that conflict at every offset: makes a few cells that already do the obstacle. */
void chequer_locks_blame (ChequerPlan *plan, const ChequerBoard *board, const GArray *demands);
