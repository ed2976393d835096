#pragma once

#include "ui/chequer-pane.h"

/* Under the answer: the pattern that the board is matched with or, for a picture or a workbook that
 * has just opened with no target, the question what to check it for. Hidden otherwise. */
#define CHEQUER_TYPE_CHECKS_PANE (chequer_checks_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerChecksPane, chequer_checks_pane, CHEQUER, CHECKS_PANE, ChequerPane)
