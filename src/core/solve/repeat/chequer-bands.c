/* Divides a chart into bands by minimum description length. A row can be written as one period and
 * its mistakes, or cell by cell. Starting a new band has a price, so a row takes its neighbors'
 * period unless it has good reason not to. Viterbi's algorithm finds the cheapest division.
 *
 * For upright bands the "rows" are the chart's columns. */

#include "config.h"

#include "core/solve/repeat/chequer-bands.h"

#include "core/solve/chequer-simd.h"

#include <math.h>

#define MAX_PERIOD 64

/* With three copies a mistake is outvoted, and with two it would only tie. */
#define MIN_COPIES 3

/* The period of rows that repeat nothing. */
#define NONE 0

/* The price of a new band: more than one row saves by choosing a period that hides its mistake. */
#define BAND_BITS 12

/* A mistake costs this much more than the same cell in a row that repeats nothing. So the tip of a
 * picture stays with the picture, and is not a mistake in the plain rows next to it. */
#define MISTAKE_BITS 4

/* How many cells of a row differ from the commonest color at their place in the @period. */
static int
count_outvoted (const guint8 *cells, int length, int period)
{
  int counts[256] = { 0 };
  int n_outvoted = 0;

  for (int place = 0; place < period; place++)
    {
      int most = 0;

      for (int i = place; i < length; i += period)
        if (cells[i] != CHEQUER_HOLE)
          {
            counts[cells[i]]++;
            most = MAX (most, counts[cells[i]]);
            n_outvoted++;
          }
      for (int i = place; i < length; i += period)
        counts[cells[i]] = 0;
      n_outvoted -= most;
    }
  return n_outvoted;
}

static inline int
count_differences (const guint8 *cells, int length, int distance)
{
  int count = 0;

  for (int i = distance; i < length; i++)
    count += (cells[i] != cells[i - distance]) & (cells[i] != CHEQUER_HOLE) &
             (cells[i - distance] != CHEQUER_HOLE);
  return count;
}

/* About what it takes to say which @n_chosen of @length cells are meant. */
static double
count_choice_bits (int length, int n_chosen)
{
  return n_chosen > 0 ? MIN (length, n_chosen * log2 (G_E * length / n_chosen)) : 0;
}

/* Fills in what a row costs in a band of each period. It may repeat sooner than its band does. */
CHEQUER_ALSO_FOR_AVX2 static void
measure_bits (const guint8 *cells, int length, int max_period, double bits[MAX_PERIOD + 1])
{
  /* A row that repeats nothing is described by the shorter of two lists: the cells that are not its
   * commonest color, or the places where its color changes. */
  bits[NONE] = count_choice_bits (
      length, MIN (count_outvoted (cells, length, 1), count_differences (cells, length, 1)));
  for (int period = 1; period <= max_period; period++)
    bits[period] = length + BAND_BITS;

  for (int period = 1; period <= max_period; period++)
    {
      int n_differences = count_differences (cells, length, period);
      double own;

      /* Comparing is much faster than voting, and rules out most periods. */
      if (n_differences > length / MIN_COPIES)
        continue;
      own = count_choice_bits (period, count_outvoted (cells, period, 1));
      if (n_differences > 0)
        own += count_outvoted (cells, length, period) * (log2 (length) + MISTAKE_BITS);

      /* A row whose period divides the band's pays a little to say so. A row of one color pays
       * nothing, and so fits any band. */
      bits[NONE] = MIN (bits[NONE], own + (period > 1 ? log2 ((double) length / period) : 0));
      for (int multiple = period; multiple <= max_period; multiple += period)
        bits[multiple] =
            MIN (bits[multiple], own + (period > 1 ? log2 ((double) multiple / period) : 0));
    }
}

static int
find_cheapest (const double *totals, int max_period)
{
  int cheapest = NONE;

  for (int period = 1; period <= max_period; period++)
    if (totals[period] < totals[cheapest])
      cheapest = period;
  return cheapest;
}

void
chequer_find_bands (const ChequerBoard *board,
                    ChequerRect area,
                    ChequerRuleKind kind,
                    ChequerProgress *progress,
                    GArray *rules)
{
  gboolean is_upright = kind == CHEQUER_RULE_UPRIGHT_BAND;
  int n_rows = is_upright ? area.columns : area.rows;
  int length = is_upright ? area.rows : area.columns;
  int max_period = MIN (length / MIN_COPIES, MAX_PERIOD);
  g_autofree guint8 *cells = g_malloc0 (length);

  /* For each row and period: the period of the row above on the cheapest way there. */
  g_autofree guint8 *above = g_malloc0_n (n_rows, max_period + 1);
  double totals[MAX_PERIOD + 1] = { 0 };
  int period, end;

  for (int row = 0; row < n_rows && !chequer_progress_is_cancelled (progress); row++)
    {
      int cheapest = find_cheapest (totals, max_period);
      double new_band = totals[cheapest] + BAND_BITS;
      double bits[MAX_PERIOD + 1];

      for (int i = 0; i < length; i++)
        cells[i] = chequer_board_get (board, area.row + (is_upright ? i : row),
                                      area.column + (is_upright ? row : i));
      measure_bits (cells, length, max_period, bits);
      for (period = NONE; period <= max_period; period++)
        {
          above[row * (max_period + 1) + period] = totals[period] <= new_band ? period : cheapest;
          totals[period] = MIN (totals[period], new_band) + bits[period];
        }
    }

  period = find_cheapest (totals, max_period);
  end = n_rows;
  for (int row = n_rows - 1; row >= 0; row--)
    {
      ChequerRule band = { kind,
                           is_upright
                               ? (ChequerRect){ area.row, area.column + row, length, end - row }
                               : (ChequerRect){ area.row + row, area.column, end - row, length },
                           .period = period };

      period = above[row * (max_period + 1) + period];
      if (period == band.period && row > 0)
        continue;
      if (band.period != NONE)
        g_array_prepend_val (rules, band);
      end = row;
    }
}
