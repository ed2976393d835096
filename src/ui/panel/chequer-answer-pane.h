#pragma once

#include "ui/chequer-pane.h"

/* The count, what it counts and how sure it is; and the controls of a search. */
#define CHEQUER_TYPE_ANSWER_PANE (chequer_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerAnswerPane, chequer_answer_pane, CHEQUER, ANSWER_PANE, ChequerPane)
