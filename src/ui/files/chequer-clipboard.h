#pragma once

#include "model/chequer-editor.h"
#include "model/chequer-transfer.h"

#include <gtk/gtk.h>

/* Copying boards to the clipboard. */

/* The selection, or the board: as text for anyone, as a table for a spreadsheet, and whole for
 * another Chequer. */
void chequer_clipboard_copy (GtkWidget *widget, ChequerEditor *editor);
void chequer_clipboard_copy_as (GtkWidget *widget,
                                ChequerEditor *editor,
                                ChequerFormat format,
                                ChequerShow show);
