#pragma once

#include "ui/chequer-pane.h"

/* The last few layouts that were dealt, side by side. A click brings one back. It is hidden unless
 * the goal is No Two Alike. */
#define CHEQUER_TYPE_LAYOUTS_PANE (chequer_layouts_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerLayoutsPane, chequer_layouts_pane, CHEQUER, LAYOUTS_PANE, ChequerPane)
