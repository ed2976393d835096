#include "config.h"

#include "core/chequer-parallel.h"

/* Below this a thread costs more than it saves. */
#define MIN_SHARE_BYTES (1 << 20)

/* A pass over memory stops scaling long before the cores run out. */
#define MAX_PASS_THREADS 4

typedef struct
{
  ChequerShareFunc func;
  gpointer user_data;
  int n_shares;
  int n_started;
} Work;

static gpointer
take_shares (gpointer data)
{
  Work *work = data;
  int share;

  while ((share = g_atomic_int_add (&work->n_started, 1)) < work->n_shares)
    work->func (share, work->n_shares, work->user_data);
  return NULL;
}

int
chequer_parallel_count_shares (gsize n_bytes)
{
  gsize worthwhile = MIN (n_bytes / MIN_SHARE_BYTES, MAX_PASS_THREADS);

  return worthwhile < 2 ? 1 : (int) MIN (worthwhile, g_get_num_processors ());
}

void
chequer_parallel_run_on (int n_threads, int n_shares, ChequerShareFunc func, gpointer user_data)
{
  GThread *threads[CHEQUER_MAX_THREADS] = { NULL };
  Work work = { func, user_data, n_shares };

  /* The caller is the first thread. If another cannot be started, the rest do its shares. */
  n_threads = MIN (n_threads, MIN (n_shares, CHEQUER_MAX_THREADS));
  for (int i = 1; i < n_threads; i++)
    threads[i] = g_thread_try_new ("chequer-share", take_shares, &work, NULL);
  take_shares (&work);
  for (int i = 1; i < n_threads; i++)
    g_clear_pointer (&threads[i], g_thread_join);
}

void
chequer_parallel_run (int n_shares, ChequerShareFunc func, gpointer user_data)
{
  chequer_parallel_run_on (n_shares, n_shares, func, user_data);
}
