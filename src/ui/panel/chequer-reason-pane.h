#pragma once

#include "ui/chequer-pane.h"

/* Why no plan is cheaper. */
#define CHEQUER_TYPE_REASON_PANE (chequer_reason_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerReasonPane, chequer_reason_pane, CHEQUER, REASON_PANE, ChequerPane)
