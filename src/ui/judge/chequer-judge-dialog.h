#pragma once

#include "ui/chequer-form-dialog.h"
#include "ui/files/chequer-files.h"

/* Check a Solution: takes code, says what it recognizes in it, and judges it when Run is pressed.
 * Closing only hides the dialog, so that the code is still there for the next try. It is destroyed
 * with the window of @files. */
#define CHEQUER_TYPE_JUDGE_DIALOG (chequer_judge_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerJudgeDialog, chequer_judge_dialog, CHEQUER, JUDGE_DIALOG, ChequerFormDialog)

/* A board on which the code fails is opened through @files. */
GtkWindow *chequer_judge_dialog_new (ChequerFiles *files);
