#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* Edits that move cells about. Locks and the goal's area travel with their cells, and new cells
 * take @color. Those that can fail refuse a size beyond the limits or are cancelled, and then leave
 * the board as it was.
 *
 * The pattern's place and the photo follow the cells too. They cannot follow lines that are put
 * between theirs or taken from among them: the place is then sought anew, and the photo is dropped.
 */

/* Adds or removes lines at the bottom and on the right. */
gboolean
chequer_board_resize (ChequerBoard *board, int rows, int columns, guint8 color, GError **error);

/* Takes out @n_removed lines at @position, and puts @n_added in their place. */
gboolean chequer_board_splice (ChequerBoard *board,
                               ChequerAxis axis,
                               int position,
                               int n_removed,
                               int n_added,
                               guint8 color,
                               GError **error);

/* Keeps only @rect, which must lie on the board. */
void chequer_board_crop (ChequerBoard *board, ChequerRect rect);

/* Makes a quarter turn. */
gboolean chequer_board_rotate (ChequerBoard *board,
                               gboolean clockwise,
                               ChequerProgress *progress,
                               GError **error);

/* Reverses the order of the rows, or of the columns. */
void chequer_board_mirror (ChequerBoard *board, ChequerAxis axis);
void chequer_board_swap (ChequerBoard *board, ChequerSwap swap);

/* Deals the unlocked pieces in the goal's area afresh; the seed decides how. */
gboolean chequer_board_shuffle (ChequerBoard *board,
                                guint64 seed,
                                ChequerProgress *progress,
                                GError **error);
