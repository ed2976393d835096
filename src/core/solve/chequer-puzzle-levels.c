/* What makes a puzzle hard is not its number of moves but choosing the chessboard to aim for. For
 * repaints, boards are drawn at random until one has the difficulty of its level. For swaps, the
 * size decides: an odd side has one order of lines that works, and an even side has two. */

#include "config.h"

#include "core/solve/chequer-puzzle.h"

#include "core/chequer-dice.h"

#include <glib/gi18n.h>

#define MOST_COLORS 4

typedef struct
{
  const char *description;
  int side;
  int least_cost;

  /* For repaints. */
  int most_cost;
  int n_colors;
  int percent_right; /* of the cells start as a chessboard's; the others are any color */
  int least_lead;    /* of the best pair of colors over the next best, in moves */
  int most_lead;
  gboolean has_trap; /* one color is the commonest on both kinds of square, and can have only one */
} Level;

static const char *const titles[CHEQUER_N_LEVELS] = {
  N_ ("Custom"), N_ ("Easy"), N_ ("Medium"), N_ ("Hard"), N_ ("Expert"),
};

static const Level repaint_levels[CHEQUER_N_LEVELS] = {
  { N_ ("Any size and number of moves") },
  { N_ ("Two colors, with a few mistakes to spot"), 6, 4, 5, 2, 75, 1, 99 },
  { N_ ("Three colors, one of which has to go"), 6, 9, 11, 3, 60, 4, 99 },
  { N_ ("Four colors, and the best pair wins by one move"), 6, 16, 18, 4, 25, 1, 1 },
  { N_ ("One color leads on both kinds of square"), 7, 26, 29, 4, 0, 1, 1, TRUE },
};

static const Level swap_levels[CHEQUER_N_LEVELS] = {
  { N_ ("Any size and number of moves") },
  { N_ ("A small board, with one way to finish"), 5, 2 },
  { N_ ("A larger board, with one way to finish"), 9, 5 },
  { N_ ("Four ways to finish, and only one is shortest"), 10, 4 },
  { N_ ("A large board, on which all four ways look alike"), 18, 8 },
};

const char *
chequer_level_get_title (ChequerLevel level)
{
  return _ (titles[level]);
}

static const Level *
get_level (ChequerLevel level, ChequerMoves moves)
{
  return &(chequer_moves_get_method (moves)->swaps_lines ? swap_levels : repaint_levels)[level];
}

const char *
chequer_level_describe (ChequerLevel level, ChequerMoves moves)
{
  return _ (get_level (level, moves)->description);
}

/* The answer for these counts of each color on each kind of square; 0 if they do not suit @level.
 */
static int
judge_counts (const Level *level, int counts[2][MOST_COLORS])
{
  int most_kept = 0;
  int next_most = 0;
  int most_if_shared = 0;
  int cost;

  for (int even = 0; even < level->n_colors; even++)
    for (int odd = 0; odd < level->n_colors; odd++)
      {
        int kept = counts[0][even] + counts[1][odd];

        if (even == odd)
          most_if_shared = MAX (most_if_shared, kept);
        else
          {
            next_most = MAX (next_most, MIN (kept, most_kept));
            most_kept = MAX (most_kept, kept);
          }
      }

  cost = level->side * level->side - most_kept;
  if (cost < level->least_cost || cost > level->most_cost ||
      most_kept - next_most < level->least_lead || most_kept - next_most > level->most_lead ||
      (most_if_shared > most_kept) != level->has_trap)
    return 0;
  return cost;
}

static ChequerBoard *
draw_repaints (const Level *level, guint32 seed)
{
  ChequerDice dice = { seed };
  ChequerBoard *board = chequer_board_new (level->side, level->side);
  int first = chequer_dice_below (&dice, level->n_colors);
  int pair[] = { first,
                 (first + chequer_dice_between (&dice, 1, level->n_colors - 1)) % level->n_colors };

  while (board->puzzle.fewest == 0)
    {
      int counts[2][MOST_COLORS] = { { 0 } };

      for (int row = 0; row < level->side; row++)
        for (int column = 0; column < level->side; column++)
          {
            int color = chequer_dice_below (&dice, 100) < level->percent_right
                            ? pair[(row + column) % 2]
                            : chequer_dice_below (&dice, level->n_colors);

            chequer_board_set (board, row, column, color);
            counts[(row + column) % 2][color]++;
          }
      board->puzzle.fewest = judge_counts (level, counts);
    }

  for (int i = 0; i < level->n_colors; i++)
    chequer_palette_add_unused (&board->palette);
  chequer_palette_choose_rgbs (&board->palette);
  return board;
}

ChequerBoard *
chequer_puzzle_new (const ChequerPuzzleOrder *order, ChequerLevel level, GError **error)
{
  const Level *rules = get_level (level, order->moves);
  gboolean is_custom = level == CHEQUER_LEVEL_CUSTOM;
  gint64 cost = is_custom ? order->cost : rules->least_cost;
  ChequerBoard *board;

  if (rules->n_colors > 0)
    {
      board = draw_repaints (rules, order->seed);
      cost = board->puzzle.fewest;
    }
  else
    board = chequer_puzzle_generate (is_custom ? order->rows : rules->side,
                                     is_custom ? order->columns : rules->side, order->moves, cost,
                                     order->seed, error);
  if (board != NULL)
    board->puzzle = (ChequerPuzzle){ cost, order->seed, level };
  return board;
}
