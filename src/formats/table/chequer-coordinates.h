#pragma once

#include "formats/cells/chequer-tokens.h"

/* Whether @area has a row for each cell, under a heading such as "x,y,color". */
gboolean chequer_tokens_list_cells (const ChequerTokens *tokens, ChequerRect area);

/* If it has, appends the grid that it describes to @tokens and moves @area there. Cells that it
 * leaves out are blank. */
gboolean
chequer_tokens_place_listed_cells (ChequerTokens *tokens, ChequerRect *area, GError **error);
