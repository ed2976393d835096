#pragma once

#include "core/solve/chequer-search.h"

/* Finishes a new plan, which repaints or moves pieces, with the best offset and colors for its
 * tile. The cells themselves are read only to name locks that conflict. Fails only when cancelled.
 */
gboolean chequer_repaint_tally (ChequerPlan *plan,
                                const ChequerBoard *board,
                                const ChequerTally *tally,
                                ChequerProgress *progress,
                                GError **error);

/* The same for a caller that has no tally: it counts the cells of the plan's area first. */
void chequer_repaint_area (ChequerPlan *plan, const ChequerBoard *board);

/* The next best choice among the usable colors for the roles of a plan with CHEQUER_PROOF_COUNTS,
 * at the same offset, and how many cells it would change. FALSE if no other is allowed. */
gboolean
chequer_find_runner_up (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_ROLES], gint64 *cost);
