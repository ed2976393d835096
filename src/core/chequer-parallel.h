#pragma once

#include <glib.h>

#define CHEQUER_MAX_THREADS 64

typedef void (*ChequerShareFunc) (int share, int n_shares, gpointer user_data);

/* How many threads are worth starting for one pass over so many cells or bytes. */
int chequer_parallel_count_shares (gsize n_bytes);

/* Calls @func once for each share, all at once where threads can be had, and waits for them. */
void chequer_parallel_run (int n_shares, ChequerShareFunc func, gpointer user_data);

/* The same on at most @n_threads threads, each of which takes the next share when it is free. */
void
chequer_parallel_run_on (int n_threads, int n_shares, ChequerShareFunc func, gpointer user_data);

/* Where a share of @n_items begins; it ends where the next begins. */
static inline int
chequer_share_start (int n_items, int share, int n_shares)
{
  return (int) ((gint64) n_items * share / n_shares);
}
