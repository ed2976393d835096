#include "config.h"

#include "ui/import/chequer-corner-picker.h"

#include "render/chequer-draw.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_CORNERS 4
#define HANDLE_RADIUS 11
#define PADDING (HANDLE_RADIUS + 3)
#define SHOWN_PIXELS 900
#define MIN_LINE_SPACING 5
#define LONG_STEP 10

struct _ChequerCornerPicker
{
  GtkWidget parent_instance;

  /* They draw nothing, but take the focus and have names for screen readers. */
  GtkWidget *handles[N_CORNERS];

  GdkTexture *texture;
  int width; /* of the picture */
  int height;
  ChequerPictureGrid grid;

  graphene_rect_t frame; /* where the picture is shown */
  int dragged;           /* a corner, or -1 */
  ChequerPicturePoint drag_start;
};

G_DEFINE_FINAL_TYPE (ChequerCornerPicker, chequer_corner_picker, GTK_TYPE_WIDGET)

static guint moved_signal;

static double
get_zoom (ChequerCornerPicker *self)
{
  return self->frame.size.width / (double) self->width;
}

static ChequerPicturePoint
to_widget (ChequerCornerPicker *self, ChequerPicturePoint point)
{
  return (ChequerPicturePoint){ self->frame.origin.x + point.x * get_zoom (self),
                                self->frame.origin.y + point.y * get_zoom (self) };
}

static void
add_line (ChequerCornerPicker *self, cairo_t *cr, ChequerCell from, ChequerCell to)
{
  ChequerPicturePoint a =
      to_widget (self, chequer_picture_grid_map (&self->grid, from.row, from.column));
  ChequerPicturePoint b =
      to_widget (self, chequer_picture_grid_map (&self->grid, to.row, to.column));

  cairo_move_to (cr, a.x, a.y);
  cairo_line_to (cr, b.x, b.y);
}

static void
draw_inner_lines (ChequerCornerPicker *self, cairo_t *cr)
{
  int rows = self->grid.rows;
  int columns = self->grid.columns;

  if (!chequer_picture_grid_is_convex (&self->grid) ||
      self->frame.size.height < (float) rows * MIN_LINE_SPACING ||
      self->frame.size.width < (float) columns * MIN_LINE_SPACING)
    return;

  for (int row = 1; row < rows; row++)
    add_line (self, cr, (ChequerCell){ row, 0 }, (ChequerCell){ row, columns });
  for (int column = 1; column < columns; column++)
    add_line (self, cr, (ChequerCell){ 0, column }, (ChequerCell){ rows, column });

  /* Faint, so that the cells can be seen through them. */
  cairo_set_line_width (cr, 2.5);
  chequer_set_source (cr, CHEQUER_BLACK, 0.3);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 1);
  chequer_set_source (cr, CHEQUER_WHITE, 0.9);
  cairo_stroke (cr);
}

static void
chequer_corner_picker_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChequerCornerPicker *self = CHEQUER_CORNER_PICKER (widget);
  cairo_t *cr;

  gtk_snapshot_append_texture (snapshot, self->texture, &self->frame);
  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  draw_inner_lines (self, cr);

  for (int i = 0; i < N_CORNERS; i++)
    {
      ChequerPicturePoint corner = to_widget (self, self->grid.corners[i]);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
  chequer_stroke_edged (cr, CHEQUER_WHITE, CHEQUER_BLACK, 2, FALSE);

  for (int i = 0; i < N_CORNERS; i++)
    {
      ChequerPicturePoint corner = to_widget (self, self->grid.corners[i]);
      gboolean is_active = gtk_widget_has_visible_focus (self->handles[i]) || i == self->dragged;

      cairo_arc (cr, corner.x, corner.y, HANDLE_RADIUS - 1, 0, 2 * G_PI);
      cairo_set_source_rgba (cr, 0.21, 0.52, 0.89, is_active ? 0.2 : 0.7);
      cairo_fill_preserve (cr);
      chequer_stroke_edged (cr, CHEQUER_WHITE, CHEQUER_BLACK, is_active ? 4 : 2, FALSE);
    }
  cairo_destroy (cr);
}

static void
chequer_corner_picker_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChequerCornerPicker *self = CHEQUER_CORNER_PICKER (widget);
  float zoom = MIN ((float) MAX (width - 2 * PADDING, 1) / self->width,
                    (float) MAX (height - 2 * PADDING, 1) / self->height);

  self->frame =
      GRAPHENE_RECT_INIT ((width - zoom * self->width) / 2, (height - zoom * self->height) / 2,
                          zoom * self->width, zoom * self->height);
  for (int i = 0; i < N_CORNERS; i++)
    {
      ChequerPicturePoint corner = to_widget (self, self->grid.corners[i]);
      GtkAllocation box = { (int) corner.x - HANDLE_RADIUS, (int) corner.y - HANDLE_RADIUS,
                            2 * HANDLE_RADIUS, 2 * HANDLE_RADIUS };

      gtk_widget_get_preferred_size (self->handles[i], NULL, NULL);
      gtk_widget_size_allocate (self->handles[i], &box, -1);
    }
}

