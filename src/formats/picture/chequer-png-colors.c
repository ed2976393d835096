#include "config.h"

#include "formats/picture/chequer-png-colors.h"

#include "formats/picture/chequer-png.h"

static guint32
narrow (ChequerPngPixel pixel)
{
  return ((pixel >> 40) & 0xff0000) | ((pixel >> 32) & 0xff00) | ((pixel >> 24) & 0xff);
}

gboolean
chequer_png_colors_are_several (const ChequerPngColors *colors)
{
  return colors->n_colors + colors->has_holes > 1;
}

gboolean
chequer_png_colors_build_palette (const ChequerPngColors *colors,
                                  ChequerPalette *palette,
                                  guint8 new_colors[256])
{
  const ChequerPngPixel *order = colors->n_entries > 0 ? colors->entries : colors->pixels;
  int n_ordered = colors->n_entries > 0 ? colors->n_entries : colors->n_colors;
  guint32 rgbs[CHEQUER_MAX_COLORS] = { 0 };
  gboolean is_exact = TRUE;

  memset (new_colors, CHEQUER_HOLE, 256);
  for (int i = 0; i < n_ordered; i++)
    for (int color = 0; color < colors->n_colors; color++)
      if (colors->pixels[color] == (order[i] | CHEQUER_PNG_ALPHA_MASK) &&
          (order[i] & CHEQUER_PNG_ALPHA_MASK) != 0 && new_colors[color] == CHEQUER_HOLE)
        {
          guint32 rgb = chequer_png_find_free_rgb (narrow (order[i]), rgbs, palette->n_colors);
          g_autofree char *label = g_strdup_printf ("#%06x", rgb);

          is_exact &= rgb == narrow (order[i]);
          rgbs[palette->n_colors] = rgb;
          new_colors[color] = chequer_palette_add (palette, label, -1, NULL);
        }
  return is_exact;
}
