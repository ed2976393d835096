#pragma once

#include "ui/chequer-pane.h"

/* The side panel's page for a match: where the pattern lies, how it is turned and how its colors
 * pair with the board's. Each can be corrected. */
#define CHEQUER_TYPE_PATTERN_PAGE (chequer_pattern_page_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPatternPage, chequer_pattern_page, CHEQUER, PATTERN_PAGE, ChequerPane)
