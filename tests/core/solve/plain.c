#include "plain.h"

#include <stdlib.h>

/* One past the palette stands for a new color. */
static gboolean
is_allowed (const ChequerBoard *board, int color)
{
  return !board->goal.stock_only ||
         (color < board->palette.n_colors && board->palette.colors[color].in_stock);
}

static int
compare_costs (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Every column gets label 0, and then half of them get 1, those for which that is cheapest. */
static gint64
label_columns (const ChequerBoard *board, guint32 row_labels, const int colors[2])
{
  g_autofree gint64 *extras = g_new (gint64, board->columns);
  gint64 cost = 0;

  for (int column = 0; column < board->columns; column++)
    {
      gint64 costs[2] = { 0, column % 2 == 0 ? board->goal.swap_cost : 0 };

      for (int row = 0; row < board->rows; row++)
        for (int label = 0; label < 2; label++)
          costs[label] +=
              chequer_board_get (board, row, column) != colors[((row_labels >> row) & 1) ^ label];
      cost += costs[0];
      extras[column] = costs[1] - costs[0];
    }

  qsort (extras, board->columns, sizeof *extras, compare_costs);
  for (int i = 0; i < board->columns / 2; i++)
    cost += extras[i];
  return cost;
}

gint64
plain_mix_for_pair (const ChequerBoard *board, int first, int second)
{
  const int colors[] = { first, second, first };
  gint64 best = G_MAXINT64;

  for (guint32 labels = 0; labels < 1U << board->rows; labels++)
    for (int order = 0; order < 2 && __builtin_popcount (labels) == board->rows / 2; order++)
      {
        gint64 cost = (gint64) board->goal.swap_cost * __builtin_popcount (labels & 0x55555555) +
                      label_columns (board, labels, colors + order);

        best = MIN (best, cost);
      }
  return best;
}

gint64
plain_mix (const ChequerBoard *board)
{
  gint64 best = G_MAXINT64;

  for (int second = 0; second <= board->palette.n_colors; second++)
    for (int first = 0; first < second; first++)
      if (is_allowed (board, first) && is_allowed (board, second))
        {
          gint64 cost = plain_mix_for_pair (board, first, second);

          best = MIN (best, cost);
        }
  return best;
}

gint64
plain_repaints (const ChequerBoard *board, ChequerRect area)
{
  int counts[2][256] = { 0 };
  int most_kept = 0;

  for (int row = 0; row < area.rows; row++)
    for (int column = 0; column < area.columns; column++)
      counts[(row + column) % 2][chequer_board_get (board, area.row + row, area.column + column)]++;

  for (int first = 0; first <= board->palette.n_colors; first++)
    for (int second = 0; second <= board->palette.n_colors; second++)
      if (first != second && is_allowed (board, first) && is_allowed (board, second))
        most_kept = MAX (most_kept, counts[0][first] + counts[1][second]);
  return area.rows * area.columns - most_kept;
}
