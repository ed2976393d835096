#pragma once

#include "ui/chequer-pane.h"

/* The board's colors, to choose the brush from. They are one Tab stop, with arrows between them. */
#define CHEQUER_TYPE_PALETTE_BAR (chequer_palette_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPaletteBar, chequer_palette_bar, CHEQUER, PALETTE_BAR, ChequerPane)

/* How many lines the colors take in a bar of @width, and laying them out so. */
int chequer_palette_bar_count_lines (ChequerPaletteBar *self, int width);
void chequer_palette_bar_wrap (ChequerPaletteBar *self, int width);
