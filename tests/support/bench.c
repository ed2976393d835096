#include "support/bench.h"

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
  g_print ("%-68s %7.2f  (goal %g)%s\n", what, value, goal, value <= goal ? "" : "  SHORT");
  fell_short |= !(value <= goal);
}

int
bench_get_status (void)
{
  return fell_short ? EXIT_FAILURE : EXIT_SUCCESS;
}
