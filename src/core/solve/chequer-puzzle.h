#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* There are puzzles of repaints and of swaps. */
gboolean chequer_puzzle_takes_moves (ChequerMoves moves);

/* The largest answer that a board of this size can have. */
gint64 chequer_puzzle_get_max_cost (int rows, int columns, ChequerMoves moves);

/* A board whose answer is exactly @cost, with @moves as its goal; the seed decides which. Fails
 * with CHEQUER_ERROR_NO_PUZZLE, naming the largest answer, or CHEQUER_ERROR_LIMIT. The caller frees
 * the board. */
ChequerBoard *chequer_puzzle_generate (
    int rows, int columns, ChequerMoves moves, gint64 cost, guint32 seed, GError **error);

/* In characters, which take up to four bytes each. */
#define CHEQUER_MAX_SHEET_TITLE 60

/* A set of puzzles, whose answers lie from @cost to @max_cost, and tend to rise. */
typedef struct
{
  int rows;
  int columns;
  ChequerMoves moves;
  gint64 cost;
  gint64 max_cost; /* if less than cost, all the answers are cost */
  int count;
  guint32 seed;
  gboolean shows_minimum; /* under each puzzle of a sheet, and not only in its key */
  char title[4 * CHEQUER_MAX_SHEET_TITLE + 1]; /* of a sheet; empty for the usual one */
} ChequerPuzzleOrder;

/* Fails as chequer_puzzle_generate() would. */
gboolean chequer_puzzle_check_order (const ChequerPuzzleOrder *order, GError **error);

/* A seed for each puzzle, so that all differ unless the size has too few. A set is kept as its
 * seeds, and each board is made again when it is needed. The caller frees the seeds. */
guint32 *chequer_puzzle_choose_seeds (const ChequerPuzzleOrder *order,
                                      ChequerProgress *progress,
                                      GError **error);

/* The puzzle at @index of a set, made from its seed. The caller frees it. */
ChequerBoard *
chequer_puzzle_generate_nth (const ChequerPuzzleOrder *order, int index, guint32 seed);

/* Saved puzzles hold these numbers. */
typedef enum
{
  CHEQUER_LEVEL_CUSTOM,
  CHEQUER_LEVEL_EASY,
  CHEQUER_LEVEL_MEDIUM,
  CHEQUER_LEVEL_HARD,
  CHEQUER_LEVEL_EXPERT,
  CHEQUER_N_LEVELS,
} ChequerLevel;

/* Both are translated. */
const char *chequer_level_get_title (ChequerLevel level);
const char *chequer_level_describe (ChequerLevel level, ChequerMoves moves);

/* A board to play, with its puzzle set. It goes by the moves and the seed of @order, and at
 * CHEQUER_LEVEL_CUSTOM by its size and cost too. The caller frees the board. */
ChequerBoard *
chequer_puzzle_new (const ChequerPuzzleOrder *order, ChequerLevel level, GError **error);
