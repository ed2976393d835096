#include "config.h"

#include "ui/chequer-thumbnail.h"

#include "core/chequer-rgb.h"
#include "render/chequer-draw.h"
#include "render/chequer-figure.h"

#include <string.h>

struct _ChequerThumbnail
{
  GtkWidget parent_instance;

  guint32 pixels[CHEQUER_MAX_TILE_SIDE * CHEQUER_MAX_TILE_SIDE];
  int side;
};

G_DEFINE_FINAL_TYPE (ChequerThumbnail, chequer_thumbnail, GTK_TYPE_WIDGET)

static void
chequer_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChequerThumbnail *self = CHEQUER_THUMBNAIL (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int row = 0; row < self->side; row++)
    for (int column = 0; column < self->side; column++)
      {
        chequer_set_source (cr, self->pixels[row * self->side + column], 1);
        cairo_rectangle (cr, column * width / self->side, row * height / self->side,
                         width / self->side, height / self->side);
        cairo_fill (cr);
      }
  cairo_destroy (cr);
}

static void
chequer_thumbnail_class_init (ChequerThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = chequer_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
chequer_thumbnail_init (ChequerThumbnail *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
chequer_thumbnail_set (ChequerThumbnail *self,
                       const ChequerTile *tile,
                       const ChequerPalette *palette,
                       int side)
{
  guint32 pixels[G_N_ELEMENTS (self->pixels)] = { 0 };

  side = tile->rows > 0 ? MIN (side, CHEQUER_MAX_TILE_SIDE) : 0;
  for (int i = 0; i < side * side; i++)
    {
      guint8 color = tile->cells[i / side % tile->rows][i % side % tile->columns];

      pixels[i] = color == CHEQUER_HOLE ? 0x808080
                  : palette != NULL     ? palette->colors[color].rgb
                                        : chequer_rgb_get_default (color);
    }
  if (side == self->side && memcmp (pixels, self->pixels, sizeof pixels) == 0)
    return;

  self->side = side;
  memcpy (self->pixels, pixels, sizeof pixels);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
chequer_thumbnail_set_goal (ChequerThumbnail *self, const ChequerGoal *goal, int side)
{
  ChequerTile tile = chequer_goal_get_sketch (goal);

  chequer_thumbnail_set (self, &tile, NULL, side);
}

void
chequer_thumbnail_draw_board (
    GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const ChequerBoard *board = data;
  double size = MIN ((double) width / board->columns, (double) height / board->rows);
  g_autoptr (ChequerFigure) figure = NULL;

  size = size > 1 ? (int) size : size;
  figure = chequer_figure_new (&(ChequerScene){ board, .is_plain = TRUE }, size);
  cairo_translate (cr, (int) ((width - size * board->columns) / 2),
                   (int) ((height - size * board->rows) / 2));
  cairo_rectangle (cr, 0, 0, size * board->columns, size * board->rows);
  cairo_clip (cr);
  chequer_figure_draw (figure, cr, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
}

void
chequer_thumbnail_show_board (GtkDrawingArea *area, const ChequerBoard *board)
{
  gtk_drawing_area_set_draw_func (area, chequer_thumbnail_draw_board, chequer_board_copy (board),
                                  (GDestroyNotify) chequer_board_free);
}
