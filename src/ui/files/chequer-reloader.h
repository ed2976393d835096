#pragma once

#include "ui/files/chequer-opener.h"

/* Follows the document's file on disk. When it changes, an unedited board is reloaded, as a step
 * that can be undone. If the board is edited, or the file cannot be read without the user's help,
 * the document is marked as outdated instead. */
#define CHEQUER_TYPE_RELOADER (chequer_reloader_get_type ())
G_DECLARE_FINAL_TYPE (ChequerReloader, chequer_reloader, CHEQUER, RELOADER, GObject)

/* It lives as long as @opener. */
ChequerReloader *chequer_reloader_attach (ChequerOpener *opener);

/* At the user's request: over any edits, and through the opener if it needs their help. */
void chequer_reloader_reload (ChequerReloader *self);
