#pragma once

#include "formats/table/chequer-lines.h"

/* What people type around the rows of a board. Each of these takes one such thing off the lines of
 * @table, if it is there. They come before the separator is guessed. */

/* The "//", "#", ">" or "-" that begins every line, unless it is a column of cells. */
void chequer_table_strip_prefix (ChequerTable *table);

/* The "Row 7:" or "7." that begins every row. Fails if the rows are written instructions. */
gboolean chequer_table_strip_captions (ChequerTable *table, GError **error);

/* Entries such as "A = red", above, below or beside the rows. They go to the table's legend. */
void chequer_table_strip_legend (ChequerTable *table);

/* The rules of a frame or a Markdown table. Returns whether bars part the cells. */
gboolean chequer_table_strip_frame (ChequerTable *table);
