/* Holds the board as bit planes, by rows and by columns, so that a response is population counts.
 */

#include "config.h"

#include "core/solve/mix/chequer-game.h"

#include <string.h>

#define EVEN_PLACES G_GUINT64_CONSTANT (0x5555555555555555)

/* A bit for each of 64 cells, set where it has @color. */
static inline guint64
match_color (const guint8 cells[64], guint8 color)
{
  guint64 matches[8];
  guint64 bits = 0;

  for (int i = 0; i < 64; i++)
    ((guint8 *) matches)[i] = cells[i] == color;

  /* The product gathers the low bits of eight bytes in its top byte. */
  for (int i = 0; i < 8; i++)
    bits |= (GUINT64_FROM_LE (matches[i]) * 0x0102040810204080 >> 56) << 8 * i;
  return bits;
}

static void
pack_line (ChequerWord *words, const guint8 *cells, int n_cells, const guint8 colors[2])
{
  for (int start = 0; start < n_cells; start += 64)
    {
      guint8 padded[64];
      guint64 second;

      memset (padded, CHEQUER_HOLE, sizeof padded);
      memcpy (padded, cells + start, MIN (64, n_cells - start));
      second = match_color (padded, colors[1]);
      *words++ = (ChequerWord){ match_color (padded, colors[0]) | second, second };
    }
}

/* Transposes 64 × 64 bits by exchanging ever smaller blocks. */
static void
transpose_block (ChequerWord block[64])
{
  guint64 mask = G_MAXUINT32;

  for (int half = 32; half > 0; half /= 2, mask ^= mask << half)
    for (int i = 0; i < 64; i = (i + half + 1) & ~half)
      {
        guint64 present = ((block[i].present >> half) ^ block[i + half].present) & mask;
        guint64 second = ((block[i].second >> half) ^ block[i + half].second) & mask;

        block[i].present ^= present << half;
        block[i].second ^= second << half;
        block[i + half].present ^= present;
        block[i + half].second ^= second;
      }
}

static void
transpose (const ChequerGameSide *from, ChequerGameSide *to)
{
  for (int top = 0; top < from->n_lines; top += 64)
    for (int left = 0; left < to->n_lines; left += 64)
      {
        ChequerWord block[64] = { 0 };

        for (int i = 0; i < MIN (64, from->n_lines - top); i++)
          block[i] = from->cells[(top + i) * to->n_words + left / 64];
        transpose_block (block);
        for (int i = 0; i < MIN (64, to->n_lines - left); i++)
          to->cells[(left + i) * from->n_words + top / 64] = block[i];
      }
}

static void
side_init (ChequerGameSide *side, int n_lines, int length, int swap_cost)
{
  side->n_lines = n_lines;
  side->n_words = (n_lines + 63) / 64;
  side->cells = g_new0 (ChequerWord, (gsize) n_lines * ((length + 63) / 64));
  side->n_present = g_new0 (gint32, n_lines);
  side->swap_cost = MIN (swap_cost, 2 * length + 1);
}

/* Fills in the side's n_present, and returns the total. */
CHEQUER_ALSO_FOR_AVX2 static gint64
count_present (ChequerGame *game, int side)
{
  ChequerGameSide *own = &game->sides[side];
  int n_words = game->sides[!side].n_words;
  gint64 total = 0;

  for (int line = 0; line < own->n_lines; line++)
    {
      for (int i = 0; i < n_words; i++)
        own->n_present[line] += __builtin_popcountll (own->cells[line * n_words + i].present);
      total += own->n_present[line];
    }
  return total;
}

ChequerGame *
chequer_game_new (const ChequerBoard *board, const guint8 colors[2])
{
  ChequerGame *game = g_new (ChequerGame, 1);
  ChequerGameSide *rows = &game->sides[chequer_game_get_row_side (board)];
  ChequerGameSide *columns = &game->sides[!chequer_game_get_row_side (board)];

  memcpy (game->colors, colors, sizeof game->colors);
  game->area = (gint64) chequer_board_get_area (board);
  game->swap_cost = board->goal.swap_cost;
  game->round_work = chequer_game_get_round_work (board);
  side_init (rows, board->rows, board->columns, board->goal.swap_cost);
  side_init (columns, board->columns, board->rows, board->goal.swap_cost);

  for (int row = 0; row < board->rows; row++)
    pack_line (rows->cells + (gsize) row * columns->n_words, chequer_board_row (board, row),
               board->columns, colors);
  transpose (rows, columns);
  count_present (game, CHEQUER_LONG);
  game->n_present = count_present (game, CHEQUER_SHORT);
  return game;
}

void
chequer_game_free (ChequerGame *game)
{
  for (int side = 0; side < 2; side++)
    {
      g_free (game->sides[side].cells);
      g_free (game->sides[side].n_present);
    }
  g_free (game);
}

/* A line keeps the present cells that match their bit of @bits with label 0, and the others with 1.
 */
CHEQUER_ALSO_FOR_AVX2 static void
weigh_lines (const ChequerGameSide *side, const guint64 *bits, int n_words, int sign, gint32 *gains)
{
  const ChequerWord *words = side->cells;

  for (int line = 0, end = side->n_lines; line < end; line++, words += n_words)
    {
      gint64 n_mismatches = 0;

#pragma GCC unroll 4
      for (int i = 0; i < n_words; i++)
        n_mismatches += __builtin_popcountll ((words[i].second ^ bits[i]) & words[i].present);
      gains[line] = sign * (side->n_present[line] - 2 * (gint32) n_mismatches);
    }
}

