#pragma once

#include "ui/chequer-pane.h"

/* A row for each color: what the plan does with it, and its tick for the stock or its spares. */
#define CHEQUER_TYPE_COLORS_PANE (chequer_colors_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerColorsPane, chequer_colors_pane, CHEQUER, COLORS_PANE, ChequerPane)
