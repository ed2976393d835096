#pragma once

#include "ui/chequer-pane.h"
#include "ui/chequer-form-dialog.h"

/* Edits a tile as a small board of its own, starting from the one in use, and makes it the goal. */
#define CHEQUER_TYPE_TILE_DIALOG (chequer_tile_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerTileDialog, chequer_tile_dialog, CHEQUER, TILE_DIALOG, ChequerFormDialog)

void chequer_tile_dialog_show (GtkWindow *parent);
