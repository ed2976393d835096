#include "config.h"

#include "render/chequer-side.h"

#include <math.h>

/* Text shrinks this far before it is thinned out or left out. */
#define MIN_TEXT_SCALE 0.72

ChequerPoint
chequer_side_get_point (const ChequerSide *side, double along, double out)
{
  double across = side->edge + side->outwards * out;

  return side->axis == CHEQUER_AXIS_ROW ? (ChequerPoint){ across, along }
                                        : (ChequerPoint){ along, across };
}

cairo_rectangle_t
chequer_side_get_box (
    const ChequerSide *side, double along, double length, double out, double depth)
{
  double start = chequer_viewport_snap (&side->frame->viewport, along - length / 2);
  ChequerPoint corner =
      chequer_side_get_point (side, start, side->outwards > 0 ? out : out + depth);
  gboolean rows = side->axis == CHEQUER_AXIS_ROW;

  return (cairo_rectangle_t){ corner.x, corner.y, rows ? depth : length, rows ? length : depth };
}

double
chequer_side_get_middle (const ChequerSide *side, int line)
{
  return chequer_viewport_get_middle (&side->frame->viewport, side->axis, line);
}

gboolean
chequer_side_shows (const ChequerSide *side, int line)
{
  double middle = chequer_side_get_middle (side, line);

  return middle >= side->start && middle <= side->stop;
}

gboolean
chequer_side_is_current (const ChequerSide *side, int line)
{
  const ChequerStep *step = side->frame->scene->step;

  if (step == NULL || step->index < 0)
    return FALSE;
  if (step->kind == CHEQUER_STEP_SWAP)
    return step->swap.axis == side->axis && (line == step->swap.a || line == step->swap.b);
  return line == (side->axis == CHEQUER_AXIS_ROW ? step->cell.row : step->cell.column);
}

void
chequer_side_set_number (const ChequerSide *side, int line)
{
  int number = chequer_number_line (side->frame->scene->numbering, side->axis, line, side->n_lines);
  char text[16];

  pango_layout_set_text (side->layout, text, g_snprintf (text, sizeof text, "%d", number));
}

double
chequer_side_get_number_width (const ChequerSide *side)
{
  return side->digit.width * (floor (log10 (side->n_lines)) + 1);
}

double
chequer_side_get_number_length (const ChequerSide *side)
{
  if (side->axis == CHEQUER_AXIS_ROW)
    return side->digit.height;
  return chequer_side_get_number_width (side) + side->digit.width * 0.6;
}

double
chequer_side_fit_number (const ChequerSide *side, double length)
{
  double fit = length / chequer_side_get_number_length (side);

  /* In coarse steps, as each size of text has to be rendered anew. */
  return fit >= MIN_TEXT_SCALE ? MIN (floor (fit * 14) / 14, 1) : 0;
}
