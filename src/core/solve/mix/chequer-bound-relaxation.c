/* A lower bound by semidefinite relaxation, for boards that are too large to search.
 *
 * For positive weights u and w, as diagonal matrices U and W, any signs x and y have
 *
 *     (x·A·y)² ≤ (x·A·W⁻¹·Aᵀ·x) Σw ≤ λ Σu Σw
 *
 * by Cauchy-Schwarz, provided that λU - A·W⁻¹·Aᵀ is positive definite. A Cholesky factorization
 * certifies that, so the bound is true whatever the weights are. It is good when they come from
 * the game played with unit vectors for signs, which is its semidefinite relaxation.
 *
 * A large matrix is cut into strips of rows, and their bounds are added.
 */

#include "config.h"

#include "core/solve/mix/chequer-bound-relaxation.h"

#include "core/chequer-parallel.h"
#include "core/solve/mix/chequer-matrix.h"

#include <math.h>
#include <string.h>

#define MAX_STRIP_ENTRIES (1 << 21)
#define RANK 12 /* of the unit vectors */

#define SWEEP_ENTRIES (1 << 25) /* all the sweeps together visit about so many */
#define MIN_SWEEPS 3
#define MAX_SWEEPS 120

/* Sweeps end once they gain less than this share, unless the gains fall fast enough to promise an
 * exact bound. */
#define SLIGHT_GAIN 2e-5
#define FAST_FALL 0.6

/* λ - 1 is sought between these, by halving the range of its logarithm. */
#define MIN_EXCESS 1e-9
#define MAX_EXCESS 16.0
#define N_HALVINGS 9

/* Relative, and well above what rounding can do to the products and the factorization. */
#define ROUNDING_ALLOWANCE 1e-8
#define TINY 1e-9

#define N_LANES 16

/* Some rows of the matrix under their share of the column biases, with the row biases as a last
 * column. */
typedef struct
{
  const ChequerClock *clock;
  int n_rows;
  int n_columns;
  double *entries;
  double *row_weights;
  double *column_weights;
} Strip;

typedef struct
{
  const ChequerMatrix *matrix;
  const ChequerClock *clock;
  int n_strips;
  double *values;
} Strips;

static int
count_strips (gint64 area)
{
  return (int) ((area + MAX_STRIP_ENTRIES - 1) / MAX_STRIP_ENTRIES);
}

static int
count_sweeps (gint64 area)
{
  return (int) CLAMP (SWEEP_ENTRIES / area, MIN_SWEEPS, MAX_SWEEPS);
}

gint64
chequer_relaxation_estimate_work (const ChequerBoard *board)
{
  gint64 area = (gint64) chequer_board_get_area (board);
  gint64 height = MIN (board->rows, board->columns) / count_strips (area);

  return area * (count_sweeps (area) * RANK / 3 + height / 4);
}

/* The compiler may not reorder a sum of doubles, so this keeps one for each lane of a few vectors.
 */
CHEQUER_ALSO_FOR_AVX2 static double
dot_product (const double *a, const double *b, int n)
{
  double lanes[N_LANES] = { 0 };
  double sum = 0;
  int i = 0;

  for (; i + N_LANES <= n; i += N_LANES)
#pragma GCC unroll 16
    for (int lane = 0; lane < N_LANES; lane++)
      lanes[lane] += a[i + lane] * b[i + lane];
  for (; i < n; i++)
    sum += a[i] * b[i];
  for (int lane = 0; lane < N_LANES; lane++)
    sum += lanes[lane];
  return sum;
}

CHEQUER_ALSO_FOR_AVX2 static void
add_scaled (double *restrict sums, const double *terms, double factor, int n)
{
  for (int i = 0; i < n; i++)
    sums[i] += factor * terms[i];
}

static double *
strip_row (const Strip *strip, int row)
{
  return strip->entries + (gsize) row * strip->n_columns;
}

