#include "config.h"

#include "ui/board/chequer-camera.h"

#include "render/chequer-draw.h"

#include <math.h>

#define READABLE_CELL_SIZE 24.0
#define MAX_CELL_SIZE 256.0
#define FIT_PADDING 12.0

/* A tiny board is not blown up to fill the view. Its cells get at most so many pixels or, if that
 * is more, the size at which so many cells would fill it. */
#define MAX_FITTED_CELL_SIZE 128.0
#define MIN_CELLS_IN_VIEW 5

#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40.0

static cairo_rectangle_t
get_inner_box (const ChequerCamera *self)
{
  const ChequerViewport *viewport = &self->viewport;
  ChequerMargins margins = viewport->margins;

  return (cairo_rectangle_t){ margins.left, margins.top,
                              MAX (viewport->width - margins.left - margins.right, 1),
                              MAX (viewport->height - margins.top - margins.bottom, 1) };
}

static double
get_fitted_size (const ChequerCamera *self)
{
  cairo_rectangle_t inner = get_inner_box (self);
  double size = MIN (MAX (inner.width - 2 * FIT_PADDING, 1) / self->columns,
                     MAX (inner.height - 2 * FIT_PADDING, 1) / self->rows);

  /* Cells of a whole number of pixels all look alike. */
  size =
      MIN (size, MAX (MAX_FITTED_CELL_SIZE, MIN (inner.width, inner.height) / MIN_CELLS_IN_VIEW));
  return size >= 8 ? floor (size) : size;
}

void
chequer_camera_fit (ChequerCamera *self)
{
  cairo_rectangle_t inner = get_inner_box (self);
  ChequerViewport *viewport = &self->viewport;

  self->is_free = FALSE;
  if (self->rows == 0)
    return;

  viewport->cell_size = get_fitted_size (self);
  viewport->x = round (inner.x + (inner.width - viewport->cell_size * self->columns) / 2);
  viewport->y = round (inner.y + (inner.height - viewport->cell_size * self->rows) / 2);
}

void
chequer_camera_frame (ChequerCamera *self,
                      double width,
                      double height,
                      ChequerMargins margins,
                      const ChequerBoard *board)
{
  cairo_rectangle_t visible;

  self->viewport.width = width;
  self->viewport.height = height;
  self->viewport.margins = margins;
  self->rows = board->rows;
  self->columns = board->columns;

  visible = chequer_camera_get_visible_box (self);
  if (!self->is_free || visible.width <= 0 || visible.height <= 0)
    chequer_camera_fit (self);
}

static void
set_cell_size (ChequerCamera *self, double size, double x, double y)
{
  ChequerViewport *viewport = &self->viewport;
  double factor = size / viewport->cell_size;

  viewport->x = x + (viewport->x - x) * factor;
  viewport->y = y + (viewport->y - y) * factor;
  viewport->cell_size = size;
  self->is_free = TRUE;
}

void
chequer_camera_zoom (ChequerCamera *self, double factor, double x, double y)
{
  cairo_rectangle_t visible = chequer_camera_get_visible_box (self);
  double size = self->viewport.cell_size;

  if (self->rows == 0)
    return;

  /* Zooming about a point beside the board would push it out of sight. */
  set_cell_size (self, CLAMP (size * factor, MIN (get_fitted_size (self) / 2, size), MAX_CELL_SIZE),
                 CLAMP (x, visible.x, visible.x + visible.width),
                 CLAMP (y, visible.y, visible.y + visible.height));
}

double
chequer_camera_get_scroll_factor (double delta, gboolean in_pixels)
{
  return pow (ZOOM_PER_NOTCH, -(in_pixels ? delta / PIXELS_PER_NOTCH : delta));
}

/* The range takes in the board and whatever is in view, so that a zoom never has to shift the
 * board to keep it in range. */
ChequerScrollRange
chequer_camera_get_range (const ChequerCamera *self, ChequerAxis axis)
{
  cairo_rectangle_t inner = get_inner_box (self);
  gboolean vertical = axis == CHEQUER_AXIS_ROW;
  double value = vertical ? inner.y - self->viewport.y : inner.x - self->viewport.x;
  double page_size = vertical ? inner.height : inner.width;
  double length = self->viewport.cell_size * (vertical ? self->rows : self->columns);
  double lower = MIN (value, 0);
  double upper = MAX (value + page_size, length);

  /* With all of the board in view, a rounding error must not bring up a scroll bar. */
  return (ChequerScrollRange){ value, lower, upper,
                               upper - lower < page_size + 1e-6 ? upper - lower : page_size };
}

void
chequer_camera_scroll (ChequerCamera *self, ChequerAxis axis, double distance)
{
  ChequerScrollRange range = chequer_camera_get_range (self, axis);

  distance =
      CLAMP (distance, range.lower - range.value, range.upper - range.page_size - range.value);
  if (fabs (distance) < 1e-6)
    return;

  *(axis == CHEQUER_AXIS_ROW ? &self->viewport.y : &self->viewport.x) -= distance;
  self->is_free = TRUE;
}

typedef enum
{
  REVEAL_AT_EDGE,
  REVEAL_IN_MIDDLE, /* if it is out of sight */
  REVEAL_ALWAYS_IN_MIDDLE,
} Reveal;

static void
reveal_line (ChequerCamera *self, ChequerAxis axis, int line, Reveal reveal)
{
  ChequerScrollRange range = chequer_camera_get_range (self, axis);
  double size = self->viewport.cell_size;
  double before = line * size - range.value;
  double beyond = before + size - range.page_size;

  if (before >= 0 && beyond <= 0 && reveal != REVEAL_ALWAYS_IN_MIDDLE)
    return;

  if (reveal == REVEAL_AT_EDGE)
    chequer_camera_scroll (self, axis, before < 0 ? before : beyond);
  else
    chequer_camera_scroll (self, axis, (before + beyond) / 2);
}

void
chequer_camera_reveal (ChequerCamera *self, ChequerCell cell, gboolean closely)
{
  const ChequerViewport *viewport = &self->viewport;
  Reveal reveal = closely ? REVEAL_IN_MIDDLE : REVEAL_AT_EDGE;

  if (self->rows == 0)
    return;

  if (closely && viewport->cell_size < READABLE_CELL_SIZE / 3)
    {
      set_cell_size (self, READABLE_CELL_SIZE,
                     viewport->x + (cell.column + 0.5) * viewport->cell_size,
                     viewport->y + (cell.row + 0.5) * viewport->cell_size);
      reveal = REVEAL_ALWAYS_IN_MIDDLE;
    }
  reveal_line (self, CHEQUER_AXIS_ROW, cell.row, reveal);
  reveal_line (self, CHEQUER_AXIS_COLUMN, cell.column, reveal);
}

static int
locate_line (double distance, double cell_size)
{
  return (int) CLAMP (floor (distance / cell_size), -CHEQUER_MAX_SIDE, 2 * CHEQUER_MAX_SIDE);
}

ChequerCell
chequer_camera_locate (const ChequerCamera *self, double x, double y)
{
  const ChequerViewport *viewport = &self->viewport;

  return (ChequerCell){ locate_line (y - viewport->y, viewport->cell_size),
                        locate_line (x - viewport->x, viewport->cell_size) };
}

cairo_rectangle_t
chequer_camera_get_visible_box (const ChequerCamera *self)
{
  const ChequerViewport *viewport = &self->viewport;
  cairo_rectangle_t board = { viewport->x, viewport->y, viewport->cell_size * self->columns,
                              viewport->cell_size * self->rows };

  return chequer_box_intersect (get_inner_box (self), board);
}
