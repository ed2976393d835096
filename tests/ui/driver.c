#include "config.h"

#include "ui/driver.h"

#include "support/boards.h"
#include "ui/chequer-application.h"
#include "ui/finder.h"

#include <locale.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* Far more than anything takes, even under the sanitizers on a busy machine. */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Some conditions, such as a file being there, wake nobody. */
#define POLL_MS 10

static GtkApplication *application;
static ChequerWindow *window;
static char *scratch_folder;
static char last_note[200];
static int n_alive; /* windows and their editors */

static void
on_finalized (gpointer user_data, GObject *object)
{
  n_alive--;
}

static void
on_window_added (GtkApplication *app, ChequerWindow *added)
{
  n_alive += 2;
  g_object_weak_ref (G_OBJECT (added), on_finalized, NULL);
  g_object_weak_ref (G_OBJECT (chequer_widget_get_editor (added)), on_finalized, NULL);
}

/* Until GTK's file chooser has looked up its first folder, its path bar allocates none of its
 * children. If a busy machine draws a frame before that, GTK warns about the bar's two arrows. So
 * they are kept out of sight until then: the bar shows them again once it has a path. */
static gboolean
hide_path_bar_arrows (GSignalInvocationHint *hint,
                      guint n_values,
                      const GValue *values,
                      gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkPathBar") &&
      find_widget (widget, has_type, "GtkToggleButton") == NULL)
    for (GtkWidget *arrow = gtk_widget_get_first_child (widget); arrow != NULL;
         arrow = gtk_widget_get_next_sibling (arrow))
      gtk_widget_set_child_visible (arrow, FALSE);
  return TRUE;
}

void
driver_start (void)
{
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  application = GTK_APPLICATION (chequer_application_new ());

  /* A test may start the real program too, which must not hand its work to this one. */
  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_signal_add_emission_hook (
      g_signal_lookup ("map", G_TYPE_FROM_CLASS (g_type_class_ref (GTK_TYPE_WIDGET))), 0,
      hide_path_bar_arrows, NULL, NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  /* GTK leaks a date each time that it looks for recent files that are too old. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);
}

void
driver_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  driver_start ();
}

void
driver_close_windows (void)
{
  while (count_windows () > 0)
    {
      GtkWindow *first = gtk_application_get_windows (application)->data;
      ChequerEditor *editor = chequer_widget_get_editor (CHEQUER_WINDOW (first));
      guint n_windows = count_windows ();

      /* Leaves nothing to ask about. */
      chequer_document_open (editor->document, test_board_new ("A"), NULL, "");
      gtk_window_close (first);
      wait_until (count_windows () < n_windows);
    }
  wait_until (n_alive == 0);
}

static void
run_case (gconstpointer test)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_auto (GStrv) keys = NULL;

  ((GTestFunc) test) ();

  driver_close_windows ();
  g_clear_pointer (&scratch_folder, g_free);
  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

void
driver_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_case);
}

void
driver_end_leak_check (void)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check ();
#endif
}

void
driver_note (const char *subject)
{
  g_strlcpy (last_note, subject, sizeof last_note);
}

static gboolean
print_label (GtkWidget *widget, gconstpointer data)
{
  if (GTK_IS_LABEL (widget))
    g_printerr (" [%s]", gtk_label_get_text (GTK_LABEL (widget)));
  return FALSE;
}

static void
print_screen (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  g_autofree char *rows = window != NULL ? test_board_to_string (the_board ()) : g_strdup ("none");

  g_printerr ("last subject: %s\nboard: %.200s\n", last_note, rows);
  for (GList *link = toplevels; link != NULL; link = link->next)
    {
      g_printerr ("%s%s:", G_OBJECT_TYPE_NAME (link->data),
                  gtk_window_is_active (link->data) ? ", active" : "");
      find_widget (link->data, print_label, NULL);
      g_printerr ("\n");
    }
}

