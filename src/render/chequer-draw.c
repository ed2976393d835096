#include "config.h"

#include "render/chequer-draw.h"

#include <math.h>

/* How far the pixels of a glyph may reach beyond its outline. */
#define SPILL 2

void
chequer_set_source (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, ((rgb >> 16) & 0xff) / 255.0, ((rgb >> 8) & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0, alpha);
}

cairo_rectangle_t
chequer_box_grow (cairo_rectangle_t box, double amount)
{
  return (cairo_rectangle_t){ box.x - amount, box.y - amount, box.width + 2 * amount,
                              box.height + 2 * amount };
}

cairo_rectangle_t
chequer_box_intersect (cairo_rectangle_t a, cairo_rectangle_t b)
{
  double x = MAX (a.x, b.x);
  double y = MAX (a.y, b.y);

  return (cairo_rectangle_t){ x, y, MIN (a.x + a.width, b.x + b.width) - x,
                              MIN (a.y + a.height, b.y + b.height) - y };
}

void
chequer_trace_box (cairo_t *cr, cairo_rectangle_t box)
{
  if (box.width > 0 && box.height > 0)
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
}

void
chequer_trace_rounded_box (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  double r = MIN (radius, MIN (box.width, box.height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
  cairo_arc (cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
trace_arrowhead (cairo_t *cr, ChequerPoint behind, ChequerPoint tip, double length)
{
  double angle = atan2 (behind.y - tip.y, behind.x - tip.x);

  cairo_move_to (cr, tip.x + length * cos (angle - 0.6), tip.y + length * sin (angle - 0.6));
  cairo_line_to (cr, tip.x, tip.y);
  cairo_rel_line_to (cr, length * cos (angle + 0.6), length * sin (angle + 0.6));
}

void
chequer_trace_arrow (
    cairo_t *cr, ChequerPoint from, ChequerPoint to, double bow, double head, gboolean both_ways)
{
  double aside = bow / hypot (to.x - from.x, to.y - from.y);
  ChequerPoint handle = { (from.x + to.x) / 2 + (to.y - from.y) * aside,
                          (from.y + to.y) / 2 - (to.x - from.x) * aside };

  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, handle.x, handle.y, handle.x, handle.y, to.x, to.y);
  trace_arrowhead (cr, handle, to, head);
  if (both_ways)
    trace_arrowhead (cr, handle, from, head);
}

void
chequer_stroke_edged (cairo_t *cr, guint32 rgb, guint32 edge_rgb, double width, gboolean dashed)
{
  static const double dash = 5;

  chequer_set_source (cr, edge_rgb, 1);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  chequer_set_source (cr, rgb, 1);
  cairo_set_line_width (cr, width);
  if (dashed)
    cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

PangoLayout *
chequer_layout_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);

  layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_auto_dir (layout, FALSE);
  return layout;
}

void
chequer_layout_set_font (PangoLayout *layout, double size, PangoWeight weight)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Sans");
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

double
chequer_layout_get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

double
chequer_layout_get_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static void
show_at (PangoLayout *layout, cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Cairo rounds a glyph's position to whole or quarter pixels. This nudges the position off the
 * halfway points, so that it rounds the same way in every piece of a picture that is drawn in
 * pieces. */
static void
avoid_ties (cairo_t *cr, double *x, double *y)
{
  cairo_user_to_device (cr, x, y);
  *x = (floor (round (*x * 256) / 32) + 0.5) / 8;
  *y = (floor (round (*y * 256) / 32) + 0.5) / 8;
  cairo_device_to_user (cr, x, y);
}

/* The whole pixels around a box in user space. */
static cairo_rectangle_int_t
find_pixels (cairo_t *cr, double left, double top, double right, double bottom)
{
  cairo_rectangle_int_t pixels;

  cairo_user_to_device (cr, &left, &top);
  cairo_user_to_device (cr, &right, &bottom);
  pixels.x = (int) floor (left);
  pixels.y = (int) floor (top);
  pixels.width = (int) ceil (right) - pixels.x;
  pixels.height = (int) ceil (bottom) - pixels.y;
  return pixels;
}

/* Whether the edge of the clip runs through the text, which lies within @pixels. */
static gboolean
is_cut (PangoLayout *layout, cairo_t *cr, double x, double y, cairo_rectangle_int_t *pixels)
{
  double left, top, right, bottom;
  cairo_rectangle_int_t clip;
  cairo_region_t *region;
  PangoRectangle ink;
  gboolean cut;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  clip = find_pixels (cr, left, top, right, bottom);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  *pixels = find_pixels (cr, x + ink.x - SPILL, y + ink.y - SPILL, x + ink.x + ink.width + SPILL,
                         y + ink.y + ink.height + SPILL);

  region = cairo_region_create_rectangle (&clip);
  cut = cairo_region_contains_rectangle (region, pixels) == CAIRO_REGION_OVERLAP_PART;
  cairo_region_destroy (region);
  return cut;
}

/* Where a clip cuts text, Cairo 1.18 also trims it to its outlines, and loses the pixels that
 * hinting and subpixel positions add around them. So such text is drawn whole, and then copied. */
void
chequer_layout_show (PangoLayout *layout, cairo_t *cr, double x, double y)
{
  cairo_surface_t *target = cairo_get_target (cr);
  gboolean has_pixels = cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE;
  cairo_rectangle_int_t pixels;
  cairo_surface_t *whole;
  cairo_matrix_t matrix;
  cairo_t *whole_cr;

  if (has_pixels)
    avoid_ties (cr, &x, &y);
  if (!has_pixels || !is_cut (layout, cr, x, y, &pixels))
    {
      show_at (layout, cr, x, y);
      return;
    }

  whole =
      cairo_surface_create_similar (target, CAIRO_CONTENT_COLOR_ALPHA, pixels.width, pixels.height);
  whole_cr = cairo_create (whole);
  cairo_get_matrix (cr, &matrix);
  cairo_translate (whole_cr, -pixels.x, -pixels.y);
  cairo_transform (whole_cr, &matrix);
  cairo_set_source (whole_cr, cairo_get_source (cr));
  show_at (layout, whole_cr, x, y);
  cairo_destroy (whole_cr);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, whole, pixels.x, pixels.y);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (whole);
}

void
chequer_layout_show_centered (PangoLayout *layout, cairo_t *cr, ChequerPoint center, double scale)
{
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, scale, scale);
  chequer_layout_show (layout, cr, -pango_units_to_double (ink.x + ink.width / 2),
                       -pango_units_to_double (ink.y + ink.height / 2));
  cairo_restore (cr);
}

void
chequer_layout_set_paragraph (PangoLayout *layout, const char *text, double width)
{
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_text (layout, text, -1);
}

cairo_pattern_t *
chequer_miniature_make_pattern (const ChequerMiniature *miniature, double side)
{
  const int n = CHEQUER_MINIATURE_SIDE;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, n, n);
  guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (image);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (image);

  for (int i = 0; i < n * n; i++)
    pixels[i] = chequer_miniature_get_rgb (miniature, i);
  cairo_surface_mark_dirty (image);
  cairo_surface_destroy (image);

  cairo_pattern_set_matrix (pattern, &(cairo_matrix_t){ n / side, 0, 0, n / side, n / 2., n / 2. });
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  return pattern;
}
