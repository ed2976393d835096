#pragma once

#include "formats/table/chequer-table.h"

/* Whether the record at the table's start is a title: words that are no cells. A row that is
 * merely too long or too short must never pass for one. */
gboolean chequer_table_starts_with_title (const ChequerTable *table);
