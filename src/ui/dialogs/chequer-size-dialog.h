#pragma once

#include "ui/chequer-pane.h"
#include "ui/chequer-form-dialog.h"

/* Asks for rows and columns, and says at once when they are too many. */
#define CHEQUER_TYPE_SIZE_DIALOG (chequer_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerSizeDialog, chequer_size_dialog, CHEQUER, SIZE_DIALOG, ChequerFormDialog)

/* Upon "accept", ask it for the blank board; that is NULL if the size is too large. */
ChequerSizeDialog *chequer_size_dialog_show_new (GtkWindow *parent);
ChequerBoard *chequer_size_dialog_create_board (ChequerSizeDialog *self);

/* Resizes the board of @parent, as one undo step. */
void chequer_size_dialog_show_resize (GtkWindow *parent);
