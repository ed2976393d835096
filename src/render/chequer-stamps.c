/* The shapes of the marks on cells. */

#include "config.h"

#include "render/chequer-stamps.h"

#include "core/chequer-rgb.h"
#include "render/paper/chequer-symbols.h"

#include <math.h>

/* Symbols are laid out once at this size and then scaled: a font for each zoom is slow to find. */
#define LAYOUT_SIZE 64.0

/* Between black edges, this yellow stands out on any chart, and in gray too. */
#define OUTLINE_RGB 0xffe000
#define CONTACT_RGB 0xe01b24

/* The smallest diameter at which a symbol on a disc can be read. */
#define MIN_LETTERED_DISC 11

/* The dashes around a cell that is too small for a disc are this far apart. */
#define SMALL_TIE_SIZE 14

struct _ChequerStamps
{
  ChequerPalette palette;
  ChequerSymbols symbols;
  ChequerTheme theme; /* without its font */
  double size;        /* of a cell; whole pixels on raster output */
  ChequerStampStyle style;
  PangoLayout *layout;
};

/* One call's worth of stamping. */
typedef struct
{
  cairo_t *cr;
  guint8 color;
  guint32 rgb;
  guint32 ink;
  const ChequerPoint *centers;
  guint n_centers;
} Batch;

ChequerStamps *
chequer_stamps_new (void)
{
  ChequerStamps *self = g_new0 (ChequerStamps, 1);

  self->layout = chequer_layout_new ();
  chequer_layout_set_font (self->layout, LAYOUT_SIZE, PANGO_WEIGHT_BOLD);
  return self;
}

void
chequer_stamps_free (ChequerStamps *self)
{
  g_object_unref (self->layout);
  g_free (self);
}

gboolean
chequer_stamps_prepare (ChequerStamps *self,
                        const ChequerPalette *palette,
                        const ChequerTheme *theme,
                        ChequerStampStyle style)
{
  double size =
      style.scale > 0 ? floor (style.cell_size * style.scale) / style.scale : style.cell_size;
  gboolean has_changed =
      size != self->size || style.scale != self->style.scale ||
      style.is_plain != self->style.is_plain || style.paleness != self->style.paleness ||
      theme->foreground != self->theme.foreground || theme->error != self->theme.error ||
      theme->high_contrast != self->theme.high_contrast;

  self->theme = *theme;
  self->theme.font = NULL;
  self->size = size;
  self->style = style;
  if (chequer_palette_equal (&self->palette, palette))
    return has_changed;

  self->palette = *palette;
  chequer_palette_get_symbols (palette, &self->symbols);
  return TRUE;
}

/* Lays out the batch's symbol. Returns the scale that gives it this font size, or less if it is too
 * wide for that. */
static double
fit_symbol (ChequerStamps *self, const Batch *batch, double font_size, double max_width)
{
  pango_layout_set_text (self->layout, self->symbols.text[batch->color], -1);
  return MIN (font_size / LAYOUT_SIZE,
              max_width / MAX (chequer_layout_get_width (self->layout), 1));
}

static void
show_symbols (const Batch *batch, PangoLayout *layout, double scale, double dx, double dy)
{
  chequer_set_source (batch->cr, batch->ink, 1);
  for (guint i = 0; i < batch->n_centers; i++)
    {
      ChequerPoint center = { batch->centers[i].x + dx, batch->centers[i].y + dy };

      chequer_layout_show_centered (layout, batch->cr, center, scale);
    }
}

