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
  int share;
  int n_shares;
  GThread *thread;
} Share;

static gpointer
run_share (gpointer data)
{
  Share *share = data;

  share->func (share->share, share->n_shares, share->user_data);
  return NULL;
}

int
chequer_parallel_count_shares (gsize n_bytes)
{
  gsize worthwhile = MIN (n_bytes / MIN_SHARE_BYTES, MAX_PASS_THREADS);

  return worthwhile < 2 ? 1 : (int) MIN (worthwhile, g_get_num_processors ());
}

void
chequer_parallel_run (int n_shares, ChequerShareFunc func, gpointer user_data)
{
  Share shares[CHEQUER_MAX_THREADS];

  g_return_if_fail (n_shares >= 1 && n_shares <= CHEQUER_MAX_THREADS);

  for (int i = 0; i < n_shares; i++)
    {
      shares[i] = (Share){ func, user_data, i, n_shares, NULL };
      if (i > 0)
        shares[i].thread = g_thread_try_new ("chequer-share", run_share, &shares[i], NULL);
    }

  for (int i = 0; i < n_shares; i++)
    {
      if (shares[i].thread != NULL)
        g_thread_join (shares[i].thread);
      else
        run_share (&shares[i]);
    }
}
