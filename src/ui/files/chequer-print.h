#pragma once

#include "model/chequer-editor.h"
#include "render/chequer-painter.h"

#include <gtk/gtk.h>

/* An operation that prints the worksheet for a board and its plan as they are now. */
GtkPrintOperation *chequer_print_operation_new (const ChequerScene *scene, const char *title);

void chequer_print (GtkWindow *parent, ChequerEditor *editor, ChequerShow show);
