#include "config.h"

#include "ui/import/chequer-board-preview.h"

#include "render/chequer-draw.h"
#include "render/chequer-painter.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CELL_SIZE 56
#define MIN_MARK_RADIUS 6

/* Below this width there is no room for line numbers. */
#define MIN_RULED_WIDTH 200

struct _ChequerBoardPreview
{
  GtkDrawingArea parent_instance;

  ChequerPainter *painter;
  ChequerViewport viewport;
  ChequerReading *reading;
  ChequerBoard *original; /* as it was read */
  ChequerCell cursor;
};

G_DEFINE_FINAL_TYPE (ChequerBoardPreview, chequer_board_preview, GTK_TYPE_DRAWING_AREA)

static guint mended_signal;

static ChequerTheme
get_theme (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  ChequerTheme theme = chequer_plain_theme;
  GdkRGBA color;

  if (gtk_style_context_lookup_color (style, "window_bg_color", &color))
    theme.background = chequer_rgb_from_rgba (&color, theme.background);
  gtk_style_context_get_color (style, &color);
  theme.foreground = chequer_rgb_from_rgba (&color, theme.background);
  return theme;
}

static void
fit (ChequerBoardPreview *self, const ChequerScene *scene, int width, int height)
{
  ChequerMargins margins = width >= MIN_RULED_WIDTH ? chequer_painter_measure (self->painter, scene)
                                                    : (ChequerMargins){ 0 };
  double room_across = MAX (width - margins.left - margins.right, 1);
  double room_down = MAX (height - margins.top - margins.bottom, 1);
  double size = MIN (MIN (room_across / scene->board->columns, room_down / scene->board->rows),
                     MAX_CELL_SIZE);

  self->viewport = (ChequerViewport){
    .width = width,
    .height = height,
    .margins = margins,
    .x = round (margins.left + (room_across - size * scene->board->columns) / 2),
    .y = round (margins.top + (room_down - size * scene->board->rows) / 2),
    .cell_size = size,
    .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
  };
}

static cairo_rectangle_t
get_box (ChequerBoardPreview *self, ChequerCell cell)
{
  return chequer_viewport_get_box (&self->viewport, (ChequerRect){ cell.row, cell.column, 1, 1 });
}

static void
mark_doubtful (ChequerBoardPreview *self, cairo_t *cr, ChequerCell cell)
{
  cairo_rectangle_t box = get_box (self, cell);

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width / 2, box.y + box.height / 2,
             MAX (0.33 * box.width, MIN_MARK_RADIUS), 0, 2 * G_PI);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  ChequerBoardPreview *self = CHEQUER_BOARD_PREVIEW (area);
  ChequerTheme theme = get_theme (GTK_WIDGET (self));
  ChequerScene scene = { .show = CHEQUER_SHOW_BOARD,
                         .theme = &theme,
                         .numbering = CHEQUER_NUMBERING_DEFAULT };
  const GArray *doubtful;

  if (self->reading == NULL)
    return;

  scene.board = self->reading->board;
  fit (self, &scene, width, height);
  chequer_painter_draw (self->painter, cr, &scene, &self->viewport);

  doubtful = self->reading->doubtful;
  for (guint i = 0; doubtful != NULL && i < doubtful->len; i++)
    mark_doubtful (self, cr, g_array_index (doubtful, ChequerCell, i));
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    {
      cairo_rectangle_t box = get_box (self, self->cursor);

      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    }
  chequer_stroke_edged (cr, CHEQUER_WHITE, CHEQUER_BLACK, 2, FALSE);
}

/* Orders the palette by how far each color is from @from. No two are equal. */
static gint64
get_rank (const ChequerPalette *palette, guint8 from, int color)
{
  gint64 distance = 0;

  for (int shift = 0; from != CHEQUER_HOLE && shift < 24; shift += 8)
    {
      int difference = (int) ((palette->colors[from].rgb >> shift) & 0xff) -
                       (int) ((palette->colors[color].rgb >> shift) & 0xff);

      distance += difference * difference;
    }
  return distance * 256 + color;
}

static int
find_doubtful (ChequerBoardPreview *self, ChequerCell cell)
{
  const GArray *doubtful = self->reading->doubtful;

  for (guint i = 0; doubtful != NULL && i < doubtful->len; i++)
    if (memcmp (&g_array_index (doubtful, ChequerCell, i), &cell, sizeof cell) == 0)
      return (int) i;
  return -1;
}