static void
read_strip (Strip *strip, const Strips *strips, int start)
{
  const ChequerMatrix *matrix = strips->matrix;
  g_autofree gint16 *entries = g_new (gint16, matrix->n_columns);

  for (int i = 0; i < matrix->n_columns; i++)
    strip->entries[i] = (double) chequer_matrix_get_column_bias (matrix, i) / strips->n_strips;

  for (int row = 1; row < strip->n_rows; row++)
    {
      double *to = strip_row (strip, row);

      chequer_matrix_fill_row (matrix, start + row - 1, entries);
      for (int i = 0; i < matrix->n_columns; i++)
        to[i] = entries[i];
      to[matrix->n_columns] = chequer_matrix_get_row_bias (matrix, start + row - 1);
    }
}

/* Makes unit vectors of @sums, stored a coordinate at a time. Their lengths are the weights. */
static double
normalize_columns (Strip *strip, const double *sums, double *vectors)
{
  gsize n_columns = strip->n_columns;
  double total = 0;

  for (gsize i = 0; i < n_columns; i++)
    {
      double square = 0;

      for (int k = 0; k < RANK; k++)
        square += sums[k * n_columns + i] * sums[k * n_columns + i];
      total += strip->column_weights[i] = sqrt (square) + TINY;
      for (int k = 0; k < RANK; k++)
        vectors[k * n_columns + i] = sums[k * n_columns + i] / strip->column_weights[i];
    }
  return total;
}

/* One step of alternating maximization: the best vector for each row, added to the columns' sums.
 */
static void
sweep_rows (Strip *strip, const double *vectors, double *sums)
{
  int n_columns = strip->n_columns;

  memset (sums, 0, sizeof *sums * RANK * n_columns);
  for (int row = 0; row < strip->n_rows; row++)
    {
      const double *entries = strip_row (strip, row);
      double row_sum[RANK];

      for (int k = 0; k < RANK; k++)
        row_sum[k] = dot_product (entries, vectors + (gsize) k * n_columns, n_columns);
      strip->row_weights[row] = sqrt (dot_product (row_sum, row_sum, RANK)) + TINY;
      for (int k = 0; k < RANK; k++)
        add_scaled (sums + (gsize) k * n_columns, entries, row_sum[k] / strip->row_weights[row],
                    n_columns);
    }
}

static void
find_weights (Strip *strip, int n_sweeps)
{
  gsize size = (gsize) RANK * strip->n_columns;
  g_autofree double *vectors = g_new (double, size);
  g_autofree double *sums = g_new0 (double, size);
  ChequerDice dice = { 0 };
  double value = 0;
  double previous_gain = INFINITY;

  for (gsize i = 0; i < size; i++)
    vectors[i] = chequer_dice_between (&dice, -1000, 1000);

  for (int sweep = 0; sweep < n_sweeps && !chequer_clock_is_up (strip->clock); sweep++)
    {
      double gain;

      sweep_rows (strip, vectors, sums);
      gain = normalize_columns (strip, sums, vectors) - value;
      value += gain;
      if (gain < SLIGHT_GAIN * value && (gain <= 0 || gain > FAST_FALL * previous_gain))
        break;
      previous_gain = gain;
    }
}

/* The lower triangle of A·W⁻¹·Aᵀ, or NULL if time runs out. It overwrites the entries. */
static double *
multiply_rows (Strip *strip)
{
  gsize n_rows = strip->n_rows;
  g_autofree double *products = g_new0 (double, (gsize) strip->n_rows *n_rows);
  g_autofree double *scales = g_new (double, strip->n_columns);

  for (int i = 0; i < strip->n_columns; i++)
    scales[i] = 1 / sqrt (strip->column_weights[i]);

  for (int row = 0; row < strip->n_rows; row++)
    {
      double *entries = strip_row (strip, row);

      if (chequer_clock_is_up (strip->clock))
        return NULL;
      for (int i = 0; i < strip->n_columns; i++)
        entries[i] *= scales[i];
      for (int other = 0; other <= row; other++)
        products[row * n_rows + other] =
            dot_product (entries, strip_row (strip, other), strip->n_columns);

      /* Any less would fail on the diagonal alone. */
      strip->row_weights[row] = MAX (strip->row_weights[row], products[row * n_rows + row]);
    }
  return g_steal_pointer (&products);
}

