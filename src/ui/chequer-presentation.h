#pragma once

#include "ui/chequer-pane.h"

/* A full-screen window that walks an audience through the plan. It works on a copy of the board,
 * and has none of the editor's keys, so nothing that happens in it can change the user's board. */
#define CHEQUER_TYPE_PRESENTATION (chequer_presentation_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPresentation, chequer_presentation, CHEQUER, PRESENTATION, AdwWindow)

void chequer_presentation_show (GtkWindow *parent);
