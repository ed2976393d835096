#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* Draws the proof of the editor's plan, which must be feasible: a few words on how to read it, and
 * titled figures. Pointing at an item of a figure, or focusing it, lights its cells on the board.
 * Returns a new widget, or NULL for a proof that has no figures. */
GtkWidget *chequer_proof_figures_new (ChequerEditor *editor);
