#pragma once

#include "formats/table/chequer-records.h"

/* Counts the boards that empty lines and columns part, and narrows the table's area to the one that
 * the options ask for, if any. */
gboolean chequer_table_choose_block (ChequerTable *table, GError **error);
