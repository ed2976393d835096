#pragma once

#include "core/chequer-board.h"

#define CHEQUER_PNG_N_SLOTS 1024

/* Red, green, blue and alpha, from the top, at 16 bits each. */
typedef guint64 ChequerPngPixel;

#define CHEQUER_PNG_ALPHA_MASK ((ChequerPngPixel) 0xffff)

/* The colors that have been met in a bare PNG. It is empty when zeroed. */
typedef struct
{
  ChequerPngPixel entries[256]; /* the picture's own palette, if it has one */
  int n_entries;
  struct
  {
    ChequerPngPixel pixel; /* opaque; 0 in a free slot */
    guint8 color;
  } slots[CHEQUER_PNG_N_SLOTS];
  ChequerPngPixel pixels[CHEQUER_MAX_COLORS]; /* by color */
  int n_colors;
  gboolean has_holes;
  gboolean has_translucency;
} ChequerPngColors;

static inline ChequerPngPixel
chequer_png_pixel_widen (ChequerPngPixel red,
                         ChequerPngPixel green,
                         ChequerPngPixel blue,
                         ChequerPngPixel alpha)
{
  return ((red << 48) | (green << 32) | (blue << 16) | alpha) * 0x101;
}

/* The color of @pixel, or -1 for one color too many. Inline, since it runs for every cell. */
static inline int
chequer_png_colors_intern (ChequerPngColors *colors, ChequerPngPixel pixel)
{
  guint slot;

  if ((pixel & CHEQUER_PNG_ALPHA_MASK) == 0)
    {
      colors->has_holes = TRUE;
      return CHEQUER_HOLE;
    }

  colors->has_translucency |= (pixel & CHEQUER_PNG_ALPHA_MASK) != CHEQUER_PNG_ALPHA_MASK;
  pixel |= CHEQUER_PNG_ALPHA_MASK;
  for (slot = ((pixel * 0x9e3779b97f4a7c15U) >> 48) % CHEQUER_PNG_N_SLOTS;
       colors->slots[slot].pixel != 0; slot = (slot + 1) % CHEQUER_PNG_N_SLOTS)
    if (colors->slots[slot].pixel == pixel)
      return colors->slots[slot].color;

  if (colors->n_colors == CHEQUER_MAX_COLORS)
    return -1;
  colors->slots[slot].pixel = colors->pixels[colors->n_colors] = pixel;
  colors->slots[slot].color = colors->n_colors;
  return colors->n_colors++;
}

/* Holes count as a color. */
gboolean chequer_png_colors_are_several (const ChequerPngColors *colors);

/* Adds the colors to @palette, in the order of the picture's own palette if it has one, and sets
 * @new_colors to their places. Returns FALSE if some had to be moved apart to get labels of their
 * own. */
gboolean chequer_png_colors_build_palette (const ChequerPngColors *colors,
                                           ChequerPalette *palette,
                                           guint8 new_colors[256]);
