#include "config.h"

#include "core/solve/mix/chequer-kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__ ((target ("avx2,fma,popcnt")))

AVX2 static inline __m256i
load (const void *items)
{
  return _mm256_loadu_si256 (items);
}

/* The sums of the 32-bit lanes of @a and of @b, in the first two lanes. */
AVX2 static inline __m128i
sum_lanes (__m256i a, __m256i b)
{
  __m256i pairs = _mm256_add_epi32 (_mm256_unpacklo_epi32 (a, b), _mm256_unpackhi_epi32 (a, b));
  __m128i half =
      _mm_add_epi32 (_mm256_castsi256_si128 (pairs), _mm256_extracti128_si256 (pairs, 1));

  return _mm_add_epi32 (half, _mm_unpackhi_epi64 (half, half));
}

AVX2 static inline guint64
match_64_cells (const guint8 *cells, guint8 color)
{
  __m256i wanted = _mm256_set1_epi8 ((char) color);
  guint32 low = _mm256_movemask_epi8 (_mm256_cmpeq_epi8 (load (cells), wanted));
  guint32 high = _mm256_movemask_epi8 (_mm256_cmpeq_epi8 (load (cells + 32), wanted));

  return (guint64) high << 32 | low;
}

AVX2 static void
pack (ChequerWord *words, const guint8 *cells, int n_cells, const guint8 colors[2])
{
  for (; n_cells >= 64; n_cells -= 64, cells += 64)
    {
      guint64 second = match_64_cells (cells, colors[1]);

      *words++ = (ChequerWord){ match_64_cells (cells, colors[0]) | second, second };
    }
  chequer_kernels_get_portable ()->pack (words, cells, n_cells, colors);
}

AVX2 static void
count_mismatches (
    gint32 *counts, const ChequerWord *lines, int n_lines, int n_words, const guint64 *labels)
{
  for (int line = 0; line < n_lines; line++, lines += n_words)
    {
      gint64 count = 0;

#pragma GCC unroll 4
      for (int i = 0; i < n_words; i++)
        count += _mm_popcnt_u64 ((lines[i].second ^ labels[i]) & lines[i].present);
      counts[line] = (gint32) count;
    }
}

AVX2 static int
count_at_least (const gint32 *keys, int n_keys, gint32 threshold)
{
  __m256i limit = _mm256_set1_epi32 (threshold);
  __m256i below = _mm256_setzero_si256 ();

  for (int i = 0; i < n_keys; i += 8)
    below = _mm256_sub_epi32 (below, _mm256_cmpgt_epi32 (limit, load (keys + i)));
  return n_keys - _mm_cvtsi128_si32 (sum_lanes (below, below));
}

AVX2 static inline __m256i
add_magnitudes (__m256i totals, __m256i shorts)
{
  return _mm256_add_epi32 (totals,
                           _mm256_madd_epi16 (_mm256_abs_epi16 (shorts), _mm256_set1_epi16 (1)));
}

AVX2 static void
branch (
    gint16 *sums, const gint16 *before, const gint16 *line, int sign, int width, gint32 norms[2])
{
  __m256i signs = _mm256_set1_epi16 ((short) sign);
  __m256i plus = _mm256_setzero_si256 ();
  __m256i minus = plus;

  for (int i = 0; i < width; i += 16)
    {
      __m256i sum =
          _mm256_add_epi16 (load (before + i), _mm256_sign_epi16 (load (line + i), signs));
      __m256i next = load (line + width + i);

      _mm256_storeu_si256 ((void *) (sums + i), sum);
      plus = add_magnitudes (plus, _mm256_add_epi16 (sum, next));
      minus = add_magnitudes (minus, _mm256_sub_epi16 (sum, next));
    }
  _mm_storel_epi64 ((void *) norms, sum_lanes (plus, minus));
}

AVX2 static gint32
slide (gint32 *counts, const gint32 *entering, const gint32 *leaving, int n_counts)
{
  __m256i largest = _mm256_setzero_si256 ();
  __m128i half;

  for (int i = 0; i < n_counts; i += 8)
    {
      __m256i change = _mm256_sub_epi32 (load (entering + i), load (leaving + i));
      __m256i count = _mm256_add_epi32 (load (counts + i), change);

      _mm256_storeu_si256 ((void *) (counts + i), count);
      largest = _mm256_max_epi32 (largest, count);
    }
  half = _mm_max_epi32 (_mm256_castsi256_si128 (largest), _mm256_extracti128_si256 (largest, 1));
  half = _mm_max_epi32 (half, _mm_unpackhi_epi64 (half, half));
  return MAX (_mm_cvtsi128_si32 (half), _mm_extract_epi32 (half, 1));
}

AVX2 static double
dot (const double *a, const double *b, int n)
{
  __m256d sums[4] = { 0 };
  double sum = 0;
  int i = 0;

  for (; i + 16 <= n; i += 16)
#pragma GCC unroll 4
    for (gssize k = 0; k < 4; k++)
      sums[k] = _mm256_fmadd_pd (_mm256_loadu_pd (a + i + 4 * k), _mm256_loadu_pd (b + i + 4 * k),
                                 sums[k]);
  for (; i < n; i++)
    sum += a[i] * b[i];

  sums[0] += sums[1] + sums[2] + sums[3];
  return sum + sums[0][0] + sums[0][1] + sums[0][2] + sums[0][3];
}

AVX2 static void
add_scaled (double *sums, const double *terms, double factor, int n)
{
  __m256d factors = _mm256_set1_pd (factor);
  int i = 0;

  for (; i + 4 <= n; i += 4)
    _mm256_storeu_pd (sums + i, _mm256_fmadd_pd (factors, _mm256_loadu_pd (terms + i),
                                                 _mm256_loadu_pd (sums + i)));
  for (; i < n; i++)
    sums[i] += factor * terms[i];
}

#endif

const ChequerKernels *
chequer_kernels_get_avx2 (void)
{
#ifdef __x86_64__
  static const ChequerKernels kernels = {
    pack, count_mismatches, count_at_least, branch, slide, dot, add_scaled,
  };

  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("fma") &&
      __builtin_cpu_supports ("popcnt"))
    return &kernels;
#endif
  return NULL;
}

const ChequerKernels *
chequer_kernels_get (void)
{
  const ChequerKernels *fast = chequer_kernels_get_avx2 ();

  return fast != NULL ? fast : chequer_kernels_get_portable ();
}
