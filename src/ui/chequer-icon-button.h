#pragma once

#include <gtk/gtk.h>

/* A button that shows only an icon. Its tooltip is also its name for screen readers, and a click
 * leaves the focus where it is, so that keys go on painting. */
#define CHEQUER_TYPE_ICON_BUTTON (chequer_icon_button_get_type ())
G_DECLARE_FINAL_TYPE (ChequerIconButton, chequer_icon_button, CHEQUER, ICON_BUTTON, GtkButton)
