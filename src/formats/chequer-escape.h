#pragma once

#include "formats/chequer-span.h"

/* Backslash escapes, as JSON and most programming languages have them. */

/* Appends @text with its escapes resolved, and returns the lowest letter or non-ASCII character
 * that was given by its number, or 0. A number that is no character becomes a control code. */
gunichar chequer_append_unescaped (GString *out, ChequerSpan text);

/* Appends @text as the inside of a JSON string. With @by_number, letters and all that is not ASCII
 * are given by their numbers. */
void chequer_append_escaped (GString *out, const char *text, gboolean by_number);
