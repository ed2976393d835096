#pragma once

#include "ui/chequer-pane.h"

/* The bar under the board: the tools, the board's menu and the colors. */
#define CHEQUER_TYPE_TOOL_BAR (chequer_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerToolBar, chequer_tool_bar, CHEQUER, TOOL_BAR, ChequerPane)

/* In a narrow window the colors get a line of their own. */
void chequer_tool_bar_set_narrow (ChequerToolBar *self, gboolean narrow);