void
chequer_game_weigh (const ChequerGame *game, int side, const ChequerLabels *labels, gint32 *gains)
{
  weigh_lines (&game->sides[side], labels->bits[!side], game->sides[!side].n_words,
               chequer_sign (labels->reversed), gains);
}

/* Sets the bits of the smaller half of the keys, the later ones among equals. */
CHEQUER_ALSO_FOR_AVX2 static void
mark_smaller_half (gint32 *keys, int n_keys, guint64 *bits)
{
  int padded = chequer_pad_to_lanes (n_keys);
  int n_wanted = (n_keys + 1) / 2;
  gint32 low = keys[0];
  gint32 high = keys[0] + 1;
  int n_above = 0; /* the keys of @high or more */

  for (int i = 1; i < n_keys; i++)
    {
      low = MIN (low, keys[i]);
      high = MAX (high, keys[i] + 1);
    }
  for (int i = n_keys; i < padded; i++)
    keys[i] = G_MININT32;

  while (high - low > 1 && n_above < n_wanted)
    {
      gint32 middle = low + (high - low) / 2;
      int count = 0;

      for (int i = 0; i < padded; i++)
        count += keys[i] >= middle;

      low = count > n_wanted ? middle : low;
      high = count > n_wanted ? high : middle;
      n_above = count > n_wanted ? n_above : count;
    }

  for (int start = 0; start < n_keys; start += 64)
    {
      guint64 word = 0;

      for (int i = 0; i < MIN (64, n_keys - start); i++)
        {
          int wins_tie = (keys[start + i] == low) & (n_above < n_wanted);

          n_above += wins_tie;
          word |= (guint64) ((keys[start + i] < high) & !wins_tie) << i;
        }
      bits[start / 64] = word;
    }
}

/* Lines of one side share no cell, so the 0s go to those that gain most by them. */
void
chequer_game_respond (const ChequerGame *game,
                      int side,
                      ChequerLabels *labels,
                      const gint32 *noise,
                      ChequerDice *dice)
{
  int n_lines = game->sides[side].n_lines;
  gint32 *restrict gains = labels->gains;
  gint32 *restrict keys = labels->keys;
  gint64 twice_kept = game->n_present;
  guint64 random_bytes = 0;

  /* A misplaced line costs half a swap, and slightly more so that ties leave lines in place. */
  int place_value = 8 * game->sides[side].swap_cost + 1;

  chequer_game_weigh (game, side, labels, gains);
  for (int i = 0; i < n_lines; i++)
    keys[i] = 16 * gains[i] + chequer_sign (i) * place_value;
  for (int i = 0; noise != NULL && i < n_lines; i++)
    {
      random_bytes = i % 8 == 0 ? chequer_dice_roll (dice) : random_bytes >> 8;
      keys[i] += noise[random_bytes & 0xff];
    }
  mark_smaller_half (keys, n_lines, labels->bits[side]);

  for (int i = 0; i < n_lines; i++)
    twice_kept += (gint64) chequer_sign (chequer_bits_get (labels->bits[side], i)) * gains[i];
  labels->cost = game->area - twice_kept / 2 +
                 game->swap_cost * (chequer_labels_count_swaps (labels, CHEQUER_SHORT) +
                                    chequer_labels_count_swaps (labels, CHEQUER_LONG));
}

gint64
chequer_game_get_round_work (const ChequerBoard *board)
{
  return (gint64) chequer_board_get_area (board) / 48 +
         (gint64) 12 * (board->rows + board->columns) + 200;
}

ChequerLabels *
chequer_labels_new (const ChequerGame *game)
{
  ChequerLabels *labels = g_new0 (ChequerLabels, 1);
  int room = chequer_pad_to_lanes (game->sides[CHEQUER_LONG].n_lines);

  for (int side = 0; side < 2; side++)
    {
      labels->n_words[side] = game->sides[side].n_words;
      labels->bits[side] = g_new0 (guint64, labels->n_words[side]);
    }
  labels->cost = G_MAXINT64;
  labels->gains = g_new (gint32, room);
  labels->keys = g_new (gint32, room);
  return labels;
}

void
chequer_labels_free (ChequerLabels *labels)
{
  g_free (labels->bits[CHEQUER_SHORT]);
  g_free (labels->bits[CHEQUER_LONG]);
  g_free (labels->gains);
  g_free (labels->keys);
  g_free (labels);
}

void
chequer_labels_keep_best (ChequerLabels *best, const ChequerLabels *labels)
{
  if (labels->cost >= best->cost)
    return;

  for (int side = 0; side < 2; side++)
    memcpy (best->bits[side], labels->bits[side], labels->n_words[side] * sizeof (guint64));
  best->reversed = labels->reversed;
  best->cost = labels->cost;
}

int
chequer_labels_count_swaps (const ChequerLabels *labels, int side)
{
  int n_swaps = 0;

  for (int i = 0; i < labels->n_words[side]; i++)
    n_swaps += __builtin_popcountll (labels->bits[side][i] & EVEN_PLACES);
  return n_swaps;
}
