#pragma once

#include "formats/text/chequer-span.h"

/* Backslash escapes, as JSON and most programming languages have them. */

/* Stands for an escaped control code, or a number that is no character. No label may have it. */
#define CHEQUER_NO_CHARACTER 0x1a

/* Appends @text with its escapes resolved, and returns the lowest letter, digit or non-ASCII
 * character that was given by its number, or 0. */
gunichar chequer_append_unescaped (GString *out, ChequerSpan text);

/* Appends @text as the inside of a JSON string. With @by_number, letters, digits and all that is
 * not ASCII are given by their numbers. */
void chequer_append_escaped (GString *out, const char *text, gboolean by_number);
