#pragma once

#include "ui/chequer-pane.h"

/* The answer and the chosen step, above the board: in place of the side panel when that is hidden,
 * and in large type in full screen. */
#define CHEQUER_TYPE_ANSWER_STRIP (chequer_answer_strip_get_type ())
G_DECLARE_FINAL_TYPE (ChequerAnswerStrip, chequer_answer_strip, CHEQUER, ANSWER_STRIP, ChequerPane)

void chequer_answer_strip_show_buttons (ChequerAnswerStrip *self, gboolean show);
