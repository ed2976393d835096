#pragma once

#include "ui/board/chequer-board-view.h"

/* The room for the key, below the painter's own margin. */
#define CHEQUER_KEY_HEIGHT 12

/* What only the screen adds to the painter's picture: hover, cursor, selection, the previews of a
 * drag, and the key to the marks. */
void chequer_board_marks_draw (cairo_t *cr,
                               ChequerBoardView *view,
                               const ChequerViewport *viewport,
                               const ChequerScene *scene,
                               gboolean with_cursor);
