#pragma once

#include <gtk/gtk.h>

/* Gives a button the menu of that id in chequer-menus.ui. It is built when it is first opened,
 * which keeps it out of the time to start. */
void chequer_menu_attach (GtkMenuButton *button, const char *id);

/* Recent files and the examples, as they are each time it opens. */
void chequer_menu_attach_recent (GtkMenuButton *button);

void chequer_menu_attach_examples (GtkMenuButton *button);
