/* A lower bound for long, narrow boards. It covers all labellings of the short side at once, in
 * time that hardly depends on the long side.
 *
 * With two colors a line of the long side is a word of bits, and the most that it can keep depends
 * only on how many of them differ from the short side's labels. The total over the lines is thus a
 * convolution under XOR, which two Walsh-Hadamard transforms give for every labelling. It lets the
 * long side be unbalanced, so it is a lower bound; the few labellings that could still win
 * are then costed exactly.
 */

#include "config.h"

#include "core/solve/mix/chequer-bound-transform.h"

#include <float.h>
#include <math.h>

#define MIN_LINES 12 /* fewer are enumerated at once */
#define MAX_LINES 24 /* for a table of 64 MiB */
#define MIN_LENGTH 512

/* So many floats stay in the first cache. */
#define BLOCK_SIZE 4096

/* With more candidates than this costs, the bound is too loose to be of use. */
#define MAX_COSTING_WORK (1 << 30)

typedef struct
{
  const ChequerGame *game;
  const ChequerClock *clock;
  int n_lines;
  guint32 size;
  float *savings; /* for each labelling, in quarters of a cost */
  double error;   /* the most that rounding can have changed one */
} Table;

gboolean
chequer_transform_suits (const ChequerBoard *board)
{
  int n_lines = MIN (board->rows, board->columns);

  return n_lines >= MIN_LINES && n_lines <= MAX_LINES &&
         MAX (board->rows, board->columns) >= MIN_LENGTH;
}

gint64
chequer_transform_estimate_work (const ChequerBoard *board)
{
  return (gint64) 16 << MIN (board->rows, board->columns);
}

static inline void
butterfly (float *restrict low, float *restrict high, gsize n)
{
  for (gsize i = 0; i < n; i++)
    {
      float sum = low[i] + high[i];

      high[i] = low[i] - high[i];
      low[i] = sum;
    }
}

/* FALSE if time runs out. */
static gboolean
transform (float *values, gsize size, const ChequerClock *clock)
{
  if (size > BLOCK_SIZE)
    {
      if (!transform (values, size / 2, clock) || !transform (values + size / 2, size / 2, clock))
        return FALSE;
      butterfly (values, values + size / 2, size / 2);
      return !chequer_clock_is_up (clock);
    }

    /* Unrolled, the narrow steps have constant lengths and vectorize too. */
#pragma GCC unroll 12
  for (gsize half = 1; half < BLOCK_SIZE; half *= 2)
    for (gsize start = 0; start < BLOCK_SIZE; start += 2 * half)
      butterfly (values + start, values + start + half, half);
  return TRUE;
}

/* The transform of what one line saves, at any index with @n_ones bits set. The coefficients of
 * (1 - z)^n_ones (1 + z)^the_rest add up the signs of the words at each distance. */
static double
transform_saving (const Table *table, int n_ones)
{
  double coefficients[MAX_LINES + 1] = { 1 };
  int swap_cost = table->game->sides[CHEQUER_LONG].swap_cost;
  double total = 0;

  for (int factor = 0; factor < table->n_lines; factor++)
    for (int i = factor + 1; i > 0; i--)
      coefficients[i] += factor < n_ones ? -coefficients[i - 1] : coefficients[i - 1];

  for (int distance = 0; distance <= table->n_lines; distance++)
    total += coefficients[distance] * ABS (2 * (table->n_lines - 2 * distance) + swap_cost);
  return total;
}

static void
multiply_by_saving (Table *table)
{
  float factors[MAX_LINES + 1] = { 0 };
  guint8 n_ones[BLOCK_SIZE];
  double magnitude = 0;

  for (int i = 0; i <= table->n_lines; i++)
    factors[i] = (float) (transform_saving (table, i) / table->size);
  for (int i = 0; i < BLOCK_SIZE; i++)
    n_ones[i] = __builtin_popcount (i);

  for (guint32 start = 0; start < table->size; start += BLOCK_SIZE)
    {
      const float *block_factors = factors + __builtin_popcount (start);

      for (int i = 0; i < BLOCK_SIZE; i++)
        magnitude += fabsf (table->savings[start + i] *= block_factors[n_ones[i]]);
    }

  /* The counts and their transform are exact. Each term is rounded twice here and once a step. */
  table->error = magnitude * (table->n_lines + 2) * FLT_EPSILON;
}

/* FALSE if time runs out. */
static gboolean
fill_table (Table *table)
{
  const ChequerGameSide *side = &table->game->sides[CHEQUER_LONG];

  /* A line on an odd place saves what its opposite would on an even one. */
  for (int i = 0; i < side->n_lines; i++)
    table->savings[side->cells[i].second ^ (i % 2 == 0 ? 0 : table->size - 1)]++;

  if (!transform (table->savings, table->size, table->clock))
    return FALSE;
  multiply_by_saving (table);
  return transform (table->savings, table->size, table->clock);
}

/* The next larger word with as many bits set. */
static guint32
next_labelling (guint32 bits)
{
  guint32 carried = bits + (bits & -bits);

  return carried | (bits ^ carried) >> 2 >> __builtin_ctz (bits);
}

/* Costs each labelling whose bound is below the cost of @best, while there is time for that.
 * Returns the least that any labels can cost. */
static gint64
cost_candidates (const Table *table, ChequerLabels *best)
{
  const ChequerGame *game = table->game;
  const ChequerGameSide *lines = &game->sides[CHEQUER_LONG];
  g_autoptr (ChequerLabels) labels = chequer_labels_new (game);
  double base =
      (double) (2 * game->area + (gint64) lines->swap_cost * lines->n_lines) - table->error;
  gint64 work_left = MAX_COSTING_WORK;
  gint64 least_uncosted = G_MAXINT64;

  for (guint32 bits = (1U << table->n_lines / 2) - 1; bits < table->size;
       bits = next_labelling (bits))
    for (int reversed = 0; reversed < 2; reversed++)
      {
        gint64 bound =
            (gint64) ceil ((base - table->savings[reversed ? table->size - 1 - bits : bits]) / 4) +
            (gint64) game->sides[CHEQUER_SHORT].swap_cost * __builtin_popcount (bits & 0x55555555);

        if (bound >= MIN (best->cost, least_uncosted))
          continue;
        if (work_left <= 0 || chequer_clock_is_up (table->clock))
          {
            least_uncosted = bound;
            continue;
          }

        labels->bits[CHEQUER_SHORT][0] = bits;
        labels->reversed = reversed;
        chequer_game_respond (game, CHEQUER_LONG, labels, NULL, NULL);
        chequer_labels_keep_best (best, labels);
        work_left -= game->round_work;
      }
  return CLAMP (least_uncosted, 0, best->cost);
}

gint64
chequer_transform_search (const ChequerGame *game, ChequerLabels *best, const ChequerClock *clock)
{
  int n_lines = game->sides[CHEQUER_SHORT].n_lines;
  Table table = { game, clock, n_lines, 1U << n_lines };
  g_autofree float *savings = NULL;

  if (game->n_present < game->area)
    return 0;

  savings = g_new0 (float, table.size);
  table.savings = savings;
  return fill_table (&table) ? cost_candidates (&table, best) : 0;
}
