#pragma once

#include "formats/chequer-read.h"

#include <adwaita.h>

/* A whole board, fitted to the widget. If it can take the focus, a click or Space gives a cell the
 * next nearest color, and doubtful cells are marked until then.
 *
 * Signals: mended. */
#define CHEQUER_TYPE_BOARD_PREVIEW (chequer_board_preview_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerBoardPreview, chequer_board_preview, CHEQUER, BOARD_PREVIEW, GtkDrawingArea)

/* Borrows @reading, which may be NULL, until the next call. */
void chequer_board_preview_set_reading (ChequerBoardPreview *self, ChequerReading *reading);
