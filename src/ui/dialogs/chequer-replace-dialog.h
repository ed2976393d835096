#pragma once

#include "ui/chequer-pane.h"

/* Both ask what takes the place of the brush's color. The second then deletes that color, and does
 * so without a question if no cell has it. */
void chequer_replace_dialog_show (GtkWindow *parent);
void chequer_replace_dialog_show_delete (GtkWindow *parent);
