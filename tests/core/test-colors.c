#include "config.h"

#include "core/chequer-limits.h"
#include "core/chequer-rgb.h"

#include <math.h>
#include <pango/pango.h>

/* In CIELAB, where about 2 is just noticeable. */
#define MIN_DISTANCE 15

/* Normal sight, then full protanopia, deuteranopia and tritanopia on linear RGB, after Machado,
 * Oliveira and Fernandes (2009). */
static const double sights[][3][3] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};

/* From linear RGB to XYZ, as fractions of white's. */
static const double to_xyz[3][3] = { { 0.434, 0.376, 0.190 },
                                     { 0.213, 0.715, 0.072 },
                                     { 0.018, 0.109, 0.873 } };

static const char css_names[] =
    "aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue "
    "blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk "
    "crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki "
    "darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen "
    "darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue "
    "dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite "
    "gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki "
    "lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan "
    "lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen "
    "lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen "
    "linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen "
    "mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream "
    "mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid "
    "palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum "
    "powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown "
    "seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen "
    "steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow "
    "yellowgreen ";

static void
transform (const double matrix[3][3], double color[3])
{
  const double old[3] = { color[0], color[1], color[2] };

  for (int i = 0; i < 3; i++)
    color[i] = CLAMP (matrix[i][0] * old[0] + matrix[i][1] * old[1] + matrix[i][2] * old[2], 0, 1);
}

static void
perceive (guint32 rgb, const double sight[3][3], double lab[3])
{
  double color[3];

  /* A gray's luminance is its linear level. */
  for (int i = 0; i < 3; i++)
    color[i] = chequer_rgb_get_luminance ((rgb >> (16 - 8 * i) & 0xff) * 0x010101);
  transform (sight, color);
  transform (to_xyz, color);
  for (int i = 0; i < 3; i++)
    color[i] = color[i] > 0.008856 ? cbrt (color[i]) : 7.787 * color[i] + 16.0 / 116;

  lab[0] = 116 * color[1] - 16;
  lab[1] = 500 * (color[0] - color[1]);
  lab[2] = 200 * (color[1] - color[2]);
}

static double
get_distance (guint32 first, guint32 second, const double sight[3][3])
{
  double a[3], b[3];

  perceive (first, sight, a);
  perceive (second, sight, b);
  return hypot (a[0] - b[0], hypot (a[1] - b[1], a[2] - b[2]));
}

static void
test_color_blindness (void)
{
  /* The simulation must confuse what people do: this red and this green, in deuteranopia. */
  g_assert_cmpfloat (get_distance (0xd62728, 0x2ca02c, sights[2]), <, MIN_DISTANCE);

  for (gsize sight = 0; sight < G_N_ELEMENTS (sights); sight++)
    for (int i = 0; i < 8; i++)
      for (int j = 0; j < i; j++)
        {
          double distance = get_distance (chequer_rgb_get_default (i), chequer_rgb_get_default (j),
                                          sights[sight]);

          if (distance < MIN_DISTANCE)
            {
              g_test_message ("Colors %d and %d are %.1f apart in sight %d", j, i, distance,
                              (int) sight);
              g_test_fail ();
            }
        }
}

static void
test_defaults_differ (void)
{
  for (int i = 0; i < CHEQUER_MAX_COLORS; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmphex (chequer_rgb_get_default (i), !=, chequer_rgb_get_default (j));
}

/* As WCAG defines it. */
static double
get_contrast (guint32 a, guint32 b)
{
  double ratio = (chequer_rgb_get_luminance (a) + 0.05) / (chequer_rgb_get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_ink (void)
{
  g_assert_cmpfloat_with_epsilon (get_contrast (0x000000, 0xffffff), 21, 0.001);
  g_assert_cmpfloat_with_epsilon (get_contrast (0xffffff, 0x767676), 4.54, 0.01);
  for (guint32 rgb = 0; rgb <= 0xffffff; rgb += 101)
    g_assert_cmpfloat (get_contrast (rgb, chequer_rgb_get_ink (rgb)), >=, 4.5);
}

static void
test_css_names (void)
{
  g_autofree char *list = g_strchomp (g_strdup (css_names));
  g_auto (GStrv) names = g_strsplit (list, " ", -1);

  g_assert_cmpuint (g_strv_length (names), ==, 148);
  for (int i = 0; names[i] != NULL; i++)
    {
      PangoColor known;
      guint32 rgb;

      g_assert_true (pango_color_parse (&known, names[i]));
      g_assert_true (chequer_rgb_parse (names[i], &rgb));
      g_assert_cmphex (rgb, ==, known.red >> 8 << 16 | known.green >> 8 << 8 | known.blue >> 8);
    }
}

static void
test_other_labels (void)
{
  static const char *const plain[] = { "A", "#", "#12345", "#12345g", "#1234567", "red1" };
  guint32 rgb;

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    g_assert_false (chequer_rgb_parse (plain[i], &rgb));
  g_assert_true (chequer_rgb_parse ("⬜\ufe0f", &rgb));
  g_assert_cmphex (rgb, ==, 0xffffff);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/colors/color-blindness", test_color_blindness);
  g_test_add_func ("/colors/defaults-differ", test_defaults_differ);
  g_test_add_func ("/colors/ink", test_ink);
  g_test_add_func ("/colors/css-names", test_css_names);
  g_test_add_func ("/colors/other-labels", test_other_labels);
  return g_test_run ();
}