/* A very short line with round caps is a circle, in a fifth of the SVG or PDF that arcs take. */
static void
fill_circles (const Batch *batch, double diameter, guint32 rgb, double alpha)
{
  for (guint i = 0; i < batch->n_centers; i++)
    {
      cairo_move_to (batch->cr, batch->centers[i].x, batch->centers[i].y);
      cairo_rel_line_to (batch->cr, 1.0 / 64, 0);
    }
  chequer_set_source (batch->cr, rgb, alpha);
  cairo_set_line_cap (batch->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (batch->cr, diameter);
  cairo_stroke (batch->cr);
}

static double
get_disc_diameter (const ChequerStamps *self)
{
  if (self->size >= CHEQUER_CORNER_CELL_SIZE)
    return self->size * 0.6;
  return MIN (self->size * 0.92, 8 + self->size * 0.52);
}

/* Of a cell, or of the inside of a disc. The rest shows the color. */
#define MINIATURE_SHARE 0.82

static void
fill_miniatures (ChequerStamps *self, const Batch *batch, double side, double radius, double alpha)
{
  cairo_pattern_t *pattern =
      chequer_miniature_make_pattern (&self->palette.colors[batch->color].miniature, side);

  for (guint i = 0; i < batch->n_centers; i++)
    {
      cairo_save (batch->cr);
      cairo_translate (batch->cr, batch->centers[i].x, batch->centers[i].y);
      chequer_trace_rounded_box (batch->cr, (cairo_rectangle_t){ -side / 2, -side / 2, side, side },
                                 radius * side);
      cairo_clip (batch->cr);
      cairo_set_source (batch->cr, pattern);
      cairo_paint_with_alpha (batch->cr, alpha);
      cairo_restore (batch->cr);
    }
  cairo_pattern_destroy (pattern);
}

static void
draw_miniature (ChequerStamps *self, const Batch *batch)
{
  fill_miniatures (self, batch, MINIATURE_SHARE * self->size, 0.1, 1 - self->style.paleness);
}

/* A black ring around a white one shows on any cell. */
static void
fill_ringed_discs (
    ChequerStamps *self, const Batch *batch, double diameter, double black, double white)
{
  double inside = diameter - 2 * (black + white);

  fill_circles (batch, diameter, CHEQUER_BLACK, 1);
  fill_circles (batch, inside + 2 * white, CHEQUER_WHITE, 1);
  fill_circles (batch, inside, batch->rgb, 1);
  if (self->size < CHEQUER_SYMBOL_CELL_SIZE || diameter < MIN_LETTERED_DISC || self->style.is_plain)
    return;
  if (chequer_miniature_is_set (&self->palette.colors[batch->color].miniature))
    {
      fill_miniatures (self, batch, MINIATURE_SHARE * inside, 0.5, 1);
      return;
    }

  show_symbols (batch, self->layout,
                fit_symbol (self, batch, MIN (inside * 0.8, 4 + inside * 0.42), inside * 0.84), 0,
                0);
}

static void
draw_disc (ChequerStamps *self, const Batch *batch)
{
  double diameter = get_disc_diameter (self);
  double black = MAX (diameter * 0.035, 0.9) * (self->theme.high_contrast ? 1.4 : 1);

  fill_ringed_discs (self, batch, diameter, black, MAX (diameter * 0.055, 0.9));
}

static void
draw_small_disc (ChequerStamps *self, const Batch *batch)
{
  fill_ringed_discs (self, batch, 3 + 0.3 * self->size, 0.8, 0.9);
}

static void
draw_repainted (ChequerStamps *self, const Batch *batch)
{
  double diameter = get_disc_diameter (self);

  fill_circles (batch, diameter, batch->ink, self->theme.high_contrast ? 1 : 0.75);
  fill_circles (batch, diameter - 2 * MAX (diameter * 0.045, 0.8), batch->rgb, 1);
  if (chequer_miniature_is_set (&self->palette.colors[batch->color].miniature) &&
      !self->style.is_plain)
    fill_miniatures (self, batch, MINIATURE_SHARE * diameter, 0.5, 1);
}

/* Lines through @points, which are in units of @size from each center. */
static void
stroke_figures (const Batch *batch, const ChequerPoint *points, gsize n_points, double size)
{
  for (guint i = 0; i < batch->n_centers; i++)
    {
      cairo_new_sub_path (batch->cr);
      for (gsize j = 0; j < n_points; j++)
        cairo_line_to (batch->cr, batch->centers[i].x + points[j].x * size,
                       batch->centers[i].y + points[j].y * size);
    }
  chequer_set_source (batch->cr, CHEQUER_BLACK, 1);
  cairo_set_line_join (batch->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (batch->cr, size * 0.14);
  cairo_stroke (batch->cr);
}

/* A black figure on a white disc. */
static void
draw_badges (
    const Batch *batch, const ChequerPoint *points, gsize n_points, double diameter, double offset)
{
  cairo_translate (batch->cr, offset, -offset);
  fill_circles (batch, diameter, CHEQUER_BLACK, 1);
  fill_circles (batch, diameter - 2 * MAX (diameter * 0.05, 0.7), CHEQUER_WHITE, 1);
  stroke_figures (batch, points, n_points, diameter);
}

static void
draw_kept (ChequerStamps *self, const Batch *batch)
{
  static const ChequerPoint tick[] = { { -0.22, 0.02 }, { -0.06, 0.19 }, { 0.22, -0.17 } };

  draw_badges (batch, tick, G_N_ELEMENTS (tick), get_disc_diameter (self), 0);
}

/* On the top right corner of a disc. */
static void
draw_corner_badges (ChequerStamps *self,
                    const Batch *batch,
                    const ChequerPoint *points,
                    gsize n_points)
{
  double diameter = MIN (self->size * 0.5, 5 + self->size * 0.22);

  draw_badges (batch, points, n_points, diameter,
               MIN (self->size * 0.29, (self->size - diameter) / 2 + 1));
}

static void
draw_spare (ChequerStamps *self, const Batch *batch)
{
  static const ChequerPoint diamond[] = { { 0, 0 },    { 0, -0.2 }, { 0.2, 0 }, { 0, 0.2 },
                                          { -0.2, 0 }, { 0, -0.2 }, { 0, 0.2 } };

  draw_corner_badges (self, batch, diamond, G_N_ELEMENTS (diamond));
}

static void
draw_bought (ChequerStamps *self, const Batch *batch)
{
  static const ChequerPoint plus[] = {
    { -0.24, 0 }, { 0.24, 0 }, { 0, 0 }, { 0, -0.24 }, { 0, 0.24 }
  };

  draw_corner_badges (self, batch, plus, G_N_ELEMENTS (plus));
}

static void
trace_boxes (const Batch *batch, double width, double height, double radius)
{
  for (guint i = 0; i < batch->n_centers; i++)
    chequer_trace_rounded_box (batch->cr,
                               (cairo_rectangle_t){ batch->centers[i].x - width / 2,
                                                    batch->centers[i].y - height / 2, width,
                                                    height },
                               radius);
}

/* It covers only the blank rim of the neighbors, not their symbols. */
static void
draw_outline (ChequerStamps *self, const Batch *batch)
{
  trace_boxes (batch, self->size, self->size, 1);
  chequer_stroke_edged (batch->cr, OUTLINE_RGB, CHEQUER_BLACK, self->size / 7, FALSE);
}

static void
draw_domino (ChequerStamps *self, const Batch *batch)
{
  double line_width = CLAMP (self->size / 16, 1, 3);
  gboolean is_slanted = batch->color % 2 == 1;
  double across = is_slanted ? 0.7 * self->size : self->size - 2.5 * line_width;
  double along = across + self->size * (is_slanted ? G_SQRT2 : 1);

  for (guint i = 0; i < batch->n_centers; i++)
    {
      cairo_save (batch->cr);
      cairo_translate (batch->cr, batch->centers[i].x, batch->centers[i].y);
      cairo_rotate (batch->cr, batch->color * G_PI_4);
      chequer_trace_rounded_box (batch->cr,
                                 (cairo_rectangle_t){ -along / 2, -across / 2, along, across },
                                 is_slanted ? across / 2 : self->size / 6);
      cairo_restore (batch->cr);
    }
  chequer_stroke_edged (batch->cr, CHEQUER_BLACK, CHEQUER_WHITE, line_width, FALSE);
}

static void
draw_contact (ChequerStamps *self, const Batch *batch)
{
  double diameter = MIN (0.4 * self->size, 22);

  fill_circles (batch, diameter, CHEQUER_WHITE, 1);
  fill_circles (batch, 0.75 * diameter, CONTACT_RGB, 1);
}

static void
draw_symbol (ChequerStamps *self, const Batch *batch)
{
  double font_size = MIN (self->size * 0.6, 5 + self->size * 0.24);

  show_symbols (batch, self->layout, fit_symbol (self, batch, font_size, self->size * 0.7), 0, 0);
}

static void
draw_corner_symbol (ChequerStamps *self, const Batch *batch)
{
  double font_size = 4.5 + self->size * 0.1;
  double scale = fit_symbol (self, batch, font_size, font_size * 1.3);
  double corner = 1.5 + self->size * 0.06 - self->size / 2;

  show_symbols (batch, self->layout, scale,
                corner + chequer_layout_get_width (self->layout) * scale / 2,
                corner + font_size * 0.46);
}

static void
trace_padlock (cairo_t *cr, double x, double y, double height)
{
  cairo_rectangle_t body = { x - 0.42 * height, y - 0.08 * height, 0.84 * height, 0.58 * height };
  double outer = 0.31 * height;
  double inner = 0.17 * height;
  double bend = y - 0.5 * height + outer;

  chequer_trace_rounded_box (cr, body, 0.1 * height);
  cairo_move_to (cr, x - outer, body.y);
  cairo_arc (cr, x, bend, outer, G_PI, 0);
  cairo_line_to (cr, x + outer, body.y);
  cairo_line_to (cr, x + inner, body.y);
  cairo_arc_negative (cr, x, bend, inner, 0, G_PI);
  cairo_line_to (cr, x - inner, body.y);
  cairo_close_path (cr);
}

static void
draw_lock (ChequerStamps *self, const Batch *batch)
{
  gboolean alone = self->size < CHEQUER_SYMBOL_CELL_SIZE;
  double height = alone ? self->size * 0.75 : MIN (self->size * 0.38, 5 + self->size * 0.14);
  double offset = alone ? 0 : self->size * 0.45 - height / 2;

  for (guint i = 0; i < batch->n_centers; i++)
    trace_padlock (batch->cr, batch->centers[i].x + offset, batch->centers[i].y + offset, height);
  chequer_set_source (batch->cr, batch->ink, 1);
  cairo_fill (batch->cr);
}

/* Hatching that runs on from one hole into the next. */
static void
draw_hole (ChequerStamps *self, const Batch *batch)
{
  int n_steps = CLAMP ((int) (self->size / 9), 1, 8);
  double half = self->size / 2;

  for (guint i = 0; i < batch->n_centers; i++)
    for (int step = 1 - n_steps; step < n_steps; step++)
      {
        double shift = self->size * step / n_steps;
        double length = self->size - fabs (shift);

        cairo_move_to (batch->cr, batch->centers[i].x - half + MAX (shift, 0),
                       batch->centers[i].y + half + MIN (shift, 0));
        cairo_rel_line_to (batch->cr, length, -length);
      }
  chequer_set_source (batch->cr, self->theme.foreground, self->theme.high_contrast ? 0.7 : 0.25);
  cairo_set_line_width (batch->cr, 0.8);
  cairo_stroke (batch->cr);
}

static void
draw_dot (ChequerStamps *self, const Batch *batch)
{
  double diameter = 3 + 0.6 * batch->color;

  fill_circles (batch, diameter + 1.8, CHEQUER_WHITE, 0.9);
  fill_circles (batch, diameter, CHEQUER_BLACK, 1);
}

static void
draw_marker (ChequerStamps *self, const Batch *batch)
{
  fill_ringed_discs (self, batch, MAX (floor (self->size) + 6, CHEQUER_MARKER_SIZE), 1.5, 2);
}

static void
draw_tie (ChequerStamps *self, const Batch *batch)
{
  double side = self->size >= CHEQUER_DISC_CELL_SIZE ? self->size : SMALL_TIE_SIZE;

  trace_boxes (batch, side, side, side / 6);
  chequer_stroke_edged (batch->cr, self->theme.error, CHEQUER_WHITE, MIN (side / 8, 2), TRUE);
}

void
chequer_stamps_draw (ChequerStamps *self,
                     cairo_t *cr,
                     ChequerStamp stamp,
                     guint8 color,
                     const ChequerPoint *centers,
                     guint n_centers)
{
  static void (*const draw[CHEQUER_N_STAMPS]) (ChequerStamps *, const Batch *) = {
    [CHEQUER_STAMP_MINIATURE] = draw_miniature,
    [CHEQUER_STAMP_HOLE] = draw_hole,
    [CHEQUER_STAMP_DISC] = draw_disc,
    [CHEQUER_STAMP_REPAINTED] = draw_repainted,
    [CHEQUER_STAMP_KEPT] = draw_kept,
    [CHEQUER_STAMP_SYMBOL] = draw_symbol,
    [CHEQUER_STAMP_CORNER_SYMBOL] = draw_corner_symbol,
    [CHEQUER_STAMP_LOCK] = draw_lock,
    [CHEQUER_STAMP_OUTLINE] = draw_outline,
    [CHEQUER_STAMP_SPARE] = draw_spare,
    [CHEQUER_STAMP_BOUGHT] = draw_bought,
    [CHEQUER_STAMP_DOMINO] = draw_domino,
    [CHEQUER_STAMP_DOT] = draw_dot,
    [CHEQUER_STAMP_MARKER] = draw_marker,
    [CHEQUER_STAMP_CONTACT] = draw_contact,
    [CHEQUER_STAMP_SMALL_DISC] = draw_small_disc,
    [CHEQUER_STAMP_TIE] = draw_tie,
  };
  guint32 rgb = color < self->palette.n_colors ? self->palette.colors[color].rgb : CHEQUER_BLACK;
  guint32 ground = stamp == CHEQUER_STAMP_DISC
                       ? rgb
                       : chequer_rgb_mix (rgb, CHEQUER_WHITE, self->style.paleness);
  Batch batch = { cr, color, rgb, chequer_rgb_get_ink (ground), centers, n_centers };

  cairo_save (cr);
  draw[stamp](self, &batch);
  cairo_restore (cr);
}

double
chequer_stamps_get_extent (const ChequerStamps *self, ChequerStamp stamp)
{
  return stamp >= CHEQUER_STAMP_OUTLINE ? 3 * MAX (self->size, CHEQUER_DISC_CELL_SIZE) : self->size;
}
