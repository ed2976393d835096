#pragma once

#include "ui/chequer-pane.h"

/* While the board came from a problem page: which example it is, the answer that the page expects,
 * and buttons that lead to the other examples. Hidden otherwise. */
#define CHEQUER_TYPE_EXAMPLE_BAR (chequer_example_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerExampleBar, chequer_example_bar, CHEQUER, EXAMPLE_BAR, ChequerPane)
