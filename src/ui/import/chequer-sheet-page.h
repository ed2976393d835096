#pragma once

#include "model/import/chequer-import.h"

#include <adwaita.h>

/* The import dialog's side for a workbook: the sheet, the range, and how its cells are read. */
#define CHEQUER_TYPE_SHEET_PAGE (chequer_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSheetPage, chequer_sheet_page, CHEQUER, SHEET_PAGE, GtkBox)

/* @import is borrowed. The page uses it only while it is on the screen. */
GtkWidget *chequer_sheet_page_new (ChequerImport *import);
