#pragma once

#include "model/chequer-editor.h"

/* What the window says about an editor's plan. The caller frees a text unless it is const. */

/* In a few words: “7 cells to repaint”, “Working on it…”. */
char *chequer_editor_describe_answer (ChequerEditor *self);

/* What the chosen step does, in a line or two; NULL if none is chosen. */
char *chequer_editor_describe_step (ChequerEditor *self);

/* Why chequer_editor_get_plan() is NULL. */
const char *chequer_editor_explain_no_plan (ChequerEditor *self);
