#include "config.h"

#include "formats/picture/chequer-squares.h"

#include <string.h>

static int
gcd (int a, int b)
{
  return b == 0 ? a : gcd (b, a % b);
}

static int
fit (int side, int place)
{
  side = gcd (place, side);
  return side >= CHEQUER_MIN_SQUARE ? side : 1;
}

int
chequer_squares_begin (int width, int height)
{
  return fit (width, height);
}

int
chequer_squares_add_row (int side, int y, const guint8 *row, const guint8 *above, int width)
{
  if (y > 0 && memcmp (row, above, width) == 0)
    return side;

  side = fit (side, y);
  for (int x = 1; x < width && side > 1; x++)
    if (row[x] != row[x - 1])
      side = fit (side, x);
  return side;
}

int
chequer_squares_find (const ChequerBoard *pixels)
{
  int side = chequer_squares_begin (pixels->columns, pixels->rows);

  for (int y = 0; y < pixels->rows && side > 1; y++)
    side = chequer_squares_add_row (side, y, chequer_board_row (pixels, y),
                                    chequer_board_row (pixels, MAX (y - 1, 0)), pixels->columns);
  return side;
}
