#pragma once

#include "ui/chequer-pane.h"

/* The score of a puzzle, with its hints. */
#define CHEQUER_TYPE_PRACTICE_PANE (chequer_practice_pane_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerPracticePane, chequer_practice_pane, CHEQUER, PRACTICE_PANE, ChequerPane)
