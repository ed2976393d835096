#include "config.h"

#include "render/chequer-layers.h"

#include "core/chequer-rgb.h"

#include <math.h>

#define GAP 7 /* between the board and a number */
#define TAG_PADDING 3

/* Text shrinks this far before it is thinned out or left out. */
#define MIN_TEXT_SCALE 0.72

/* More arcs than this are a tangle, and only the current step keeps its own. */
#define MAX_ARCS 48

/* Arcs to lines out of sight run side by side, so fewer of those can be told apart. */
#define MAX_LEAVING_ARCS 8

typedef struct
{
  double digit_width;
  double height; /* of a line of digits, set close */
} Metrics;

/* The margins beside the rows, or above and below the columns. "Along" runs past the lines, and
 * "out" away from the board. */
typedef struct
{
  const ChequerFrame *frame;
  cairo_t *cr;
  PangoLayout *layout;
  Metrics metrics;
  ChequerAxis axis;
  int n_lines;
  int first; /* the lines to draw for */
  int end;
  double start; /* the window, along */
  double stop;
  double near_edge; /* and its sides, with the numbers and with the links */
  double far_edge;
} Side;

static Metrics
measure_digits (PangoLayout *layout)
{
  PangoRectangle ink, logical;

  pango_layout_set_text (layout, "0", 1);
  pango_layout_get_extents (layout, &ink, &logical);
  return (Metrics){ pango_units_to_double (logical.width),
                    pango_units_to_double (ink.height) * 1.5 };
}

static void
set_number (PangoLayout *layout, int number)
{
  char text[16];

  pango_layout_set_text (layout, text, g_snprintf (text, sizeof text, "%d", number));
}

static double
get_number_width (Metrics metrics, int n_lines)
{
  return metrics.digit_width * (floor (log10 (n_lines)) + 1);
}

/* How far out a tag goes. */
static double
get_tag_depth (Metrics metrics, ChequerAxis axis, int n_lines)
{
  if (axis == CHEQUER_AXIS_COLUMN)
    return metrics.height + TAG_PADDING;
  return MAX (get_number_width (metrics, n_lines) + 2 * TAG_PADDING, metrics.height + TAG_PADDING);
}

static double
get_arc_depth (Metrics metrics, int n_lines)
{
  return metrics.height * CLAMP (n_lines / 8.0, 1.6, 4);
}

static double
measure_links (Metrics metrics, ChequerAxis axis, int n_lines)
{
  return ceil (GAP + get_tag_depth (metrics, axis, n_lines) + get_arc_depth (metrics, n_lines) + 4);
}

ChequerMargins
chequer_measure_rulers (const ChequerScene *scene, PangoLayout *layout)
{
  const ChequerBoard *board = scene->board;
  Metrics metrics = measure_digits (layout);
  ChequerMargins margins = {
    .left = ceil (get_number_width (metrics, board->rows) + GAP + 6),
    .top = ceil (metrics.height + GAP + 3),
    .right = MAX (ceil (get_number_width (metrics, board->columns) / 2), 12),
    .bottom = 12,
  };

  if (chequer_goal_get_method (&board->goal)->swaps_lines)
    {
      margins.right = measure_links (metrics, CHEQUER_AXIS_ROW, board->rows);
      margins.bottom = measure_links (metrics, CHEQUER_AXIS_COLUMN, board->columns);
    }
  return margins;
}

static ChequerPoint
get_point (const Side *side, double along, double out)
{
  return side->axis == CHEQUER_AXIS_ROW ? (ChequerPoint){ out, along }
                                        : (ChequerPoint){ along, out };
}

/* A box with its middle at @along, which goes out from @out. */
static cairo_rectangle_t
get_box (const Side *side, double along, double length, double out, double depth)
{
  double start = chequer_viewport_snap (&side->frame->viewport, along - length / 2);
  ChequerPoint corner = get_point (side, start, out);
  ChequerPoint size = get_point (side, length, depth);

  return (cairo_rectangle_t){ corner.x, corner.y, size.x, size.y };
}

static double
get_middle (const Side *side, int line)
{
  return chequer_viewport_get_middle (&side->frame->viewport, side->axis, line);
}

static gboolean
is_in_window (const Side *side, int line)
{
  double middle = get_middle (side, line);

  return middle >= side->start && middle <= side->stop;
}

static gboolean
is_current (const Side *side, int line)
{
  const ChequerStep *step = side->frame->scene->step;

  if (step == NULL || step->index < 0)
    return FALSE;
  if (step->kind == CHEQUER_STEP_SWAP)
    return step->swap.axis == side->axis && (line == step->swap.a || line == step->swap.b);
  return line == (side->axis == CHEQUER_AXIS_ROW ? step->cell.row : step->cell.column);
}

