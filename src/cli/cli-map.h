#pragma once

#include <glib.h>

/* A large file is mapped, which spares a copy. If another program shortens it meanwhile, the
 * command ends with a message; the window could not afford that.
 *
 * Both give NULL for whatever should be loaded instead, which also reports any error. */
GBytes *cli_map_file (const char *path);
GBytes *cli_map_standard_input (void);
