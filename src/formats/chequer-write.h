#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "formats/chequer-format.h"

/* Writes the cells in any format but SVG and PDF; a PNG has a pixel a cell. The result reads back
 * as the same cells, or this fails with CHEQUER_ERROR_CANNOT_HOLD and says what the format cannot
 * hold. */
GBytes *chequer_write (const ChequerBoard *board,
                       const ChequerDialect *dialect,
                       ChequerProgress *progress,
                       GError **error);

/* What the board has besides its cells that @format would drop (locks, a goal, spares, names,
 * chosen colors), as a translated phrase; NULL if nothing. Unused colors are no loss. */
char *chequer_write_describe_loss (const ChequerBoard *board, ChequerFormat format);
