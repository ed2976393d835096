#pragma once

#include "ui/board/chequer-board-view.h"

/* What only the screen adds to the painter's picture: hover, cursor, selection, and the
 * previews of a drag. */
void chequer_board_marks_draw (cairo_t *cr,
                               ChequerBoardView *view,
                               const ChequerViewport *viewport,
                               const ChequerTheme *theme,
                               gboolean with_cursor);
