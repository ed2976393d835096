#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* Asks what takes the place of the brush's color. @kind is CHEQUER_MOVE_REPLACE_COLOR or
 * CHEQUER_MOVE_DELETE_COLOR; a color that no cell has is deleted without a question. */
void chequer_replace_dialog_show (GtkWindow *parent, ChequerEditor *editor, ChequerMoveKind kind);
