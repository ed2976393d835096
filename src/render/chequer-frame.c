#include "config.h"

#include "render/chequer-frame.h"

#include <math.h>

/* How far markers and highlights stick out of the board. */
#define OVERHANG 12

#define GRID_CELL_SIZE 6

double
chequer_viewport_snap (const ChequerViewport *viewport, double position)
{
  return viewport->scale > 0 ? floor (position * viewport->scale + 0.5) / viewport->scale
                             : position;
}

double
chequer_viewport_get_edge (const ChequerViewport *viewport, ChequerAxis axis, int line)
{
  double origin = axis == CHEQUER_AXIS_ROW ? viewport->y : viewport->x;

  return chequer_viewport_snap (viewport, origin + line * viewport->cell_size);
}

double
chequer_viewport_get_middle (const ChequerViewport *viewport, ChequerAxis axis, int line)
{
  return (chequer_viewport_get_edge (viewport, axis, line) +
          chequer_viewport_get_edge (viewport, axis, line + 1)) /
         2;
}

ChequerPoint
chequer_viewport_get_center (const ChequerViewport *viewport, ChequerCell cell)
{
  return (ChequerPoint){ chequer_viewport_get_middle (viewport, CHEQUER_AXIS_COLUMN, cell.column),
                         chequer_viewport_get_middle (viewport, CHEQUER_AXIS_ROW, cell.row) };
}

cairo_rectangle_t
chequer_viewport_get_box (const ChequerViewport *viewport, ChequerRect rect)
{
  double x = chequer_viewport_get_edge (viewport, CHEQUER_AXIS_COLUMN, rect.column);
  double y = chequer_viewport_get_edge (viewport, CHEQUER_AXIS_ROW, rect.row);

  return (cairo_rectangle_t){
    x, y, chequer_viewport_get_edge (viewport, CHEQUER_AXIS_COLUMN, rect.column + rect.columns) - x,
    chequer_viewport_get_edge (viewport, CHEQUER_AXIS_ROW, rect.row + rect.rows) - y
  };
}

static int
to_line (const ChequerFrame *self, double offset, double (*round_off) (double))
{
  double line = round_off (offset / self->viewport.cell_size);

  return (int) CLAMP (line, 0, CHEQUER_MAX_SIDE);
}

static ChequerRect
find_cells (const ChequerFrame *self, cairo_rectangle_t box)
{
  /* Edges that are rounded to pixels may bring in a little more; exact ones must not. */
  box = chequer_box_grow (box, self->viewport.scale > 0 ? 0.49 / self->viewport.scale : -1e-6);
  box.x -= self->viewport.x;
  box.y -= self->viewport.y;

  int row = to_line (self, box.y, floor);
  int column = to_line (self, box.x, floor);
  ChequerRect cells = { row, column, to_line (self, box.y + box.height, ceil) - row,
                        to_line (self, box.x + box.width, ceil) - column };

  return chequer_rect_intersect (cells, chequer_board_get_bounds (self->scene->board));
}

static void
choose_colors (ChequerFrame *self)
{
  const ChequerScene *scene = self->scene;

  self->plan = scene->show != CHEQUER_SHOW_BOARD ? scene->plan : NULL;
  self->source.board = scene->board;
  self->palette = &scene->board->palette;
  if (self->plan != NULL && chequer_plan_is_feasible (self->plan))
    {
      self->palette = &self->plan->palette;
      self->source.plan = self->plan;
      self->source.finished = scene->show == CHEQUER_SHOW_TARGET;
    }

  for (int i = 0; i < 256; i++)
    self->rgbs[i] =
        i < self->palette->n_colors ? self->palette->colors[i].rgb : self->theme->background;
}

/* Grows one extent of the window by the overhang, at each end where the board itself ends. Where
 * the board runs on under the margin, marks must stop at the window. */
static void
find_reach (double board_start, double board_length, double *start, double *length)
{
  double before = board_start > *start - 0.01 ? OVERHANG : 0;
  double after = board_start + board_length < *start + *length + 0.01 ? OVERHANG : 0;

  *start -= before;
  *length += before + after;
}

static cairo_rectangle_t
get_inside (const ChequerViewport *viewport)
{
  double x = chequer_viewport_snap (viewport, viewport->margins.left);
  double y = chequer_viewport_snap (viewport, viewport->margins.top);

  return (cairo_rectangle_t){
    x, y, chequer_viewport_snap (viewport, viewport->width - viewport->margins.right) - x,
    chequer_viewport_snap (viewport, viewport->height - viewport->margins.bottom) - y
  };
}

void
chequer_frame_init (ChequerFrame *self,
                    cairo_t *cr,
                    const ChequerScene *scene,
                    const ChequerViewport *viewport)
{
  cairo_rectangle_t board =
      chequer_viewport_get_box (viewport, chequer_board_get_bounds (scene->board));
  double left, top, right, bottom;

  *self = (ChequerFrame){ .scene = scene, .theme = scene->theme, .viewport = *viewport };
  choose_colors (self);

  /* A single long row stays in sight when it is thinner than a pixel. */
  if (viewport->cell_size < 1)
    {
      board.width = MAX (board.width, 1);
      board.height = MAX (board.height, 1);
    }
  self->window = self->reach = chequer_box_intersect (board, get_inside (viewport));
  find_reach (board.x, board.width, &self->reach.x, &self->reach.width);
  find_reach (board.y, board.height, &self->reach.y, &self->reach.height);

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = MAX (left, 0);
  top = MAX (top, 0);
  self->clip = (cairo_rectangle_t){ left, top, MIN (right, viewport->width) - left,
                                    MIN (bottom, viewport->height) - top };
  if (self->window.width <= 0 || self->window.height <= 0)
    return;

  self->in_window = find_cells (self, self->window);
  self->cells = find_cells (
      self, chequer_box_intersect (self->window, chequer_box_grow (self->clip, OVERHANG)));
}

void
chequer_frame_lift (ChequerFrame *self, ChequerRect cells, double dx, double dy)
{
  self->viewport.x += dx;
  self->viewport.y += dy;
  self->window =
      chequer_box_intersect (self->window, chequer_viewport_get_box (&self->viewport, cells));
  self->reach = self->window;
  self->cells = self->window.width > 0 && self->window.height > 0
                    ? chequer_rect_intersect (cells, find_cells (self, self->window))
                    : (ChequerRect){ 0 };
}

cairo_rectangle_t
chequer_frame_get_box (const ChequerFrame *self, ChequerRect rect)
{
  return chequer_box_intersect (chequer_viewport_get_box (&self->viewport, rect),
                                chequer_box_grow (self->window, 4 * OVERHANG));
}

ChequerRect
chequer_frame_get_line (const ChequerFrame *self, ChequerAxis axis, int line)
{
  const ChequerBoard *board = self->scene->board;

  return axis == CHEQUER_AXIS_ROW ? (ChequerRect){ line, 0, 1, board->columns }
                                  : (ChequerRect){ 0, line, board->rows, 1 };
}

double
chequer_frame_get_grid_width (const ChequerFrame *self)
{
  const ChequerViewport *viewport = &self->viewport;

  if (viewport->cell_size < GRID_CELL_SIZE)
    return 0;
  if (viewport->cell_size >= 4 * GRID_CELL_SIZE)
    return 1;
  return viewport->scale > 0 ? 1.0 / viewport->scale : 0.6;
}

double
chequer_frame_get_grid_strength (const ChequerFrame *self)
{
  double fade_in = MIN (self->viewport.cell_size / (3 * GRID_CELL_SIZE), 1);

  return (self->theme->high_contrast ? 0.6 : 0.22) * fade_in;
}
