#pragma once

#include "formats/chequer-format.h"

#include <gtk/gtk.h>

/* Chequer's entries in the desktop's list of recent files. */

void chequer_recent_add (GFile *file, ChequerFormat format);

/* The newest few, as items for the win.open-recent action. */
GMenuModel *chequer_recent_create_menu (void);
