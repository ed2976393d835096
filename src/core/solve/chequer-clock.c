#include "config.h"

#include "core/solve/chequer-clock.h"

#define MIN_THREAD_WORK (1 << 19)

void
chequer_clock_start (ChequerClock *clock, double limit)
{
  clock->start = g_get_monotonic_time ();
  clock->limit = limit;
}

gboolean
chequer_clock_is_up (const ChequerClock *clock)
{
  double elapsed = (double) (g_get_monotonic_time () - clock->start) / G_USEC_PER_SEC;

  return elapsed >= clock->limit ||
         !chequer_progress_report (clock->progress, elapsed / clock->limit, NULL);
}

void
chequer_clock_run_jobs (
    const ChequerClock *clock, int n_jobs, gint64 work, ChequerShareFunc func, gpointer user_data)
{
  gint64 n_threads = work / MIN_THREAD_WORK;

  if (n_threads > 1)
    n_threads =
        MIN (n_threads, clock->n_threads > 0 ? clock->n_threads : (int) g_get_num_processors ());
  chequer_parallel_run_on ((int) n_threads, n_jobs, func, user_data);
}
