/* What is drawn over the cells and their marks: the area, the witness of an impossible board, the
 * spotlight of the proof, the arrows of moved pieces and the current step. */

#include "config.h"

#include "render/chequer-layers.h"

#include <math.h>

/* However far the board is zoomed out, a highlight is this large. */
#define MIN_CELL_SIZE 16
#define MIN_LINE_SIZE 6

/* More arrows than this are a tangle, and only the current step keeps its own. */
#define MAX_ARROWS 40

/* How much of the background is laid over cells that do not count. A printed border must stay
 * readable. */
#define DIMMED 0.62
#define DIMMED_ON_PAPER 0.35
#define UNLIT 0.8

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

/* Outlines the area, and dims the cells around it. A finished board is not dimmed, since all of it
 * is the result, unless the plan cuts its area out. */
static void
highlight_area (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerScene *scene = frame->scene;
  ChequerRect area =
      frame->plan != NULL ? frame->plan->area : chequer_board_get_goal_area (scene->board);
  gboolean is_whole =
      frame->plan != NULL && frame->source.finished && !frame->plan->method->cuts_part;
  cairo_rectangle_t box = get_visible_box (frame, area, MIN_LINE_SIZE);

  if (scene->show == CHEQUER_SHOW_BOARD || (is_whole && scene->is_plain) ||
      (area.rows >= scene->board->rows && area.columns >= scene->board->columns))
    return;

  if (!is_whole)
    dim_around (frame, cr, box, scene->is_paper ? DIMMED_ON_PAPER : DIMMED);
  if (frame->viewport.cell_size < CHEQUER_CORNER_CELL_SIZE)
    box = chequer_box_grow (box, -1);
  chequer_highlight_box (frame, cr, box, frame->theme->foreground);
}

/* Dims the cells that do not match through a mask of one pixel a cell. */
static void
dim_unlit_cells (const ChequerFrame *frame,
                 cairo_t *cr,
                 const ChequerSpotlight *light,
                 ChequerRect cells)
{
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, cells.columns, cells.rows);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (mask);
  guint8 *alphas = cairo_image_surface_get_data (mask);
  g_autofree guint8 *scratch = g_malloc_n (2, cells.columns);
  double size = frame->viewport.cell_size;

  for (int row = 0; alphas != NULL && row < cells.rows;
       row++, alphas += cairo_image_surface_get_stride (mask))
    {
      ChequerStretch stretch = chequer_source_read (&frame->source, cells.row + row, cells.column,
                                                    cells.columns, scratch);

      for (int i = 0; i < cells.columns; i++)
        if ((light->wanted >= 0 && stretch.after[i] != light->wanted) ||
            (light->color >= 0 && stretch.before[i] != light->color))
          alphas[i] = 0xff;
    }
  cairo_surface_mark_dirty (mask);

  cairo_save (cr);
  chequer_trace_box (cr, frame->window);
  cairo_clip (cr);
  cairo_translate (cr, frame->viewport.x + cells.column * size,
                   frame->viewport.y + cells.row * size);
  cairo_scale (cr, size, size);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  chequer_set_source (cr, frame->theme->background, UNLIT);
  cairo_mask (cr, pattern);
  cairo_restore (cr);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (mask);
}

static void
highlight_spotlight (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerSpotlight *light = frame->scene->spotlight;
  ChequerRect cells = chequer_rect_intersect (light->area, frame->cells);
  cairo_rectangle_t box = get_visible_box (frame, light->area, MIN_LINE_SIZE);

  dim_around (frame, cr, box, UNLIT);
  if (light->wanted < 0 && light->color < 0)
    chequer_highlight_box (frame, cr, box, frame->theme->accent);
  else if (!chequer_rect_is_empty (cells) && frame->viewport.cell_size >= 2)
    dim_unlit_cells (frame, cr, light, cells);
}

