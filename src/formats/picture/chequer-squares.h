#pragma once

#include "core/chequer-board.h"

/* Smaller squares are as likely to be the board's own pattern. */
#define CHEQUER_MIN_SQUARE 4

/* The side of the largest uniform squares that a picture is made of divides its width, its height
 * and every place where the color changes. Each function gives that side as far as it is known,
 * or 1 once it is below CHEQUER_MIN_SQUARE. */
int chequer_squares_begin (int width, int height);

/* Takes in row @y. @above is the row before it, and is not looked at for the first. */
int chequer_squares_add_row (int side, int y, const guint8 *row, const guint8 *above, int width);

int chequer_squares_find (const ChequerBoard *pixels);
