#pragma once

#include <gtk/gtk.h>

/* Makes @button offer colors to add: some common ones, and GTK's chooser for any other. */
void chequer_color_popover_attach (GtkMenuButton *button);
