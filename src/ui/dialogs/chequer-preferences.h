#pragma once

#include <gtk/gtk.h>

/* Preferences: a window that sets how rows and columns are numbered. */
GtkWindow *chequer_preferences_window_new (void);
