#pragma once

#include "ui/chequer-pane.h"

/* Stands above a board on which a solution failed, and says how it failed. It appears when a board
 * with a verdict is opened, and goes when that board is closed or replaced. */
#define CHEQUER_TYPE_VERDICT_BAR (chequer_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerVerdictBar, chequer_verdict_bar, CHEQUER, VERDICT_BAR, ChequerPane)
