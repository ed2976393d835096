#pragma once

#include "ui/chequer-pane.h"

/* A page of the side panel with the options that fit the goal. */
#define CHEQUER_TYPE_OPTIONS_PANE (chequer_options_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerOptionsPane, chequer_options_pane, CHEQUER, OPTIONS_PANE, ChequerPane)

/* A few words on the options that are set, or an empty text; NULL if no option fits @chosen. */
char *chequer_options_summarize (const ChequerGoal *chosen);
