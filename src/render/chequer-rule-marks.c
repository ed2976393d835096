/* What a plan with rules shows of them: the axes of mirrors, the center of a half turn, the bands,
 * and the cells that tie. */

#include "config.h"

#include "render/chequer-layers.h"

#include <math.h>

/* Bands that are drawn thinner than this would be hidden by their own outlines. */
#define MIN_BAND_HEIGHT 12

#define CENTER_RADIUS 6
/* How far a plan is searched for ties, where that has to be done in every frame. */
#define MAX_SEARCHED_STEPS 100
#define MAX_SEARCHED_CELLS (1 << 22)

/* The line across @area at half of @sum, cut off at the window. */
static void
trace_axis (const ChequerFrame *frame, cairo_t *cr, ChequerRect area, ChequerAxis axis, int sum)
{
  cairo_rectangle_t box =
      chequer_box_intersect (chequer_frame_get_box (frame, area), frame->window);
  double place = (chequer_viewport_get_middle (&frame->viewport, axis, sum / 2) +
                  chequer_viewport_get_middle (&frame->viewport, axis, (sum + 1) / 2)) /
                 2;
  gboolean is_row = axis == CHEQUER_AXIS_ROW;
  double start = is_row ? box.y : box.x;

  if (box.width <= 0 || box.height <= 0 || place < start ||
      place > start + (is_row ? box.height : box.width))
    return;

  cairo_move_to (cr, is_row ? box.x : place, is_row ? place : box.y);
  cairo_rel_line_to (cr, is_row ? box.width : 0, is_row ? 0 : box.height);
}

static void
trace_center (const ChequerFrame *frame, cairo_t *cr, ChequerCell sum)
{
  ChequerCell before = { sum.row / 2, sum.column / 2 };
  ChequerPoint a = chequer_viewport_get_center (&frame->viewport, before);
  ChequerPoint b = chequer_viewport_get_center (
      &frame->viewport, (ChequerCell){ sum.row - before.row, sum.column - before.column });

  if (!chequer_rect_contains (frame->in_window, before))
    return;

  cairo_new_sub_path (cr);
  cairo_arc (cr, (a.x + b.x) / 2, (a.y + b.y) / 2, CENTER_RADIUS, 0, 2 * G_PI);
}

/* The band, and within it the first of its repeats. */
static void
trace_band (const ChequerFrame *frame, cairo_t *cr, const ChequerRule *band)
{
  cairo_rectangle_t box = chequer_frame_get_box (frame, band->area);

  if (MIN (box.width, box.height) < MIN_BAND_HEIGHT)
    return;

  chequer_trace_box (cr, box);
  if (band->kind == CHEQUER_RULE_BAND)
    trace_axis (frame, cr, band->area, CHEQUER_AXIS_COLUMN,
                2 * (band->area.column + band->period) - 1);
  else
    trace_axis (frame, cr, band->area, CHEQUER_AXIS_ROW, 2 * (band->area.row + band->period) - 1);
}

/* Dashes an axis that runs through the middle of cells, so that it keeps off their symbols. It
 * takes
 * @step to cross a cell, and begins @start past the edge of one. */
static void
avoid_symbols (const ChequerFrame *frame, cairo_t *cr, double step, double start)
{
  if (frame->viewport.cell_size >= CHEQUER_SYMBOL_CELL_SIZE)
    cairo_set_dash (cr, (double[]){ 0.4 * step, 0.6 * step }, 2, fmod (start, step) + 0.2 * step);
}

static void
trace_diagonal (const ChequerFrame *frame, cairo_t *cr, const ChequerRule *rule)
{
  cairo_rectangle_t box = chequer_viewport_get_box (&frame->viewport, rule->area);
  gboolean rises = rule->kind == CHEQUER_RULE_RISING_DIAGONAL;

  cairo_move_to (cr, box.x, rises ? box.y + box.height : box.y);
  cairo_rel_line_to (cr, box.width, rises ? -box.height : box.height);
  avoid_symbols (frame, cr, G_SQRT2 * frame->viewport.cell_size, 0);
}

static void
trace_mirror (const ChequerFrame *frame, cairo_t *cr, ChequerRect area, ChequerAxis axis, int sum)
{
  cairo_rectangle_t box =
      chequer_box_intersect (chequer_frame_get_box (frame, area), frame->window);

  trace_axis (frame, cr, area, axis, sum);
  if (sum % 2 == 0)
    avoid_symbols (frame, cr, frame->viewport.cell_size,
                   axis == CHEQUER_AXIS_ROW ? box.x - frame->viewport.x
                                            : box.y - frame->viewport.y);
}

