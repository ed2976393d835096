#pragma once

#include "core/chequer-palette.h"

#include <gtk/gtk.h>

/* A patch of a color, with its symbol. CSS sets its size and shape: as a rule, a disc. */
#define CHEQUER_TYPE_SWATCH (chequer_swatch_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSwatch, chequer_swatch, CHEQUER, SWATCH, GtkWidget)

/* The color's miniature, if it has one, takes the place of the symbol. Both are copied. */
GtkWidget *chequer_swatch_new_for (const ChequerColor *color, const char *symbol);
void chequer_swatch_set_color (ChequerSwatch *self, const ChequerColor *color, const char *symbol);
