#pragma once

#include "formats/table/chequer-records.h"

/* Whether the top record of the table's area is a title: words that are no cells. A row that is
 * merely too long or too short must never pass for one. */
gboolean chequer_table_starts_with_title (ChequerTable *table);
