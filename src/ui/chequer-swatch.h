#pragma once

#include "core/chequer-palette.h"

#include <gtk/gtk.h>

/* A patch of a color, with its symbol. CSS sets its size and shape: as a rule, a disc. */
#define CHEQUER_TYPE_SWATCH (chequer_swatch_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSwatch, chequer_swatch, CHEQUER, SWATCH, GtkWidget)

GtkWidget *chequer_swatch_new (void);
void chequer_swatch_set (ChequerSwatch *self, guint32 rgb, const char *symbol);

/* The same for a color of a palette, whose miniature takes the place of the symbol. */
void chequer_swatch_set_color (ChequerSwatch *self, const ChequerColor *color, const char *symbol);
