#pragma once

#include "formats/cells/chequer-tokens.h"

/* Whether @area has a row for each cell. The rows stand under a heading such as "x,y,color", or
 * each has its own keys before its values, as JSON objects do: "x,0,y,1,color,red". */
gboolean chequer_tokens_list_cells (const ChequerTokens *tokens, ChequerRect area);

/* If it has, appends the grid that it describes to @tokens and moves @area there. Cells that it
 * leaves out are blank. */
gboolean
chequer_tokens_place_listed_cells (ChequerTokens *tokens, ChequerRect *area, GError **error);
