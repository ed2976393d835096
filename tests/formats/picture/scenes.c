#include "scenes.h"

#include "reading.h"
#include "support/boards.h"

#include <cairo.h>
#include <math.h>

#define FLAT_CELL 40

static const double paints[][3] = {
  { 0.92, 0.88, 0.8 }, { 0.15, 0.22, 0.4 }, { 0.75, 0.25, 0.18 }, { 0, 0, 0 }, { 0.35, 0.6, 0.4 }
};

ChequerBoard *
scene_chessboard_new (GRand *rand, int rows, int columns, ScenePaint dark)
{
  ChequerBoard *board = test_board_new_random (rand, rows, columns, G_N_ELEMENTS (paints));

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      chequer_board_set (board, row, column, (row + column) % 2 ? dark : SCENE_CREAM);
  return board;
}

ChequerBoard *
scene_board_new (GRand *rand, int rows, int columns)
{
  ChequerBoard *board = scene_chessboard_new (rand, rows, columns, SCENE_NAVY);

  for (int color = 0; color < 3; color++)
    {
      int row = g_rand_int_range (rand, 0, rows);

      chequer_board_set (board, row, g_rand_int_range (rand, 0, columns), color);
    }
  return board;
}

/* The cell is the unit square. */
static void
draw_cell (cairo_t *cr, SceneKind kind, const double paint[3])
{
  double gap = kind == SCENE_TILES ? 0.04 : 0;

  cairo_set_source_rgb (cr, paint[0], paint[1], paint[2]);
  if (kind == SCENE_BEADS)
    {
      cairo_arc (cr, 0.5, 0.5, 0.47, 0, 2 * G_PI);
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, 0.5, 0.5, 0.15, 2 * G_PI, 0);
    }
  else
    cairo_rectangle (cr, gap, gap, 1 - 2 * gap, 1 - 2 * gap);
  cairo_fill (cr);
  if (kind < SCENE_LINED)
    return;

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.06);
  cairo_rectangle (cr, 0, 0, 1, 1);
  if (kind == SCENE_CHART)
    {
      cairo_move_to (cr, 0.5, 0.2);
      cairo_line_to (cr, 0.5, 0.8);
    }
  cairo_stroke (cr);
}

static guint8 *
get_pixel (GdkPixbuf *picture, int x, int y)
{
  return gdk_pixbuf_get_pixels (picture) + (gsize) y * gdk_pixbuf_get_rowstride (picture) +
         (gsize) 3 * x;
}

GdkPixbuf *
scene_draw (const ChequerBoard *board, SceneKind kind, double width, double height)
{
  int across = (int) ((board->columns + 1) * width), down = (int) ((board->rows + 1) * height);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, across, down);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, across, down);
  cairo_t *cr = cairo_create (surface);
  double ground = kind >= SCENE_LINED ? 1 : 0.55;
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  cairo_set_source_rgb (cr, ground, ground, ground);
  cairo_paint (cr);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        cairo_set_matrix (cr, &(cairo_matrix_t){ width, 0, 0, height, (column + 0.5) * width,
                                                 (row + 0.5) * height });
        draw_cell (cr, kind, paints[chequer_board_get (board, row, column)]);
      }
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  for (int i = 0; i < across * down; i++)
    for (int channel = 0; channel < 3; channel++)
      get_pixel (picture, i % across, i / across)[channel] = pixels[i] >> (16 - 8 * channel);
  cairo_surface_destroy (surface);
  return picture;
}

static ChequerPictureGrid
place_board (GRand *rand, const ChequerBoard *board, int width, int height)
{
  ChequerPictureGrid grid = { .rows = board->rows, .columns = board->columns };
  double turn = g_rand_double_range (rand, -0.35, 0.35);
  double tilt = g_rand_double_range (rand, 0, 0.3);
  double side = MAX (board->rows, board->columns);

  for (int corner = 0; corner < 4; corner++)
    {
      double x = (corner == 1 || corner == 2 ? 0.5 : -0.5) * board->columns / side;
      double y = (corner >= 2 ? 0.5 : -0.5) * board->rows / side;
      double scale = 0.62 * height / (1 - tilt * y);

      grid.corners[corner].x = width / 2. + scale * (x * cos (turn) - y * sin (turn));
      grid.corners[corner].y = height / 2. + scale * (x * sin (turn) + y * cos (turn));
    }
  return grid;
}

GdkPixbuf *
scene_photograph (
    GRand *rand, const ChequerBoard *board, SceneKind kind, int width, ChequerPictureGrid *grid)
{
  static const guint8 table[3] = { 120, 90, 60 };
  const int height = width * 3 / 4;
  g_autoptr (GdkPixbuf) flat = scene_draw (board, kind, FLAT_CELL, FLAT_CELL);
  GdkPixbuf *photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  ChequerPictureGrid place = place_board (rand, board, width, height);
  ChequerHomography to_photo = chequer_picture_grid_get_homography (&place);
  ChequerHomography to_board = chequer_homography_invert (&to_photo);
  double shade = g_rand_double_range (rand, 0.05, 0.3);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        ChequerPicturePoint p = chequer_homography_map (&to_board, x + 0.5, y + 0.5);
        gboolean is_inside =
            p.x > -0.5 && p.y > -0.5 && p.x < board->columns + 0.5 && p.y < board->rows + 0.5;
        const guint8 *color = is_inside ? get_pixel (flat, (int) ((p.x + 0.5) * FLAT_CELL),
                                                     (int) ((p.y + 0.5) * FLAT_CELL))
                                        : table;
        guint32 noise = g_rand_int (rand);

        for (int channel = 0; channel < 3; channel++)
          get_pixel (photo, x, y)[channel] = (guint8) (color[channel] * (0.95 - shade * x / width) +
                                                       (noise >> 8 * channel & 0xff) / 22.);
      }
  if (grid != NULL)
    *grid = place;
  return photo;
}

GBytes *
scene_encode (GdkPixbuf *picture, const char *type)
{
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

/* Whether the same cells are alike on both. */
static gboolean
has_shape (const ChequerBoard *read, const ChequerBoard *board)
{
  int colors[CHEQUER_MAX_COLORS + 1];
  int n_used = 0;

  if (read->rows != board->rows || read->columns != board->columns)
    return FALSE;

  memset (colors, -1, sizeof colors);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        int *color = &colors[chequer_board_get (board, row, column)];

        if (*color < 0)
          {
            *color = chequer_board_get (read, row, column);
            n_used++;
          }
        if (*color != chequer_board_get (read, row, column))
          return FALSE;
      }
  return n_used == read->palette.n_colors;
}

ChequerReading *
scene_assert_reads_as (GBytes *file, const ChequerReadOptions *options, const ChequerBoard *board)
{
  g_autoptr (GError) error = NULL;
  ChequerReading *reading = chequer_read (file, options, NULL, &error);

  g_assert_no_error (error);
  if (!has_shape (reading->board, board))
    g_error ("%s was read as %s", test_board_to_string (board),
             test_describe_cells (reading->board));
  g_assert_false (reading->rewritable);
  g_bytes_unref (file);
  return reading;
}

void
scene_decode_whole (gpointer bytes)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  g_assert_true (gdk_pixbuf_loader_write_bytes (loader, bytes, NULL));
  g_assert_true (gdk_pixbuf_loader_close (loader, NULL));
}
