/* The margins opposite the numbers. Each line that is to be swapped has a tag there, which names
 * its partner, and an arc that leads to it. For the proof, each line shows its kind instead. */

#include "config.h"

#include "render/chequer-links.h"

#include "core/chequer-rgb.h"
#include "render/paper/chequer-symbols.h"

#include <math.h>

#define MIN_KIND_CELL_SIZE 10
#define TAG_PADDING 3
#define TAG_START (CHEQUER_RULER_GAP - 2)

/* More arcs than this are a tangle, and only the current step keeps its own. */
#define MAX_ARCS 48

/* Arcs to lines out of sight run side by side, so fewer of those can be told apart. */
#define MAX_LEAVING_ARCS 8

/* How much of a tag's depth its arrow takes. */
static double
get_arrow_depth (const ChequerSide *side)
{
  return 0.7 * side->digit.height;
}

static double
get_tag_depth (const ChequerSide *side)
{
  double text = side->axis == CHEQUER_AXIS_ROW ? chequer_side_get_number_width (side) + TAG_PADDING
                                               : side->digit.height;

  return ceil (get_arrow_depth (side) + text + TAG_PADDING);
}

static double
get_arc_depth (const ChequerSide *side)
{
  return side->digit.height * CLAMP (side->n_lines / 8.0, 1.6, 4);
}

double
chequer_measure_links (const ChequerSide *side)
{
  return ceil (CHEQUER_RULER_GAP + get_tag_depth (side) + get_arc_depth (side) + 4);
}

/* The scale of the tags, or 0 if the lines are too close for any. */
static double
fit_tags (const ChequerSide *side)
{
  return side->frame->scene->is_plain
             ? 0
             : chequer_side_fit_number (side, side->frame->viewport.cell_size - 1);
}

static void
set_link_source (const ChequerSide *side, gboolean current, double alpha)
{
  const ChequerTheme *theme = side->frame->theme;

  if (current)
    chequer_set_source (side->cr, theme->accent, 1);
  else
    chequer_set_source (side->cr, theme->foreground, theme->high_contrast ? 1 : alpha);
}

/* An arrow both ways along the side, in the present color. */
static void
draw_swap_sign (const ChequerSide *side, int line, double out, double scale)
{
  double along = chequer_side_get_middle (side, line);
  double half = 0.4 * side->digit.height * scale;

  chequer_trace_arrow (side->cr, chequer_side_get_point (side, along - half, out),
                       chequer_side_get_point (side, along + half, out), 0, 0.65 * half, TRUE);
  cairo_set_line_width (side->cr, half / 4.5);
  cairo_stroke (side->cr);
}

/* A tag names the line to swap with, so a link can be read without following it. Its arrow keeps
 * that number from being taken for the line's own. */
static void
draw_tag (const ChequerSide *side, int line, int partner)
{
  const ChequerTheme *theme = side->frame->theme;
  double scale = fit_tags (side);
  double along = chequer_side_get_middle (side, line);
  double length =
      MAX (chequer_side_get_number_length (side) * scale, side->digit.height) + TAG_PADDING;
  double depth = get_tag_depth (side);
  double arrow = get_arrow_depth (side);

  /* The arrow comes first in reading order. */
  double arrow_out = side->outwards > 0 ? 1 + arrow / 2 : depth - 1 - arrow / 2;
  double text_out = (depth + side->outwards * (arrow - 1)) / 2;

  chequer_trace_rounded_box (
      side->cr,
      chequer_side_get_box (side, along, MIN (length, side->frame->viewport.cell_size - 1),
                            TAG_START, depth),
      5);
  set_link_source (side, chequer_side_is_current (side, line), 0.78);
  cairo_fill (side->cr);

  chequer_set_source (side->cr,
                      chequer_side_is_current (side, line) ? chequer_rgb_get_ink (theme->accent)
                                                           : theme->background,
                      1);
  draw_swap_sign (side, line, TAG_START + arrow_out, scale);
  chequer_side_set_number (side, partner);
  chequer_layout_show_centered (side->layout, side->cr,
                                chequer_side_get_point (side, along, TAG_START + text_out), scale);
}

static void
draw_tags (const ChequerSide *side, GArray *swaps)
{
  for (guint i = 0; i < 2 * swaps->len; i++)
    {
      ChequerSwap swap = g_array_index (swaps, ChequerSwap, i / 2);
      int line = i % 2 == 0 ? swap.a : swap.b;

      if (line >= side->first && line < side->end && chequer_side_shows (side, line))
        draw_tag (side, line, swap.a + swap.b - line);
    }
}

