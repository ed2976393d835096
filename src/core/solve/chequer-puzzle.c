#include "config.h"

#include "core/solve/chequer-puzzle.h"

#include "core/chequer-dice.h"
#include "core/chequer-error.h"

#include <glib/gi18n.h>

/* A small board has few puzzles, so a repeat is let through in the end. */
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

/* A plan keeps the commonest color on each kind of square, which is least when the colors are
 * spread evenly. If one square of each kind is left over and both take the same color, the plan
 * can keep only one of the two; a larger lead for that color gains nothing more. */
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

gint64
chequer_puzzle_get_max_cost (int rows, int columns, ChequerMoves moves)
{
  if (moves == CHEQUER_MOVES_SWAP)
    return count_most_swaps (rows) + count_most_swaps (columns);
  return rows * columns - count_fewest_kept (rows * columns, CHEQUER_MAX_COLORS);
}

/* As few as allow the answer; but with over a quarter wrong, two colors would look like noise. */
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

ChequerBoard *
chequer_puzzle_generate (
    int rows, int columns, ChequerMoves moves, gint64 cost, guint32 seed, GError **error)
{
  ChequerDice dice = { seed };
  ChequerBoard *board;
  gint64 max_cost;
  int n_colors;

  g_return_val_if_fail (moves != CHEQUER_MOVES_BOTH, NULL);

  if (!chequer_board_check_size (rows, columns, error))
    return NULL;

  max_cost = chequer_puzzle_get_max_cost (rows, columns, moves);
  if (cost < 0 || cost > max_cost)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_PUZZLE,
                   /* Translators: rows, columns, the answer asked for, and the largest there is */
                   _ ("No board of %d × %d has the answer %lld: the largest is %lld"), rows,
                   columns, (long long) cost, (long long) max_cost);
      return NULL;
    }

  board = chequer_board_new (rows, columns);
  board->goal.moves = moves;
  n_colors = moves == CHEQUER_MOVES_SWAP ? fill_for_swaps (board, (int) cost, &dice)
                                         : fill_for_repaints (board, (int) cost, &dice);
  for (int i = 0; i < n_colors; i++)
    chequer_palette_add_unused (&board->palette);
  chequer_palette_choose_rgbs (&board->palette);
  return board;
}

static guint
hash_board (gconstpointer key)
{
  const ChequerBoard *board = key;
  guint hash = 0;

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        hash = hash * 31 + cells[column];
    }
  return hash;
}

static gboolean
equal_boards (gconstpointer a, gconstpointer b)
{
  return chequer_board_same_cells (a, b);
}

static ChequerBoard *
generate_unseen (const ChequerPuzzleOrder *order, GRand *seeds, GHashTable *seen, GError **error)
{
  for (int n_tries = 1;; n_tries++)
    {
      ChequerBoard *board = chequer_puzzle_generate (order->rows, order->columns, order->moves,
                                                     order->cost, g_rand_int (seeds), error);

      if (board == NULL || n_tries == MAX_TRIES || !g_hash_table_contains (seen, board))
        return board;
      chequer_board_free (board);
    }
}

GPtrArray *
chequer_puzzle_generate_set (const ChequerPuzzleOrder *order,
                             guint32 seed,
                             ChequerProgress *progress,
                             GError **error)
{
  g_autoptr (GPtrArray) boards =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_board_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_board, equal_boards);
  g_autoptr (GRand) seeds = g_rand_new_with_seed (seed);

  for (int i = 0; i < order->count; i++)
    {
      ChequerBoard *board = generate_unseen (order, seeds, seen, error);

      if (board == NULL)
        return NULL;
      g_ptr_array_add (boards, board);
      g_hash_table_add (seen, board);
      if (!chequer_progress_report (progress, (i + 1.0) / order->count, error))
        return NULL;
    }
  return g_steal_pointer (&boards);
}
