/* Delta debugging on a grid: cut out runs of lines, long ones first, and keep each cut after which
 * the board still fails. */

#include "config.h"

#include "judge/chequer-shrink.h"

#include "core/chequer-reshape.h"

typedef struct
{
  ChequerBoard *board;
  const ChequerProblem *problem;
  ChequerShrinkFunc check;
  gpointer user_data;
} Shrinker;

/* Cuts out the rows and the columns of @cut; it may have none of either. */
static ChequerShrinkResult
try_cut (Shrinker *self, ChequerRect cut)
{
  g_autoptr (ChequerBoard) smaller = chequer_board_copy (self->board);
  ChequerShrinkResult result;

  chequer_board_splice (smaller, CHEQUER_AXIS_ROW, cut.row, cut.rows, 0, 0, NULL);
  chequer_board_splice (smaller, CHEQUER_AXIS_COLUMN, cut.column, cut.columns, 0, 0, NULL);
  result = self->check (smaller, self->user_data);
  if (result == CHEQUER_SHRINK_FAILS)
    chequer_board_exchange (self->board, smaller);
  return result;
}

/* Tries a cut of this size in each place, until one fails. */
static ChequerShrinkResult
try_cuts (Shrinker *self, int rows, int columns)
{
  int last_row = self->board->rows - rows;
  int last_column = self->board->columns - columns;
  ChequerShrinkResult result = CHEQUER_SHRINK_PASSES;

  if (MIN (last_row, last_column) < self->problem->min_side)
    return result;

  /* Cuts at the end come first, since they move no cell between light and dark squares. */
  for (int row = last_row; row >= 0 && result == CHEQUER_SHRINK_PASSES;
       row -= rows > 0 ? rows : row + 1)
    for (int column = last_column; column >= 0 && result == CHEQUER_SHRINK_PASSES;
         column -= columns > 0 ? columns : column + 1)
      result = try_cut (self, (ChequerRect){ row, column, rows, columns });
  return result;
}

/* Passes if no cut leaves a board that fails. */
static ChequerShrinkResult
cut_once (Shrinker *self)
{
  gboolean is_square = self->problem->is_square;
  int longer_side = MAX (self->board->rows, self->board->columns);
  ChequerShrinkResult result = CHEQUER_SHRINK_PASSES;

  for (int length = 1 << (g_bit_storage (longer_side) - 1);
       length > 0 && result == CHEQUER_SHRINK_PASSES; length /= 2)
    {
      result = try_cuts (self, is_square ? length : 0, length);
      if (result == CHEQUER_SHRINK_PASSES && !is_square)
        result = try_cuts (self, length, 0);
    }
  return result;
}

void
chequer_shrink (const ChequerBoard *failing,
                const ChequerProblem *problem,
                ChequerShrinkFunc check,
                gpointer user_data)
{
  g_autoptr (ChequerBoard) board = chequer_board_copy (failing);
  Shrinker self = { board, problem, check, user_data };

  while (cut_once (&self) == CHEQUER_SHRINK_FAILS)
    continue;
}
