#include "contacts.h"

static guint8
get_color (const ChequerBoard *board, ChequerCell cell)
{
  return chequer_rect_contains (chequer_board_get_bounds (board), cell)
             ? chequer_board_get (board, cell.row, cell.column)
             : CHEQUER_HOLE;
}

gboolean
contacts_touch (const ChequerBoard *board, ChequerCell a, ChequerCell b)
{
  const ChequerColor *colors = board->palette.colors;
  int down = ABS (a.row - b.row);
  int across = ABS (a.column - b.column);
  guint8 first = get_color (board, a);
  guint8 second = get_color (board, b);

  if (first == CHEQUER_HOLE || second == CHEQUER_HOLE ||
      (board->goal.corners ? MAX (down, across) : down + across) != 1)
    return FALSE;
  return first == second || (colors[first].look > 0 && colors[first].look == colors[second].look);
}

int
contacts_count_at (const ChequerBoard *board, int row, int column)
{
  int count = 0;

  for (int i = 0; i < 9; i++)
    count += contacts_touch (board, (ChequerCell){ row, column },
                             (ChequerCell){ row + i / 3 - 1, column + i % 3 - 1 });
  return count;
}

int
contacts_count (const ChequerBoard *board)
{
  int n_ends = 0;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      n_ends += contacts_count_at (board, row, column);
  return n_ends / 2;
}
