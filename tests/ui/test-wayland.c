/* The real program on Wayland. Weston's headless backend has no keyboard or pointer, so Weston runs
 * on the test's own X server instead, and passes xdotool's input on to its Wayland client. */

#include "config.h"

#include <gio/gio.h>
#include <signal.h>
#include <sys/prctl.h>

#define SOCKET_NAME "wayland-test"
#define PATIENCE (50 * G_TIME_SPAN_SECOND)

static void
run_xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_command_line_sync (command, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

/* Nothing outside tells when the window is ready, so @input must be safe to repeat. */
static void
repeat_until_saved (const char *input, const char *path, const char *expected)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  g_autofree char *contents = NULL;

  do
    {
      run_xdotool (input);
      run_xdotool ("key ctrl+s sleep 0.5");
      g_clear_pointer (&contents, g_free);
      g_file_get_contents (path, &contents, NULL, NULL);
    }
  while (g_strcmp0 (contents, expected) != 0 && g_get_monotonic_time () < deadline);
  g_assert_cmpstr (contents, ==, expected);
}

/* A failed assertion must not leave a process behind. */
static void
die_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

/* The kiosk shell makes the window fill the screen, so that the test knows where to click. */
static GSubprocess *
start_weston (GSubprocessLauncher *launcher)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), SOCKET_NAME, NULL);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  g_autoptr (GError) error = NULL;
  GSubprocess *weston;

  weston = g_subprocess_launcher_spawn (launcher, &error, "weston", "--backend=x11-backend.so",
                                        "--use-pixman", "--width=1024", "--height=768",
                                        "--no-config", "--shell=kiosk-shell.so", "--log=/dev/null",
                                        "--socket=" SOCKET_NAME, NULL);
  g_assert_no_error (error);
  while (!g_file_test (socket, G_FILE_TEST_EXISTS))
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
  return weston;
}

static void
test_paint_and_save (void)
{
  g_autofree char *board = g_build_filename (g_get_home_dir (), "board.txt", NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GSubprocess) weston = NULL;
  g_autoptr (GSubprocess) chequer = NULL;
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  weston = start_weston (launcher);

  g_assert_true (g_file_set_contents (board, "A\nA\nA\n", -1, NULL));
  g_subprocess_launcher_setenv (launcher, "GDK_BACKEND", "wayland", TRUE);
  g_subprocess_launcher_setenv (launcher, "WAYLAND_DISPLAY", SOCKET_NAME, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  chequer = g_subprocess_launcher_spawn (launcher, &error, g_getenv ("CHEQUER"), board, NULL);
  g_assert_no_error (error);

  repeat_until_saved ("key ctrl+Home b", board, "B\nA\nA\n");

  /* Weston learns where the pointer is only when that enters its window. */
  repeat_until_saved ("mousemove 0 0 sleep 0.2 getactivewindow mousemove --window %1 350 380 "
                      "sleep 0.2 mousemove_relative 5 5 sleep 0.2 click 1",
                      board, "B\nB\nA\n");

  run_xdotool ("key ctrl+q");
  g_subprocess_wait_check (chequer, NULL, &error);
  g_assert_no_error (error);
  g_subprocess_send_signal (weston, SIGTERM);
  g_subprocess_wait (weston, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wayland/paint-and-save", test_paint_and_save);
  return g_test_run ();
}