static gboolean
keep_polling (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

gboolean
driver_iterate_unless (gboolean holds,
                       gint64 waiting_since,
                       const char *place,
                       const char *condition)
{
  guint poll_id;

  if (holds)
    return FALSE;
  if (g_get_monotonic_time () - waiting_since > PATIENCE)
    {
      print_screen ();
      g_error ("%s: waited in vain until %s", place, condition);
    }

  poll_id = g_timeout_add (POLL_MS, keep_polling, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (poll_id);
  return TRUE;
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

void
wait_for_frame (gpointer widget)
{
  g_autoptr (GdkFrameClock) clock = NULL;
  gboolean is_idle = FALSE;
  gboolean is_painted = FALSE;
  gulong handler;

  wait_until (gtk_widget_get_mapped (widget));
  g_idle_add_full (GDK_PRIORITY_REDRAW, set_flag, &is_idle, NULL);
  wait_until (is_idle);

  clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &is_painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until (is_painted);
  g_signal_handler_disconnect (clock, handler);
}

void
wait_for_focus (gpointer toplevel)
{
  wait_until (gtk_window_is_active (toplevel));
  wait_for_frame (toplevel);
}

void
adopt_window (gpointer adopted)
{
  g_set_weak_pointer (&window, adopted);
  wait_for_focus (window);
}

void
open_window (ChequerBoard *board)
{
  ChequerWindow *opened = chequer_window_new (application);

  chequer_document_open (chequer_widget_get_editor (opened)->document, board, NULL, "Test");
  gtk_window_present (GTK_WINDOW (opened));
  adopt_window (opened);
}

void
open_board (const char *rows)
{
  open_window (test_board_new (rows));
  chequer_editor_set_brush (the_editor (), 0);
}

void
open_random_board (int side, int n_colors)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  open_window (test_board_new_random (rand, side, side, n_colors));
}

void
open_path (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (G_APPLICATION (application), &file, 1, "");
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (chequer_window_has_file (link->data, file))
      g_set_weak_pointer (&window, link->data);
  wait_until (the_document ()->origin != NULL);
  wait_for_focus (window);
}

GtkApplication *
the_application (void)
{
  return application;
}

GtkWindow *
the_window (void)
{
  return GTK_WINDOW (window);
}

ChequerBoardView *
the_view (void)
{
  return chequer_window_get_view (window);
}

ChequerEditor *
the_editor (void)
{
  return chequer_widget_get_editor (window);
}

ChequerDocument *
the_document (void)
{
  return the_editor ()->document;
}

ChequerSolver *
the_solver (void)
{
  return the_editor ()->solver;
}

const ChequerBoard *
the_board (void)
{
  return the_editor ()->board;
}

const ChequerPlan *
the_plan (void)
{
  return the_solver ()->plan;
}

guint
count_windows (void)
{
  return g_list_length (gtk_application_get_windows (application));
}

gboolean
is_modified (void)
{
  return chequer_document_get_modified (the_document ());
}

gboolean
board_is (const char *rows)
{
  g_autofree char *actual = test_board_to_string (the_board ());

  return g_str_equal (actual, rows);
}

gboolean
brush_is (const char *label)
{
  return g_str_equal (the_board ()->palette.colors[the_editor ()->brush].label, label);
}

gboolean
answer_is (const char *text)
{
  GtkWidget *label = find_widget (window, has_description, "Answer");

  return label != NULL && g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text);
}

gboolean
window_says (const char *text)
{
  return find_widget (window, has_text, text) != NULL;
}

void
activate (const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
}

void
copy_by (const char *action)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_autoptr (GdkContentProvider) old = NULL;

  g_set_object (&old, gdk_clipboard_get_content (clipboard));
  activate (action);
  wait_until (gdk_clipboard_get_content (clipboard) != old);
  gdk_display_sync (gdk_clipboard_get_display (clipboard));
}

/* The home folder is one that build-aux/headless made, and removes. */
const char *
scratch_path (const char *name)
{
  g_autofree char *path = NULL;

  if (scratch_folder == NULL)
    scratch_folder = g_mkdtemp (g_build_filename (g_get_home_dir (), "case-XXXXXX", NULL));
  g_assert_nonnull (scratch_folder);
  path = g_build_filename (scratch_folder, name, NULL);
  return g_intern_string (path);
}

const char *
write_file (const char *name, const char *contents)
{
  const char *path = scratch_path (name);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

gboolean
file_is (const char *path, const char *contents)
{
  g_autofree char *actual = NULL;

  return g_file_get_contents (path, &actual, NULL, NULL) && g_str_equal (actual, contents);
}
