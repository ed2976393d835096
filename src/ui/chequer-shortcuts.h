#pragma once

#include <gtk/gtk.h>

/* Gives @window the keys of all actions. Unlike an application's accelerators, these let a text
 * field have its own keys first. */
void chequer_shortcuts_install (GtkWindow *window);

/* Keyboard Shortcuts: a window that lists the same table. */
GtkWindow *chequer_shortcuts_window_new (void);
