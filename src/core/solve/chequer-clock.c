#include "config.h"

#include "core/solve/chequer-clock.h"

#include "core/chequer-parallel.h"

#define MIN_THREAD_WORK (1 << 19)

typedef struct
{
  ChequerJobFunc func;
  gpointer user_data;
  int n_jobs;
  int n_started;
} Jobs;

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

static void
run_share (int share, int n_shares, gpointer user_data)
{
  Jobs *jobs = user_data;
  int job;

  while ((job = g_atomic_int_add (&jobs->n_started, 1)) < jobs->n_jobs)
    jobs->func (job, jobs->user_data);
}

void
chequer_clock_run_jobs (
    const ChequerClock *clock, int n_jobs, gint64 work, ChequerJobFunc func, gpointer user_data)
{
  Jobs jobs = { func, user_data, n_jobs, 0 };
  int n_threads = (int) MIN (work / MIN_THREAD_WORK, MIN (n_jobs, CHEQUER_MAX_THREADS));

  if (n_threads > 1)
    {
      int allowed = clock->n_threads > 0 ? clock->n_threads : (int) g_get_num_processors ();

      n_threads = MIN (n_threads, allowed);
    }
  chequer_parallel_run (MAX (n_threads, 1), run_share, &jobs);
}
