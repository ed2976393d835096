#pragma once

#include "core/chequer-progress.h"
#include "render/paper/chequer-paper.h"

/* Drawings as the bytes of files, which the caller unrefs. Any thread may call these. What would be
 * too large to open is refused with CHEQUER_ERROR_LIMIT. */

/* A ChequerFigure of the scene; a @cell_size of 0 suits the board. Only pixels are written, so
 * nothing of a photo's metadata is. */
GBytes *chequer_encode_png (const ChequerScene *scene,
                            int cell_size,
                            ChequerProgress *progress,
                            GError **error);
GBytes *chequer_encode_svg (const ChequerScene *scene,
                            int cell_size,
                            ChequerProgress *progress,
                            GError **error);

/* The limits on cells that chequer_encode_svg() holds a board to. */
gboolean chequer_encode_check_svg (const ChequerBoard *board, int cell_size, GError **error);

/* All the pages, with their title as the document's. */
GBytes *chequer_encode_pdf (const ChequerPages *pages, ChequerProgress *progress, GError **error);
