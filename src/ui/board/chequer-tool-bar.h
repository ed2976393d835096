#pragma once

#include "ui/board/chequer-board-view.h"
#include "ui/chequer-pane.h"

/* Under the board: tools, colors, the cell under the pointer, and the zoom. */
#define CHEQUER_TYPE_TOOL_BAR (chequer_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerToolBar, chequer_tool_bar, CHEQUER, TOOL_BAR, ChequerPane)

void chequer_tool_bar_set_view (ChequerToolBar *self, ChequerBoardView *view);
