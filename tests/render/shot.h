#pragma once

#include "render/chequer-painter.h"

/* A scene to draw, and its last picture. */
typedef struct
{
  ChequerBoard *board;
  ChequerPlan *plan;
  ChequerPainter *painter;
  ChequerScene scene;
  ChequerViewport viewport;
  cairo_surface_t *image;
} Shot;

/* Takes over @board and solves it. The viewport shows all of it, up to 1200 units a side. */
Shot *shot_new (ChequerBoard *board, ChequerShow show, double cell_size);
void shot_free (Shot *self);

void shot_solve (Shot *self);

/* Draws as the window does, through a recording surface. */
void shot_draw (Shot *self);

cairo_rectangle_t shot_get_cell (const Shot *self, int row, int column);
guint32 shot_get_rgb (const Shot *self, const char *label);

/* In user units. */
guint32 shot_get_pixel (const Shot *self, double x, double y);

/* How many device pixels of @box have just that color. */
int shot_count (const Shot *self, cairo_rectangle_t box, guint32 rgb);

guint32 image_get_pixel (cairo_surface_t *image, int x, int y);

/* The largest difference in any channel of any pixel. */
int image_compare (cairo_surface_t *a, cairo_surface_t *b);

/* Colors A, B and C, with A on the top left square and C not used. */
ChequerBoard *create_chessboard (int rows, int columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shot, shot_free)