static void
draw_rule (const ChequerFrame *frame, cairo_t *cr, const ChequerRule *rule)
{
  if (rule->kind == CHEQUER_RULE_LEFT_RIGHT)
    trace_mirror (frame, cr, rule->area, CHEQUER_AXIS_COLUMN, rule->sum.column);
  else if (rule->kind == CHEQUER_RULE_TOP_BOTTOM)
    trace_mirror (frame, cr, rule->area, CHEQUER_AXIS_ROW, rule->sum.row);
  else if (rule->kind == CHEQUER_RULE_HALF_TURN)
    trace_center (frame, cr, rule->sum);
  else if (rule->kind == CHEQUER_RULE_FALLING_DIAGONAL ||
           rule->kind == CHEQUER_RULE_RISING_DIAGONAL)
    trace_diagonal (frame, cr, rule);
  else if (chequer_rule_is_band (rule))
    trace_band (frame, cr, rule);
  chequer_stroke_edged (cr, frame->theme->accent, CHEQUER_WHITE, 2, FALSE);
}

static gboolean
shows_rules (const ChequerScene *scene)
{
  return scene->show == CHEQUER_SHOW_OVERLAY && scene->plan != NULL && scene->plan->rules->len > 0;
}

static gboolean
can_search_steps (const ChequerPlan *plan)
{
  return plan->area.rows * plan->area.columns <= MAX_SEARCHED_CELLS;
}

/* The cells on both sides of the ties among the plan's first steps. */
static GArray *
list_tied_cells (const ChequerScene *scene)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  if (!shows_rules (scene) || !can_search_steps (scene->plan))
    return cells;

  while (step.index + 1 < MAX_SEARCHED_STEPS &&
         chequer_step_next (&step, scene->plan, scene->board))
    {
      ChequerCell rivals[CHEQUER_MAX_TIE];
      int n_rivals = chequer_plan_list_rivals (scene->plan, scene->board, step.cell, rivals);

      g_array_append_vals (cells, &step.cell, n_rivals > 0);
      g_array_append_vals (cells, rivals, n_rivals);
    }
  return cells;
}

gboolean
chequer_scene_has_ties (const ChequerScene *scene)
{
  g_autoptr (GArray) tied = list_tied_cells (scene);

  return tied->len > 0;
}

static void
mark_tie (ChequerCanvas *canvas, ChequerCell cell)
{
  if (chequer_rect_contains (canvas->frame->cells, cell))
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_TIE, 0,
                          chequer_viewport_get_center (&canvas->frame->viewport, cell));
}

/* The steps of a short plan lead to its ties. For a longer one each cell in view is asked, provided
 * that the cells have room for a disc: smaller ones are too many, and their marks would overlap. */
void
chequer_mark_ties (ChequerCanvas *canvas)
{
  const ChequerFrame *frame = canvas->frame;
  ChequerRect cells = frame->cells;

  if (!shows_rules (frame->scene))
    return;

  if (frame->plan->n_repaints <= MAX_SEARCHED_STEPS && can_search_steps (frame->plan))
    {
      g_autoptr (GArray) tied = list_tied_cells (frame->scene);

      for (guint i = 0; i < tied->len; i++)
        mark_tie (canvas, g_array_index (tied, ChequerCell, i));
    }
  else if (frame->viewport.cell_size >= CHEQUER_DISC_CELL_SIZE)
    {
      for (int i = 0; i < cells.rows * cells.columns; i++)
        {
          ChequerCell cell = { cells.row + i / cells.columns, cells.column + i % cells.columns };
          ChequerCell rivals[CHEQUER_MAX_TIE];

          if (chequer_plan_list_rivals (frame->plan, frame->scene->board, cell, rivals) > 0)
            mark_tie (canvas, cell);
        }
    }
}

void
chequer_mark_rules (const ChequerFrame *frame, cairo_t *cr)
{
  for (guint i = 0; shows_rules (frame->scene) && i < frame->plan->rules->len; i++)
    draw_rule (frame, cr, &g_array_index (frame->plan->rules, ChequerRule, i));
}
