/* Zooming, touch, speech, and the window under settings other than the usual. */

#include "config.h"

#include "ui/chequer-settings.h"
#include "ui/dialogs.h"

#define NARROW_WIDTH 360

static const ChequerViewport *
the_viewport (void)
{
  return &chequer_board_view_get_camera (the_view ())->viewport;
}

static void
test_wheel_zoom (void)
{
  ChequerCell under_pointer;
  double fitted;
  Spot spot;

  open_random_board (30, 2);
  spot = cell (5, 22);
  fitted = the_viewport ()->cell_size;
  point_at (spot);
  turn_wheel_with_control (spot, 4);
  wait_until (the_viewport ()->cell_size > 2 * fitted);

  under_pointer =
      chequer_camera_locate (chequer_board_view_get_camera (the_view ()), spot.x, spot.y);
  g_assert_cmpint (under_pointer.row, ==, 5);
  g_assert_cmpint (under_pointer.column, ==, 22);

  press ("ctrl+0");
  wait_until (the_viewport ()->cell_size == fitted);
  press ("ctrl+minus");
  wait_until (the_viewport ()->cell_size < fitted);
}

static gboolean
can_scroll_down (void)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (the_view ()));

  return gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_lower (adjustment) >
         gtk_adjustment_get_page_size (adjustment) + 0.5;
}

static void
test_scroll_back_into_view (void)
{
  const ChequerViewport *viewport;
  GtkAdjustment *adjustment;

  open_random_board (30, 2);
  viewport = the_viewport ();
  chequer_board_view_zoom_at (the_view (), 2, viewport->width / 2, 0);
  chequer_board_view_zoom_at (the_view (), 0.4, viewport->width / 2, viewport->height);
  wait_for_frame (the_view ());
  g_assert_true (can_scroll_down ());

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (the_view ()));
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  wait_for_frame (the_view ());
  g_assert_false (can_scroll_down ());
}

static gpointer
find_controller (GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (the_view ()));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
  g_assert_not_reached ();
}

/* Xvfb has no touch screen: the mouse plays the first finger, and signals play the second. */
static void
test_pinch_does_not_paint (void)
{
  GtkGesture *pinch;
  double fitted;

  open_board ("ABBB/BBBB");
  pinch = find_controller (GTK_TYPE_GESTURE_ZOOM);
  hold_button (cell (1, 1));
  fitted = the_viewport ()->cell_size;
  wait_until (is_modified ());

  g_signal_emit_by_name (pinch, "begin", NULL);
  g_signal_emit_by_name (pinch, "scale-changed", 0.75);
  release_button (cell (1, 3));
  g_assert_true (board_is ("ABBB/BBBB"));
  g_assert_false (is_modified ());
  g_assert_cmpfloat_with_epsilon (the_viewport ()->cell_size, 0.75 * fitted, 1e-6);
}

static gboolean
grid_says (const char *phrase)
{
  g_autofree char *heard = read_accessible (the_view (), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

  return heard != NULL && strstr (heard, phrase) != NULL;
}

static void
test_speech (void)
{
  open_board ("ABA/BCB/AB_");
  g_assert_true (has_name (gtk_window_get_focus (the_window ()), "Board"));
  wait_until (grid_says ("Row 1, column 1. A.") && !grid_says ("Should become"));
  press ("Down Right");
  wait_until (grid_says ("Row 2, column 2. C. Should become A. 1 "));
  press ("Down Right");
  wait_until (grid_says ("Row 3, column 3. Hole"));
  press ("Home ctrl+7 space shift+Right");
  wait_until (grid_says ("1 × 2 selected"));
  press ("Left");
  wait_until (grid_says ("Locked"));
}

static void
test_speech_of_marks (void)
{
  open_board ("ABA/BBA/ABA");
  activate ("plan.moves::rearrange");
  press ("Down Right");
  wait_until (grid_says ("Should become A. Exchange with row 2, column 3"));
  press ("space Left");
  wait_until (grid_says ("Holding the piece from row 2, column 2"));

  open_board ("ABAB/ABAB/BABA/BABA");
  activate ("plan.moves::swap");
  chequer_editor_set_shows_proof (the_editor (), TRUE);
  wait_until (grid_says ("The row starts with A"));
}

static void
test_number_from_a_corner (void)
{
  const ChequerViewport *viewport;
  GtkWindow *dialog;
  Spot spot;

  open_board ("AAA/BBB");
  press ("ctrl+comma");
  dialog = wait_for_dialog ("AdwPreferencesWindow");
  click_widget (dialog, has_type, "AdwComboRow");
  click_widget (wait_for_widget (dialog, has_type, "GtkPopover"), has_text, "Bottom Right");
  wait_until (grid_says ("Row 2, column 3"));
  dismiss (dialog);

  /* The numbers of the rows are now on the right. */
  viewport = the_viewport ();
  for (int row = 0; row < 2; row++)
    {
      spot = cell (row, 2);
      spot.x += (viewport->cell_size + viewport->margins.right) / 2;
      click (spot);
    }
  wait_until (board_is ("BBB/AAA"));
  g_settings_reset (chequer_settings_get (), "numbering");
}

static void
test_number_from_zero (void)
{
  GtkWindow *dialog;

  open_board ("AB/BA");
  press ("ctrl+comma");
  dialog = wait_for_dialog ("AdwPreferencesWindow");
  click_widget (dialog, has_type, "GtkSwitch");
  wait_until (grid_says ("Row 0, column 0"));
  dismiss (dialog);
}

static int
get_window_width (void)
{
  return gtk_widget_get_width (GTK_WIDGET (the_window ()));
}

static void
test_narrow (void)
{
  int least;

  open_board ("ABCD/EFGH/IJKL");
  gtk_window_set_default_size (the_window (), NARROW_WIDTH, 640);
  wait_until (get_window_width () <= NARROW_WIDTH);
  wait_for_widget (the_window (), has_type, "ChequerAnswerStrip");

  /* The window's own request would hide contents that need more. */
  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (the_window ())),
                      GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, NARROW_WIDTH);

  click (cell (1, 3));
  wait_until (board_is ("ABCD/EFGA/IJKL"));
  press ("F9");
  wait_until (answer_is ("9"));
  g_assert_cmpint (get_window_width (), <=, NARROW_WIDTH);
}

