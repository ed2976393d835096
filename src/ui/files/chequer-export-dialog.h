#pragma once

#include "ui/chequer-form-dialog.h"
#include "ui/files/chequer-files.h"

/* Export, with a preview. */
#define CHEQUER_TYPE_EXPORT_DIALOG (chequer_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerExportDialog, chequer_export_dialog, CHEQUER, EXPORT_DIALOG, ChequerFormDialog)

void chequer_export_dialog_show (ChequerFiles *files);
