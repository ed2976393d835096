#pragma once

#include "formats/table/chequer-table.h"

/* Moves the table's start past titles, a size line and a spreadsheet's numbering, as the header
 * option allows, with a notice for each. */
gboolean chequer_table_skip_headings (ChequerTable *table, GError **error);
