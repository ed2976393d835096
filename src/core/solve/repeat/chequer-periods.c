/* Ranks the periods of one axis by autocorrelation: how often cells that far apart differ. At the
 * true period only mistakes do, however sparse the pattern is and however nearly it repeats at a
 * shorter one. */

#include "config.h"

#include "core/solve/repeat/chequer-periods.h"

#include <math.h>

/* The standard deviations by which a count may be off by chance. */
#define MARGIN 2

typedef struct
{
  int period;
  double n_compared;
  double n_different;
  double rank; /* lower is likelier */
} Lag;

static void
compare_cells (Lag *lag, const guint8 *cells, const guint8 *others, int n_cells)
{
  /* Sums of one byte let the compiler compare many cells at once. */
  const int block = 240;
  int n_compared = 0;
  int n_equal = 0;

  for (int start = 0; start < n_cells; start += block)
    {
      int end = MIN (start + block, n_cells);
      guint8 compared = 0;
      guint8 equal = 0;

      for (int i = start; i < end; i++)
        {
          guint8 present = (cells[i] != CHEQUER_HOLE) & (others[i] != CHEQUER_HOLE);

          compared += present;
          equal += present & (cells[i] == others[i]);
        }
      n_compared += compared;
      n_equal += equal;
    }
  lag->n_compared += n_compared;
  lag->n_different += n_compared - n_equal;
}

/* Compares @cells, which stand for a row of the area, with the board at each lag. */
static void
measure_row (const ChequerBoard *board,
             ChequerRect area,
             ChequerAxis axis,
             int row,
             const guint8 *cells,
             Lag *lags,
             int n_lags)
{
  for (Lag *lag = lags; lag < lags + n_lags; lag++)
    {
      int down = axis == CHEQUER_AXIS_ROW ? lag->period : 0;
      int right = lag->period - down;

      if (row + down < area.row + area.rows)
        compare_cells (lag, cells, chequer_board_row (board, row + down) + area.column + right,
                       area.columns - right);
    }
}

/* An upper confidence bound on the share of cells that differ at this lag, so that a lag with few
 * cells to compare does not win by luck. A multiple that is no better than its divisor goes
 * last. */
static double
rank_lag (const Lag *lags, const Lag *lag)
{
  double root = sqrt (lag->n_different) + MARGIN;
  double share = MIN (1, root * root / MAX (1, lag->n_compared));

  for (const Lag *divisor = lags; divisor < lag; divisor++)
    if (lag->period % divisor->period == 0 && divisor->n_compared > 0)
      {
        double expected = divisor->n_different / divisor->n_compared * lag->n_compared;

        if (lag->n_different >= expected - MARGIN * sqrt (expected))
          return 1 + share;
      }
  return share;
}

int
chequer_list_periods (const ChequerRepeatSurvey *survey,
                      ChequerRect area,
                      ChequerAxis axis,
                      int n_wanted,
                      ChequerProgress *progress,
                      int periods[CHEQUER_MAX_PERIOD])
{
  int side = axis == CHEQUER_AXIS_ROW ? area.rows : area.columns;
  int n_lags = MIN (side, CHEQUER_MAX_PERIOD);
  Lag lags[CHEQUER_MAX_PERIOD] = { 0 };
  int n_periods = 0;

  for (int i = 0; i < n_lags; i++)
    lags[i].period = i + 1;
  for (int row = area.row; row < area.row + area.rows; row++)
    if (!survey->skipped[row] && !chequer_progress_is_cancelled (progress))
      measure_row (survey->board, area, axis, row,
                   chequer_board_row (survey->board, row) + area.column, lags, n_lags);
  for (int i = 0; i < n_lags; i++)
    lags[i].rank = rank_lag (lags, &lags[i]);

  for (int i = 0; i < n_lags; i++)
    {
      int n_better = 0;

      for (int other = 0; other < n_lags; other++)
        n_better += other < i ? lags[other].rank <= lags[i].rank : lags[other].rank < lags[i].rank;
      if (n_better < n_wanted || lags[i].period == 1 || lags[i].period == side)
        periods[n_periods++] = lags[i].period;
    }
  return n_periods;
}

int
chequer_list_multiples (const ChequerRepeatSurvey *survey,
                        const ChequerFit *fit,
                        ChequerAxis axis,
                        int periods[CHEQUER_MAX_PERIOD])
{
  ChequerRect area = fit->area;
  int base = axis == CHEQUER_AXIS_ROW ? fit->tile.rows : fit->tile.columns;
  int n_lags = MIN (axis == CHEQUER_AXIS_ROW ? area.rows : area.columns, CHEQUER_MAX_PERIOD) / base;
  g_autofree guint8 *mistakes = g_malloc0 (area.columns);
  Lag lags[CHEQUER_MAX_PERIOD] = { 0 };
  double most = 0;
  int best = base;
  int n_periods = 0;

  for (int i = 0; i < n_lags; i++)
    lags[i].period = (i + 1) * base;
  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (survey->board, row) + area.column;

      if (survey->skipped[row])
        continue;
      chequer_repeat_fill_row (&fit->tile, row - survey->bounds.row,
                               area.column - survey->bounds.column, area.columns, mistakes);
      for (int i = 0; i < area.columns; i++)
        mistakes[i] = cells[i] != mistakes[i] ? cells[i] : CHEQUER_HOLE;
      measure_row (survey->board, area, axis, row, mistakes, lags, n_lags);
    }

  for (const Lag *lag = lags; lag < lags + n_lags; lag++)
    {
      double n_recurring = lag->n_compared - lag->n_different;
      double share = (n_recurring - MARGIN * sqrt (n_recurring)) / MAX (1, lag->n_compared);

      best = share > most ? lag->period : best;
      most = MAX (most, share);
    }
  for (int period = 1; period <= best; period++)
    if (period == 1 || (period % base == 0 && best % period == 0))
      periods[n_periods++] = period;
  return n_periods;
}
