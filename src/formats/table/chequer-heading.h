#pragma once

#include "formats/table/chequer-lines.h"

/* The lines that only text has above its board: titles in prose, and the size line of a contest's
 * input. Numbering is left to formats/cells. */

/* Whether @block is only such lines, or remarks, above or below the board in @body. */
gboolean chequer_table_is_heading (const ChequerTable *table, ChequerRect block, ChequerRect body);

/* Takes them off the top of @area, with notices. A size must agree with the rows; if it is followed
 * by one row of all the cells, @area becomes that rectangle. */
gboolean chequer_table_skip_headings (ChequerTable *table, ChequerRect *area, GError **error);
