#pragma once

#include "model/chequer-editor.h"

/* What the pointer does between press and release, by the editor's tool. A change of tool, or a
 * change to the board from elsewhere, ends a drag. Cells may lie off the board.
 *
 * While the changes are in sight, a click with the brush on a tied cell chooses it as the wrong
 * one, and mends it. A drag from there paints as ever.
 *
 * Signals: changed, for the preview. */
#define CHEQUER_TYPE_DRAG (chequer_drag_get_type ())
G_DECLARE_FINAL_TYPE (ChequerDrag, chequer_drag, CHEQUER, DRAG, GObject)

ChequerDrag *chequer_drag_new (ChequerEditor *editor);

void chequer_drag_begin (ChequerDrag *self, ChequerCell cell);

/* From a row's or a column's number: it swaps with the line that it is dropped on, or whose number
 * is clicked next. */
void chequer_drag_begin_line (ChequerDrag *self, ChequerAxis axis, ChequerCell cell);
void chequer_drag_update (ChequerDrag *self, ChequerCell cell);
void chequer_drag_end (ChequerDrag *self);

/* Does at the cursor what a click would, for the keyboard. A selection is painted or erased whole.
 */
void chequer_drag_click_cursor (ChequerDrag *self);

/* Takes back whatever the drag has done. FALSE if there was none. */
gboolean chequer_drag_cancel (ChequerDrag *self);

/* The rectangle about to be painted, or where the selection is about to go; empty for none. */
ChequerRect chequer_drag_get_preview (ChequerDrag *self);

/* Whether a piece has been picked up, by a drag or a click; if so, where it would go. */
gboolean chequer_drag_get_held_piece (ChequerDrag *self, ChequerCell *from, ChequerCell *to);
