/* The boards that the judge tries. They are random, but of the kinds on which solutions go wrong,
 * and none comes twice: so the smallest sizes are soon exhausted, and the series moves on. */

#include "config.h"

#include "judge/chequer-trials.h"

#include <glib/gi18n.h>
#include <math.h>

/* How many random boards a full series has. */
#define DEFAULT_COUNT 300

/* After so many boards in a row that were tried before, a size counts as exhausted. */
#define MAX_REPEATS 200

/* The share of the series after which boards have their largest size. */
#define FULL_SIZE_AT 0.95

struct _ChequerTrials
{
  const ChequerProblem *problem;
  ChequerDice dice;
  int n_exhaustive; /* the boards that come first, in the order of counting */
  int n_random;
  int n_made;
  int side;
  GHashTable *seen;
};

static void
shuffle (guint8 *items, int n_items, ChequerDice *dice)
{
  for (int i = n_items - 1; i > 0; i--)
    {
      int other = chequer_dice_below (dice, i + 1);
      guint8 item = items[i];

      items[i] = items[other];
      items[other] = item;
    }
}

/* One color, a chessboard or stripes, under more or less noise. One color then leads on both kinds
 * of square, and stripes make ties. */
static void
fill_for_repaints (ChequerBoard *board, ChequerDice *dice)
{
  static const int noise_percents[] = { 0, 5, 25, 50, 100 };
  int n_letters = board->palette.n_colors;
  int n_used = chequer_dice_below (dice, 4) == 0
                   ? n_letters
                   : chequer_dice_between (dice, 2, MIN (n_letters, 4));
  int noise = noise_percents[chequer_dice_below (dice, G_N_ELEMENTS (noise_percents))];
  int down = chequer_dice_below (dice, 2);
  int across = chequer_dice_below (dice, 2);
  guint8 letters[CHEQUER_MAX_COLORS] = { 0 };

  /* Half of the boards use both ends of the alphabet, where tables overflow. */
  for (int i = 0; i < n_letters; i++)
    letters[i] = (i + n_letters - 1) % n_letters;
  if (chequer_dice_below (dice, 2) == 0)
    shuffle (letters, n_letters, dice);
  shuffle (letters, n_used, dice);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        int color = chequer_dice_below (dice, 100) < noise ? chequer_dice_below (dice, n_used)
                                                           : (row * down + column * across) % 2;

        chequer_board_set (board, row, column, letters[color]);
      }
}

/* Lines of two kinds in any order. One time in six, they are not as many as a chessboard has. */
static void
deal_kinds (guint8 *kinds, int n_lines, ChequerDice *dice)
{
  int first = chequer_dice_below (dice, 2);

  for (int i = 0; i < n_lines; i++)
    kinds[i] = (first + i) % 2;
  shuffle (kinds, n_lines, dice);
  if (chequer_dice_below (dice, 6) == 0)
    memset (kinds, first, chequer_dice_between (dice, 1, n_lines));
}

/* A shuffled chessboard. One in four has wrong cells: one, two, or the corners of a rectangle,
 * which may leave every line's count as it was. */
static void
fill_for_swaps (ChequerBoard *board, ChequerDice *dice)
{
  int side = board->rows;
  g_autofree guint8 *rows = g_malloc0 (side);
  g_autofree guint8 *columns = g_malloc0 (side);
  int n_wrong = chequer_dice_below (dice, 4) == 0 ? 1 << chequer_dice_below (dice, 3) : 0;
  int corners[4];

  deal_kinds (rows, side, dice);
  deal_kinds (columns, side, dice);
  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++)
      chequer_board_set (board, row, column, rows[row] ^ columns[column]);

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = chequer_dice_below (dice, side);
  for (int i = 0; i < n_wrong; i++)
    chequer_board_edit_row (board, corners[i / 2])[corners[2 + i % 2]] ^= 1;
}

