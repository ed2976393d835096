#pragma once

#include <glib.h>

/* Appends each of the ChequerNotices in @notices to @text, on a line of its own. */
void chequer_append_notices (GString *text, const GPtrArray *notices);
