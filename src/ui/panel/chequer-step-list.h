#pragma once

#include "ui/chequer-pane.h"

/* The plan as a list, a page at a time, to choose a step from. */
#define CHEQUER_TYPE_STEP_LIST (chequer_step_list_get_type ())
G_DECLARE_FINAL_TYPE (ChequerStepList, chequer_step_list, CHEQUER, STEP_LIST, ChequerPane)
