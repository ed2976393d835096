#pragma once

#include "model/chequer-transfer.h"

#include <adwaita.h>

/* Asks how to read a source, with a preview of each answer. */
#define CHEQUER_TYPE_IMPORT_DIALOG (chequer_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerImportDialog, chequer_import_dialog, CHEQUER, IMPORT_DIALOG, AdwMessageDialog)

/* @reading is NULL if the user gave up. */
typedef void (*ChequerImportedFunc) (gpointer owner,
                                     ChequerReading *reading,
                                     const ChequerOrigin *origin);

/* With a @cell_size, the source is a picture, and at 1 its grid lines are tried first; with 0, its
 * first line is in doubt. @owner must live as long as @parent. */
void chequer_import_dialog_show (GtkWindow *parent,
                                 const ChequerInput *source,
                                 int cell_size,
                                 ChequerImportedFunc imported,
                                 gpointer owner);
