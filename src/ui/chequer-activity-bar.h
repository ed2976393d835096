#pragma once

#include "ui/chequer-pane.h"

/* The progress of the document's oldest job, once it has taken a moment, with a way to cancel. */
#define CHEQUER_TYPE_ACTIVITY_BAR (chequer_activity_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerActivityBar, chequer_activity_bar, CHEQUER, ACTIVITY_BAR, ChequerPane)
