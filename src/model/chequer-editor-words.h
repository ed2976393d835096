#pragma once

#include "model/chequer-editor.h"

/* What the window says about an editor's plan. */

/* In a few words: “7 cells to repaint”, “Working on it…”. */
char *chequer_editor_describe_answer (ChequerEditor *self);

/* What the chosen step does, in a line or two; NULL if none is chosen. */
char *chequer_editor_describe_step (ChequerEditor *self);

const char *chequer_editor_explain_no_plan (ChequerEditor *self);
