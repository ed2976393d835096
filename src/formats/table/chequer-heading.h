#pragma once

#include "formats/table/chequer-records.h"

/* Takes titles, a size line and numbering off the table's area, as the header option allows, with a
 * notice for each. */
gboolean chequer_table_skip_margins (ChequerTable *table, GError **error);

/* Whether @block is only titles or a size for the block @below it. */
gboolean chequer_table_is_heading (const ChequerTable *table, ChequerRect block, ChequerRect below);
