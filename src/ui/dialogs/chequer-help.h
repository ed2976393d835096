#pragma once

#include <gtk/gtk.h>

/* Help: a window with a paragraph on each thing that Chequer does. */
GtkWindow *chequer_help_window_new (void);
