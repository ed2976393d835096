#pragma once

#include <glib.h>

/* The arrays that some kernels take are padded to a multiple of this many items. */
#define CHEQUER_LANES 16

/* 64 cells of a line, as a pair of colors sees them. */
typedef struct
{
  guint64 present; /* the cell has one of the two */
  guint64 second;  /* it has the second */
} ChequerWord;

/* The inner loops of the searches. Every set gives the same results, but for rounding. */
typedef struct
{
  void (*pack) (ChequerWord *words, const guint8 *cells, int n_cells, const guint8 colors[2]);

  /* For each line, how many present cells differ from their bit of @labels. */
  void (*count_mismatches) (
      gint32 *counts, const ChequerWord *lines, int n_lines, int n_words, const guint64 *labels);

  /* Padded. */
  int (*count_at_least) (const gint32 *keys, int n_keys, gint32 threshold);

  /* Padded. Sets @sums to @before + @sign × @line, and @norms to the 1-norms of @sums + @next
   * and @sums - @next, where @next follows @line in memory. */
  void (*branch) (
      gint16 *sums, const gint16 *before, const gint16 *line, int sign, int width, gint32 norms[2]);

  /* Padded. Adds @entering to @counts, takes @leaving off, and returns the largest count. */
  gint32 (*slide) (gint32 *counts, const gint32 *entering, const gint32 *leaving, int n_counts);

  double (*dot) (const double *a, const double *b, int n);
  void (*add_scaled) (double *sums, const double *terms, double factor, int n);
} ChequerKernels;

/* The fastest set that this processor runs. */
const ChequerKernels *chequer_kernels_get (void);

const ChequerKernels *chequer_kernels_get_portable (void);

/* NULL on a processor without AVX2, FMA and a population count. */
const ChequerKernels *chequer_kernels_get_avx2 (void);

static inline int
chequer_pad_to_lanes (int n_items)
{
  return (n_items + CHEQUER_LANES - 1) / CHEQUER_LANES * CHEQUER_LANES;
}
