#include "config.h"

#include "core/chequer-rgb.h"

#include <math.h>
#include <string.h>

typedef struct
{
  const char *name;
  guint32 rgb;
} NamedColor;

/* Pango knows these names too, but among hundreds of X11's, and the core links GLib alone. */
/* clang-format off */
static const NamedColor css_colors[] = {
  { "aliceblue", 0xf0f8ff }, { "antiquewhite", 0xfaebd7 }, { "aqua", 0x00ffff },
  { "aquamarine", 0x7fffd4 }, { "azure", 0xf0ffff }, { "beige", 0xf5f5dc },
  { "bisque", 0xffe4c4 }, { "black", 0x000000 }, { "blanchedalmond", 0xffebcd },
  { "blue", 0x0000ff }, { "blueviolet", 0x8a2be2 }, { "brown", 0xa52a2a },
  { "burlywood", 0xdeb887 }, { "cadetblue", 0x5f9ea0 }, { "chartreuse", 0x7fff00 },
  { "chocolate", 0xd2691e }, { "coral", 0xff7f50 }, { "cornflowerblue", 0x6495ed },
  { "cornsilk", 0xfff8dc }, { "crimson", 0xdc143c }, { "cyan", 0x00ffff },
  { "darkblue", 0x00008b }, { "darkcyan", 0x008b8b }, { "darkgoldenrod", 0xb8860b },
  { "darkgray", 0xa9a9a9 }, { "darkgreen", 0x006400 }, { "darkgrey", 0xa9a9a9 },
  { "darkkhaki", 0xbdb76b }, { "darkmagenta", 0x8b008b }, { "darkolivegreen", 0x556b2f },
  { "darkorange", 0xff8c00 }, { "darkorchid", 0x9932cc }, { "darkred", 0x8b0000 },
  { "darksalmon", 0xe9967a }, { "darkseagreen", 0x8fbc8f }, { "darkslateblue", 0x483d8b },
  { "darkslategray", 0x2f4f4f }, { "darkslategrey", 0x2f4f4f }, { "darkturquoise", 0x00ced1 },
  { "darkviolet", 0x9400d3 }, { "deeppink", 0xff1493 }, { "deepskyblue", 0x00bfff },
  { "dimgray", 0x696969 }, { "dimgrey", 0x696969 }, { "dodgerblue", 0x1e90ff },
  { "firebrick", 0xb22222 }, { "floralwhite", 0xfffaf0 }, { "forestgreen", 0x228b22 },
  { "fuchsia", 0xff00ff }, { "gainsboro", 0xdcdcdc }, { "ghostwhite", 0xf8f8ff },
  { "gold", 0xffd700 }, { "goldenrod", 0xdaa520 }, { "gray", 0x808080 },
  { "green", 0x008000 }, { "greenyellow", 0xadff2f }, { "grey", 0x808080 },
  { "honeydew", 0xf0fff0 }, { "hotpink", 0xff69b4 }, { "indianred", 0xcd5c5c },
  { "indigo", 0x4b0082 }, { "ivory", 0xfffff0 }, { "khaki", 0xf0e68c },
  { "lavender", 0xe6e6fa }, { "lavenderblush", 0xfff0f5 }, { "lawngreen", 0x7cfc00 },
  { "lemonchiffon", 0xfffacd }, { "lightblue", 0xadd8e6 }, { "lightcoral", 0xf08080 },
  { "lightcyan", 0xe0ffff }, { "lightgoldenrodyellow", 0xfafad2 }, { "lightgray", 0xd3d3d3 },
  { "lightgreen", 0x90ee90 }, { "lightgrey", 0xd3d3d3 }, { "lightpink", 0xffb6c1 },
  { "lightsalmon", 0xffa07a }, { "lightseagreen", 0x20b2aa }, { "lightskyblue", 0x87cefa },
  { "lightslategray", 0x778899 }, { "lightslategrey", 0x778899 }, { "lightsteelblue", 0xb0c4de },
  { "lightyellow", 0xffffe0 }, { "lime", 0x00ff00 }, { "limegreen", 0x32cd32 },
  { "linen", 0xfaf0e6 }, { "magenta", 0xff00ff }, { "maroon", 0x800000 },
  { "mediumaquamarine", 0x66cdaa }, { "mediumblue", 0x0000cd }, { "mediumorchid", 0xba55d3 },
  { "mediumpurple", 0x9370db }, { "mediumseagreen", 0x3cb371 }, { "mediumslateblue", 0x7b68ee },
  { "mediumspringgreen", 0x00fa9a }, { "mediumturquoise", 0x48d1cc }, { "mediumvioletred", 0xc71585 },
  { "midnightblue", 0x191970 }, { "mintcream", 0xf5fffa }, { "mistyrose", 0xffe4e1 },
  { "moccasin", 0xffe4b5 }, { "navajowhite", 0xffdead }, { "navy", 0x000080 },
  { "oldlace", 0xfdf5e6 }, { "olive", 0x808000 }, { "olivedrab", 0x6b8e23 },
  { "orange", 0xffa500 }, { "orangered", 0xff4500 }, { "orchid", 0xda70d6 },
  { "palegoldenrod", 0xeee8aa }, { "palegreen", 0x98fb98 }, { "paleturquoise", 0xafeeee },
  { "palevioletred", 0xdb7093 }, { "papayawhip", 0xffefd5 }, { "peachpuff", 0xffdab9 },
  { "peru", 0xcd853f }, { "pink", 0xffc0cb }, { "plum", 0xdda0dd },
  { "powderblue", 0xb0e0e6 }, { "purple", 0x800080 }, { "rebeccapurple", 0x663399 },
  { "red", 0xff0000 }, { "rosybrown", 0xbc8f8f }, { "royalblue", 0x4169e1 },
  { "saddlebrown", 0x8b4513 }, { "salmon", 0xfa8072 }, { "sandybrown", 0xf4a460 },
  { "seagreen", 0x2e8b57 }, { "seashell", 0xfff5ee }, { "sienna", 0xa0522d },
  { "silver", 0xc0c0c0 }, { "skyblue", 0x87ceeb }, { "slateblue", 0x6a5acd },
  { "slategray", 0x708090 }, { "slategrey", 0x708090 }, { "snow", 0xfffafa },
  { "springgreen", 0x00ff7f }, { "steelblue", 0x4682b4 }, { "tan", 0xd2b48c },
  { "teal", 0x008080 }, { "thistle", 0xd8bfd8 }, { "tomato", 0xff6347 },
  { "turquoise", 0x40e0d0 }, { "violet", 0xee82ee }, { "wheat", 0xf5deb3 },
  { "white", 0xffffff }, { "whitesmoke", 0xf5f5f5 }, { "yellow", 0xffff00 },
  { "yellowgreen", 0x9acd32 },
};

