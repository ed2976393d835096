#pragma once

#include "model/import/chequer-import.h"
#include "ui/chequer-form-dialog.h"

/* For an input that needs a look: the source on one side, and the board as it is read on the
 * other. */
#define CHEQUER_TYPE_IMPORT_DIALOG (chequer_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerImportDialog, chequer_import_dialog, CHEQUER, IMPORT_DIALOG, ChequerFormDialog)

/* @import is NULL if the user gave up, and else has a reading. If the user has corrected its board,
 * that is unsaved work. */
typedef void (*ChequerImportedFunc) (gpointer owner, ChequerImport *import, gboolean is_corrected);

/* @owner must live as long as @parent. */
void chequer_import_dialog_show (GtkWindow *parent,
                                 ChequerImport *import,
                                 ChequerImportedFunc imported,
                                 gpointer owner);
