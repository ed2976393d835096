#pragma once

#include "ui/chequer-pane.h"

/* The answer in one line, with the steps, for when the side panel is out of sight. */
#define CHEQUER_TYPE_ANSWER_STRIP (chequer_answer_strip_get_type ())
G_DECLARE_FINAL_TYPE (ChequerAnswerStrip, chequer_answer_strip, CHEQUER, ANSWER_STRIP, ChequerPane)
