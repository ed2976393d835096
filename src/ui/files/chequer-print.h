#pragma once

#include "model/chequer-editor.h"
#include "render/chequer-painter.h"

#include <gtk/gtk.h>

/* An operation that draws in points on the whole sheet, and has no handlers yet. */
GtkPrintOperation *chequer_print_operation_new_blank (const char *title);

/* Shows the print dialog, and in the end any error. */
void chequer_print_run (GtkPrintOperation *operation, GtkWindow *parent);

/* For a handler of begin-print. Takes @error over. */
void chequer_print_fail (GtkPrintOperation *operation, GError *error);

/* An operation that prints the worksheet for a board and its plan as they are now. */
GtkPrintOperation *chequer_print_operation_new (const ChequerScene *scene, const char *title);

void chequer_print (GtkWindow *parent, ChequerEditor *editor, ChequerShow show);
