#pragma once

#include <glib.h>

/* Sets @text to @number as the format @code of an .xlsx shows it, such as `0.00`, `000`, `0%`,
 * `d mmm` or `"■";;"□"`. Dates count their days from the year @epoch, which is 1900 or 1904.
 * A NULL @code is General, and so are fractions, durations and whatever shows nothing. */
void chequer_format_number (GString *text, double number, const char *code, int epoch);
