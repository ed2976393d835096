#pragma once

#include "model/import/chequer-import.h"

#include <gtk/gtk.h>

/* The import dialog's side for a text that holds several boards, or can be read in two ways. It
 * holds no reference to @import. */
GtkWidget *chequer_choice_page_new (ChequerImport *import);
