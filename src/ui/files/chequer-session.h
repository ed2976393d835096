#pragma once

#include <gtk/gtk.h>

/* Protects unsaved work from the end of the user's session: it inhibits logout, and the drafts are
 * written when the session ends all the same, or @application quits with windows open.
 * Call it before @application starts up. */
void chequer_session_join (GtkApplication *application);

/* Makes SIGTERM, SIGHUP and SIGINT quit @application in that orderly way. */
void chequer_session_catch_signals (GApplication *application);
