#pragma once

#include <glib.h>

/* Sets @text to @number as the format @code of an .xlsx shows it, such as `0.00`, `000`, `0%` or
 * `"■";;"□"`. A NULL @code is General, and so are dates, fractions and whatever shows nothing. */
void chequer_format_number (GString *text, double number, const char *code);
