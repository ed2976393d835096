#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* Asks what takes the place of the brush's color. @kind is CHEQUER_EDIT_REPLACE_COLOR or
 * CHEQUER_EDIT_DELETE_COLOR; a color that no cell has is deleted without a question. */
void chequer_replace_dialog_show (GtkWindow *parent, ChequerEditor *editor, ChequerEditKind kind);
