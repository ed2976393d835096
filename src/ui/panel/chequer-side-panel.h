#pragma once

#include "ui/chequer-pane.h"

/* Everything beside the board: the answer and its plan, or the score of a puzzle. */
#define CHEQUER_TYPE_SIDE_PANEL (chequer_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSidePanel, chequer_side_panel, CHEQUER, SIDE_PANEL, ChequerPane)
