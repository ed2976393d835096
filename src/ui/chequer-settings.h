#pragma once

#include "model/chequer-editor.h"

/* The settings and the translations are found whether the program runs from the build folder or is
 * installed under any prefix. */

/* The one instance, which is borrowed. */
GSettings *chequer_settings_get (void);

ChequerNumbering chequer_settings_get_numbering (void);
void chequer_settings_set_numbering (ChequerNumbering numbering);

/* Keeps the numbering of @editor as the settings have it, for as long as it lives. */
void chequer_settings_bind_numbering (ChequerEditor *editor);

/* The caller frees it. */
char *chequer_find_locale_dir (void);
