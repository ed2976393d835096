#pragma once

#include "ui/chequer-pane.h"

/* The head of the side panel: “Make [a pattern] by [a kind of move]”. */
#define CHEQUER_TYPE_QUESTION_PANE (chequer_question_pane_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerQuestionPane, chequer_question_pane, CHEQUER, QUESTION_PANE, ChequerPane)