/* How much room a number takes, along. */
static double
get_number_length (const Side *side)
{
  if (side->axis == CHEQUER_AXIS_ROW)
    return side->metrics.height;
  return get_number_width (side->metrics, side->n_lines) + side->metrics.digit_width * 0.6;
}

/* The first of 2, 5, 10, 20, 50... that leaves air between the numbers. */
static int
choose_stride (const Side *side)
{
  static const int steps[] = { 2, 5, 10 };
  double lines = 1.5 * get_number_length (side) / side->frame->viewport.cell_size;

  for (int power = 1; power <= CHEQUER_MAX_SIDE; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
      if (power * steps[i] >= lines)
        return power * steps[i];
  return 2 * CHEQUER_MAX_SIDE;
}

static void
draw_number (const Side *side, int line, double scale, gboolean with_tick)
{
  const ChequerTheme *theme = side->frame->theme;
  double along = get_middle (side, line);
  double depth;

  set_number (side->layout, line + side->frame->scene->first_number);
  depth = side->axis == CHEQUER_AXIS_ROW ? chequer_layout_get_width (side->layout)
                                         : side->metrics.height * 0.8;
  if (is_current (side, line))
    chequer_set_source (side->cr, theme->accent, 1);
  else
    chequer_set_source (side->cr, theme->foreground, theme->high_contrast ? 1 : 0.7);
  chequer_layout_show_centered (side->layout, side->cr,
                                get_point (side, along, side->near_edge - GAP - depth * scale / 2),
                                scale);
  if (with_tick)
    {
      chequer_trace_box (side->cr, get_box (side, along, 1, side->near_edge - 4, 3));
      cairo_fill (side->cr);
    }
}

static void
draw_numbers (const Side *side)
{
  int first_number = side->frame->scene->first_number;
  double fit = side->frame->viewport.cell_size / get_number_length (side);
  int stride = fit >= MIN_TEXT_SCALE ? 1 : choose_stride (side);

  /* In coarse steps, as each size of text has to be rendered anew. */
  double scale = stride == 1 ? MIN (floor (fit * 14) / 14, 1) : 1;

  /* Round numbers are shown, and the first where it has room. */
  if (first_number % stride != 0 && side->first == 0 && is_in_window (side, 0) &&
      (stride - first_number) * fit >= 1)
    draw_number (side, 0, scale, TRUE);
  for (int number = (side->first + first_number + stride - 1) / stride * stride;
       number < side->end + first_number; number += stride)
    if (is_in_window (side, number - first_number))
      draw_number (side, number - first_number, scale, stride > 1);
}

/* The scale of the tags, or 0 if the lines are too close for any. */
static double
fit_tags (const Side *side)
{
  double fit = (side->frame->viewport.cell_size - 1) / get_number_length (side);

  return fit >= MIN_TEXT_SCALE ? MIN (floor (fit * 14) / 14, 1) : 0;
}

static void
set_link_source (const Side *side, gboolean current, double alpha)
{
  const ChequerTheme *theme = side->frame->theme;

  if (current)
    chequer_set_source (side->cr, theme->accent, 1);
  else
    chequer_set_source (side->cr, theme->foreground, theme->high_contrast ? 1 : alpha);
}

/* A tag names the line to swap with, so a link can be read without following it. */
static void
draw_tag (const Side *side, int line, int partner)
{
  double scale = fit_tags (side);
  double length = MAX (get_number_length (side) * scale, side->metrics.height) + TAG_PADDING;
  double depth = get_tag_depth (side->metrics, side->axis, side->n_lines);
  cairo_rectangle_t box =
      get_box (side, get_middle (side, line), MIN (length, side->frame->viewport.cell_size - 1),
               side->far_edge + GAP - 2, depth);

  chequer_trace_rounded_box (side->cr, box, 5);
  set_link_source (side, is_current (side, line), 0.78);
  cairo_fill (side->cr);

  set_number (side->layout, partner + side->frame->scene->first_number);
  chequer_set_source (side->cr,
                      is_current (side, line) ? chequer_rgb_get_ink (side->frame->theme->accent)
                                              : side->frame->theme->background,
                      1);
  chequer_layout_show_centered (side->layout, side->cr,
                                (ChequerPoint){ box.x + box.width / 2, box.y + box.height / 2 },
                                scale);
}

static void
draw_tags (const Side *side, GArray *swaps)
{
  for (guint i = 0; i < 2 * swaps->len; i++)
    {
      ChequerSwap swap = g_array_index (swaps, ChequerSwap, i / 2);
      int line = i % 2 == 0 ? swap.a : swap.b;

      if (line >= side->first && line < side->end && is_in_window (side, line))
        draw_tag (side, line, swap.a + swap.b - line);
    }
}

/* Without room for tags, bars show which lines move: one bar for all that touch. */
static void
draw_bars (const Side *side, GArray *swaps)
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
        double from = get_middle (side, side->first + slot * per_slot);
        double to;

        while (moves[slot + 1])
          slot++;
        to = get_middle (side, side->first + slot * per_slot);
        chequer_trace_box (side->cr,
                           get_box (side, (from + to) / 2, to - from + MAX (floor (size) - 1, 1),
                                    side->far_edge + 2, GAP - 4));
      }
  set_link_source (side, FALSE, 0.78);
  cairo_fill (side->cr);
}

