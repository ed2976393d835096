#pragma once

#include "formats/table/chequer-table.h"

/* The board in @extent, which is within the limits. */
ChequerBoard *chequer_table_read_cells (const ChequerTable *table,
                                        const ChequerTableExtent *extent,
                                        GError **error);
