#pragma once

#include "ui/chequer-pane.h"

/* Everything beside the board. It reads from the top as the question, the answer and the colors,
 * with links to a page of proof and a page of options, and then the steps. During a puzzle it
 * shows the score instead. */
#define CHEQUER_TYPE_SIDE_PANEL (chequer_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSidePanel, chequer_side_panel, CHEQUER, SIDE_PANEL, ChequerPane)

void chequer_side_panel_show_proof (ChequerSidePanel *self);

/* The words of welcome and the examples, which are hidden at first. The panel owns them. */
GtkWidget *chequer_side_panel_get_welcome (ChequerSidePanel *self);
