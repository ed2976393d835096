#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* Finds how the board's pattern lies on the goal's area, and how their colors pair. A place that
 * the board fixes is kept. Fails only when cancelled. */
gboolean chequer_match_seek (const ChequerBoard *board,
                             ChequerMatch *fit,
                             ChequerProgress *progress,
                             GError **error);

/* About how many cells chequer_match_seek() compares, if it tries every place. */
double chequer_match_estimate_work (const ChequerBoard *board);
