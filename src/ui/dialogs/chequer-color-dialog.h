#pragma once

#include "ui/chequer-pane.h"
#include "ui/chequer-form-dialog.h"

/* Renames, relabels and recolors one color of a palette. */
#define CHEQUER_TYPE_COLOR_DIALOG (chequer_color_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerColorDialog, chequer_color_dialog, CHEQUER, COLOR_DIALOG, ChequerFormDialog)

/* Works on a copy of @palette. With @asks_look it also asks which color this one looks like. */
ChequerColorDialog *
chequer_color_dialog_new (const ChequerPalette *palette, int index, gboolean asks_look);

/* The edited palette, for a handler of "accept". */
const ChequerPalette *chequer_color_dialog_get_palette (ChequerColorDialog *self);

/* Edits the brush's color, as one undo step. */
void chequer_color_dialog_show (GtkWindow *parent);
