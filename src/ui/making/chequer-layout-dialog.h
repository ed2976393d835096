#pragma once

#include "ui/chequer-pane.h"
#include "ui/chequer-form-dialog.h"

/* New Layout: asks for a size, colors with their counts, and the rules, and has them dealt. */
#define CHEQUER_TYPE_LAYOUT_DIALOG (chequer_layout_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerLayoutDialog, chequer_layout_dialog, CHEQUER, LAYOUT_DIALOG, ChequerFormDialog)

/* It starts from the board of @parent, whose place the layout takes. */
void chequer_layout_dialog_show (GtkWindow *parent);
