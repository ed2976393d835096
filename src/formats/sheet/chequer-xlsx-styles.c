/* A cell of an .xlsx names a style, the style a fill, and the fill its colors: each is a plain RGB,
 * a color of the theme or an index into the old palette, and may be lightened by a tint. */

#include "config.h"

#include "formats/sheet/chequer-xlsx-styles.h"

#include "core/chequer-rgb.h"

#include <math.h>
#include <string.h>

#define BLACK 0x000000
#define WHITE 0xffffff
#define N_THEME_COLORS 12
#define N_INDEXED_COLORS 64
#define WINDOW_COLOR_INDEX 65
#define MAX_STYLES 1048576

typedef struct
{
  guint32 theme[N_THEME_COLORS];
  guint32 indexed[N_INDEXED_COLORS];
  int n_indexed;
  GArray *fills;
  GArray *styles;

  /* The fill that is being read. */
  guint32 foreground;
  guint32 background;
  double coverage; /* by the foreground; 0 for no fill */
} Styles;

/* In the order of their numbers, which is not that of the theme's file. */
static const char *const theme_names[N_THEME_COLORS] = {
  "lt1",     "dk1",     "lt2",     "dk2",     "accent1", "accent2",
  "accent3", "accent4", "accent5", "accent6", "hlink",   "folHlink",
};

/* What holds where a workbook does not say: the Office theme, and ECMA-376's palette. */
static const Styles defaults = {
  .theme = { WHITE, BLACK, 0xeeece1, 0x1f497d, 0x4f81bd, 0xc0504d, 0x9bbb59, 0x8064a2, 0x4bacc6,
             0xf79646, 0x0000ff, 0x800080 },
  .indexed = { BLACK,    WHITE,    0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff,
               BLACK,    WHITE,    0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff,
               0x800000, 0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xc0c0c0, 0x808080,
               0x9999ff, 0x993366, 0xffffcc, 0xccffff, 0x660066, 0xff8080, 0x0066cc, 0xccccff,
               0x000080, 0xff00ff, 0xffff00, 0x00ffff, 0x800080, 0x800000, 0x008080, 0x0000ff,
               0x00ccff, 0xccffff, 0xccffcc, 0xffff99, 0x99ccff, 0xff99cc, 0xcc99ff, 0xffcc99,
               0x3366ff, 0x33cccc, 0x99cc00, 0xffcc00, 0xff9900, 0xff6600, 0x666699, 0x969696,
               0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366, 0x333399, 0x333333 },
};

/* Programs disagree on the alpha of "aarrggbb", and all of them ignore it. */
static guint32
get_rgb (ChequerPackage *xml, const char *attribute, guint32 fallback)
{
  const char *hex = chequer_xml_get (xml, attribute);

  return hex != NULL ? g_ascii_strtoull (hex, NULL, 16) & WHITE : fallback;
}

static void
on_theme_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;

  if (g_str_equal (name, "extraClrSchemeLst"))
    chequer_xml_skip (xml);
  for (int i = 0; i < N_THEME_COLORS; i++)
    if (chequer_xml_is_child_of (xml, theme_names[i]))
      self->theme[i] =
          get_rgb (xml, g_str_equal (name, "sysClr") ? "lastClr" : "val", self->theme[i]);
}

static void
on_palette_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;

  if (chequer_xml_is_child_of (xml, "indexedColors") && self->n_indexed < N_INDEXED_COLORS)
    self->indexed[self->n_indexed++] = get_rgb (xml, "rgb", BLACK);
}

/* Moves the lightness towards black or white, and keeps the hue and the saturation of HSL. */
static guint32
apply_tint (guint32 rgb, double tint)
{
  int channels[] = { rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff };
  double lightness = (MAX (channels[0], MAX (channels[1], channels[2])) +
                      MIN (channels[0], MIN (channels[1], channels[2]))) /
                     2.0;
  double tinted = lightness + tint * (tint < 0 ? lightness : 255 - lightness);
  double room = MIN (lightness, 255 - lightness);
  double spread = room > 0 ? MIN (tinted, 255 - tinted) / room : 0;

  rgb = 0;
  for (int i = 0; i < 3; i++)
    rgb = rgb << 8 | (guint32) lround (tinted + (channels[i] - lightness) * spread);
  return rgb;
}

