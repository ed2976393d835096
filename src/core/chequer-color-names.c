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

/* Its name or its label; NULL if all it has is a code such as #1e783c. */
static const char *
get_given_title (const ChequerColor *color)
{
  guint32 rgb;

  if (color->name[0] != '\0')
    return color->name;
  return color->label[0] == '#' && chequer_rgb_parse (color->label, &rgb) ? NULL : color->label;
}

const char *
chequer_palette_get_title (const ChequerPalette *palette, int index)
{
  const char *given = get_given_title (&palette->colors[index]);
  g_autofree char *numbered = NULL;
  const char *english, *name;
  int number = 1;

  if (given != NULL)
    return given;

  english = name_untranslated (palette->colors[index].rgb);
  name = _ (english);
  for (int i = 0; i < palette->n_colors; i++)
    {
      given = get_given_title (&palette->colors[i]);
      if (given != NULL)
        number += g_ascii_strcasecmp (given, name) == 0;
      else if (i < index)
        number += g_str_equal (name_untranslated (palette->colors[i].rgb), english);
    }
  if (number == 1)
    return name;

  numbered = g_strdup_printf ("%s %d", name, number);
  return g_intern_string (numbered);
}
