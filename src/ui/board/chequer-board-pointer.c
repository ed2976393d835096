#include "config.h"

#include "ui/board/chequer-board-pointer.h"

#include "model/chequer-commands.h"

#include <math.h>

/* A finger paints only once it has moved this far or lifted, since a second may be on its way. */
#define TOUCH_SLOP 12.0

/* The most that one motion beyond the edge of the view scrolls it. */
#define MAX_EDGE_SCROLL 16.0

typedef enum
{
  PRESS_NONE,
  PRESS_WAITING,
  PRESS_TOOL,
  PRESS_PAN,
} Press;

typedef struct
{
  ChequerBoardView *view;
  Press press;
  double x; /* where the pointer was last seen */
  double y;
  double pinch_scale;
  double pinch_x;
  double pinch_y;
} Pointer;

static ChequerCell
locate (Pointer *self, double x, double y)
{
  return chequer_camera_locate (chequer_board_view_get_camera (self->view), x, y);
}

/* Whether the point is on a row's or a column's number. */
static gboolean
find_number (Pointer *self, double x, double y, ChequerAxis *axis)
{
  const ChequerCamera *camera = chequer_board_view_get_camera (self->view);
  ChequerNumbering numbering = chequer_widget_get_editor (self->view)->numbering;
  cairo_rectangle_t cells = chequer_camera_get_visible_box (camera);
  ChequerMargins margins = camera->viewport.margins;
  double right = x - cells.x - cells.width;
  double below = y - cells.y - cells.height;

  *axis = x < cells.x || right >= 0 ? CHEQUER_AXIS_ROW : CHEQUER_AXIS_COLUMN;
  if (*axis == CHEQUER_AXIS_ROW && (y < cells.y || below >= 0))
    return FALSE;
  if (*axis == CHEQUER_AXIS_ROW)
    return chequer_numbering_is_reversed (numbering, CHEQUER_AXIS_COLUMN)
               ? right >= 0 && right < margins.right
               : x < cells.x && x >= cells.x - margins.left;
  return chequer_numbering_is_reversed (numbering, CHEQUER_AXIS_ROW)
             ? below >= 0 && below < margins.bottom
             : y < cells.y && y >= cells.y - margins.top;
}

static gboolean
is_on_cells (Pointer *self, double x, double y)
{
  cairo_rectangle_t cells =
      chequer_camera_get_visible_box (chequer_board_view_get_camera (self->view));

  return x >= cells.x && x < cells.x + cells.width && y >= cells.y && y < cells.y + cells.height;
}

static void
start_tool (Pointer *self, double x, double y)
{
  ChequerDrag *drag = chequer_board_view_get_drag (self->view);
  ChequerAxis axis;

  self->press = PRESS_TOOL;
  chequer_board_view_hide_cursor (self->view);
  if (is_on_cells (self, x, y))
    chequer_drag_begin (drag, locate (self, x, y));
  else if (find_number (self, x, y, &axis))
    chequer_drag_begin_line (drag, axis, locate (self, x, y));
  else
    chequer_command_escape (chequer_widget_get_editor (self->view));
}

static void
on_drag_begin (Pointer *self, double x, double y, GtkGesture *gesture)
{
  GdkDevice *device = gtk_gesture_get_device (gesture);
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  self->x = x;
  self->y = y;
  self->press = PRESS_NONE;

  if (button == GDK_BUTTON_MIDDLE)
    self->press = PRESS_PAN;
  else if (button == GDK_BUTTON_SECONDARY && is_on_cells (self, x, y))
    chequer_command_pick (chequer_widget_get_editor (self->view), locate (self, x, y));
  else if (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN)
    self->press = PRESS_WAITING;
  else if (button == GDK_BUTTON_PRIMARY)
    start_tool (self, x, y);
}

/* Cells that are scrolled out of sight are brought in rather than edited unseen. */
static void
drag_to (Pointer *self, double x, double y)
{
  ChequerRect bounds = chequer_board_get_bounds (chequer_widget_get_editor (self->view)->board);

  if (!is_on_cells (self, x, y) && chequer_rect_contains (bounds, locate (self, x, y)))
    {
      cairo_rectangle_t cells =
          chequer_camera_get_visible_box (chequer_board_view_get_camera (self->view));
      double inside_x = CLAMP (x, cells.x, cells.x + cells.width - 1);
      double inside_y = CLAMP (y, cells.y, cells.y + cells.height - 1);

      /* A line is dragged by its number, which lies in the margin. That must not scroll. */
      const ChequerSwap *held =
          chequer_editor_get_held_line (chequer_widget_get_editor (self->view));
      double right = held != NULL && held->axis == CHEQUER_AXIS_ROW ? 0 : x - inside_x;
      double down = held != NULL && held->axis == CHEQUER_AXIS_COLUMN ? 0 : y - inside_y;

      chequer_board_view_scroll (self->view, CLAMP (right, -MAX_EDGE_SCROLL, MAX_EDGE_SCROLL),
                                 CLAMP (down, -MAX_EDGE_SCROLL, MAX_EDGE_SCROLL));
      x = inside_x;
      y = inside_y;
    }
  chequer_drag_update (chequer_board_view_get_drag (self->view), locate (self, x, y));
}

