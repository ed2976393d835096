#pragma once

#include <adwaita.h>

/* Asks for its "natural-width", grown with the text size, whatever its child would like. Text
 * that changes then moves nothing, and the side panel folds at one width of the window. */
#define CHEQUER_TYPE_WIDTH_HINT (chequer_width_hint_get_type ())
G_DECLARE_FINAL_TYPE (ChequerWidthHint, chequer_width_hint, CHEQUER, WIDTH_HINT, AdwBin)
