#pragma once

#include "core/solve/mix/chequer-game.h"

/* A cell's weight before centering; a cost of 1 is worth twice as much. */
#define CHEQUER_CELL_WEIGHT 16

/* A game as a matrix A with a row for each line of the short side. With labels as signs x and y,
 *
 *     value = x·A·y + |x·row_biases| + y·column_biases
 *
 * is higher for cheaper labels. The biases reward lines in place, and the
 * absolute value stands for both orders of the colors. Each side's signs add up to 0: an odd side
 * has a padding line for that, which is row 0 or the last column. */
typedef struct
{
  const ChequerGame *game;
  int n_rows;
  int n_columns;
  int n_padding_rows;
  gint64 offset; /* the value of a cost of 0 */

  int mean;
  gint16 *line_means[2]; /* for each side, beyond the mean */
} ChequerMatrix;

/* Borrows @game. The caller frees the result. */
ChequerMatrix *chequer_matrix_new (const ChequerGame *game);
void chequer_matrix_free (ChequerMatrix *matrix);

/* No entry is beyond four times CHEQUER_CELL_WEIGHT. */
void chequer_matrix_fill_row (const ChequerMatrix *matrix, int row, gint16 *entries);
int chequer_matrix_get_row_bias (const ChequerMatrix *matrix, int row);
int chequer_matrix_get_column_bias (const ChequerMatrix *matrix, int column);

/* Lists up to 256 rows, any padding one first, so that the later ones have the least in common and
 * can add least to a value. */
void chequer_matrix_order_rows (const ChequerMatrix *matrix, guint8 *order);

/* The most that these rows can add to a value, with their row biases, without reading them. */
gint64 chequer_matrix_bound_rows (const ChequerMatrix *matrix, int start, int end);

static inline gint64
chequer_matrix_value_of_cost (const ChequerMatrix *matrix, gint64 cost)
{
  return matrix->offset - cost * 2 * CHEQUER_CELL_WEIGHT;
}

/* The least that labels of at most this value can cost. */
static inline gint64
chequer_matrix_cost_of_value (const ChequerMatrix *matrix, gint64 value)
{
  int unit = 2 * CHEQUER_CELL_WEIGHT;

  return (MAX (matrix->offset - value, 0) + unit - 1) / unit;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerMatrix, chequer_matrix_free)
