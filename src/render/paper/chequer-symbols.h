#pragma once

#include "core/chequer-palette.h"

/* What stands for each color on a cell, a swatch or a legend: plain UTF-8 text. */
typedef struct
{
  char text[CHEQUER_MAX_COLORS][CHEQUER_MAX_LABEL + 1];
} ChequerSymbols;

/* A short label is its own symbol. Words are shortened ("navy" to "Na", "light oak" to "LO"), and
 * labels that are only a color ("#1b3a5c", a red square) get letters, since digits would read as
 * the numbers of steps. No two are the same. */
void chequer_palette_get_symbols (const ChequerPalette *palette, ChequerSymbols *symbols);
