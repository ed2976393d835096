#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* The popovers of the question. Their buttons activate the window's "plan" actions. */

GtkWidget *chequer_pattern_chooser_new (void);

/* Kinds of move that do not suit the board as it is now say why. */
GtkWidget *chequer_moves_chooser_new (ChequerEditor *editor);