/* Under rules the spotlight is on one cell, and lights its images too. */
static void
highlight_images (const ChequerFrame *frame, cairo_t *cr)
{
  ChequerRect area = frame->scene->spotlight->area;
  ChequerCell set[CHEQUER_MAX_SHOWN_IMAGES];
  int n_cells = chequer_rules_list_set (frame->plan->rules, (ChequerCell){ area.row, area.column },
                                        set, CHEQUER_MAX_SHOWN_IMAGES);

  for (int i = 1; i < n_cells; i++)
    if (chequer_rect_contains (frame->in_window, set[i]))
      chequer_trace_box (cr, chequer_frame_get_box (frame, chequer_rect_spanning (set[i], set[i])));
  dim_around (frame, cr, chequer_frame_get_box (frame, area), UNLIT);
  for (int i = 0; i < n_cells; i++)
    chequer_highlight_box (
        frame, cr, get_visible_box (frame, chequer_rect_spanning (set[i], set[i]), MIN_LINE_SIZE),
        i == 0 ? frame->theme->error : frame->theme->accent);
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

void
chequer_highlight_plan (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerPlan *plan = frame->plan;

  chequer_set_source (cr, frame->theme->foreground,
                      frame->theme->high_contrast || frame->scene->is_paper ? 1 : 0.35);
  fill_band (cr, frame->window, 0, 1);

  highlight_area (frame, cr);
  chequer_mark_rules (frame, cr);
  if (frame->scene->spotlight != NULL && plan != NULL && plan->rules->len > 0)
    highlight_images (frame, cr);
  else if (frame->scene->spotlight != NULL)
    highlight_spotlight (frame, cr);
  if (plan != NULL && plan->witness != NULL && plan->witness->len > 0)
    highlight_witness (frame, cr);
}

static ChequerPoint
advance (ChequerPoint from, ChequerPoint to, double distance)
{
  double share = distance / hypot (to.x - from.x, to.y - from.y);

  return (ChequerPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

void
chequer_viewport_draw_arrow (const ChequerViewport *viewport,
                             cairo_t *cr,
                             ChequerCell from,
                             ChequerCell to,
                             gboolean both_ways,
                             guint32 rgb,
                             double weight)
{
  ChequerPoint start = chequer_viewport_get_center (viewport, from);
  ChequerPoint end = chequer_viewport_get_center (viewport, to);
  double length = hypot (end.x - start.x, end.y - start.y);
  double size = viewport->cell_size;
  double inset = size * (size >= CHEQUER_CORNER_CELL_SIZE ? 0.28 : 0.36);
  double width = weight * CLAMP (size / 24, 0.8, 2.5);

  /* Cairo's coordinates are limited. */
  if (length == 0 || MAX (hypot (start.x, start.y), hypot (end.x, end.y)) > 1 << 21)
    return;

  /* The ends keep off the symbols, and the bow keeps arrows along one line apart. */
  cairo_save (cr);
  chequer_trace_arrow (cr, advance (start, end, inset), advance (end, start, inset),
                       MIN (0.2 * (length - size), 0.6 * size), MAX (0.16 * size, 3.5 * width),
                       both_ways);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  chequer_stroke_edged (cr, rgb, CHEQUER_WHITE, width, FALSE);
  cairo_restore (cr);
}

static void
draw_arrow (
    const ChequerFrame *frame, cairo_t *cr, const ChequerStep *step, guint32 rgb, double weight)
{
  if (chequer_step_has_source (step))
    chequer_viewport_draw_arrow (&frame->viewport, cr, step->source, step->cell,
                                 step->kind == CHEQUER_STEP_EXCHANGE, rgb, weight);
}

static void
draw_arrows (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerPlan *plan = frame->plan;
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  /* An exchange moves two pieces along one arrow. */
  while (plan->n_moved - plan->n_exchanges <= MAX_ARROWS &&
         chequer_step_next (&step, plan, frame->scene->board))
    draw_arrow (frame, cr, &step, CHEQUER_BLACK, frame->scene->is_paper ? 0.6 : 1);
}

static void
highlight_cells (const ChequerFrame *frame, cairo_t *cr, ChequerRect cells, double min_size)
{
  chequer_highlight_box (frame, cr, get_visible_box (frame, cells, min_size), frame->theme->accent);
}

void
chequer_highlight_steps (const ChequerFrame *frame, cairo_t *cr)
{
  const ChequerStep *step = frame->scene->step;

  if (step == NULL || step->index < 0)
    {
      if (chequer_scene_marks_pieces (frame->scene, frame->viewport.cell_size) &&
          frame->scene->backdrop == NULL && frame->scene->spotlight == NULL)
        draw_arrows (frame, cr);
    }
  else if (step->kind != CHEQUER_STEP_SWAP)
    {
      highlight_cells (frame, cr, chequer_rect_spanning (step->cell, step->cell),
                       MIN_CELL_SIZE + 2);
      if (chequer_step_has_source (step))
        highlight_cells (frame, cr, chequer_rect_spanning (step->source, step->source),
                         MIN_CELL_SIZE + 2);
      draw_arrow (frame, cr, step, frame->theme->accent, 1.6);
    }
  else if (frame->scene->moving == NULL) /* lines on the move bring their own outlines */
    {
      highlight_cells (frame, cr, chequer_frame_get_line (frame, step->swap.axis, step->swap.a),
                       MIN_LINE_SIZE);
      highlight_cells (frame, cr, chequer_frame_get_line (frame, step->swap.axis, step->swap.b),
                       MIN_LINE_SIZE);
    }
}
