#pragma once

#include "core/chequer-board.h"
#include "core/chequer-dice.h"
#include "core/solve/chequer-simd.h"

/* Repaints and swaps for one pair of colors, as a form of the Gale-Berlekamp switching game.
 *
 * Every line gets a label: 0 if it ends up on an even place, 1 if on an odd one. A cell should then
 * have the color (row label XOR column label), or it costs a repaint. Each "side", the rows or the
 * columns, must be balanced, with as many 0s as even places; a 1 on an even place costs a swap.
 * A "response" is the best labelling of one side while the other's is fixed. */

enum
{
  CHEQUER_SHORT, /* the side with fewer lines, which the searches go over */
  CHEQUER_LONG,
};

/* 64 cells of a line, as a pair of colors sees them. */
typedef struct
{
  guint64 present; /* the cell has one of the two */
  guint64 second;  /* it has the second */
} ChequerWord;

typedef struct
{
  int n_lines;
  int n_words;        /* for a bit a line */
  ChequerWord *cells; /* each line in turn, in as many words as the other side's labels */
  gint32 *n_present;  /* for each line */
  int swap_cost;      /* the goal's, but no more than makes every swap here a loss */
} ChequerGameSide;

typedef struct
{
  ChequerGameSide sides[2];
  guint8 colors[2];
  gint64 area;
  gint64 n_present; /* the cells of either color */
  gint64 swap_cost;
  gint64 round_work;
} ChequerGame;

typedef struct
{
  guint64 *bits[2];  /* for each side */
  gboolean reversed; /* labels that add up to 0 ask for the second color */
  gint64 cost;       /* G_MAXINT64 until there are labels */

  int n_words[2];
  gint32 *gains; /* room for a response to work in */
  gint32 *keys;
} ChequerLabels;

/* Which side the rows are. */
static inline int
chequer_game_get_row_side (const ChequerBoard *board)
{
  return board->rows <= board->columns ? CHEQUER_SHORT : CHEQUER_LONG;
}

/* The game for the board in these two @colors. It keeps no pointer to the board. The caller frees
 * it. */
ChequerGame *chequer_game_new (const ChequerBoard *board, const guint8 colors[2]);
void chequer_game_free (ChequerGame *game);

/* For each line of @side, how many more cells it keeps with label 0 than with 1. */
void
chequer_game_weigh (const ChequerGame *game, int side, const ChequerLabels *labels, gint32 *gains);

/* Gives @side the best labels for those of the other side, and sets the cost. With @noise, 256
 * values in sixteenths of a cell, each line's gain first has a random one added. */
void chequer_game_respond (const ChequerGame *game,
                           int side,
                           ChequerLabels *labels,
                           const gint32 *noise,
                           ChequerDice *dice);

/* The work of one response by each side. */
gint64 chequer_game_get_round_work (const ChequerBoard *board);

/* All 0. */
ChequerLabels *chequer_labels_new (const ChequerGame *game);
void chequer_labels_free (ChequerLabels *labels);

/* Makes @best a copy of @labels if they are cheaper. */
void chequer_labels_keep_best (ChequerLabels *best, const ChequerLabels *labels);

/* The swaps that a side's labels cost. */
int chequer_labels_count_swaps (const ChequerLabels *labels, int side);

static inline int
chequer_bits_get (const guint64 *bits, int index)
{
  return (int) (bits[index >> 6] >> (index & 63)) & 1;
}

static inline void
chequer_bits_set (guint64 *bits, int index, int value)
{
  bits[index >> 6] &= ~(G_GUINT64_CONSTANT (1) << (index & 63));
  bits[index >> 6] |= (guint64) value << (index & 63);
}

/* +1 for 0 or any even place, and -1 for 1 or any odd one. */
static inline int
chequer_sign (int label)
{
  return 1 - 2 * (label & 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerGame, chequer_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerLabels, chequer_labels_free)
