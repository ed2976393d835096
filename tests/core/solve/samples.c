#include "samples.h"

#include "core/solve/chequer-solve.h"

#include <string.h>

gint64
sample_spoil (GRand *rand, ChequerBoard *board, double share)
{
  int n_colors = board->palette.n_colors;
  gint64 n_spoiled = 0;

  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++)
        if (g_rand_int (rand) < share * G_MAXUINT32)
          {
            cells[column] = (cells[column] + g_rand_int_range (rand, 1, n_colors)) % n_colors;
            n_spoiled++;
          }
    }
  return n_spoiled;
}

void
sample_flood (GRand *rand, ChequerBoard *board, double share)
{
  for (int i = 0; i < board->rows * board->columns; i++)
    if (g_rand_double (rand) < share)
      chequer_board_set (board, i / board->columns, i % board->columns, 0);
}

void
sample_limit_stock (GRand *rand, ChequerBoard *board)
{
  ChequerPalette *palette = &board->palette;
  int first;

  chequer_palette_add_unused (palette);
  first = g_rand_int_range (rand, 0, palette->n_colors - 1);
  for (int i = 0; i < palette->n_colors; i++)
    palette->colors[i].in_stock =
        i == first || i == first + 1 || g_rand_int_range (rand, 0, 3) == 0;
  board->goal.stock_only = TRUE;
}

ChequerBoard *
sample_planted (GRand *rand, int rows, int columns, double share, gint64 *planted_cost)
{
  ChequerBoard *board = test_board_new_shuffled (rand, rows, columns);
  g_autoptr (ChequerPlan) swaps = NULL;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  swaps = chequer_solve (board, NULL, NULL);
  board->goal.moves = CHEQUER_MOVES_BOTH;
  *planted_cost = swaps->cost + sample_spoil (rand, board, share);
  return board;
}

ChequerBoard *
sample_noise (GRand *rand, int rows, int columns, int n_colors)
{
  ChequerBoard *board = test_board_new_random (rand, rows, columns, n_colors);

  board->goal.moves = CHEQUER_MOVES_BOTH;
  return board;
}

static void
paint_stripes (GRand *rand, ChequerBoard *board)
{
  gboolean across = g_rand_boolean (rand);
  guint32 stripes = g_rand_int (rand);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      chequer_board_set (board, row, column, (stripes >> (across ? row : column) % 32) & 1);
  sample_spoil (rand, board, 0.1);
}

ChequerBoard *
sample_varied (GRand *rand, int rows, int columns)
{
  static const int swap_costs[] = { 0, 0, 1, 1, 1, 2, 3, 5, 12, 40, CHEQUER_MAX_SWAP_COST };
  int kind = g_rand_int_range (rand, 0, 6);
  gint64 planted_cost;
  ChequerBoard *board =
      kind < 2 ? sample_planted (rand, rows, columns, kind * 0.12, &planted_cost)
               : sample_noise (rand, rows, columns, kind == 2 ? g_rand_int_range (rand, 3, 7) : 2);

  if (kind == 0)
    {
      chequer_palette_add_unused (&board->palette);
      sample_spoil (rand, board, 0.05);
    }
  if (kind == 3)
    sample_flood (rand, board, g_rand_double_range (rand, 0.3, 1.1));
  if (kind == 4)
    paint_stripes (rand, board);

  board->goal.swap_cost = swap_costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (swap_costs))];
  return board;
}

ChequerBoard *
sample_tiled (const ChequerBoard *tile, int rows, int columns)
{
  ChequerBoard *board = chequer_board_new (rows, columns);

  board->palette = tile->palette;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      chequer_board_set (board, row, column,
                         chequer_board_get (tile, row % tile->rows, column % tile->columns));
  return board;
}

ChequerBoard *
sample_framed (const ChequerBoard *inside, const int depths[4], guint8 color)
{
  ChequerBoard *board = chequer_board_new (inside->rows + depths[0] + depths[2],
                                           inside->columns + depths[1] + depths[3]);

  board->palette = inside->palette;
  while (board->palette.n_colors <= color)
    chequer_palette_add_unused (&board->palette);
  for (int row = 0; row < board->rows; row++)
    memset (chequer_board_edit_row (board, row), color, board->columns);
  for (int row = 0; row < inside->rows; row++)
    memcpy (chequer_board_edit_row (board, depths[0] + row) + depths[1],
            chequer_board_row (inside, row), inside->columns);
  return board;
}

ChequerBoard *
sample_quilt (GRand *rand, int rows, int columns, int n_colors, ChequerMoves moves)
{
  ChequerBoard *board = test_board_new_random (rand, rows, columns, n_colors);

  for (int i = 0; i < rows * columns; i++)
    {
      int other = g_rand_int_range (rand, 0, i + 1);

      chequer_board_set (board, i / columns, i % columns,
                         chequer_board_get (board, other / columns, other % columns));
      chequer_board_set (board, other / columns, other % columns, i % n_colors);
    }
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  board->goal.moves = moves;
  board->goal.buy = FALSE;
  return board;
}

ChequerBoard *
sample_banded (GRand *rand, int rows, int columns, const int *periods)
{
  ChequerBoard *board = test_board_new_random (rand, rows, columns, 2);
  const int *period = periods;

  for (int row = 0; row < rows; row++)
    {
      for (int column = *period; column < columns; column++)
        chequer_board_set (board, row, column, chequer_board_get (board, row, column - *period));
      if (row % 8 == 7)
        period = period[1] != 0 ? period + 1 : periods;
    }
  return board;
}

ChequerBoard *
sample_ruled (GRand *rand, int rows, int columns, const ChequerRule *rules, int n_rules)
{
  ChequerBoard *board = test_board_new_random (rand, rows, columns, 2);

  for (int i = 0; i < n_rules; i++)
    for (int row = 0; row < rows; row++)
      for (int column = 0; column < columns; column++)
        {
          ChequerCell image = chequer_rule_get_image (&rules[i], (ChequerCell){ row, column });

          chequer_board_set (board, image.row, image.column,
                             chequer_board_get (board, row, column));
        }
  return board;
}
