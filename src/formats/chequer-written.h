#pragma once

#include "core/chequer-board.h"
#include "core/chequer-numbering.h"
#include "core/chequer-progress.h"

/* Instructions for making a board: a line for each row, and then the totals. They are for people,
 * and are not read back. */
GBytes *chequer_write_rows (const ChequerBoard *board,
                            ChequerNumbering numbering,
                            ChequerProgress *progress,
                            GError **error);
