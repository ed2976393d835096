/* From launch to the first frame, against an empty libadwaita window of the same size and title.
 * Both are this program run again, so that they load the same libraries and report in the same way.
 */

#include "config.h"

#include "support/bench.h"
#include "ui/chequer-application.h"
#include "ui/chequer-settings.h"

#include <locale.h>

/* A launch varies by a third, and the best of any number is a matter of luck. */
#define N_RUNS 151

static void
on_painted (GdkFrameClock *clock)
{
  gdk_display_sync (gdk_display_get_default ());
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  _exit (EXIT_SUCCESS);
}

static void
on_paint (GdkFrameClock *clock)
{
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_painted), NULL);
}

static void
watch_window (GApplication *application)
{
  GtkWidget *window = gtk_application_get_windows (GTK_APPLICATION (application))->data;

  g_signal_connect (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (on_paint), NULL);
}

static void
show_empty_window (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  int width, height;

  g_settings_get (chequer_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_present (GTK_WINDOW (window));
}

static int
run_until_first_frame (gboolean empty)
{
  g_autoptr (GApplication) application = NULL;

  setlocale (LC_ALL, "");
  g_set_application_name ("Chequer");
  if (empty)
    {
      application = G_APPLICATION (adw_application_new (APP_ID, G_APPLICATION_DEFAULT_FLAGS));
      g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), NULL);
    }
  else
    {
      application = G_APPLICATION (chequer_application_new ());
    }
  g_signal_connect_after (application, "activate", G_CALLBACK (watch_window), NULL);
  return g_application_run (application, 0, NULL);
}

/* In milliseconds. */
static double
launch (const char *program, const char *kind)
{
  const char *arguments[] = { program, kind, NULL };
  g_autofree char *output = NULL;
  gint64 start = g_get_monotonic_time ();
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL) && output[0] != '\0');
  return (g_ascii_strtoll (output, NULL, 10) - start) / 1000.0;
}

int
main (int argc, char **argv)
{
  double empty[N_RUNS];
  double chequer[N_RUNS];
  double typical_empty, typical_chequer;

  if (argc > 1)
    return run_until_first_frame (g_str_equal (argv[1], "empty"));

  for (int i = 0; i < N_RUNS; i++)
    {
      empty[i] = launch (argv[0], "empty");
      chequer[i] = launch (argv[0], "chequer");
    }
  typical_empty = bench_median (empty, N_RUNS);
  typical_chequer = bench_median (chequer, N_RUNS);
  g_print ("Empty window %.0f ms (best %.0f), Chequer %.0f ms (best %.0f)\n", typical_empty,
           empty[0], typical_chequer, chequer[0]);
  bench_report ("launch to first frame, against an empty libadwaita window",
                typical_chequer / typical_empty, 1.7);
  return bench_get_status ();
}
