#include "config.h"

#include "shot.h"

#include "core/solve/chequer-solve.h"
#include "support/boards.h"

#include <math.h>

#define MAX_SIDE 1200

void
shot_solve (Shot *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->plan, chequer_plan_unref);
  self->scene.plan = self->plan = chequer_solve (self->board, NULL, &error);
  g_assert_no_error (error);
}

Shot *
shot_new (ChequerBoard *board, ChequerShow show, double cell_size)
{
  Shot *self = g_new0 (Shot, 1);
  ChequerMargins margins;

  self->board = board;
  self->painter = chequer_painter_new ();
  self->scene = (ChequerScene){ board, NULL, show, &chequer_plain_theme,
                                .numbering = CHEQUER_NUMBERING_DEFAULT };
  shot_solve (self);

  margins = chequer_painter_measure (self->painter, &self->scene);
  self->viewport = (ChequerViewport){
    .width = MIN (ceil (margins.left + board->columns * cell_size + margins.right + 1), MAX_SIDE),
    .height = MIN (ceil (margins.top + board->rows * cell_size + margins.bottom + 1), MAX_SIDE),
    .margins = margins,
    .x = margins.left,
    .y = margins.top,
    .cell_size = cell_size,
    .scale = 1,
  };
  return self;
}

void
shot_free (Shot *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  chequer_painter_free (self->painter);
  chequer_plan_unref (self->plan);
  chequer_board_free (self->board);
  g_free (self);
}

static int
get_scale (const Shot *self)
{
  return MAX (self->viewport.scale, 1);
}

void
shot_draw (Shot *self)
{
  cairo_rectangle_t bounds = { 0, 0, self->viewport.width, self->viewport.height };
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &bounds);
  cairo_t *cr = cairo_create (recording);
  int scale = get_scale (self);

  chequer_painter_draw (self->painter, cr, &self->scene, &self->viewport);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) bounds.width * scale,
                                            (int) bounds.height * scale);
  cr = cairo_create (self->image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
}

cairo_rectangle_t
shot_get_cell (const Shot *self, int row, int column)
{
  return chequer_viewport_get_box (&self->viewport, (ChequerRect){ row, column, 1, 1 });
}

guint32
shot_get_rgb (const Shot *self, const char *label)
{
  int color = chequer_palette_find (&self->plan->palette, label, TRUE);

  g_assert_cmpint (color, >=, 0);
  return self->plan->palette.colors[color].rgb;
}

guint32
image_get_pixel (cairo_surface_t *image, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (image) + (gssize) y * cairo_image_surface_get_stride (image);

  g_assert_true (x >= 0 && x < cairo_image_surface_get_width (image));
  g_assert_true (y >= 0 && y < cairo_image_surface_get_height (image));
  return ((const guint32 *) row)[x] & 0xffffff;
}

guint32
shot_get_pixel (const Shot *self, double x, double y)
{
  return image_get_pixel (self->image, (int) (x * get_scale (self)), (int) (y * get_scale (self)));
}

int
shot_count (const Shot *self, cairo_rectangle_t box, guint32 rgb)
{
  int scale = get_scale (self);
  int count = 0;

  for (int y = (int) (box.y * scale); y < (box.y + box.height) * scale; y++)
    for (int x = (int) (box.x * scale); x < (box.x + box.width) * scale; x++)
      count += image_get_pixel (self->image, x, y) == rgb;
  return count;
}

int
image_compare (cairo_surface_t *a, cairo_surface_t *b)
{
  int width = cairo_image_surface_get_width (a);
  int height = cairo_image_surface_get_height (a);
  int largest = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int one = (int) image_get_pixel (a, x, y);
        int other = (int) image_get_pixel (b, x, y);

        for (int shift = 0; shift < 24; shift += 8)
          largest = MAX (largest, ABS ((one >> shift & 0xff) - (other >> shift & 0xff)));
      }
  return largest;
}

ChequerBoard *
create_chessboard (int rows, int columns)
{
  g_autoptr (ChequerBoard) colors = test_board_new ("ABC");
  ChequerBoard *board = chequer_board_new (rows, columns);

  board->palette = colors->palette;
  for (int row = 0; row < rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < columns; column++)
        cells[column] = (row + column) % 2;
    }
  return board;
}
