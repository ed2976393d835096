#include "crafts.h"

#include <math.h>
#include <pango/pangocairo.h>

#define MARGIN 2
#define NOISE 4

static const double paints[CRAFT_MAX_COLORS][3] = {
  { 0.1, 0.55, 0.3 }, { 0.12, 0.15, 0.35 }, { 0.8, 0.15, 0.1 },
  { 0.9, 0.75, 0.1 }, { 0.3, 0.6, 0.9 },    { 0.6, 0.2, 0.7 },
};

static void
set_paint (cairo_t *cr, int color, double gain)
{
  cairo_set_source_rgb (cr, gain * paints[color][0], gain * paints[color][1],
                        gain * paints[color][2]);
}

static void
fill_box (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

/* This and the next functions draw in the unit square. Cells overlap, so that no seam shows. */
static void
draw_stud (cairo_t *cr, int color)
{
  set_paint (cr, color, 1);
  fill_box (cr, -0.02, -0.02, 1.04, 1.04);
  for (int i = 0; i < 2; i++)
    {
      set_paint (cr, color, i ? 1.05 : 0.6);
      cairo_arc (cr, 0.54 - 0.08 * i, 0.54 - 0.08 * i, 0.27, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_print (cairo_t *cr, int color)
{
  set_paint (cr, color == 2 ? 1 : color, 1);
  fill_box (cr, -0.01, -0.01, 1.02, 1.02);
  cairo_set_source_rgb (cr, 0.95, 0.95, 0.9);
  for (int i = 0; i < 4 && color == 2; i++)
    fill_box (cr, 0, 0.1 + 0.25 * i, 1, 0.08);
}

static void
draw_symbol (cairo_t *cr, int shape)
{
  static const double strokes[CRAFT_MAX_COLORS][8] = {
    { 0 },
    { 0.3, 0.3, 0.7, 0.7, 0.3, 0.7, 0.7, 0.3 },
    { 0.25, 0.5, 0.75, 0.5, 0.5, 0.25, 0.5, 0.75 },
    { 0.3, 0.3, 0.5, 0.7, 0.5, 0.7, 0.7, 0.3 },
    { 0.3, 0.38, 0.7, 0.38, 0.3, 0.62, 0.7, 0.62 },
    { 0.3, 0.3, 0.7, 0.3, 0.5, 0.3, 0.5, 0.72 },
  };

  for (int i = 0; i < 8; i += 4)
    {
      cairo_move_to (cr, strokes[shape][i], strokes[shape][i + 1]);
      cairo_line_to (cr, strokes[shape][i + 2], strokes[shape][i + 3]);
    }
  cairo_set_line_width (cr, 0.11);
  cairo_stroke (cr);
}

static void
draw_number (cairo_t *cr, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  cairo_set_font_size (cr, 0.5);
  cairo_move_to (cr, 0.2, 0.7);
  cairo_text_path (cr, text);
  cairo_fill (cr);
}

static void
draw_lines (cairo_t *cr, const ChequerBoard *board, int first)
{
  for (int axis = 0; axis < 2; axis++)
    for (int line = first; line <= (axis ? board->rows : board->columns); line++)
      {
        const double gray = line % 10 == 0 ? 0 : 0.4;

        cairo_move_to (cr, axis ? first : line, axis ? line : first);
        cairo_line_to (cr, axis ? board->columns : line, axis ? line : board->rows);
        cairo_set_source_rgb (cr, gray, gray, gray);
        cairo_set_line_width (cr, line % 10 == 0 ? 0.11 : 0.06);
        cairo_stroke (cr);
      }
}

static void
draw_cells (cairo_t *cr, const ChequerBoard *board, Craft craft)
{
  for (int row = -craft.has_ruler; row < board->rows; row++)
    for (int column = -craft.has_ruler; column < board->columns; column++)
      {
        const int color =
            MIN (row, column) < 0 ? CHEQUER_HOLE : chequer_board_get (board, row, column);

        cairo_save (cr);
        cairo_translate (cr, column,
                         row + craft.sag * sin (G_PI * (column + 0.5) / board->columns));
        cairo_set_source_rgb (cr, 0, 0, 0);
        if (MIN (row, column) < 0)
          draw_number (cr, MAX (row, column) + 1);
        else if (craft.kind == CRAFT_STUDS && color != CHEQUER_HOLE)
          draw_stud (cr, color);
        else if (craft.kind == CRAFT_PRINTS)
          draw_print (cr, color);
        else if (craft.kind == CRAFT_SYMBOLS)
          draw_symbol (cr, color);
        else if (craft.kind == CRAFT_CROSSES)
          {
            set_paint (cr, color, 1);
            draw_symbol (cr, 1);
          }
        cairo_restore (cr);
      }
}

GdkPixbuf *
craft_draw (const ChequerBoard *board, Craft craft, ChequerPictureGrid *grid)
{
  const gboolean is_chart = craft.kind >= CRAFT_SYMBOLS;
  const double slant = fabs (sin (craft.turn));
  const int width = (int) ((board->columns + slant * board->rows + 2 * MARGIN) * craft.pitch);
  const int height = (int) ((board->rows + slant * board->columns + 2 * MARGIN) * craft.pitch);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  const guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  cairo_set_source_rgb (cr, is_chart ? 1 : 0.7, is_chart ? 1 : 0.58, is_chart ? 1 : 0.45);
  cairo_paint (cr);
  cairo_translate (cr, width / 2., height / 2.);
  cairo_rotate (cr, craft.turn);
  cairo_scale (cr, craft.pitch, craft.pitch);
  cairo_translate (cr, -board->columns / 2., -board->rows / 2.);
  draw_cells (cr, board, craft);
  if (is_chart)
    draw_lines (cr, board, -craft.has_ruler);

  for (int i = 0; i < 4 && grid != NULL; i++)
    {
      grid->rows = board->rows;
      grid->columns = board->columns;
      grid->corners[i] =
          (ChequerPicturePoint){ i == 1 || i == 2 ? board->columns : 0, i >= 2 ? board->rows : 0 };
      cairo_user_to_device (cr, &grid->corners[i].x, &grid->corners[i].y);
    }
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  for (gsize y = 0; y < (gsize) height; y++)
    for (gsize x = 0; x < (gsize) width; x++)
      {
        guint8 *pixel =
            gdk_pixbuf_get_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture) + 3 * x;
        double light = 1 - craft.shadow * CLAMP (((double) x / width - 0.4) * 5, 0, 1);
        int noise = is_chart ? 0 : g_rand_int_range (rand, 0, NOISE);

        for (int channel = 0; channel < 3; channel++)
          pixel[channel] =
              (guint8) ((pixels[y * width + x] >> (16 - 8 * channel) & 0xff) * light + noise);
      }
  cairo_surface_destroy (surface);
  return picture;
}
