#pragma once

#include "core/chequer-geometry.h"

/* Cells as spreadsheets name them: "B2", "$B$2:$K$20", "'Floor plan'!B2:K20". */

/* Each returns FALSE for anything else. */
gboolean chequer_range_parse_cells (const char *text, ChequerRect *rect);

/* @sheet_name gets a new string, or NULL if the range names no sheet. */
gboolean chequer_range_parse (const char *text, char **sheet_name, ChequerRect *rect);

/* Both return a new string. @sheet_name may be NULL. */
char *chequer_range_format (const char *sheet_name, ChequerRect rect);
char *chequer_range_format_column (int column);