/* Without room for tags, bars show which lines move: one bar for all that touch. */
static void
draw_bars (const ChequerSide *side, GArray *swaps)
{
  double size = side->frame->viewport.cell_size;
  int per_slot = (int) ceil (1 / size);
  int n_slots = (side->end - side->first + per_slot - 1) / per_slot;
  g_autofree guint8 *moves = g_malloc0 (n_slots + 1);

  for (guint i = 0; i < 2 * swaps->len; i++)
    {
      ChequerSwap swap = g_array_index (swaps, ChequerSwap, i / 2);
      int line = i % 2 == 0 ? swap.a : swap.b;

      if (line >= side->first && line < side->end)
        moves[(line - side->first) / per_slot] = TRUE;
    }

  for (int slot = 0; slot < n_slots; slot++)
    if (moves[slot])
      {
        double from = chequer_side_get_middle (side, side->first + slot * per_slot);
        double to;

        while (moves[slot + 1])
          slot++;
        to = chequer_side_get_middle (side, side->first + slot * per_slot);
        chequer_trace_box (side->cr, chequer_side_get_box (side, (from + to) / 2,
                                                           to - from + MAX (floor (size) - 1, 1), 2,
                                                           CHEQUER_RULER_GAP - 4));
      }
  set_link_source (side, FALSE, 0.78);
  cairo_fill (side->cr);
}

/* Longer links bulge further, so that one within another never touches it. */
static void
trace_arc (const ChequerSide *side, ChequerSwap swap, int longest)
{
  double tag_depth = get_tag_depth (side);
  double foot = TAG_START + (fit_tags (side) > 0 ? tag_depth : 0);
  double crest = CHEQUER_RULER_GAP + tag_depth + get_arc_depth (side);
  double depth = (crest - foot) * MIN (0.2 + 0.8 * (swap.b - swap.a) / longest, 1);
  double beyond = side->stop - side->start;
  double from = MAX (chequer_side_get_middle (side, swap.a), side->start - beyond);
  double to = MIN (chequer_side_get_middle (side, swap.b), side->stop + beyond);
  double handle = foot + MIN (depth, MAX (to - from, 12) * 0.75) * 4 / 3;
  ChequerPoint points[] = { chequer_side_get_point (side, from, foot),
                            chequer_side_get_point (side, from, handle),
                            chequer_side_get_point (side, to, handle),
                            chequer_side_get_point (side, to, foot) };

  cairo_move_to (side->cr, points[0].x, points[0].y);
  cairo_curve_to (side->cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                  points[3].y);
}

static gboolean
leaves_window (const ChequerSide *side, ChequerSwap swap)
{
  return !chequer_side_shows (side, swap.a) || !chequer_side_shows (side, swap.b);
}

static void
draw_arcs (const ChequerSide *side, GArray *swaps, int longest)
{
  gboolean many = swaps->len > MAX_ARCS / 4;
  int n_leaving = 0;

  for (guint i = 0; i < swaps->len; i++)
    n_leaving += leaves_window (side, g_array_index (swaps, ChequerSwap, i));
  for (guint i = 0; i < swaps->len; i++)
    {
      ChequerSwap swap = g_array_index (swaps, ChequerSwap, i);

      if (n_leaving <= MAX_LEAVING_ARCS || !leaves_window (side, swap))
        trace_arc (side, swap, longest);
    }
  set_link_source (side, FALSE, many ? 0.5 : 0.65);
  cairo_set_line_width (side->cr, many ? 1 : 1.5);
  cairo_stroke (side->cr);
}

/* The swaps on this side with an end in the window. Returns the longest reach of any. */
static int
list_swaps (const ChequerSide *side, GArray *swaps)
{
  const ChequerViewport *viewport = &side->frame->viewport;
  double origin = side->axis == CHEQUER_AXIS_ROW ? viewport->y : viewport->x;
  double first = (side->start - origin) / viewport->cell_size - 0.5;
  double last = (side->stop - origin) / viewport->cell_size - 0.5;
  GArray *all = side->frame->plan->swaps;
  guint n_found = 0;
  int longest = 1;

  g_array_set_size (swaps, all->len);
  for (guint i = 0; i < all->len; i++)
    {
      ChequerSwap swap = g_array_index (all, ChequerSwap, i);

      if (swap.axis != side->axis)
        continue;
      longest = MAX (longest, swap.b - swap.a);
      if ((swap.a >= first && swap.a <= last) || (swap.b >= first && swap.b <= last))
        g_array_index (swaps, ChequerSwap, n_found++) = swap;
    }
  g_array_set_size (swaps, n_found);
  return longest;
}

