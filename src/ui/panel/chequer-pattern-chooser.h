#pragma once

#include <gtk/gtk.h>

/* A popover of the patterns, with thumbnails. It works through the plan.pattern action. */
GtkWidget *chequer_pattern_chooser_new (void);
