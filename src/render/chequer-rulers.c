/* The numbers beside the rows and columns, and the layout of the four margins. */

#include "config.h"

#include "render/chequer-layers.h"
#include "render/chequer-links.h"

#include <math.h>

/* Room for marks that stick out of the board. */
#define MIN_MARGIN 12

static ChequerDigitSize
measure_digits (PangoLayout *layout)
{
  PangoRectangle ink, logical;

  pango_layout_set_text (layout, "0", 1);
  pango_layout_get_extents (layout, &ink, &logical);
  return (ChequerDigitSize){ pango_units_to_double (logical.width),
                             pango_units_to_double (ink.height) * 1.5 };
}

static ChequerSide
prepare_side (const ChequerScene *scene, PangoLayout *layout, ChequerAxis axis)
{
  return (ChequerSide){ .layout = layout,
                        .digit = measure_digits (layout),
                        .axis = axis,
                        .n_lines =
                            axis == CHEQUER_AXIS_ROW ? scene->board->rows : scene->board->columns };
}

ChequerMargins
chequer_measure_rulers (const ChequerScene *scene, PangoLayout *layout)
{
  ChequerSide rows = prepare_side (scene, layout, CHEQUER_AXIS_ROW);
  ChequerSide columns = prepare_side (scene, layout, CHEQUER_AXIS_COLUMN);
  ChequerMargins margins = {
    .left = ceil (chequer_side_get_number_width (&rows) + CHEQUER_RULER_GAP + 6),
    .top = ceil (columns.digit.height + CHEQUER_RULER_GAP + 3),
    .right = MAX (ceil (chequer_side_get_number_width (&columns) / 2), MIN_MARGIN),
    .bottom = MIN_MARGIN,
  };

  if (scene->is_plain)
    margins = (ChequerMargins){ 0 };
  if (chequer_goal_get_method (&scene->board->goal)->swaps_lines)
    {
      margins.right = chequer_measure_links (&rows);
      margins.bottom = chequer_measure_links (&columns);
    }

  if (chequer_numbering_is_reversed (scene->numbering, CHEQUER_AXIS_COLUMN))
    margins = (ChequerMargins){ margins.right, margins.top, margins.left, margins.bottom };
  if (chequer_numbering_is_reversed (scene->numbering, CHEQUER_AXIS_ROW))
    margins = (ChequerMargins){ margins.left, margins.bottom, margins.right, margins.top };
  return margins;
}

/* The first of 2, 5, 10, 20, 50... that leaves air between the numbers. */
static int
choose_stride (const ChequerSide *side)
{
  static const int steps[] = { 2, 5, 10 };
  double lines = 1.5 * chequer_side_get_number_length (side) / side->frame->viewport.cell_size;

  for (int power = 1; power <= CHEQUER_MAX_SIDE; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
      if (power * steps[i] >= lines)
        return power * steps[i];
  return 2 * CHEQUER_MAX_SIDE;
}

static void
draw_number (const ChequerSide *side, int line, double scale, gboolean with_tick)
{
  const ChequerTheme *theme = side->frame->theme;
  double along = chequer_side_get_middle (side, line);
  double depth;

  chequer_side_set_number (side, line);
  depth = side->axis == CHEQUER_AXIS_ROW ? chequer_layout_get_width (side->layout)
                                         : side->digit.height * 0.8;
  if (chequer_side_is_current (side, line))
    chequer_set_source (side->cr, theme->accent, 1);
  else
    chequer_set_source (side->cr, theme->foreground,
                        theme->high_contrast || side->frame->scene->is_paper ? 1 : 0.7);
  chequer_layout_show_centered (
      side->layout, side->cr,
      chequer_side_get_point (side, along, CHEQUER_RULER_GAP + depth * scale / 2), scale);
  if (with_tick)
    {
      chequer_trace_box (side->cr, chequer_side_get_box (side, along, 1, 1, 3));
      cairo_fill (side->cr);
    }
}

static void
draw_numbers (const ChequerSide *side)
{
  const ChequerScene *scene = side->frame->scene;
  double size = side->frame->viewport.cell_size;
  double scale = chequer_side_fit_number (side, size);
  int stride = scale > 0 ? 1 : choose_stride (side);
  int first = scene->numbering.first;
  gboolean back = chequer_numbering_is_reversed (scene->numbering, side->axis);

  /* Counting from 0 at the numbering's corner. */
  int from = back ? side->n_lines - side->end : side->first;
  int to = from + side->end - side->first;

  /* Round numbers are shown, and the first where it has room. */
  for (int i = from; i < to; i += stride - (i + first) % stride)
    {
      int line = back ? side->n_lines - 1 - i : i;

      if (chequer_side_shows (side, line) &&
          ((i + first) % stride == 0 ||
           (i == 0 && (stride - first) * size >= chequer_side_get_number_length (side))))
        draw_number (side, line, stride > 1 ? 1 : scale, stride > 1);
    }
}

/* Lines well outside the clip are left out, as a large picture is drawn a piece at a time. */
static void
find_lines (ChequerSide *side, double origin, double clip_start, double clip_length)
{
  double size = side->frame->viewport.cell_size;
  double slack = chequer_side_get_number_length (side);
  double first = floor ((MAX (side->start, clip_start - slack) - origin) / size);
  double end = ceil ((MIN (side->stop, clip_start + clip_length + slack) - origin) / size);

  side->first = (int) CLAMP (first, 0, side->n_lines);
  side->end = (int) CLAMP (end, side->first, side->n_lines);
}

/* The numbers on one side of the lines, and the links on the other. */
static void
draw_sides (const ChequerFrame *frame, cairo_t *cr, PangoLayout *layout, ChequerAxis axis)
{
  ChequerSide side = prepare_side (frame->scene, layout, axis);
  cairo_rectangle_t window = frame->window;
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  double edges[] = { rows ? window.x : window.y,
                     rows ? window.x + window.width : window.y + window.height };
  double clip_start = rows ? frame->clip.x : frame->clip.y;
  double clip_stop = clip_start + (rows ? frame->clip.width : frame->clip.height);
  gboolean numbers_after = chequer_numbering_is_reversed (
      frame->scene->numbering, rows ? CHEQUER_AXIS_COLUMN : CHEQUER_AXIS_ROW);

  side.frame = frame;
  side.cr = cr;
  side.start = rows ? window.y : window.x;
  side.stop = side.start + (rows ? window.height : window.width);
  if (rows)
    find_lines (&side, frame->viewport.y, frame->clip.y, frame->clip.height);
  else
    find_lines (&side, frame->viewport.x, frame->clip.x, frame->clip.width);

  for (int after = 0; after <= 1; after++)
    {
      side.edge = edges[after];
      side.outwards = after ? 1 : -1;
      if (after ? clip_stop <= side.edge : clip_start >= side.edge)
        continue;
      if (after != numbers_after)
        chequer_draw_links (&side);
      else if (!frame->scene->is_plain)
        draw_numbers (&side);
    }
}

void
chequer_draw_rulers (const ChequerFrame *frame, cairo_t *cr, PangoLayout *layout)
{
  draw_sides (frame, cr, layout, CHEQUER_AXIS_ROW);
  draw_sides (frame, cr, layout, CHEQUER_AXIS_COLUMN);
}