/* Whether λU minus the products is positive definite; FALSE too if time runs out. */
static gboolean
certify (const Strip *strip, const double *products, double lambda, double *factor)
{
  gsize n_rows = strip->n_rows;

  for (int row = 0; row < strip->n_rows; row++)
    {
      double *own = factor + row * n_rows;
      double pivot;

      for (int i = 0; i < row; i++)
        own[i] = (-products[row * n_rows + i] - dot_product (own, factor + i * n_rows, i)) /
                 factor[i * n_rows + i];
      pivot = lambda * strip->row_weights[row] - products[row * n_rows + row] -
              dot_product (own, own, row);
      if (!(pivot > 0) || (row % 16 == 0 && chequer_clock_is_up (strip->clock)))
        return FALSE;
      own[row] = sqrt (pivot);
    }
  return TRUE;
}

static double
add_up (const double *weights, int n_weights)
{
  double total = 0;

  for (int i = 0; i < n_weights; i++)
    total += weights[i];
  return total;
}

/* INFINITY if nothing could be certified. */
static double
certify_value (Strip *strip)
{
  g_autofree double *products = multiply_rows (strip);
  g_autofree double *factor = g_new (double, (gsize) strip->n_rows * strip->n_rows);
  double low = MIN_EXCESS;
  double high = MAX_EXCESS;
  double lambda = INFINITY;

  for (int i = 0; i < N_HALVINGS && products != NULL; i++)
    {
      double excess = sqrt (low * high);

      if (certify (strip, products, 1 + excess, factor))
        lambda = 1 + (high = excess);
      else
        low = excess;
    }
  if (isinf (lambda))
    return INFINITY;
  return (1 + ROUNDING_ALLOWANCE) * sqrt (lambda * add_up (strip->row_weights, strip->n_rows) *
                                          add_up (strip->column_weights, strip->n_columns));
}

static double
relax_strip (const Strips *strips, int start, int end)
{
  const ChequerGame *game = strips->matrix->game;
  Strip strip = { strips->clock, end - start + 1, strips->matrix->n_columns + 1 };
  double value;

  strip.entries = g_new0 (double, (gsize) strip.n_rows *strip.n_columns);
  strip.row_weights = g_new0 (double, strip.n_rows);
  strip.column_weights = g_new0 (double, strip.n_columns);

  read_strip (&strip, strips, start);
  find_weights (&strip, count_sweeps (game->area));
  value = certify_value (&strip);

  g_free (strip.entries);
  g_free (strip.row_weights);
  g_free (strip.column_weights);
  return value;
}

static void
bound_strip (int index, int n_shares, gpointer user_data)
{
  const Strips *strips = user_data;
  const ChequerMatrix *matrix = strips->matrix;
  int start = chequer_share_start (matrix->n_rows, index, strips->n_strips);
  int end = chequer_share_start (matrix->n_rows, index + 1, strips->n_strips);
  double column_biases = (double) chequer_matrix_get_column_bias (matrix, 0) *
                         matrix->game->sides[CHEQUER_LONG].n_lines / strips->n_strips;
  double value = (double) chequer_matrix_bound_rows (matrix, start, end) + ceil (column_biases);

  if (!chequer_clock_is_up (strips->clock))
    value = fmin (value, relax_strip (strips, start, end));
  strips->values[index] = value;
}

gint64
chequer_relaxation_bound (const ChequerGame *game, const ChequerClock *clock)
{
  g_autoptr (ChequerMatrix) matrix = chequer_matrix_new (game);
  int n_strips = count_strips (game->area);
  g_autofree double *values = g_new0 (double, n_strips);
  Strips strips = { matrix, clock, n_strips, values };

  chequer_clock_run_jobs (clock, n_strips, game->area * RANK, bound_strip, &strips);
  return chequer_matrix_cost_of_value (matrix, (gint64) add_up (values, n_strips));
}