/* clang-format off */
const ChequerProblem chequer_problems[] = {
  { { N_ ("Topcoder MulticolorChessboard"), "--moves repaint", CHEQUER_MOVES_REPAINT },
    "MulticolorChessboard", "minimumFixes", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1, 50,
    .fill = fill_for_repaints },
  { { N_ ("LeetCode 782, Transform to Chessboard"), "--moves swap", CHEQUER_MOVES_SWAP },
    "Solution", "movesToChessboard", "01", 2, 30, .exhaustive_side = 3, .is_square = TRUE,
    .fill = fill_for_swaps },
  { { N_ ("Topcoder BrokenChessboard"), "--colors B,W", CHEQUER_MOVES_REPAINT, "BW" },
    "BrokenChessboard", "minimumFixes", "BW", 1, 50, .fill = fill_for_repaints },
  { { N_ ("Baekjoon 1018"), "--colors B,W --window 8x8", CHEQUER_MOVES_REPAINT, "BW", 8 },
    NULL, NULL, "BW", 8, 50, .fill = fill_for_repaints },
  { .labels = NULL },
};
/* clang-format on */

ChequerTrials *
chequer_trials_new (const ChequerProblem *problem, int count, guint32 seed)
{
  ChequerTrials *self = g_new (ChequerTrials, 1);

  *self = (ChequerTrials){
    problem, { seed }, .n_random = count > 0 ? count : DEFAULT_COUNT, .side = problem->min_side
  };
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (; count == 0 && self->side <= problem->exhaustive_side; self->side++)
    self->n_exhaustive += 1 << (self->side * self->side);
  return self;
}

int
chequer_trials_get_count (const ChequerTrials *self)
{
  return self->n_exhaustive + self->n_random;
}

void
chequer_trials_free (ChequerTrials *self)
{
  g_hash_table_unref (self->seen);
  g_free (self);
}

static ChequerBoard *
make_blank_board (const ChequerProblem *problem, int rows, int columns)
{
  ChequerBoard *board = chequer_board_new (rows, columns);

  for (const char *label = problem->labels; *label != '\0'; label++)
    chequer_palette_add (&board->palette, label, 1, NULL);
  chequer_contest_apply (&problem->contest, board);
  return board;
}

/* Counts through the boards of each size in turn, with a binary digit for each cell. */
static ChequerBoard *
make_nth_board (const ChequerProblem *problem, int number)
{
  int side = problem->min_side;
  ChequerBoard *board;

  for (; number >= 1 << (side * side); side++)
    number -= 1 << (side * side);
  board = make_blank_board (problem, side, side);
  for (int i = 0; i < side * side; i++)
    chequer_board_set (board, i / side, i % side, number >> i & 1);
  return board;
}

static ChequerBoard *
make_random_board (ChequerTrials *self)
{
  const ChequerProblem *problem = self->problem;
  int shape = problem->is_square ? 0 : chequer_dice_below (&self->dice, 3);
  int shorter = chequer_dice_between (&self->dice, problem->min_side, self->side);
  ChequerBoard *board = make_blank_board (problem, shape == 1 ? shorter : self->side,
                                          shape == 2 ? shorter : self->side);

  problem->fill (board, &self->dice);
  return board;
}

/* Boards that differ only in their letters are one board; with two labels, both count. */
static char *
make_key (const ChequerBoard *board)
{
  GString *key = g_string_new (NULL);
  char names[256] = { 0 };
  char next_name = 'a';

  if (board->palette.n_colors == 2)
    names[0] = '0';
  for (int row = 0; row < board->rows; row++)
    {
      for (int column = 0; column < board->columns; column++)
        {
          char *name = &names[chequer_board_get (board, row, column)];

          if (*name == 0)
            *name = next_name++;
          g_string_append_c (key, *name);
        }
      g_string_append_c (key, '/');
    }
  return g_string_free (key, FALSE);
}

ChequerBoard *
chequer_trials_next (ChequerTrials *self)
{
  const ChequerProblem *problem = self->problem;
  int n_seen = (int) g_hash_table_size (self->seen);
  double growth = MIN (n_seen / (FULL_SIZE_AT * MAX (self->n_random - 1, 1)), 1);
  double side = problem->min_side * pow ((double) problem->max_side / problem->min_side, growth);

  if (self->n_made++ < self->n_exhaustive)
    return make_nth_board (problem, self->n_made - 1);

  self->side = MAX (self->side, growth == 1 ? problem->max_side : (int) side);
  for (int n_repeats = 1;; n_repeats++)
    {
      g_autoptr (ChequerBoard) board = make_random_board (self);

      if (g_hash_table_add (self->seen, make_key (board)))
        return g_steal_pointer (&board);
      if (n_repeats % MAX_REPEATS == 0)
        self->side = MIN (self->side + 1, problem->max_side);
    }
}
