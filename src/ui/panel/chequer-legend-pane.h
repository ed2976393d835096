#pragma once

#include "ui/chequer-pane.h"

/* For each color of the target, how many cells to keep and to paint. */
#define CHEQUER_TYPE_LEGEND_PANE (chequer_legend_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerLegendPane, chequer_legend_pane, CHEQUER, LEGEND_PANE, ChequerPane)
