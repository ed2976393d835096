#pragma once

#include "model/chequer-editor.h"
#include "ui/chequer-form-dialog.h"

/* Renames, relabels and recolors the brush's color, as one undo step. */
#define CHEQUER_TYPE_COLOR_DIALOG (chequer_color_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerColorDialog, chequer_color_dialog, CHEQUER, COLOR_DIALOG, ChequerFormDialog)

void chequer_color_dialog_show (GtkWindow *parent, ChequerEditor *editor);