/* GTK delivers one motion a frame; the others are in its history, and keep a fast curve round. */
static void
follow_history (Pointer *self, GtkGesture *gesture, double x, double y)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  g_autofree GdkTimeCoord *history = NULL;
  double surface_x, surface_y;
  guint length = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &surface_x, &surface_y))
    return;

  history = gdk_event_get_history (event, &length);
  for (guint i = 0; history != NULL && i < length; i++)
    drag_to (self, x + history[i].axes[GDK_AXIS_X] - surface_x,
             y + history[i].axes[GDK_AXIS_Y] - surface_y);
}

static void
on_drag_update (Pointer *self, double right, double down, GtkGestureDrag *gesture)
{
  double start_x = 0, start_y = 0;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y);
  x = start_x + right;
  y = start_y + down;

  if (self->press == PRESS_WAITING && hypot (right, down) > TOUCH_SLOP)
    start_tool (self, start_x, start_y);
  if (self->press == PRESS_PAN)
    chequer_board_view_scroll (self->view, self->x - x, self->y - y);
  if (self->press == PRESS_TOOL)
    {
      follow_history (self, GTK_GESTURE (gesture), x, y);
      drag_to (self, x, y);
    }
  self->x = x;
  self->y = y;
}

static void
on_drag_end (Pointer *self)
{
  if (self->press == PRESS_WAITING)
    start_tool (self, self->x, self->y);
  if (self->press == PRESS_TOOL)
    chequer_drag_end (chequer_board_view_get_drag (self->view));
  self->press = PRESS_NONE;
}

static void
on_drag_cancel (Pointer *self)
{
  if (self->press == PRESS_WAITING)
    self->press = PRESS_NONE;
}

static void
on_pinch_begin (Pointer *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->press = PRESS_NONE;
  chequer_drag_cancel (chequer_board_view_get_drag (self->view));

  self->pinch_scale = 1;
  self->pinch_x = self->x;
  self->pinch_y = self->y;
  gtk_gesture_get_bounding_box_center (gesture, &self->pinch_x, &self->pinch_y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (Pointer *self, double scale, GtkGesture *gesture)
{
  double x = self->pinch_x;
  double y = self->pinch_y;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  chequer_board_view_scroll (self->view, self->pinch_x - x, self->pinch_y - y);
  chequer_board_view_zoom_at (self->view, scale / self->pinch_scale, x, y);
  self->pinch_scale = scale;
  self->pinch_x = x;
  self->pinch_y = y;
}

static void
on_motion (Pointer *self, double x, double y)
{
  ChequerCell cell = locate (self, x, y);
  ChequerAxis axis;

  /* GTK repeats the last motion after a layout, which must not undo what a key has done. */
  if (self->press == PRESS_NONE && x == self->x && y == self->y)
    return;

  chequer_board_view_set_hover (self->view, is_on_cells (self, x, y) ? &cell : NULL);
  if (self->press != PRESS_NONE)
    return;

  self->x = x;
  self->y = y;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   find_number (self, x, y, &axis) ? "grab" : NULL);
}

static void
on_leave (Pointer *self)
{
  chequer_board_view_set_hover (self->view, NULL);
}

/* Plain scrolling is left to the scrolled window around the view. */
static gboolean
on_scroll (Pointer *self, double right, double down, GtkEventControllerScroll *controller)
{
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  chequer_board_view_zoom_at (self->view, chequer_camera_get_scroll_factor (down, in_pixels),
                              self->x, self->y);
  return GDK_EVENT_STOP;
}

void
chequer_board_pointer_attach (ChequerBoardView *view)
{
  Pointer *self = g_new0 (Pointer, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->view = view;
  g_object_set_data_full (G_OBJECT (view), "chequer-pointer", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);

  /* The pinch sees a second finger first, before the drag can take it for the end of a stroke. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (pinch), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (GTK_WIDGET (view), motion);
  gtk_widget_add_controller (GTK_WIDGET (view), scroll);
}
