#include "config.h"

#include "render/chequer-layers.h"

/* However far the board is zoomed out, a highlight is this large. */
#define MIN_CELL_SIZE 16
#define MIN_LINE_SIZE 6

/* So few repaints, on cells between these sizes, can get lost in a busy pattern. */
#define MAX_CIRCLED 12
#define MIN_CIRCLED_CELL_SIZE 4
#define MAX_CIRCLED_CELL_SIZE 32

static cairo_rectangle_t
get_visible_box (const ChequerFrame *frame, ChequerRect rect, double min_size)
{
  cairo_rectangle_t box = chequer_frame_get_box (frame, rect);
  double dx = chequer_viewport_snap (&frame->viewport, MAX (min_size - box.width, 0) / 2);
  double dy = chequer_viewport_snap (&frame->viewport, MAX (min_size - box.height, 0) / 2);

  if (box.width < 0 || box.height < 0)
    return box;
  return (cairo_rectangle_t){ box.x - dx, box.y - dy, box.width + 2 * dx, box.height + 2 * dy };
}

/* Draws a band around @box, from @inner to @outer units away from it. */
static void
fill_band (cairo_t *cr, cairo_rectangle_t box, double inner, double outer)
{
  chequer_trace_box (cr, chequer_box_grow (box, outer));
  chequer_trace_box (cr, chequer_box_grow (box, inner));
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

/* The color lies between thin lines of the background, so it shows on a cell of the same shade. */
void
chequer_highlight_box (const ChequerFrame *frame, cairo_t *cr, cairo_rectangle_t box, guint32 rgb)
{
  double inner = frame->viewport.cell_size >= CHEQUER_CORNER_CELL_SIZE ? -1 : 0;
  double outer = frame->theme->high_contrast ? 3 : 2;

  if (box.width < 0 || box.height < 0)
    return;

  chequer_set_source (cr, frame->theme->background, 1);
  fill_band (cr, box, inner - 1, outer + 1);
  chequer_set_source (cr, rgb, 1);
  fill_band (cr, box, inner, outer);
}

static void
dim_around (const ChequerFrame *frame, cairo_t *cr, cairo_rectangle_t box, double alpha)
{
  chequer_trace_box (cr, frame->window);
  chequer_trace_box (cr, chequer_box_intersect (box, frame->window));
  chequer_set_source (cr, frame->theme->background, alpha);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

static void
highlight_part (const ChequerFrame *frame, cairo_t *cr)
{
  cairo_rectangle_t box = get_visible_box (frame, frame->plan->area, MIN_LINE_SIZE);

  dim_around (frame, cr, box, 0.62);
  chequer_highlight_box (frame, cr, box, frame->theme->foreground);
}

/* An exclamation mark on the top right corner tells a witness from a step without color. */
static void
draw_badge (const ChequerFrame *frame, cairo_t *cr, cairo_rectangle_t box)
{
  double radius = CLAMP (frame->viewport.cell_size * 0.16, 6, 11);
  double inset = frame->viewport.cell_size >= CHEQUER_CORNER_CELL_SIZE ? radius + 4 : 0;
  double x = box.x + box.width - inset;
  double y = box.y + inset;

  if (box.width < 0 || box.height < 0)
    return;

  y = MAX (y, frame->window.y + radius - 11);
  x = MIN (x, frame->window.x + frame->window.width - radius + 11);
  cairo_arc (cr, x, y, radius + 1, 0, 2 * G_PI);
  chequer_set_source (cr, frame->theme->background, 1);
  cairo_fill (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  chequer_set_source (cr, frame->theme->error, 1);
  cairo_fill (cr);

  chequer_trace_rounded_box (
      cr, (cairo_rectangle_t){ x - 0.15 * radius, y - 0.65 * radius, 0.3 * radius, 0.8 * radius },
      radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y + 0.48 * radius, 0.18 * radius, 0, 2 * G_PI);
  chequer_set_source (cr, frame->theme->background, 1);
  cairo_fill (cr);
}

static ChequerRect
span_witness (GArray *witness)
{
  ChequerCell first = g_array_index (witness, ChequerCell, 0);
  ChequerCell last = first;

  for (guint i = 1; i < witness->len; i++)
    {
      ChequerCell cell = g_array_index (witness, ChequerCell, i);

      first = (ChequerCell){ MIN (first.row, cell.row), MIN (first.column, cell.column) };
      last = (ChequerCell){ MAX (last.row, cell.row), MAX (last.column, cell.column) };
    }
  return chequer_rect_spanning (first, last);
}

/* The sides of the rectangle, dashed, between the boxes at its corners. */
static void
join_corners (const ChequerFrame *frame, cairo_t *cr, ChequerRect rect)
{
  double half = frame->viewport.cell_size / 2;
  double gap = MAX (half, MIN_CELL_SIZE / 2.0);
  cairo_rectangle_t box = chequer_box_intersect (
      chequer_box_grow (chequer_viewport_get_box (&frame->viewport, rect), -half),
      chequer_box_grow (frame->window, 2 * gap));

  if (box.width < 0 || box.height < 0)
    return;

  for (int i = 0; i < 2 && box.width > 2 * gap; i++)
    {
      cairo_move_to (cr, box.x + gap, box.y + i * box.height);
      cairo_rel_line_to (cr, box.width - 2 * gap, 0);
    }
  for (int i = 0; i < 2 && box.height > 2 * gap; i++)
    {
      cairo_move_to (cr, box.x + i * box.width, box.y + gap);
      cairo_rel_line_to (cr, 0, box.height - 2 * gap);
    }
  chequer_stroke_edged (cr, frame->theme->error, frame->theme->background, 2, TRUE);
}

static cairo_rectangle_t
get_witness_box (const ChequerFrame *frame, guint index)
{
  ChequerCell cell = g_array_index (frame->plan->witness, ChequerCell, index);

  return get_visible_box (frame, chequer_rect_spanning (cell, cell), MIN_CELL_SIZE);
}

static void
highlight_witness (const ChequerFrame *frame, cairo_t *cr)
{
  GArray *witness = frame->plan->witness;

  if (frame->plan->obstacle == CHEQUER_OBSTACLE_UNBALANCED)
    {
      cairo_rectangle_t box = get_visible_box (frame, span_witness (witness), MIN_LINE_SIZE);

      chequer_highlight_box (frame, cr, box, frame->theme->error);
      draw_badge (frame, cr, box);
      return;
    }

  if (frame->plan->obstacle == CHEQUER_OBSTACLE_CORNERS)
    join_corners (frame, cr, span_witness (witness));
  for (guint i = 0; i < witness->len; i++)
    chequer_highlight_box (frame, cr, get_witness_box (frame, i), frame->theme->error);
  for (guint i = 0; i < witness->len; i++)
    draw_badge (frame, cr, get_witness_box (frame, i));
}

static gboolean
needs_circles (const ChequerFrame *frame)
{
  const ChequerPlan *plan = frame->source.plan;
  double size = frame->viewport.cell_size;
  int rows, columns;

  return plan != NULL && !frame->source.finished && plan->n_repaints <= MAX_CIRCLED &&
         chequer_plan_get_repeat_size (plan, &rows, &columns) && rows * columns > 4 &&
         size >= MIN_CIRCLED_CELL_SIZE && size <= MAX_CIRCLED_CELL_SIZE;
}

static void
circle_repaints (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerViewport *viewport = &frame->viewport;
  ChequerRect cells = frame->cells;
  g_autofree guint8 *scratch = g_malloc_n (2, cells.columns);

  for (int row = cells.row; row < cells.row + cells.rows; row++)
    {
      ChequerStretch stretch =
          chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);

      for (int i = 0; i < cells.columns; i++)
        if (stretch.before[i] != stretch.after[i])
          {
            cairo_new_sub_path (cr);
            cairo_arc (
                cr, chequer_viewport_get_middle (viewport, CHEQUER_AXIS_COLUMN, cells.column + i),
                chequer_viewport_get_middle (viewport, CHEQUER_AXIS_ROW, row),
                viewport->cell_size / 2 + 8, 0, 2 * G_PI);
          }
    }

  chequer_stroke_edged (cr, CHEQUER_BLACK, CHEQUER_WHITE, 3, FALSE);
}

void
chequer_highlight_plan (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerPlan *plan = frame->plan;
  const ChequerBoard *board = frame->scene->board;

  chequer_set_source (cr, frame->theme->foreground, frame->theme->high_contrast ? 1 : 0.35);
  fill_band (cr, frame->window, 0, 1);

  if (plan == NULL)
    return;
  if (plan->witness != NULL && plan->witness->len > 0)
    highlight_witness (frame, cr);
  else if (plan->area.rows < board->rows || plan->area.columns < board->columns)
    highlight_part (frame, cr);
  else if (needs_circles (frame))
    circle_repaints (frame, cr);
}

void
chequer_highlight_step (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerStep *step = frame->scene->step;

  if (step == NULL || step->index < 0)
    return;

  if (step->kind != CHEQUER_STEP_SWAP)
    {
      ChequerRect cell = chequer_rect_spanning (step->cell, step->cell);

      chequer_highlight_box (frame, cr, get_visible_box (frame, cell, MIN_CELL_SIZE + 2),
                             frame->theme->accent);
      return;
    }

  /* Lines on the move bring their own outlines. */
  for (int i = 0; i < 2 && frame->scene->moving == NULL; i++)
    {
      ChequerRect line =
          chequer_frame_get_line (frame, step->swap.axis, i == 0 ? step->swap.a : step->swap.b);

      chequer_highlight_box (frame, cr, get_visible_box (frame, line, MIN_LINE_SIZE),
                             frame->theme->accent);
    }
}
