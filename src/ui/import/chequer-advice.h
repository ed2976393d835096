#pragma once

#include <glib.h>

/* A reader's message may end in a clause that names an option of the command, after a colon or a
 * semicolon. These leave it out, since the window has controls for the same. */
char *chequer_message_for_window (const char *message);

/* Appends each of @notices to @text, on a line of its own. */
void chequer_append_notices (GString *text, const GPtrArray *notices);
