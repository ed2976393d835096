#pragma once

#include "formats/table/chequer-records.h"

/* The board in the table's area, which makes @rows and is within the limits. */
ChequerBoard *chequer_table_read_cells (const ChequerTable *table, int rows, GError **error);
