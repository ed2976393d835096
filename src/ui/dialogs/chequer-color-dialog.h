#pragma once

#include "model/chequer-editor.h"

#include <adwaita.h>

/* Renames, relabels and recolors the brush's color, as one undo step. */
#define CHEQUER_TYPE_COLOR_DIALOG (chequer_color_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerColorDialog, chequer_color_dialog, CHEQUER, COLOR_DIALOG, AdwMessageDialog)

void chequer_color_dialog_show (GtkWindow *parent, ChequerEditor *editor);
