#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* The largest answer that a board of this size can have. @moves is repaint or swap. */
gint64 chequer_puzzle_get_max_cost (int rows, int columns, ChequerMoves moves);

/* A board whose answer is exactly @cost, with @moves as its goal; the seed decides which.
 * Fails with CHEQUER_ERROR_NO_PUZZLE, naming the largest answer, or CHEQUER_ERROR_LIMIT. */
ChequerBoard *chequer_puzzle_generate (
    int rows, int columns, ChequerMoves moves, gint64 cost, guint32 seed, GError **error);

typedef struct
{
  int rows;
  int columns;
  ChequerMoves moves;
  gint64 cost;
  int count;
} ChequerPuzzleOrder;

/* The ChequerBoards of @order, all different unless the size has too few. */
GPtrArray *chequer_puzzle_generate_set (const ChequerPuzzleOrder *order,
                                        guint32 seed,
                                        ChequerProgress *progress,
                                        GError **error);
