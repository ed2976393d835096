/* A cell of an .xlsx names a style, and the style a fill, a font, borders and a number format. A
 * color is a plain RGB, a color of the theme or an index into the old palette, and may be lightened
 * by a tint. */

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

/* Two hatchings that would have one color are moved apart by this share of their foreground. */
#define COVERAGE_STEP 0.17
#define MAX_COVERAGE_STEPS 8

typedef struct
{
  GArray *styles;
  GArray *rule_looks;
  GArray *fills; /* these three hold a ChequerLook for each that a style can name */
  GArray *fonts;
  GArray *borders;
  GHashTable *number_formats; /* by id */
  GHashTable *hatchings;      /* for each color that a hatching or gradient has taken, its hash */

  guint32 theme[N_THEME_COLORS];
  guint32 indexed[N_INDEXED_COLORS];
  int n_indexed;

  /* What is being read. */
  gboolean is_of_rule;
  ChequerLook look;
  guint32 foreground;
  guint32 background;
  double coverage; /* by the foreground; 0 for no fill */
  guint hatching;  /* a hash of the pattern's name, or of the gradient's direction */
} Styles;

/* In the order of their numbers, which is not that of the theme's file. */
static const char *const theme_names[N_THEME_COLORS] = {
  "lt1",     "dk1",     "lt2",     "dk2",     "accent1", "accent2",
  "accent3", "accent4", "accent5", "accent6", "hlink",   "folHlink",
};

/* The defaults for a workbook that has no theme or palette: the Office theme, and ECMA-376's. */
static const guint32 default_theme[N_THEME_COLORS] = { WHITE,    BLACK,    0xeeece1, 0x1f497d,
                                                       0x4f81bd, 0xc0504d, 0x9bbb59, 0x8064a2,
                                                       0x4bacc6, 0xf79646, 0x0000ff, 0x800080 };
static const guint32 default_indexed[N_INDEXED_COLORS] = {
  BLACK,    WHITE,    0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff,
  BLACK,    WHITE,    0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff,
  0x800000, 0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xc0c0c0, 0x808080,
  0x9999ff, 0x993366, 0xffffcc, 0xccffff, 0x660066, 0xff8080, 0x0066cc, 0xccccff,
  0x000080, 0xff00ff, 0xffff00, 0x00ffff, 0x800080, 0x800000, 0x008080, 0x0000ff,
  0x00ccff, 0xccffff, 0xccffcc, 0xffff99, 0x99ccff, 0xff99cc, 0xcc99ff, 0xffcc99,
  0x3366ff, 0x33cccc, 0x99cc00, 0xffcc00, 0xff9900, 0xff6600, 0x666699, 0x969696,
  0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366, 0x333399, 0x333333
};

/* Programs disagree on the alpha of "aarrggbb", and all of them ignore it. */
static guint32
get_rgb (ChequerPackage *xml, const char *attribute, guint32 fallback)
{
  const char *hex = chequer_xml_get (xml, attribute);

  return *hex != '\0' ? g_ascii_strtoull (hex, NULL, 16) & WHITE : fallback;
}

/* The colors of the theme, and those of the palette in the styles. */
static void
on_palette_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;

  if (g_str_equal (name, "extraClrSchemeLst"))
    chequer_xml_skip (xml);
  if (chequer_xml_is_child_of (xml, "indexedColors") && self->n_indexed < N_INDEXED_COLORS)
    self->indexed[self->n_indexed++] = get_rgb (xml, "rgb", BLACK);
  for (int i = 0; i < N_THEME_COLORS; i++)
    if (chequer_xml_is_child_of (xml, theme_names[i]))
      self->theme[i] =
          get_rgb (xml, g_str_equal (name, "sysClr") ? "lastClr" : "val", self->theme[i]);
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
  double tint = g_ascii_strtod (chequer_xml_get (xml, "tint"), NULL);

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

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (g_str_has_prefix (pattern, patterns[i].prefix))
      return patterns[i].coverage;
  return 0;
}

static void
on_fill_element (Styles *self, ChequerPackage *xml, const char *name)
{
  if (g_str_equal (name, "fill"))
    {
      self->foreground = BLACK;
      self->background = WHITE;
      self->coverage = 0;
    }
  else if (g_str_equal (name, "patternFill"))
    {
      self->coverage = get_coverage (chequer_xml_get (xml, "patternType"));
      self->hatching = g_str_hash (chequer_xml_get (xml, "patternType"));
    }
  else if (g_str_equal (name, "gradientFill"))
    self->hatching =
        g_str_hash (chequer_xml_keep (xml, "degree")) + g_str_hash (chequer_xml_keep (xml, "type"));
  else if (g_str_equal (name, "fgColor"))
    self->foreground = get_color (self, xml, BLACK);
  /* A cell style keeps a solid fill in fgColor. A conditional format keeps it in bgColor, and may
   * leave out the pattern's type. */
  else if (g_str_equal (name, "bgColor") && self->is_of_rule &&
           (self->coverage == 1 || self->hatching == g_str_hash ("")))
    {
      self->foreground = get_color (self, xml, self->coverage == 1 ? self->foreground : WHITE);
      self->coverage = 1;
    }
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
}

/* Horizontal and vertical stripes have one color from afar, but must stay two colors of the board.
 * So the later of two such fills is made a little darker or lighter. */
