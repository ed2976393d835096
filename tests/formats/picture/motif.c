#include "motif.h"

#include "core/chequer-recolor.h"
#include "scenes.h"

ChequerBoard *
motif_new (GRand *rand, int rows, int columns)
{
  ChequerBoard *board = scene_chessboard_new (rand, rows, columns, SCENE_CREAM);

  for (int i = 0; i < rows * columns / 12; i++)
    {
      ChequerRect blob;

      blob.row = g_rand_int_range (rand, 0, rows);
      blob.column = g_rand_int_range (rand, 0, columns);
      blob.rows = g_rand_int_range (rand, 1, 4);
      blob.columns = g_rand_int_range (rand, 1, 4);
      chequer_board_fill_rect (board, blob, SCENE_NAVY + i % 3);
    }
  return board;
}
