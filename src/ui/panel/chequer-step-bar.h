#pragma once

#include "ui/chequer-pane.h"

/* Stepping through the plan, and applying it. */
#define CHEQUER_TYPE_STEP_BAR (chequer_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerStepBar, chequer_step_bar, CHEQUER, STEP_BAR, ChequerPane)