/* By so many of the widget's pixels from @from. */
static void
move_corner (ChequerCornerPicker *self,
             int corner,
             ChequerPicturePoint from,
             double x,
             double y,
             gboolean is_dropped)
{
  self->grid.corners[corner].x = CLAMP (from.x + x / get_zoom (self), 0, self->width);
  self->grid.corners[corner].y = CLAMP (from.y + y / get_zoom (self), 0, self->height);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0, is_dropped);
}

/* A press anywhere takes the nearest corner, which is kinder to a finger than a small handle. */
static void
on_drag_begin (ChequerCornerPicker *self, double x, double y)
{
  double nearest = INFINITY;

  for (int i = 0; i < N_CORNERS; i++)
    {
      ChequerPicturePoint corner = to_widget (self, self->grid.corners[i]);

      if (hypot (corner.x - x, corner.y - y) < nearest)
        {
          nearest = hypot (corner.x - x, corner.y - y);
          self->dragged = i;
        }
    }
  self->drag_start = self->grid.corners[self->dragged];
  gtk_widget_grab_focus (self->handles[self->dragged]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (ChequerCornerPicker *self, double x, double y)
{
  move_corner (self, self->dragged, self->drag_start, x, y, FALSE);
}

static void
on_drag_end (ChequerCornerPicker *self, double x, double y)
{
  int corner = self->dragged;

  self->dragged = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (x != 0 || y != 0)
    move_corner (self, corner, self->drag_start, x, y, TRUE);
}

static gboolean
on_key (ChequerCornerPicker *self, guint key, guint code, GdkModifierType state)
{
  int step = (state & GDK_SHIFT_MASK) != 0 ? LONG_STEP : 1;
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (x == 0 && y == 0)
    return GDK_EVENT_PROPAGATE;

  for (int i = 0; i < N_CORNERS; i++)
    if (gtk_widget_is_focus (self->handles[i]))
      move_corner (self, i, self->grid.corners[i], x * step, y * step, FALSE);
  return GDK_EVENT_STOP;
}

static void
chequer_corner_picker_dispose (GObject *object)
{
  ChequerCornerPicker *self = CHEQUER_CORNER_PICKER (object);

  for (int i = 0; i < N_CORNERS; i++)
    g_clear_pointer (&self->handles[i], gtk_widget_unparent);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (chequer_corner_picker_parent_class)->dispose (object);
}

static void
chequer_corner_picker_class_init (ChequerCornerPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_corner_picker_dispose;
  widget_class->snapshot = chequer_corner_picker_snapshot;
  widget_class->size_allocate = chequer_corner_picker_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  moved_signal = g_signal_new ("moved", CHEQUER_TYPE_CORNER_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
chequer_corner_picker_init (ChequerCornerPicker *self)
{
  static const char *const names[N_CORNERS] = { N_ ("Top Left Corner"), N_ ("Top Right Corner"),
                                                N_ ("Bottom Right Corner"),
                                                N_ ("Bottom Left Corner") };
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->dragged = -1;
  for (int i = 0; i < N_CORNERS; i++)
    {
      self->handles[i] = g_object_new (GTK_TYPE_DRAWING_AREA, "focusable", TRUE, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_BUTTON, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->handles[i]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, _ (names[i]),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      _ ("The arrow keys move it, and farther with Shift"), -1);
      gtk_widget_set_cursor_from_name (self->handles[i], "move");
      gtk_widget_set_parent (self->handles[i], GTK_WIDGET (self));
      chequer_listen (self, self->handles[i], "notify::has-focus",
                      G_CALLBACK (gtk_widget_queue_draw));
    }

  chequer_listen (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  chequer_listen (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  chequer_listen (self, drag, "drag-end", G_CALLBACK (on_drag_end));
  chequer_listen (self, keys, "key-pressed", G_CALLBACK (on_key));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
chequer_corner_picker_set_picture (ChequerCornerPicker *self, ChequerPicture *picture)
{
  const ChequerPictureLevel *level =
      chequer_picture_get_level (picture, MAX (picture->width, picture->height), SHOWN_PIXELS);
  gsize stride = (gsize) level->width * 4;
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (level->pixels, stride * level->height,
                                                          (GDestroyNotify) chequer_picture_unref,
                                                          chequer_picture_ref (picture));

  self->width = picture->width;
  self->height = picture->height;
  self->texture =
      gdk_memory_texture_new (level->width, level->height, GDK_MEMORY_R8G8B8A8, pixels, stride);
}

void
chequer_corner_picker_set_grid (ChequerCornerPicker *self, const ChequerPictureGrid *grid)
{
  if (self->dragged < 0)
    self->grid = *grid;
  self->grid.rows = grid->rows;
  self->grid.columns = grid->columns;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const ChequerPictureGrid *
chequer_corner_picker_get_grid (ChequerCornerPicker *self)
{
  return &self->grid;
}
