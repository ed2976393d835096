/* Makes boards whose answer is known without solving them. A plan of repaints keeps the commonest
 * color on each kind of square, so the colors are dealt like cards, in numbers that fix what it
 * keeps. For swaps, a chessboard's lines are misplaced in pairs. Saved puzzles and users' seeds
 * rely on the order in which the dice are thrown. */

#include "config.h"

#include "core/solve/chequer-puzzle.h"

#include "core/chequer-dice.h"
#include "core/chequer-error.h"

#include <glib/gi18n.h>

/* How often to draw again when a puzzle is in the set already. After that it is accepted, since a
 * small board has few different puzzles. */
#define MAX_TRIES 16

/* The colors still to be dealt to one kind of square. */
typedef struct
{
  int n_squares;
  guint8 lead; /* the commonest color */
  int n_lead;
  guint8 others[CHEQUER_MAX_COLORS];
  int room[CHEQUER_MAX_COLORS]; /* how many more each of the others may have */
  int n_others;
} Deck;

static int
divide_up (int n, int divisor)
{
  return (n + divisor - 1) / divisor;
}

/* The fewest cells that the best plan can be made to keep. It keeps the commonest color of the even
 * squares and that of the odd ones, which is least when the colors are spread evenly. If one square
 * of each kind is then left over, both can take the same color. Only one kind can keep that color,
 * so the plan keeps a cell less. */
static int
count_fewest_kept (int area, int n_colors)
{
  int n_even = (area + 1) / 2;
  int n_odd = area / 2;
  int spread = divide_up (n_even, n_colors) + divide_up (n_odd, n_colors);

  return n_even == n_odd && n_even % n_colors == 1 ? spread - 1 : spread;
}

/* A swap mends two misplaced lines. An even number of lines can aim at either of two orders, and
 * every line is right in one of them. */
static int
count_most_swaps (int n_lines)
{
  return n_lines % 2 == 0 ? n_lines / 4 : n_lines / 2;
}

gboolean
chequer_puzzle_takes_moves (ChequerMoves moves)
{
  const ChequerMethod *method = chequer_moves_get_method (moves);

  return method->changes_cells != method->swaps_lines && !method->moves_pieces;
}

gint64
chequer_puzzle_get_max_cost (int rows, int columns, ChequerMoves moves)
{
  if (chequer_moves_get_method (moves)->swaps_lines)
    return count_most_swaps (rows) + count_most_swaps (columns);
  return rows * columns - count_fewest_kept (rows * columns, CHEQUER_MAX_COLORS);
}

/* The fewest colors with which a board can have this cost. With over a quarter of the cells wrong
 * it is at least three, since two would look like noise. */
static int
count_colors (int area, int cost)
{
  int n_colors = cost > area / 4 && cost > 2 ? 3 : 2;

  while (area - count_fewest_kept (area, n_colors) < cost)
    n_colors++;
  return n_colors;
}

static void
deck_init (Deck *deck, int n_squares, int n_colors, int lead, int n_lead, int most_of_another)
{
  *deck = (Deck){ .n_squares = n_squares, .lead = lead, .n_lead = n_lead };
  for (int color = 0; color < n_colors; color++)
    if (color != lead)
      {
        deck->others[deck->n_others] = color;
        deck->room[deck->n_others++] = most_of_another;
      }
}

static guint8
deck_deal (Deck *deck, ChequerDice *dice)
{
  guint8 color;
  int pick;

  if (chequer_dice_below (dice, deck->n_squares--) < deck->n_lead)
    {
      deck->n_lead--;
      return deck->lead;
    }

  pick = chequer_dice_below (dice, deck->n_others);
  color = deck->others[pick];
  if (--deck->room[pick] == 0)
    {
      deck->n_others--;
      deck->others[pick] = deck->others[deck->n_others];
      deck->room[pick] = deck->room[deck->n_others];
    }
  return color;
}

/* Decks for both kinds of square, of which the best plan keeps exactly @n_kept cells. */
static void
prepare_decks (Deck decks[2], int area, int n_kept, int n_colors, ChequerDice *dice)
{
  int n_even = (area + 1) / 2;
  int n_odd = area / 2;
  int low = MAX (divide_up (n_even, n_colors), n_kept - n_odd);
  int high = MIN (n_even, n_kept - divide_up (n_odd, n_colors));
  int first = chequer_dice_below (dice, n_colors);
  int second = (first + chequer_dice_between (dice, 1, n_colors - 1)) % n_colors;

  if (low <= high)
    {
      /* Two throws favor the middle, where both kinds of square have mistakes. */
      int one_throw = chequer_dice_between (dice, low, high);
      int even_kept = (one_throw + chequer_dice_between (dice, low, high)) / 2;

      deck_init (&decks[0], n_even, n_colors, first, even_kept, even_kept);
      deck_init (&decks[1], n_odd, n_colors, second, n_kept - even_kept, n_kept - even_kept);
    }
  else
    {
      deck_init (&decks[0], n_even, n_colors, first, n_even / n_colors + 1, n_even / n_colors);
      decks[1] = decks[0];
    }
}

static int
fill_for_repaints (ChequerBoard *board, int cost, ChequerDice *dice)
{
  int area = board->rows * board->columns;
  int n_colors = count_colors (area, cost);
  Deck decks[2];

  prepare_decks (decks, area, area - cost, n_colors, dice);
  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++)
        cells[column] = deck_deal (&decks[(row + column) % 2], dice);
    }
  return n_colors;
}

