/* Draws a plan on the photo that its board was read from. */

#include "config.h"

#include "render/chequer-backdrop.h"

#include <glib/gi18n.h>
#include <math.h>

#define DRAWN_RADIUS 16

/* As shares of the picture's diagonal: a ring is found at a glance however small its cell is, and
 * the new color hides little however large. */
#define MIN_RING_RADIUS 0.011
#define MIN_SWATCH_RADIUS 0.008
#define MAX_SWATCH_RADIUS 0.014

typedef struct
{
  const ChequerBackdrop *backdrop;
  const ChequerBoard *board;
  const ChequerPlan *plan;
  cairo_t *cr;
  double diagonal;
  gboolean is_bold;
  PangoLayout *numbers; /* NULL for none */
} Marker;

ChequerBackdrop *
chequer_backdrop_new (cairo_surface_t *image)
{
  ChequerBackdrop *self = g_atomic_rc_box_new0 (ChequerBackdrop);

  self->image = image;
  return self;
}

ChequerBackdrop *
chequer_backdrop_ref (const ChequerBackdrop *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
backdrop_clear (gpointer data)
{
  cairo_surface_destroy (((ChequerBackdrop *) data)->image);
}

void
chequer_backdrop_unref (ChequerBackdrop *self)
{
  g_atomic_rc_box_release_full (self, backdrop_clear);
}

ChequerPoint
chequer_backdrop_fit (const ChequerBackdrop *self, double width, double height)
{
  const double own_width = cairo_image_surface_get_width (self->image);
  const double own_height = cairo_image_surface_get_height (self->image);
  const double scale = MIN (width / own_width, height / own_height);

  return (ChequerPoint){ MAX (round (scale * own_width), 1), MAX (round (scale * own_height), 1) };
}

ChequerPoint
chequer_backdrop_map (const ChequerBackdrop *self, double row, double column)
{
  const double (*m)[3] = self->map;
  const double depth = m[2][0] * column + m[2][1] * row + m[2][2];

  return (ChequerPoint){ (m[0][0] * column + m[0][1] * row + m[0][2]) / depth,
                         (m[1][0] * column + m[1][1] * row + m[1][2]) / depth };
}

static ChequerPoint
find_middle (const Marker *marker, ChequerCell cell)
{
  return chequer_backdrop_map (marker->backdrop, cell.row + 0.5, cell.column + 0.5);
}

static gboolean
is_in_photo (const Marker *marker, ChequerCell cell)
{
  return chequer_rect_contains (marker->board->photo->placement.rect, cell);
}

/* Half the mean length of the cell's two diagonals. */
static double
get_ring_radius (const Marker *marker, ChequerCell cell)
{
  double sum = 0;

  for (int i = 0; i < 2; i++)
    {
      ChequerPoint a = chequer_backdrop_map (marker->backdrop, cell.row, cell.column + i);
      ChequerPoint b = chequer_backdrop_map (marker->backdrop, cell.row + 1, cell.column + 1 - i);

      sum += hypot (a.x - b.x, a.y - b.y);
    }
  return marker->is_bold ? MAX (0.22 * sum, MIN_RING_RADIUS * marker->diagonal) : 0.15 * sum;
}

static void
draw_ring (const Marker *marker, ChequerCell cell)
{
  const ChequerPoint middle = find_middle (marker, cell);
  const double scale = fmax (get_ring_radius (marker, cell), 0.1) / DRAWN_RADIUS;

  /* Dashes have a fixed length, so every ring is drawn at one radius and scaled. */
  cairo_save (marker->cr);
  cairo_translate (marker->cr, middle.x, middle.y);
  cairo_scale (marker->cr, scale, scale);
  cairo_new_sub_path (marker->cr);
  cairo_arc (marker->cr, 0, 0, DRAWN_RADIUS, 0, 2 * G_PI);
  chequer_stroke_edged (marker->cr, CHEQUER_RING_RGB, CHEQUER_WHITE,
                        MIN (DRAWN_RADIUS / 5., 0.004 * marker->diagonal / scale),
                        chequer_photo_is_in_doubt (marker->board->photo, cell));
  cairo_restore (marker->cr);
}

static void
draw_swatch (const Marker *marker, ChequerCell cell, guint8 color, gint64 index)
{
  const guint32 rgb = marker->plan->palette.colors[color].rgb;
  const double ring = get_ring_radius (marker, cell);
  const double radius = marker->is_bold ? CLAMP (0.45 * ring, MIN_SWATCH_RADIUS * marker->diagonal,
                                                 MAX_SWATCH_RADIUS * marker->diagonal)
                                        : 0.5 * ring;
  const double aside = (marker->is_bold ? ring + radius / 2 : ring) / G_SQRT2;
  const ChequerPoint middle = find_middle (marker, cell);
  const ChequerPoint center = { middle.x + aside, MAX (middle.y - aside, radius) };
  g_autofree char *number = NULL;

  cairo_new_sub_path (marker->cr);
  cairo_arc (marker->cr, center.x, center.y, radius, 0, 2 * G_PI);
  chequer_set_source (marker->cr, rgb, 1);
  cairo_fill_preserve (marker->cr);
  chequer_set_source (marker->cr, chequer_rgb_get_ink (rgb), 1);
  cairo_set_line_width (marker->cr, radius / 7);
  cairo_stroke (marker->cr);
  if (marker->numbers == NULL)
    return;

  number = g_strdup_printf ("%d", (int) index + 1);
  pango_layout_set_text (marker->numbers, number, -1);
  chequer_layout_show_centered (marker->numbers, marker->cr, center, radius / 9);
}

static void
draw_arrow (const Marker *marker, ChequerPoint from, ChequerPoint to, gboolean both_ways)
{
  chequer_trace_arrow (marker->cr, from, to, 0.15 * hypot (to.x - from.x, to.y - from.y),
                       0.008 * marker->diagonal, both_ways);
  chequer_stroke_edged (marker->cr, CHEQUER_RING_RGB, CHEQUER_WHITE, 0.002 * marker->diagonal,
                        FALSE);
}

/* A swap is an arrow between the first cells of its two lines. */
static void
draw_step (const Marker *marker, const ChequerStep *step, gboolean swatches)
{
  const gboolean is_exchange = step->kind == CHEQUER_STEP_EXCHANGE;
  const gboolean rows = step->swap.axis == CHEQUER_AXIS_ROW;

  if (step->kind == CHEQUER_STEP_SWAP)
    {
      ChequerCell a = { rows ? step->swap.a : 0, rows ? 0 : step->swap.a };
      ChequerCell b = { rows ? step->swap.b : 0, rows ? 0 : step->swap.b };

      if (!swatches && is_in_photo (marker, a) && is_in_photo (marker, b))
        draw_arrow (marker, find_middle (marker, a), find_middle (marker, b), TRUE);
      return;
    }

  for (int end = 0; end <= is_exchange; end++)
    {
      ChequerCell cell = end > 0 ? step->source : step->cell;

      if (is_in_photo (marker, cell) && swatches)
        draw_swatch (marker, cell, end > 0 ? step->from : step->to, step->index);
      else if (is_in_photo (marker, cell))
        draw_ring (marker, cell);
    }
  if (!swatches && marker->is_bold && chequer_step_has_source (step) &&
      is_in_photo (marker, step->source) && is_in_photo (marker, step->cell))
    draw_arrow (marker, find_middle (marker, step->source), find_middle (marker, step->cell),
                is_exchange);
}

void
chequer_backdrop_draw (const ChequerBackdrop *self,
                       cairo_t *cr,
                       cairo_rectangle_t box,
                       const ChequerBoard *board,
                       const ChequerPlan *plan,
                       gboolean is_plain)
{
  const double width = cairo_image_surface_get_width (self->image);
  const double height = cairo_image_surface_get_height (self->image);
  const gboolean has_steps = plan != NULL && chequer_plan_is_feasible (plan);
  Marker marker = { self,
                    board,
                    plan,
                    cr,
                    hypot (width, height),
                    !has_steps || chequer_plan_count_steps (plan) <= CHEQUER_MAX_NUMBERED_STEPS };
  g_autoptr (PangoLayout) numbers = chequer_layout_new ();

  chequer_layout_set_font (numbers, 12, PANGO_WEIGHT_BOLD);
  marker.numbers = marker.is_bold && !is_plain ? numbers : NULL;
  cairo_save (cr);
  chequer_trace_box (cr, box);
  cairo_clip (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / width, box.height / height);
  cairo_set_source_surface (cr, self->image, 0, 0);
  /* Cairo's default filter takes many times as long, and only looks better on a much smaller box.
   */
  if (box.width > 0.4 * width)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);

  for (guint i = 0; plan != NULL && i < plan->witness->len; i++)
    if (is_in_photo (&marker, g_array_index (plan->witness, ChequerCell, i)))
      draw_ring (&marker, g_array_index (plan->witness, ChequerCell, i));

  /* The new colors come last, so that no ring crosses one. */
  for (int swatches = 0; has_steps && swatches < 2; swatches++)
    for (ChequerStep step = CHEQUER_STEP_BEFORE_FIRST; chequer_step_next (&step, plan, board);)
      draw_step (&marker, &step, swatches);
  cairo_restore (cr);
}

const char *
chequer_backdrop_get_key (const ChequerBoard *board, const ChequerPlan *plan)
{
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  if (plan->n_repaints == 0)
    return NULL;
  while (board->photo->doubts != NULL && chequer_step_next (&step, plan, board))
    if (step.kind != CHEQUER_STEP_SWAP && chequer_photo_is_in_doubt (board->photo, step.cell))
      return _ ("Each ringed cell must become the color beside it. A dashed ring is in doubt.");
  return _ ("Each ringed cell must become the color beside it.");
}

char *
chequer_backdrop_describe_step (const ChequerStep *step,
                                const ChequerBoard *board,
                                const ChequerPlan *plan,
                                ChequerNumbering numbering)
{
  g_autofree char *text = chequer_step_describe (step, plan, numbering);

  if (step->kind != CHEQUER_STEP_SWAP && chequer_photo_is_in_doubt (board->photo, step->cell))
    /* Translators: a step's number, and what it does. */
    return g_strdup_printf (_ ("%d. %s (in doubt)"), (int) step->index + 1, text);
  return g_strdup_printf ("%d. %s", (int) step->index + 1, text);
}
