#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* Describes the grid for a screen reader: the cursor's cell, its color, what it should become,
 * and the count. */
void chequer_board_speech_update (GtkAccessible *grid, ChequerEditor *editor);
char *chequer_board_speech_describe (ChequerEditor *editor);