static guint32
get_color (const Styles *self, ChequerPackage *xml, guint32 automatic)
{
  int theme = chequer_xml_get_count (xml, "theme", N_THEME_COLORS);
  int index = chequer_xml_get_count (xml, "indexed", N_INDEXED_COLORS);
  guint32 rgb = get_rgb (xml, "rgb", index < N_INDEXED_COLORS ? self->indexed[index] : automatic);
  const char *text = chequer_xml_get (xml, "tint");
  double tint = text != NULL ? g_ascii_strtod (text, NULL) : 0;

  if (theme < N_THEME_COLORS)
    rgb = self->theme[theme];
  else if (index == WINDOW_COLOR_INDEX)
    rgb = WHITE;
  return fabs (tint) <= 1 ? apply_tint (rgb, tint) : rgb;
}

/* Dots and hatching count as the color that they make from afar. */
static double
get_coverage (const char *pattern)
{
  static const struct
  {
    const char *prefix;
    double coverage;
  } patterns[] = { { "solid", 1 },    { "darkGray", 0.75 }, { "dark", 0.5 },   { "medium", 0.5 },
                   { "light", 0.25 }, { "gray125", 0.125 }, { "gray", 0.0625 } };

  for (gsize i = 0; pattern != NULL && i < G_N_ELEMENTS (patterns); i++)
    if (g_str_has_prefix (pattern, patterns[i].prefix))
      return patterns[i].coverage;
  return 0;
}

static void
on_style_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;

  if (g_str_equal (name, "dxfs") || g_str_equal (name, "extLst"))
    chequer_xml_skip (xml);
  else if (g_str_equal (name, "fill"))
    {
      self->foreground = BLACK;
      self->background = WHITE;
      self->coverage = 0;
    }
  else if (g_str_equal (name, "patternFill"))
    self->coverage = get_coverage (chequer_xml_get (xml, "patternType"));
  else if (g_str_equal (name, "fgColor"))
    self->foreground = get_color (self, xml, BLACK);
  else if (g_str_equal (name, "bgColor"))
    self->background = get_color (self, xml, WHITE);
  else if (chequer_xml_is_child_of (xml, "stop"))
    {
      /* A gradient counts as the middle of its first two colors. */
      if (self->coverage == 1)
        self->background = get_color (self, xml, WHITE);
      else if (self->coverage == 0)
        self->foreground = get_color (self, xml, BLACK);
      self->coverage = self->coverage == 0 ? 1 : 0.5;
    }
  else if (chequer_xml_is_child_of (xml, "cellXfs") && self->styles->len < MAX_STYLES)
    {
      guint index = chequer_xml_get_count (xml, "fillId", 0);
      guint32 fill =
          index < self->fills->len ? g_array_index (self->fills, guint32, index) : CHEQUER_NO_FILL;

      g_array_append_val (self->styles, fill);
    }
}

static void
on_style_element_closed (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;
  guint32 fill = CHEQUER_NO_FILL;

  if (!g_str_equal (name, "fill") || self->fills->len == MAX_STYLES)
    return;

  if (self->coverage > 0)
    fill = chequer_rgb_mix (self->background, self->foreground, self->coverage);
  g_array_append_val (self->fills, fill);
}

GArray *
chequer_xlsx_read_styles (ChequerPackage *package, const char *styles_part, const char *theme_part)
{
  g_autoptr (GArray) fills = g_array_new (FALSE, FALSE, sizeof (guint32));
  Styles self = defaults;

  self.fills = fills;
  self.styles = g_array_new (FALSE, FALSE, sizeof (guint32));
  chequer_package_parse (package, theme_part, on_theme_element, NULL, &self);
  /* A palette of the workbook's own comes after the fills that use it. */
  chequer_package_parse (package, styles_part, on_palette_element, NULL, &self);
  chequer_package_parse (package, styles_part, on_style_element, on_style_element_closed, &self);
  return self.styles;
}
