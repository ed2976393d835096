#pragma once

#include "ui/chequer-pane.h"

/* The answer and the chosen step, above the board, while the side panel is hidden. */
#define CHEQUER_TYPE_ANSWER_STRIP (chequer_answer_strip_get_type ())
G_DECLARE_FINAL_TYPE (ChequerAnswerStrip, chequer_answer_strip, CHEQUER, ANSWER_STRIP, ChequerPane)