/* What the view draws now. */
static GBytes *
photograph (void)
{
  GtkWidget *view = GTK_WIDGET (the_view ());
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  gsize stride, size;
  guchar *pixels;

  GTK_WIDGET_GET_CLASS (view)->snapshot (view, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (the_window ())), node,
                                         NULL);
  stride = 4 * (gsize) gdk_texture_get_width (texture);
  size = stride * gdk_texture_get_height (texture);
  pixels = g_malloc (size);
  gdk_texture_download (texture, pixels, stride);
  return g_bytes_new_take (pixels, size);
}

static gboolean
looks_like (GBytes *picture)
{
  g_autoptr (GBytes) now = photograph ();

  return g_bytes_equal (now, picture);
}

static float
get_view_left (void)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (the_view ()), GTK_WIDGET (the_window ()), &bounds));
  return bounds.origin.x;
}

static void
test_right_to_left (void)
{
  g_autoptr (GBytes) picture = NULL;
  float left;

  open_board ("ABB/BBB");
  click (cell (1, 0));
  picture = photograph ();
  left = get_view_left ();

  /* The side panel changes sides, and the board looks the same. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  wait_until (get_view_left () > left);
  click (cell (1, 0));
  g_assert_true (looks_like (picture));

  press ("Right space");
  wait_until (board_is ("ABB/AAB"));
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

/* Whether the first picture after a swap differs from that of the board at rest. */
static gboolean
lines_move (gboolean animations)
{
  ChequerEdit swap = { .kind = CHEQUER_EDIT_SWAP, .swap = { CHEQUER_AXIS_ROW, 0, 1 } };
  g_autoptr (GBytes) first = NULL;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animations, NULL);
  chequer_editor_apply (the_editor (), &swap);
  first = photograph ();

  /* Any other change puts the lines in their places at once. */
  chequer_editor_apply (the_editor (), &(ChequerEdit){ .kind = CHEQUER_EDIT_ROTATE_LEFT });
  chequer_document_undo (the_document ());
  return !looks_like (first);
}

static void
test_animations_off (void)
{
  open_board ("AABB/BBAA/AABB/BBAA");
  g_assert_true (lines_move (TRUE));
  g_assert_false (lines_move (FALSE));
}

static void
test_show (void)
{
  g_autoptr (GBytes) changes = NULL;
  g_autoptr (GBytes) target = NULL;

  open_board ("ABA/BCB");
  click_action ("plan.show::target");
  target = photograph ();
  click_action ("plan.show::changes");
  changes = photograph ();
  g_assert_false (looks_like (target));
  click_action ("plan.show::off");
  g_assert_false (looks_like (target) || looks_like (changes));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/view/wheel-zoom", test_wheel_zoom);
  driver_add ("/view/scroll-back-into-view", test_scroll_back_into_view);
  driver_add ("/view/pinch-does-not-paint", test_pinch_does_not_paint);
  driver_add ("/view/speech", test_speech);
  driver_add ("/view/speech-of-marks", test_speech_of_marks);
  driver_add ("/view/number-from-a-corner", test_number_from_a_corner);
  driver_add ("/view/number-from-zero", test_number_from_zero);
  driver_add ("/view/narrow", test_narrow);
  driver_add ("/view/right-to-left", test_right_to_left);
  driver_add ("/view/animations-off", test_animations_off);
  driver_add ("/view/show", test_show);

  return g_test_run ();
}
