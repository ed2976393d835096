/* Builds the matrix that the bounds work on, centered by subtracting its row and column means.
 *
 * The bounds ignore that the signs must be balanced, so on a board mostly of one color they would
 * make all signs equal and be useless. Centering removes that gain, and changes no value of
 * balanced signs. The padding line of an odd side holds what was subtracted. */

#include "config.h"

#include "core/solve/mix/chequer-matrix.h"

#include <math.h>

/* Enough to tell which rows are alike. */
#define MAX_COMPARED_COLUMNS 1024

/* In standard deviations. Taking off a mean that is mere chance would only fill in the zeros. */
#define SIGNIFICANCE 2.5

/* The mean of @n_cells weights beyond @expected, if it stands out. */
static int
find_mean (gint64 sum, gint64 n_present, gint64 n_cells, int expected)
{
  double mean = (double) sum / (double) n_cells;
  double variance = MAX (0, (double) n_present / (double) n_cells - mean * mean);
  double excess = CHEQUER_CELL_WEIGHT * mean - expected;

  if (fabs (excess) <= CHEQUER_CELL_WEIGHT * SIGNIFICANCE * sqrt (variance / (double) n_cells))
    return 0;
  return (int) lround (excess);
}

static void
find_means (ChequerMatrix *matrix)
{
  const ChequerGame *game = matrix->game;
  g_autoptr (ChequerLabels) zeros = chequer_labels_new (game);
  gint32 *sums = zeros->gains;

  for (int side = 0; side < 2; side++)
    {
      const ChequerGameSide *own = &game->sides[side];
      int length = game->sides[!side].n_lines;
      gint64 total = 0;

      chequer_game_weigh (game, side, zeros, sums);
      for (int i = 0; i < own->n_lines; i++)
        total += sums[i];
      matrix->mean = find_mean (total, game->n_present, game->area, 0);

      /* A few cells agree by chance too often to tell. */
      matrix->line_means[side] = g_new0 (gint16, own->n_lines);
      for (int i = 0; i < own->n_lines && length >= 12; i++)
        matrix->line_means[side][i] =
            (gint16) find_mean (sums[i], own->n_present[i], length, matrix->mean);
    }
}

ChequerMatrix *
chequer_matrix_new (const ChequerGame *game)
{
  ChequerMatrix *matrix = g_new0 (ChequerMatrix, 1);
  const ChequerGameSide *rows = &game->sides[CHEQUER_SHORT];
  const ChequerGameSide *columns = &game->sides[CHEQUER_LONG];
  gint64 all_misplaced =
      (gint64) rows->swap_cost * rows->n_lines + (gint64) columns->swap_cost * columns->n_lines;

  matrix->game = game;
  matrix->n_padding_rows = rows->n_lines % 2;
  matrix->n_rows = rows->n_lines + matrix->n_padding_rows;
  matrix->n_columns = columns->n_lines + columns->n_lines % 2;
  matrix->offset = CHEQUER_CELL_WEIGHT * (2 * game->area - game->n_present) +
                   CHEQUER_CELL_WEIGHT / 2 * all_misplaced;
  find_means (matrix);
  return matrix;
}

void
chequer_matrix_free (ChequerMatrix *matrix)
{
  g_free (matrix->line_means[CHEQUER_SHORT]);
  g_free (matrix->line_means[CHEQUER_LONG]);
  g_free (matrix);
}