static guint32
finish_fill (Styles *self)
{
  gpointer hatching = GUINT_TO_POINTER (self->hatching * 31 + self->foreground + 1);
  guint32 fill = chequer_rgb_mix (self->background, self->foreground, self->coverage);

  if (self->coverage == 0 || self->coverage == 1)
    return self->coverage == 0 ? CHEQUER_NO_FILL : fill;

  for (int step = 1; step <= MAX_COVERAGE_STEPS; step++)
    {
      gpointer owner = g_hash_table_lookup (self->hatchings, GUINT_TO_POINTER (fill));

      if (owner == NULL || owner == hatching)
        break;
      fill = chequer_rgb_mix (self->background, self->foreground,
                              fmod (self->coverage + step * COVERAGE_STEP, 1));
    }
  g_hash_table_insert (self->hatchings, GUINT_TO_POINTER (fill), hatching);
  return fill;
}

static ChequerLook
get_part (const GArray *parts, ChequerPackage *xml, const char *attribute)
{
  guint index = chequer_xml_get_count (xml, attribute, 0);

  return index < parts->len ? g_array_index (parts, ChequerLook, index) : CHEQUER_PLAIN_LOOK;
}

static void
add_style (Styles *self, ChequerPackage *xml)
{
  /* The formats that are built in, as far as they round or show a date. Those for the user's own
   * form of a date are given in the form of ISO 8601. */
  /* clang-format off */
  static const char *const built_in[] = {
    [1] = "0", "0.00", "0", "0.00", [9] = "0%", "0.00%",
    [14] = "yyyy-mm-dd", "d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM", "h:mm",
    "h:mm:ss", "yyyy-mm-dd h:mm", [37] = "0", "0", "0.00", "0.00", [45] = "mm:ss",
  };
  /* clang-format on */
  guint id = chequer_xml_get_count (xml, "numFmtId", 0);
  ChequerXlsxStyle style = {
    { .fill = get_part (self->fills, xml, "fillId").fill,
      .ink = get_part (self->fonts, xml, "fontId").ink,
      .borders = get_part (self->borders, xml, "borderId").borders },
    g_hash_table_lookup (self->number_formats, GUINT_TO_POINTER (id)),
  };

  if (style.number_format == NULL && id < G_N_ELEMENTS (built_in))
    style.number_format = built_in[id];
  g_array_append_val (self->styles, style);
}

static void
on_style_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;

  if (g_str_equal (name, "extLst"))
    chequer_xml_skip (xml);
  else if (g_str_equal (name, "dxf"))
    {
      self->is_of_rule = TRUE;
      self->look = (ChequerLook){ CHEQUER_NO_FILL, CHEQUER_NO_FILL };
    }
  else if (g_str_equal (name, "color") && chequer_xml_is_child_of (xml, "font"))
    self->look.ink = get_color (self, xml, BLACK);
  else if (chequer_xml_is_child_of (xml, "border"))
    {
      if (!chequer_xml_has (xml, "style", "") && !chequer_xml_has (xml, "style", "none"))
        self->look.borders |= chequer_borders_parse_side (name);
    }
  else if (chequer_xml_is_child_of (xml, "numFmts") && !chequer_xml_has (xml, "formatCode", ""))
    g_hash_table_insert (self->number_formats,
                         GUINT_TO_POINTER (chequer_xml_get_count (xml, "numFmtId", 0)),
                         (gpointer) chequer_xml_keep (xml, "formatCode"));
  else if (chequer_xml_is_child_of (xml, "cellXfs") && self->styles->len < MAX_STYLES)
    add_style (self, xml);
  else
    on_fill_element (self, xml, name);
}

static void
on_style_element_closed (ChequerPackage *xml, const char *name, gpointer data)
{
  Styles *self = data;
  GArray *list = g_str_equal (name, "dxf")      ? self->rule_looks
                 : self->is_of_rule             ? NULL
                 : g_str_equal (name, "fill")   ? self->fills
                 : g_str_equal (name, "font")   ? self->fonts
                 : g_str_equal (name, "border") ? self->borders
                                                : NULL;

  if (g_str_equal (name, "fill"))
    self->look.fill = finish_fill (self);
  if (list != NULL && list->len < MAX_STYLES)
    {
      g_array_append_val (list, self->look);
      self->look = CHEQUER_PLAIN_LOOK;
      self->is_of_rule = FALSE;
    }
}

void
chequer_xlsx_read_styles (ChequerPackage *package,
                          const char *styles_part,
                          const char *theme_part,
                          GArray *styles,
                          GArray *rule_looks)
{
  g_autoptr (GArray) fills = g_array_new (FALSE, FALSE, sizeof (ChequerLook));
  g_autoptr (GArray) fonts = g_array_new (FALSE, FALSE, sizeof (ChequerLook));
  g_autoptr (GArray) borders = g_array_new (FALSE, FALSE, sizeof (ChequerLook));
  g_autoptr (GHashTable) number_formats = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) hatchings = g_hash_table_new (NULL, NULL);
  Styles self = { styles, rule_looks, fills, fonts, borders, number_formats, hatchings };

  memcpy (self.theme, default_theme, sizeof self.theme);
  memcpy (self.indexed, default_indexed, sizeof self.indexed);
  chequer_package_parse (package, theme_part, on_palette_element, NULL, &self);
  /* A palette of the workbook's own comes after the fills that use it, so it takes a pass. */
  chequer_package_parse (package, styles_part, on_palette_element, NULL, &self);
  chequer_package_parse (package, styles_part, on_style_element, on_style_element_closed, &self);
}
