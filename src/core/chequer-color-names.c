/* Everyday names for display colors, from their hue, lightness and chroma (as in HSL). */

#include "config.h"

#include "core/chequer-palette.h"
#include "core/chequer-rgb.h"

#include <glib/gi18n.h>

/* Lightness and chroma run from 0 to 255. */
#define MAX_GRAY_CHROMA 18
#define MAX_PALE_CHROMA 40
#define MAX_MUTED_CHROMA 70

typedef struct
{
  int end; /* of its hues, in degrees */
  const char *dark, *muted, *plain, *light, *pale;
} Family;

static const Family families[] = {
  { 14, N_ ("Dark Red"), N_ ("Dusty Rose"), N_ ("Red"), N_ ("Salmon"), N_ ("Pale Pink") },
  { 24, N_ ("Dark Brown"), N_ ("Taupe"), N_ ("Terracotta"), N_ ("Coral"), N_ ("Peach") },
  { 42, N_ ("Brown"), N_ ("Taupe"), N_ ("Orange"), N_ ("Tan"), N_ ("Beige") },
  { 68, N_ ("Olive"), N_ ("Khaki"), N_ ("Yellow"), N_ ("Light Yellow"), N_ ("Cream") },
  { 90, N_ ("Olive Green"), N_ ("Sage"), N_ ("Lime"), N_ ("Light Green"), N_ ("Pale Green") },
  { 160, N_ ("Dark Green"), N_ ("Sage"), N_ ("Green"), N_ ("Light Green"), N_ ("Pale Green") },
  { 190, N_ ("Teal"), N_ ("Sea Green"), N_ ("Turquoise"), N_ ("Aqua"), N_ ("Pale Aqua") },
  { 252, N_ ("Navy"), N_ ("Slate Blue"), N_ ("Blue"), N_ ("Light Blue"), N_ ("Pale Blue") },
  { 295, N_ ("Dark Purple"), N_ ("Mauve"), N_ ("Purple"), N_ ("Lilac"), N_ ("Lavender") },
  { 322, N_ ("Plum"), N_ ("Mauve"), N_ ("Magenta"), N_ ("Pink"), N_ ("Pale Pink") },
  { 345, N_ ("Burgundy"), N_ ("Dusty Rose"), N_ ("Raspberry"), N_ ("Pink"), N_ ("Pale Pink") },
  { 360, N_ ("Dark Red"), N_ ("Dusty Rose"), N_ ("Red"), N_ ("Pink"), N_ ("Pale Pink") },
};

static const char *
name_gray (int lightness)
{
  if (lightness < 48)
    return N_ ("Black");
  if (lightness < 100)
    return N_ ("Dark Gray");
  if (lightness < 170)
    return N_ ("Gray");
  return lightness < 228 ? N_ ("Light Gray") : N_ ("White");
}

static const char *
name_untranslated (guint32 rgb)
{
  int red = (int) (rgb >> 16 & 0xff), green = (int) (rgb >> 8 & 0xff), blue = (int) (rgb & 0xff);
  int most = MAX (red, MAX (green, blue));
  int chroma = most - MIN (red, MIN (green, blue));
  int lightness = most - chroma / 2;
  const Family *family = families;
  int hue;

  if (chroma <= MAX_GRAY_CHROMA)
    return name_gray (lightness);

  if (most == red)
    hue = (360 + 60 * (green - blue) / chroma) % 360;
  else
    hue = most == green ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
  while (hue >= family->end)
    family++;

  if (most < 150 && lightness < 100)
    return family->dark;
  if (lightness >= 208 || (lightness >= 165 && chroma <= MAX_PALE_CHROMA))
    return family->pale;
  if (lightness >= 165)
    return family->light;
  return chroma <= MAX_MUTED_CHROMA ? family->muted : family->plain;
}

const char *
chequer_rgb_get_name (guint32 rgb)
{
  return _ (name_untranslated (rgb));
}

/* Whether a color is titled by its appearance, such as "Dark Green". A plain letter is not: its
 * display color is our own pick, and says nothing of the user's yarn or tiles. */
static gboolean
is_called_by_look (const ChequerColor *color)
{
  return color->name[0] == '\0' &&
         ((color->label[0] == '#' && chequer_label_is_swatch (color->label)) ||
          (color->rgb_chosen && *g_utf8_next_char (color->label) == '\0'));
}

/* A color's title before it gets a number. */
static const char *
get_plain_title (const ChequerColor *color)
{
  if (is_called_by_look (color))
    return chequer_rgb_get_name (color->rgb);
  return color->name[0] != '\0' ? color->name : color->label;
}

/* When two colors would have the same title, whether @other keeps it and @color gets a number. A
 * name that the user wrote wins over one made from the appearance, and otherwise the earlier color
 * wins. */
static gboolean
comes_before (const ChequerColor *other, const ChequerColor *color, const char *title)
{
  if (is_called_by_look (other) == is_called_by_look (color))
    return other < color && g_str_equal (get_plain_title (other), title);
  return !is_called_by_look (other) && g_ascii_strcasecmp (get_plain_title (other), title) == 0;
}

const char *
chequer_palette_get_title (const ChequerPalette *palette, int index)
{
  const ChequerColor *color = &palette->colors[index];
  const char *plain = get_plain_title (color);
  const char *title = plain;
  int n_before = 0;

  for (int i = 0; i < palette->n_colors; i++)
    n_before += comes_before (&palette->colors[i], color, plain);

  /* A number is passed over if the user has called a color "Navy 2" already. */
  for (int number = 2; n_before > 0; number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s %d", plain, number);
      gboolean is_free = TRUE;

      for (int i = 0; i < palette->n_colors; i++)
        is_free &= !g_str_equal (palette->colors[i].name[0] != '\0' ? palette->colors[i].name
                                                                    : palette->colors[i].label,
                                 numbered);
      n_before -= is_free;
      title = g_intern_string (numbered);
    }
  return title;
}
