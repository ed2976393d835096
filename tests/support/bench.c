#include "support/bench.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static gboolean fell_short;

double
bench_measure (BenchFunc func, gpointer data, int n_runs)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  double best = G_MAXDOUBLE;

  for (int i = 0; i < n_runs; i++)
    {
      double elapsed;

      g_timer_start (timer);
      func (data);
      elapsed = g_timer_elapsed (timer, NULL);
      best = MIN (best, elapsed);
    }
  return best;
}

double
bench_measure_ratio (
    BenchFunc func, gpointer data, BenchFunc baseline, gpointer baseline_data, int n_turns)
{
  g_autofree double *ratios = g_new (double, n_turns);

  for (int i = 0; i < n_turns; i++)
    ratios[i] = bench_measure (func, data, 1) / bench_measure (baseline, baseline_data, 1);
  return bench_median (ratios, n_turns);
}

double
bench_measure_mebibytes (char *program, GBytes *bytes)
{
  g_autofree char *path = NULL;
  g_autofree char *output = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                       NULL);
  g_spawn_sync (NULL, (char *[]){ program, path, NULL }, NULL, 0, NULL, NULL, &output, NULL, NULL,
                NULL);
  g_unlink (path);
  g_assert_true (output != NULL && *output != '\0');
  return g_ascii_strtod (output, NULL) / 1024;
}

int
bench_run_on_file (BenchFunc func, const char *path)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autofree char *status = NULL;

  func (bytes);
  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  g_print ("%s", strstr (status, "VmHWM:") + strlen ("VmHWM:"));
  return EXIT_SUCCESS;
}

static int
compare_values (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_median (double *values, int n_values)
{
  qsort (values, n_values, sizeof *values, compare_values);
  return values[n_values / 2];
}

void
bench_report (const char *what, double value, double goal)
{
  if (goal == BENCH_NO_GOAL)
    g_print ("%-68s %7.2f\n", what, value);
  else
    g_print ("%-68s %7.2f  (goal %g)%s\n", what, value, goal, value <= goal ? "" : "  SHORT");
  fell_short |= !(value <= goal);
}

int
bench_get_status (void)
{
  return fell_short ? EXIT_FAILURE : EXIT_SUCCESS;
}
