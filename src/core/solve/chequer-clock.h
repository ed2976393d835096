#pragma once

#include "core/chequer-parallel.h"
#include "core/chequer-progress.h"

/* The time and the threads that a search may use.
 *
 * The clock only ever ends a search. What is tried, and in which order, is decided by "work": a
 * count of steps, in units of about a nanosecond. Unlike time, it is the same on every run. */
typedef struct
{
  ChequerProgress *progress;
  int n_threads; /* 0 for one a core */
  gint64 start;
  double limit; /* seconds; INFINITY for none */
} ChequerClock;

/* Starts the clock anew, with @limit seconds to go. */
void chequer_clock_start (ChequerClock *clock, double limit);

/* Whether to stop, for time or by request. Reports the progress; any thread may ask. */
gboolean chequer_clock_is_up (const ChequerClock *clock);

/* Calls @func for each job, on several threads if the @work of them all is worth it. */
void chequer_clock_run_jobs (
    const ChequerClock *clock, int n_jobs, gint64 work, ChequerShareFunc func, gpointer user_data);
