/* The baseline of bench-solve: the fewest repaints for rows of characters, the way one writes it
 * in a contest. It trusts its input, and finds no plan. */

#include <stdio.h>

static char text[131072 + 2];
static long on_even[256];
static long on_odd[256];

int
main (int argc, char **argv)
{
  long total = 0;
  long best = 0;

  if (argc != 2 || freopen (argv[1], "r", stdin) == NULL)
    return 2;

  for (int y = 0; fgets (text, sizeof text, stdin) != NULL; y++)
    {
      long *squares[] = { y & 1 ? on_odd : on_even, y & 1 ? on_even : on_odd };
      int x = 0;

      for (; text[x] > '\n'; x++)
        squares[x & 1][(unsigned char) text[x]]++;
      total += x;
    }

  for (int pair = 0; pair < 256 * 256; pair++)
    {
      long right = on_even[pair / 256] + on_odd[pair % 256];

      if (pair / 256 != pair % 256 && right > best)
        best = right;
    }
  return printf ("%ld\n", total - best) < 0;
}
