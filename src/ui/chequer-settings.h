#pragma once

#include <gio/gio.h>

/* Where the program's own files are, whether it runs from the build folder or is installed under
 * any prefix. */

/* The one instance. */
GSettings *chequer_settings_get (void);

char *chequer_find_locale_dir (void);