/* Longer links bulge further, so that one within another never touches it. */
static void
trace_arc (const Side *side, ChequerSwap swap, int longest)
{
  double tag_depth = get_tag_depth (side->metrics, side->axis, side->n_lines);
  double foot = side->far_edge + GAP - 2 + (fit_tags (side) > 0 ? tag_depth : 0);
  double crest = side->far_edge + GAP + tag_depth + get_arc_depth (side->metrics, side->n_lines);
  double depth = (crest - foot) * MIN (0.2 + 0.8 * (swap.b - swap.a) / longest, 1);
  double beyond = side->stop - side->start;
  double from = MAX (get_middle (side, swap.a), side->start - beyond);
  double to = MIN (get_middle (side, swap.b), side->stop + beyond);
  double handle = foot + MIN (depth, MAX (to - from, 12) * 0.75) * 4 / 3;
  ChequerPoint points[] = { get_point (side, from, foot), get_point (side, from, handle),
                            get_point (side, to, handle), get_point (side, to, foot) };

  cairo_move_to (side->cr, points[0].x, points[0].y);
  cairo_curve_to (side->cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                  points[3].y);
}

static gboolean
leaves_window (const Side *side, ChequerSwap swap)
{
  return !is_in_window (side, swap.a) || !is_in_window (side, swap.b);
}

static void
draw_arcs (const Side *side, GArray *swaps, int longest)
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
list_swaps (const Side *side, GArray *swaps)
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
draw_links (const Side *side)
{
  const ChequerFrame *frame = side->frame;
  const ChequerStep *step = frame->scene->step;
  g_autoptr (GArray) swaps = g_array_new (FALSE, FALSE, sizeof (ChequerSwap));
  int longest = list_swaps (side, swaps);
  double room = measure_links (side->metrics, side->axis, side->n_lines);

  cairo_save (side->cr);
  chequer_trace_box (side->cr, get_box (side, (side->start + side->stop) / 2,
                                        ceil (side->stop - side->start) + 2, side->far_edge, room));
  cairo_clip (side->cr);
  cairo_set_tolerance (side->cr, 0.25);
  cairo_set_line_join (side->cr, CAIRO_LINE_JOIN_BEVEL);

  if (swaps->len <= MAX_ARCS)
    draw_arcs (side, swaps, longest);
  if (step != NULL && step->index >= 0 && step->kind == CHEQUER_STEP_SWAP &&
      step->swap.axis == side->axis && get_middle (side, step->swap.a) < side->stop &&
      get_middle (side, step->swap.b) > side->start)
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

/* Lines well outside the clip are left out, as a large picture is drawn a piece at a time. */
static void
find_lines (Side *side, double origin, double clip_start, double clip_length)
{
  double size = side->frame->viewport.cell_size;
  double slack = get_number_length (side);
  double first = floor ((MAX (side->start, clip_start - slack) - origin) / size);
  double end = ceil ((MIN (side->stop, clip_start + clip_length + slack) - origin) / size);

  side->first = (int) CLAMP (first, 0, side->n_lines);
  side->end = (int) CLAMP (end, side->first, side->n_lines);
}

static void
draw_side (Side side, ChequerAxis axis)
{
  const ChequerFrame *frame = side.frame;
  cairo_rectangle_t window = frame->window;
  gboolean rows = axis == CHEQUER_AXIS_ROW;

  side.axis = axis;
  side.n_lines = rows ? frame->scene->board->rows : frame->scene->board->columns;
  side.start = rows ? window.y : window.x;
  side.stop = side.start + (rows ? window.height : window.width);
  side.near_edge = rows ? window.x : window.y;
  side.far_edge = side.near_edge + (rows ? window.width : window.height);
  if (rows)
    find_lines (&side, frame->viewport.y, frame->clip.y, frame->clip.height);
  else
    find_lines (&side, frame->viewport.x, frame->clip.x, frame->clip.width);

  if ((rows ? frame->viewport.margins.left : frame->viewport.margins.top) > 0 &&
      (rows ? frame->clip.x : frame->clip.y) < side.near_edge)
    draw_numbers (&side);
  if (frame->source.plan != NULL && !frame->source.finished && frame->plan->swaps->len > 0)
    draw_links (&side);
}

void
chequer_draw_rulers (const ChequerFrame *frame, cairo_t *cr, PangoLayout *layout)
{
  Side side = { frame, cr, layout, measure_digits (layout) };

  draw_side (side, CHEQUER_AXIS_ROW);
  draw_side (side, CHEQUER_AXIS_COLUMN);
}