static void
draw_swaps (const ChequerSide *side)
{
  const ChequerFrame *frame = side->frame;
  const ChequerStep *step = frame->scene->step;
  g_autoptr (GArray) swaps = g_array_new (FALSE, FALSE, sizeof (ChequerSwap));
  int longest = list_swaps (side, swaps);
  double room = chequer_measure_links (side);

  cairo_save (side->cr);
  chequer_trace_box (side->cr, chequer_side_get_box (side, (side->start + side->stop) / 2,
                                                     ceil (side->stop - side->start) + 2, 0, room));
  cairo_clip (side->cr);
  cairo_set_tolerance (side->cr, 0.25);
  cairo_set_line_join (side->cr, CAIRO_LINE_JOIN_BEVEL);

  if (swaps->len <= MAX_ARCS)
    draw_arcs (side, swaps, longest);
  if (step != NULL && step->index >= 0 && step->kind == CHEQUER_STEP_SWAP &&
      step->swap.axis == side->axis && chequer_side_get_middle (side, step->swap.a) < side->stop &&
      chequer_side_get_middle (side, step->swap.b) > side->start)
    {
      trace_arc (side, step->swap, longest);
      set_link_source (side, TRUE, 1);
      cairo_set_line_width (side->cr, 3);
      cairo_stroke (side->cr);
    }

  if (fit_tags (side) > 0)
    draw_tags (side, swaps);
  else
    draw_bars (side, swaps);
  cairo_restore (side->cr);
}

/* A kind is shown by the color that its lines start with, in the top row or the left column. */
static void
draw_kind (const ChequerSide *side, int line, const ChequerSymbols *symbols)
{
  const ChequerFrame *frame = side->frame;
  gboolean rows = side->axis == CHEQUER_AXIS_ROW;
  guint8 color = chequer_plan_get_wanted (frame->plan, rows ? line : 0, rows ? 0 : line);
  double diameter = MIN (frame->viewport.cell_size - 1, 1.8 * side->digit.height);
  ChequerPoint center =
      chequer_side_get_point (side, chequer_side_get_middle (side, line), TAG_START + diameter / 2);

  cairo_new_path (side->cr);
  cairo_arc (side->cr, center.x, center.y, diameter / 2 - 0.5, 0, 2 * G_PI);
  chequer_set_source (side->cr, frame->rgbs[color], 1);
  cairo_fill_preserve (side->cr);
  set_link_source (side, FALSE, 0.5);
  cairo_set_line_width (side->cr, 1);
  cairo_stroke (side->cr);

  pango_layout_set_text (side->layout, symbols->text[color], -1);
  chequer_set_source (side->cr, chequer_rgb_get_ink (frame->rgbs[color]), 1);
  chequer_layout_show_centered (
      side->layout, side->cr, center,
      MIN (0.75 * diameter / MAX (chequer_layout_get_width (side->layout), side->digit.height), 1));

  if (chequer_plan_get_line_kind (frame->plan, side->axis, line) != line % 2)
    {
      chequer_trace_rounded_box (
          side->cr,
          chequer_side_get_box (side, chequer_side_get_middle (side, line),
                                MIN (diameter, side->digit.height + TAG_PADDING),
                                CHEQUER_RULER_GAP + diameter, side->digit.height),
          4);
      chequer_set_source (side->cr, frame->theme->error, 1);
      cairo_fill (side->cr);
      chequer_set_source (side->cr, frame->theme->background, 1);
      draw_swap_sign (side, line, CHEQUER_RULER_GAP + diameter + side->digit.height / 2,
                      MIN (diameter / side->digit.height, 1));
    }
}

static void
draw_kinds (const ChequerSide *side)
{
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);

  chequer_palette_get_symbols (side->frame->palette, symbols);
  for (int line = side->first; line < side->end; line++)
    if (chequer_side_shows (side, line))
      draw_kind (side, line, symbols);
}

void
chequer_draw_links (const ChequerSide *side)
{
  const ChequerFrame *frame = side->frame;

  if (frame->source.plan == NULL || frame->source.finished || !frame->plan->method->swaps_lines)
    return;

  if (frame->scene->shows_proof && frame->viewport.cell_size >= MIN_KIND_CELL_SIZE)
    draw_kinds (side);
  else if (frame->plan->swaps->len > 0)
    draw_swaps (side);
}
