#pragma once

#include "render/chequer-painter.h"

#include <gtk/gtk.h>

/* The colors and the font of @widget's style, for the painter. The font is the widget's own. */
ChequerTheme chequer_widget_get_theme (GtkWidget *widget);