/* What tiles, beads and yarn are often called. */
static const NamedColor trade_colors[] = {
  { "amber", 0xf0a818 }, { "anthracite", 0x383e42 }, { "brick", 0xa8442e },
  { "burgundy", 0x7a1c34 }, { "charcoal", 0x3a4046 }, { "copper", 0xb87333 },
  { "cream", 0xf5ecd4 }, { "emerald", 0x1e9660 }, { "mint", 0xa8e4c0 },
  { "mustard", 0xd6a828 }, { "ochre", 0xcc8426 }, { "rose", 0xe890a4 },
  { "rust", 0xaa4618 }, { "sage", 0x9cae8a }, { "sand", 0xdcc69c },
  { "slate", 0x64707c }, { "terracotta", 0xc8643e },
};

static const NamedColor emoji_colors[] = {
  { "⬛", 0x202020 }, { "⚫", 0x202020 }, { "⬜", 0xffffff }, { "⚪", 0xffffff },
  { "🟥", 0xe01b24 }, { "🔴", 0xe01b24 }, { "🟧", 0xff7800 }, { "🟠", 0xff7800 },
  { "🟨", 0xf6d32d }, { "🟡", 0xf6d32d }, { "🟩", 0x2ec27e }, { "🟢", 0x2ec27e },
  { "🟦", 0x3584e4 }, { "🔵", 0x3584e4 }, { "🟪", 0x9141ac }, { "🟣", 0x9141ac },
  { "🟫", 0x865e3c }, { "🟤", 0x865e3c },
};
/* clang-format on */

/* Cream and navy, then six after Okabe and Ito's palette for color-blind readers. */
static const guint32 first_defaults[] = {
  0xf3e9d2, 0x25405c, 0xd55e00, 0x56b4e9, 0xf0c929, 0x00785a, 0xcc79a7, 0x5e3cb8,
};

static gboolean
parse_hex (const char *label, guint32 *rgb)
{
  if (label[0] != '#' || strlen (label) != 7 || strspn (label + 1, "0123456789abcdefABCDEF") != 6)
    return FALSE;

  *rgb = (guint32) g_ascii_strtoull (label + 1, NULL, 16);
  return TRUE;
}