/* Alternating phases, but for @n_swaps even lines and as many odd ones. */
static guint8 *
misplace_lines (int n_lines, int n_swaps, ChequerDice *dice)
{
  guint8 *phases = g_new (guint8, n_lines);
  int n_to_misplace[2] = { n_swaps, n_swaps };

  for (int i = 0; i < n_lines; i++)
    {
      int misplaced = chequer_dice_below (dice, (n_lines - i + 1) / 2) < n_to_misplace[i % 2];

      n_to_misplace[i % 2] -= misplaced;
      phases[i] = (i % 2) ^ misplaced;
    }
  return phases;
}

static int
fill_for_swaps (ChequerBoard *board, int cost, ChequerDice *dice)
{
  int row_swaps = chequer_dice_between (dice, MAX (0, cost - count_most_swaps (board->columns)),
                                        MIN (cost, count_most_swaps (board->rows)));
  g_autofree guint8 *row_phases = misplace_lines (board->rows, row_swaps, dice);
  g_autofree guint8 *column_phases = misplace_lines (board->columns, cost - row_swaps, dice);
  int first = chequer_dice_below (dice, 2);

  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++)
        cells[column] = first ^ row_phases[row] ^ column_phases[column];
    }
  return 2;
}

static gboolean
check_cost (int rows, int columns, ChequerMoves moves, gint64 cost, GError **error)
{
  gint64 max_cost;

  if (!chequer_board_check_size (rows, columns, error))
    return FALSE;

  max_cost = chequer_puzzle_get_max_cost (rows, columns, moves);
  if (cost >= 0 && cost <= max_cost)
    return TRUE;

  return chequer_fail (
      error, CHEQUER_ERROR_NO_PUZZLE,
      /* Translators: rows, columns, the answer asked for, and the largest there is */
      _ ("No board of %d × %d has the answer %lld: the largest is %lld"), rows, columns,
      (long long) cost, (long long) max_cost);
}

ChequerBoard *
chequer_puzzle_generate (
    int rows, int columns, ChequerMoves moves, gint64 cost, guint32 seed, GError **error)
{
  ChequerDice dice = { seed };
  ChequerBoard *board;
  int n_colors;

  g_return_val_if_fail (chequer_puzzle_takes_moves (moves), NULL);

  if (!check_cost (rows, columns, moves, cost, error))
    return NULL;

  board = chequer_board_new (rows, columns);
  board->goal.moves = moves;
  n_colors = chequer_moves_get_method (moves)->swaps_lines
                 ? fill_for_swaps (board, (int) cost, &dice)
                 : fill_for_repaints (board, (int) cost, &dice);
  for (int i = 0; i < n_colors; i++)
    chequer_palette_add_unused (&board->palette);
  chequer_palette_choose_rgbs (&board->palette);
  return board;
}

/* FNV-1a. */
static gint64
hash_cells (const ChequerBoard *board)
{
  guint64 hash = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        hash = (hash ^ cells[column]) * G_GUINT64_CONSTANT (0x100000001b3);
    }
  return (gint64) hash;
}

/* Answers that rose in order could be guessed. So each is drawn from a band of half the range, or
 * of three numbers if that is more, and the band slides up from puzzle to puzzle: for 3 to 14, the
 * first answer is from 3 to 8 and the last from 9 to 14. */
ChequerBoard *
chequer_puzzle_generate_nth (const ChequerPuzzleOrder *order, int index, guint32 seed)
{
  ChequerDice dice = { ~seed }; /* a sequence apart from the one that makes the board */
  gint64 spread = MAX (order->max_cost - order->cost, 0);
  gint64 band = MIN (spread, MAX (spread / 2, 2));
  gint64 lowest = order->cost + index * (spread - band) / MAX (order->count - 1, 1);
  gint64 cost = lowest + chequer_dice_between (&dice, 0, (int) band);

  return chequer_puzzle_generate (order->rows, order->columns, order->moves, cost, seed, NULL);
}

gboolean
chequer_puzzle_check_order (const ChequerPuzzleOrder *order, GError **error)
{
  return check_cost (order->rows, order->columns, order->moves, MAX (order->cost, order->max_cost),
                     error);
}

guint32 *
chequer_puzzle_choose_seeds (const ChequerPuzzleOrder *order,
                             ChequerProgress *progress,
                             GError **error)
{
  g_autofree guint32 *seeds = g_new (guint32, order->count);
  g_autofree gint64 *hashes = g_new (gint64, order->count);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GRand) rand = g_rand_new_with_seed (order->seed);

  if (!chequer_puzzle_check_order (order, error))
    return NULL;

  for (int i = 0; i < order->count; i++)
    {
      for (int n_tries = 0; n_tries < MAX_TRIES; n_tries++)
        {
          g_autoptr (ChequerBoard) board =
              chequer_puzzle_generate_nth (order, i, seeds[i] = g_rand_int (rand));

          hashes[i] = hash_cells (board);
          if (!g_hash_table_contains (seen, &hashes[i]))
            break;
        }
      g_hash_table_add (seen, &hashes[i]);
      if (!chequer_progress_report (progress, (i + 1.0) / order->count, error))
        return NULL;
    }
  return g_steal_pointer (&seeds);
}
