#pragma once

#include "ui/chequer-pane.h"

/* The board's colors, to choose the brush from. They are one Tab stop, with arrows between them. */
#define CHEQUER_TYPE_PALETTE_BAR (chequer_palette_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPaletteBar, chequer_palette_bar, CHEQUER, PALETTE_BAR, ChequerPane)