void
chequer_matrix_fill_row (const ChequerMatrix *matrix, int row, gint16 *entries)
{
  const ChequerGameSide *columns = &matrix->game->sides[CHEQUER_LONG];
  const gint16 *column_means = matrix->line_means[CHEQUER_LONG];
  int line = row - matrix->n_padding_rows;
  int row_mean = line < 0 ? -matrix->mean : matrix->line_means[CHEQUER_SHORT][line];

  for (int i = 0; i < columns->n_lines; i++)
    entries[i] = (gint16) (-matrix->mean - row_mean - column_means[i]);
  if (matrix->n_columns > columns->n_lines)
    entries[columns->n_lines] = (gint16) -row_mean;

  for (int i = 0; i < columns->n_lines && line >= 0; i++)
    {
      ChequerWord word = matrix->game->sides[CHEQUER_SHORT].cells[line * columns->n_words + i / 64];
      int cell =
          chequer_bits_get (&word.present, i % 64) - 2 * chequer_bits_get (&word.second, i % 64);

      entries[i] = (gint16) (entries[i] + CHEQUER_CELL_WEIGHT * cell);
    }
}

static int
reward_place (const ChequerGameSide *side, int line)
{
  if (line < 0 || line >= side->n_lines)
    return 0;
  return chequer_sign (line) * side->swap_cost * (CHEQUER_CELL_WEIGHT / 2);
}

int
chequer_matrix_get_row_bias (const ChequerMatrix *matrix, int row)
{
  return reward_place (&matrix->game->sides[CHEQUER_SHORT], row - matrix->n_padding_rows);
}

int
chequer_matrix_get_column_bias (const ChequerMatrix *matrix, int column)
{
  return reward_place (&matrix->game->sides[CHEQUER_LONG], column);
}

/* The square of the product of two rows, for all pairs, over the first columns. */
static double *
measure_likeness (const ChequerMatrix *matrix)
{
  gsize n_rows = matrix->n_rows;
  int n_columns = matrix->n_columns;
  g_autofree gint16 *rows = g_new0 (gint16, n_rows * n_columns);
  double *likeness = g_new0 (double, n_rows *n_rows);

  for (gsize i = 0; i < n_rows; i++)
    {
      chequer_matrix_fill_row (matrix, (int) i, rows + i * n_columns);
      for (gsize k = 0; k <= i; k++)
        {
          gint32 product = 0;

          for (int column = 0; column < MIN (n_columns, MAX_COMPARED_COLUMNS); column++)
            product += rows[i * n_columns + column] * rows[k * n_columns + column];
          likeness[i * n_rows + k] = likeness[k * n_rows + i] = (double) product * product;
        }
    }
  return likeness;
}

/* Takes next the row that is most like those that are left. */
void
chequer_matrix_order_rows (const ChequerMatrix *matrix, guint8 *order)
{
  int n_rows = matrix->n_rows;
  g_autofree double *likeness = measure_likeness (matrix);
  g_autofree double *totals = g_new0 (double, n_rows);

  for (int row = 0; row < n_rows; row++)
    for (int other = 0; other < n_rows; other++)
      totals[row] += likeness[row * n_rows + other];

  for (int place = 0; place < n_rows; place++)
    {
      int next = 0;

      for (int row = 1; row < n_rows && place >= matrix->n_padding_rows; row++)
        if (totals[row] > totals[next])
          next = row;
      order[place] = next;
      totals[next] = -INFINITY;
      for (int row = 0; row < n_rows; row++)
        totals[row] -= likeness[next * n_rows + row];
    }
}

gint64
chequer_matrix_bound_rows (const ChequerMatrix *matrix, int start, int end)
{
  const ChequerGame *game = matrix->game;
  gint64 per_row = (gint64) ABS (matrix->mean) * matrix->n_columns;
  gint64 bound = 0;

  for (int i = 0; i < game->sides[CHEQUER_LONG].n_lines; i++)
    per_row += ABS (matrix->line_means[CHEQUER_LONG][i]);

  for (int row = start; row < end; row++)
    {
      int line = row - matrix->n_padding_rows;

      bound += per_row + ABS (chequer_matrix_get_row_bias (matrix, row));
      if (line >= 0)
        bound += (gint64) CHEQUER_CELL_WEIGHT * game->sides[CHEQUER_SHORT].n_present[line] +
                 (gint64) ABS (matrix->line_means[CHEQUER_SHORT][line]) * matrix->n_columns;
    }
  return bound;
}
