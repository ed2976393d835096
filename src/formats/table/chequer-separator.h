#pragma once

#include "formats/table/chequer-lines.h"

/* Sets the separator of @table from its first lines, and its pitch if spaces are cells. */
void chequer_table_guess_separator (ChequerTable *table);

/* If @text begins with a line such as "sep=;", takes that off it. */
gboolean chequer_separator_take_declared (ChequerSpan *text, char *separator);
