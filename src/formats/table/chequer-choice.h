#pragma once

#include "formats/table/chequer-lines.h"

/* Sorts the blocks of @table into legends, headings and boards, and counts the boards. @area gets
 * the one that the options ask for, or all as one, with any headings above. The legends are added
 * to @legends, as ChequerRects. Fails where blank lines part what could be one board or several. */
gboolean chequer_table_choose_block (const ChequerTable *table,
                                     ChequerRect *area,
                                     GArray *legends,
                                     GError **error);
