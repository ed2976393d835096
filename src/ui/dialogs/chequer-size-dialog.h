#pragma once

#include "ui/files/chequer-opener.h"

#include <adwaita.h>

/* Asks for rows and columns, and says at once when they are too many. */
#define CHEQUER_TYPE_SIZE_DIALOG (chequer_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerSizeDialog, chequer_size_dialog, CHEQUER, SIZE_DIALOG, AdwMessageDialog)

void chequer_size_dialog_show_new (GtkWindow *parent, ChequerOpener *opener);
void chequer_size_dialog_show_resize (GtkWindow *parent, ChequerEditor *editor);