static void
move_cursor (ChequerBoardPreview *self, ChequerCell cell)
{
  const ChequerBoard *board = self->reading->board;
  g_autofree char *text = NULL;
  guint8 color;

  cell.row = CLAMP (cell.row, 0, board->rows - 1);
  cell.column = CLAMP (cell.column, 0, board->columns - 1);
  self->cursor = cell;
  color = chequer_board_get (board, cell.row, cell.column);
  text = g_strdup_printf (find_doubtful (self, cell) >= 0 ? _ ("Row %d, column %d: %s, doubtful")
                                                          : _ ("Row %d, column %d: %s"),
                          cell.row + 1, cell.column + 1,
                          color != CHEQUER_HOLE ? chequer_palette_get_title (&board->palette, color)
                                                : _ ("Hole"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* After the farthest color comes the one that was read. */
static void
mend (ChequerBoardPreview *self, ChequerCell cell)
{
  ChequerBoard *board = self->reading->board;
  guint8 read = chequer_board_get (self->original, cell.row, cell.column);
  guint8 present = chequer_board_get (board, cell.row, cell.column);
  gint64 least = present != CHEQUER_HOLE ? get_rank (&board->palette, read, present) : -1;
  gint64 nearest = G_MAXINT64;
  int doubt = find_doubtful (self, cell);
  guint8 next = read;

  for (int color = 0; color < board->palette.n_colors; color++)
    {
      gint64 rank = get_rank (&board->palette, read, color);

      if (rank > least && rank < nearest)
        {
          nearest = rank;
          next = color;
        }
    }

  chequer_board_set (board, cell.row, cell.column, next);
  if (doubt >= 0)
    g_array_remove_index (self->reading->doubtful, doubt);
  chequer_painter_invalidate (self->painter, &(ChequerRect){ cell.row, cell.column, 1, 1 });
  move_cursor (self, cell);
  g_signal_emit (self, mended_signal, 0);
}

static void
on_pressed (ChequerBoardPreview *self, int n_presses, double x, double y)
{
  ChequerCell cell;

  if (self->reading == NULL || self->viewport.cell_size == 0 ||
      !gtk_widget_get_focusable (GTK_WIDGET (self)))
    return;

  cell.row = (int) floor ((y - self->viewport.y) / self->viewport.cell_size);
  cell.column = (int) floor ((x - self->viewport.x) / self->viewport.cell_size);
  if (chequer_rect_contains (chequer_board_get_bounds (self->reading->board), cell))
    mend (self, cell);
}

static gboolean
on_key (ChequerBoardPreview *self, guint key, guint code, GdkModifierType state)
{
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);

  if (self->reading == NULL || (key != GDK_KEY_space && down == 0 && right == 0))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_space)
    mend (self, self->cursor);
  else
    move_cursor (self, (ChequerCell){ self->cursor.row + down, self->cursor.column + right });
  return GDK_EVENT_STOP;
}

static void
chequer_board_preview_finalize (GObject *object)
{
  ChequerBoardPreview *self = CHEQUER_BOARD_PREVIEW (object);

  chequer_painter_free (self->painter);
  chequer_board_free (self->original);

  G_OBJECT_CLASS (chequer_board_preview_parent_class)->finalize (object);
}

static void
chequer_board_preview_class_init (ChequerBoardPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_board_preview_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  mended_signal = g_signal_new ("mended", CHEQUER_TYPE_BOARD_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
chequer_board_preview_init (ChequerBoardPreview *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->painter = chequer_painter_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  chequer_listen (self, click, "pressed", G_CALLBACK (on_pressed));
  chequer_listen (self, keys, "key-pressed", G_CALLBACK (on_key));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
chequer_board_preview_set_reading (ChequerBoardPreview *self, ChequerReading *reading)
{
  self->reading = reading;
  g_clear_pointer (&self->original, chequer_board_free);
  chequer_painter_invalidate (self->painter, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (reading == NULL)
    return;

  self->original = chequer_board_copy (reading->board);
  move_cursor (self, reading->doubtful != NULL && reading->doubtful->len > 0
                         ? g_array_index (reading->doubtful, ChequerCell, 0)
                         : (ChequerCell){ 0 });
}