/* People write "Slate grey". */
static gboolean
parse_name (const NamedColor *colors, gsize n_colors, const char *label, guint32 *rgb)
{
  g_autoptr (GString) name = g_string_new (label);

  g_string_replace (name, " ", "", 0);
  for (gsize i = 0; i < n_colors; i++)
    if (g_ascii_strcasecmp (name->str, colors[i].name) == 0)
      {
        *rgb = colors[i].rgb;
        return TRUE;
      }
  return FALSE;
}

static gboolean
parse_emoji (const char *label, guint32 *rgb)
{
  for (gsize i = 0; i < G_N_ELEMENTS (emoji_colors); i++)
    if (g_str_has_prefix (label, emoji_colors[i].name))
      {
        *rgb = emoji_colors[i].rgb;
        return TRUE;
      }
  return FALSE;
}

gboolean
chequer_rgb_parse (const char *label, guint32 *rgb)
{
  if (strlen (label) < 3)
    return FALSE;
  return parse_hex (label, rgb) || parse_name (css_colors, G_N_ELEMENTS (css_colors), label, rgb) ||
         parse_emoji (label, rgb);
}

/* "[255, 0, 0]", "(255, 0, 0)" or "rgb(255, 0, 0)", as a program leaves them in a table. */
static gboolean
parse_triple (const char *label, guint32 *rgb)
{
  const char *p = label + (g_str_has_prefix (label, "rgb(") ? strlen ("rgb") : 0);
  const char *ends = *p == '[' ? ",,]" : ",,)";
  guint32 parts = 0;

  if (*p != '[' && *p != '(')
    return FALSE;
  for (; *ends != '\0'; ends++)
    {
      char *end;
      guint64 part = g_ascii_strtoull (p + 1, &end, 10);

      if (end == p + 1 || part > G_MAXUINT8 || *end != *ends)
        return FALSE;
      parts = parts << 8 | (guint32) part;
      p = end;
    }
  *rgb = parts;
  return TRUE;
}

gboolean
chequer_rgb_guess (const char *label, guint32 *rgb)
{
  if (label[0] == '#' && strlen (label) == strlen ("#rgb"))
    return parse_hex (
        (char[]){ '#', label[1], label[1], label[2], label[2], label[3], label[3], '\0' }, rgb);
  return chequer_rgb_parse (label, rgb) || parse_triple (label, rgb) ||
         parse_name (trade_colors, G_N_ELEMENTS (trade_colors), label, rgb);
}

static guint32
hsv_channel (double hue, double saturation, double value, int sector)
{
  double k = fmod (sector + hue * 6, 6);

  return (guint32) lround (255 * value * (1 - saturation * CLAMP (MIN (k, 4 - k), 0, 1)));
}

guint32
chequer_rgb_get_default (int index)
{
  static const double saturations[] = { 0.75, 0.35, 0.8, 0.5, 0.25 };
  static const double values[] = { 0.55, 0.95, 0.8 };
  double hue, saturation, value;

  if (index < (int) G_N_ELEMENTS (first_defaults))
    return first_defaults[index];

  /* Steps of the golden ratio never come back to a hue, and keep neighbors far apart. */
  hue = fmod (index * 0.6180339887, 1);
  saturation = saturations[index % G_N_ELEMENTS (saturations)];
  value = values[index % G_N_ELEMENTS (values)];
  return hsv_channel (hue, saturation, value, 5) << 16 |
         hsv_channel (hue, saturation, value, 3) << 8 | hsv_channel (hue, saturation, value, 1);
}

static double
linearize (guint32 channel)
{
  double level = (channel & 0xff) / 255.0;

  return level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
}

double
chequer_rgb_get_luminance (guint32 rgb)
{
  return 0.2126 * linearize (rgb >> 16) + 0.7152 * linearize (rgb >> 8) + 0.0722 * linearize (rgb);
}

guint32
chequer_rgb_get_ink (guint32 background)
{
  /* Where the contrasts with black and with white are equal, at 4.58. */
  return chequer_rgb_get_luminance (background) > 0.1791 ? 0x000000 : 0xffffff;
}

guint32
chequer_rgb_mix (guint32 from, guint32 to, double amount)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |=
        (guint32) lround ((from >> shift & 0xff) * (1 - amount) + (to >> shift & 0xff) * amount)
        << shift;
  return mixed;
}
