#include "config.h"

#include "ui/input.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

/* The window manager may hold an event back, so that only its arrival tells that it has come. */
static int n_events[GDK_EVENT_LAST];

static gboolean
count_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (key < GDK_KEY_Shift_L || key > GDK_KEY_Hyper_R)
    n_events[type]++;
  return TRUE;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* Returns the tool's output, or NULL if it fails. */
static char *
try_tool (const char *command_line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_auto (GStrv) arguments = NULL;
  g_autofree char *output = NULL;

  driver_note (command_line);
  g_assert_true (g_shell_parse_argv (command_line, NULL, &arguments, NULL));
  process =
      g_subprocess_newv ((const char *const *) arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8_async (process, NULL, NULL, keep_result, &result);
  wait_until (result != NULL);
  g_subprocess_communicate_utf8_finish (process, result, &output, NULL, &error);
  g_assert_no_error (error);
  return g_subprocess_get_successful (process) ? g_steal_pointer (&output) : NULL;
}

char *
run_tool (const char *command_line)
{
  char *output = try_tool (command_line);

  g_assert_nonnull (output);
  return output;
}

/* Runs xdotool, and waits for the @count events of @type that it should cause. */
G_GNUC_PRINTF (3, 4)
static void
send_input (GdkEventType type, int count, const char *format, ...)
{
  static gulong hook;
  g_autoptr (GString) command = g_string_new ("xdotool ");
  int awaited = n_events[type] + count;
  va_list arguments;

  if (hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, count_event,
                                       NULL, NULL);

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);

  g_free (run_tool (command->str));
  wait_until (n_events[type] >= awaited);
}

/* GTK takes the focus from a closed popover only with the next frame, and drops keys until then. */
static void
settle_focus (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
      GtkWidget *focus = gtk_window_get_focus (window);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)) && focus != NULL &&
          !gtk_widget_get_mapped (focus))
        wait_for_frame (window);
    }
}

void
press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  /* One by one, since what a key enables may be needed by the next. */
  for (char **name = names; *name != NULL; name++)
    {
      settle_focus ();
      send_input (GDK_KEY_PRESS, 1, "key --delay 0 %s", *name);
    }
}

void
type_into (gpointer editable, const char *text)
{
  g_assert_true (gtk_widget_grab_focus (editable));
  press ("ctrl+a");
  send_input (GDK_KEY_PRESS, (int) strlen (text), "type --delay 0 %s", text);
  wait_until (g_str_equal (gtk_editable_get_text (editable), text));
}

static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;
  double top;

  if (viewport == NULL || gtk_widget_get_native (viewport) != gtk_widget_get_native (widget) ||
      !gtk_widget_compute_bounds (widget, viewport, &bounds))
    return;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
  gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height);
  wait_for_frame (widget);
}

Spot
middle_of (gpointer widget)
{
  wait_for_frame (widget);
  scroll_to (widget);
  return (Spot){ widget, gtk_widget_get_width (widget) / 2.0,
                 gtk_widget_get_height (widget) / 2.0 };
}

Spot
cell_of (ChequerBoardView *view, int row, int column)
{
  const ChequerViewport *viewport = &chequer_board_view_get_camera (view)->viewport;

  wait_for_frame (view);
  return (Spot){ GTK_WIDGET (view), viewport->x + (column + 0.5) * viewport->cell_size,
                 viewport->y + (row + 0.5) * viewport->cell_size };
}

Spot
cell (int row, int column)
{
  return cell_of (the_view (), row, column);
}

Spot
line_number (ChequerAxis axis, int line)
{
  const ChequerViewport *viewport = &chequer_board_view_get_camera (the_view ())->viewport;
  Spot spot = cell (line, line);

  if (axis == CHEQUER_AXIS_ROW)
    spot.x = viewport->x - viewport->margins.left / 2;
  else
    spot.y = viewport->y - viewport->margins.top / 2;
  return spot;
}

static graphene_point_t
locate_in_native (Spot spot)
{
  graphene_point_t point;

  g_assert_true (gtk_widget_compute_point (spot.widget,
                                           GTK_WIDGET (gtk_widget_get_native (spot.widget)),
                                           &GRAPHENE_POINT_INIT (spot.x, spot.y), &point));
  return point;
}

/* A toast, for one, may lie on top for a while. */
static gboolean
is_exposed (Spot spot)
{
  graphene_point_t point = locate_in_native (spot);
  GtkWidget *top = gtk_widget_pick (GTK_WIDGET (gtk_widget_get_native (spot.widget)), point.x,
                                    point.y, GTK_PICK_DEFAULT);

  return top != NULL && (top == spot.widget || gtk_widget_is_ancestor (top, spot.widget));
}

static char *
describe_move (Spot spot)
{
  GtkNative *native = gtk_widget_get_native (spot.widget);
  graphene_point_t point = locate_in_native (spot);
  double x, y;

  gtk_native_get_surface_transform (native, &x, &y);
  return g_strdup_printf ("mousemove --window %lu %ld %ld",
                          gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                          lround (x + point.x), lround (y + point.y));
}

static void
send_at (Spot spot, GdkEventType type, int count, const char *command)
{
  g_autofree char *move = describe_move (spot);

  send_input (type, count, "%s %s", move, command);
}

void
point_at (Spot spot)
{
  g_autoptr (GdkSurface) surface =
      g_object_ref (gtk_native_get_surface (gtk_widget_get_native (spot.widget)));
  g_autofree char *move = describe_move (spot);
  g_autofree char *command = g_strconcat ("xdotool ", move, NULL);
  g_autofree char *output = try_tool (command);

  /* A click that was held back may close the window meanwhile. */
  g_assert_true (output != NULL || gdk_surface_is_destroyed (surface));
}

void
click_with (int button, Spot spot)
{
  g_autofree char *command = g_strdup_printf ("mousedown %d mouseup %d", button, button);

  wait_until (is_exposed (spot));
  send_at (spot, GDK_BUTTON_RELEASE, 1, command);
}

void
click (Spot spot)
{
  click_with (GDK_BUTTON_PRIMARY, spot);
}

gpointer
wait_for_widget (gpointer root, WidgetMatch match, gconstpointer data)
{
  GtkWidget *widget;

  driver_note (data);
  wait_until ((widget = find_widget (root, match, data)) != NULL &&
              gtk_widget_is_sensitive (widget));
  return widget;
}

void
click_widget (gpointer root, WidgetMatch match, gconstpointer data)
{
  click (middle_of (wait_for_widget (root, match, data)));
}

void
click_action (const char *action)
{
  click_widget (the_window (), has_action, action);
}

void
choose_from_menu (const char *button, const char *item)
{
  click_widget (the_window (), has_name, button);
  click_widget (wait_for_widget (the_window (), has_type, "GtkPopoverMenu"), has_text, item);
  wait_until (find_widget (the_window (), has_type, "GtkPopoverMenu") == NULL);
}

void
hold_button (Spot spot)
{
  wait_until (is_exposed (spot));
  send_at (spot, GDK_BUTTON_PRESS, 1, "mousedown 1");
}

void
release_button (Spot spot)
{
  send_at (spot, GDK_BUTTON_RELEASE, 1, "mouseup 1");
}

void
drag (Spot from, Spot to)
{
  hold_button (from);
  release_button (to);
}

void
turn_wheel_with_control (Spot spot, int notches)
{
  for (int i = 0; i < ABS (notches); i++)
    {
      send_at (spot, GDK_SCROLL, 1, notches > 0 ? "keydown ctrl click 4" : "keydown ctrl click 5");
      send_input (GDK_KEY_RELEASE, 1, "keyup ctrl");
    }
}
