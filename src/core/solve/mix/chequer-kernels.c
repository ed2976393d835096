#include "config.h"

#include "core/solve/mix/chequer-kernels.h"

static void
pack (ChequerWord *words, const guint8 *cells, int n_cells, const guint8 colors[2])
{
  for (int start = 0; start < n_cells; start += 64)
    {
      guint64 first = 0;
      guint64 second = 0;

      for (int i = 0; i < MIN (64, n_cells - start); i++)
        {
          first |= (guint64) (cells[start + i] == colors[0]) << i;
          second |= (guint64) (cells[start + i] == colors[1]) << i;
        }
      words[start / 64] = (ChequerWord){ first | second, second };
    }
}

static void
count_mismatches (
    gint32 *counts, const ChequerWord *lines, int n_lines, int n_words, const guint64 *labels)
{
  for (int line = 0; line < n_lines; line++)
    {
      counts[line] = 0;
      for (int i = 0; i < n_words; i++, lines++)
        counts[line] += __builtin_popcountll ((lines->second ^ labels[i]) & lines->present);
    }
}

static int
count_at_least (const gint32 *keys, int n_keys, gint32 threshold)
{
  int count = 0;

  for (int i = 0; i < n_keys; i++)
    count += keys[i] >= threshold;
  return count;
}

static void
branch (gint16 *restrict sums,
        const gint16 *restrict before,
        const gint16 *restrict line,
        int sign,
        int width,
        gint32 norms[2])
{
  const gint16 *next = line + width;
  gint32 plus = 0;
  gint32 minus = 0;

  for (int i = 0; i < width; i++)
    {
      sums[i] = (gint16) (before[i] + sign * line[i]);
      plus += ABS (sums[i] + next[i]);
      minus += ABS (sums[i] - next[i]);
    }
  norms[0] = plus;
  norms[1] = minus;
}

static gint32
slide (gint32 *restrict counts, const gint32 *entering, const gint32 *leaving, int n_counts)
{
  gint32 largest = 0;

  for (int i = 0; i < n_counts; i++)
    {
      counts[i] += entering[i] - leaving[i];
      largest = MAX (largest, counts[i]);
    }
  return largest;
}

static double
dot (const double *a, const double *b, int n)
{
  double sum = 0;

  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

static void
add_scaled (double *sums, const double *terms, double factor, int n)
{
  for (int i = 0; i < n; i++)
    sums[i] += factor * terms[i];
}

const ChequerKernels *
chequer_kernels_get_portable (void)
{
  static const ChequerKernels kernels = {
    pack, count_mismatches, count_at_least, branch, slide, dot, add_scaled,
  };

  return &kernels;
}
