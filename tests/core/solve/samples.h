#pragma once

#include "support/boards.h"

/* Gives about @share of the cells another of the palette's colors. Returns how many. */
gint64 sample_spoil (GRand *rand, ChequerBoard *board, double share);

/* Gives about @share of the cells color 0. */
void sample_flood (GRand *rand, ChequerBoard *board, double share);

/* Holds the goal to a random choice of two or more colors. */
void sample_limit_stock (GRand *rand, ChequerBoard *board);

/* A shuffled chessboard with about @share of its cells wrong, to be solved by both kinds of move.
 * @planted_cost gets the cost of mending those cells and undoing the shuffle. */
ChequerBoard *
sample_planted (GRand *rand, int rows, int columns, double share, gint64 *planted_cost);

/* Random cells, to be solved by both kinds of move. */
ChequerBoard *sample_noise (GRand *rand, int rows, int columns, int n_colors);

/* One of many kinds of board for both kinds of move: noisy, planted, sparse, lopsided or striped,
 * with swaps from free to forbidding. */
ChequerBoard *sample_varied (GRand *rand, int rows, int columns);

/* Repeats the cells of @tile, with its palette. */
ChequerBoard *sample_tiled (const ChequerBoard *tile, int rows, int columns);

/* A copy inside a frame of @color, which is so deep on the top, left, bottom and right. */
ChequerBoard *sample_framed (const ChequerBoard *inside, const int depths[4], guint8 color);

/* Equally many cells of each color, shuffled, to be made "no two alike" by @moves without buying.
 */
ChequerBoard *sample_quilt (GRand *rand, int rows, int columns, int n_colors, ChequerMoves moves);

/* Two colors in bands of 8 rows, which repeat after each of the 0-terminated @periods in turn. */
ChequerBoard *sample_banded (GRand *rand, int rows, int columns, const int *periods);

/* Two colors at random, but the same under each of the @n_rules. */
ChequerBoard *
sample_ruled (GRand *rand, int rows, int columns, const ChequerRule *rules, int n_rules);
