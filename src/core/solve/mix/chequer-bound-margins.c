/* A lower bound that proves the plan for a shuffled chessboard with few wrong cells.
 *
 * A line's margin is what changing its label alone would cost. Changing a lines of one side and b
 * of the other costs the sum of their margins, but for the a × b cells where they cross: those do
 * not change after all, which takes back at most 2 each. The smallest margins so give a bound for
 * all labels that differ from the given ones in at most half of each side's lines.
 *
 * Any other labels are as close to a mirror image of the given ones, which is bounded in the same
 * way, or else they ask for the opposite color in at least half of all cells.
 *
 * Costs here are doubled, as a misplaced line costs half a swap.
 */

#include "config.h"

#include "core/solve/mix/chequer-bound-margins.h"

#include <stdlib.h>

/* The cheapest ways to change more and more of one side's lines and stay balanced. */
typedef struct
{
  gint64 *costs; /* for 0, 1, 2... pairs of lines; with the side's swaps */
  int n_costs;
  int n_forced; /* 1 if a line must change first, to restore the balance */
} Changes;

static int
compare_margins (gconstpointer a, gconstpointer b)
{
  return *(const gint32 *) a - *(const gint32 *) b;
}

static Changes
list_changes (const ChequerGameSide *side, const guint64 *bits, const gint32 *gains, int mirrored)
{
  g_autofree gint32 *room = g_new (gint32, 2 * (gsize) side->n_lines);
  gint32 *margins[2] = { room, room + side->n_lines };
  Changes changes = { g_new0 (gint64, side->n_lines / 4 + 1), 0, mirrored * (side->n_lines % 2) };
  int counts[2] = { 0, 0 };

  for (int i = 0; i < side->n_lines; i++)
    {
      int given = chequer_bits_get (bits, i);
      int label = given ^ mirrored;

      margins[label][counts[label]++] =
          2 * chequer_sign (given) * gains[i] + chequer_sign (label + i) * side->swap_cost;
      changes.costs[0] += label != i % 2 ? side->swap_cost : 0;
    }
  qsort (margins[0], counts[0], sizeof (gint32), compare_margins);
  qsort (margins[1], counts[1], sizeof (gint32), compare_margins);

  for (int i = 0; changes.n_forced + 2 * i <= side->n_lines / 2; i++, changes.n_costs++)
    {
      if (i > 0)
        changes.costs[i] =
            changes.costs[i - 1] + margins[0][i - 1] + margins[1][i - 1 + changes.n_forced];
      else if (changes.n_forced > 0)
        changes.costs[i] += margins[1][0];
    }
  return changes;
}

/* The more lines of one side change, the more of the other are worth changing. */
static gint64
combine_changes (const Changes *one, const Changes *other)
{
  gint64 least = G_MAXINT32;
  gint64 j = 0;

  for (gint64 i = 0; i < one->n_costs && other->n_costs > 0; i++)
    {
      gint64 n_changed = one->n_forced + 2 * i;

      while (j + 1 < other->n_costs && other->costs[j + 1] - other->costs[j] < 8 * n_changed)
        j++;
      least =
          MIN (least, one->costs[i] + other->costs[j] - 4 * n_changed * (other->n_forced + 2 * j));
    }
  return least;
}

gint64
chequer_margins_bound (const ChequerGame *game, const ChequerLabels *labels)
{
  gint64 n_swaps = chequer_labels_count_swaps (labels, CHEQUER_SHORT) +
                   chequer_labels_count_swaps (labels, CHEQUER_LONG);
  gint64 n_repaints = labels->cost - game->swap_cost * n_swaps;
  gint64 n_opposite = n_repaints - (game->area - game->n_present);
  gint64 least = game->area - 2 * n_opposite;
  Changes changes[2][2];

  for (int side = 0; side < 2; side++)
    {
      g_autofree gint32 *gains = g_new (gint32, game->sides[side].n_lines);

      chequer_game_weigh (game, side, labels, gains);
      for (int mirrored = 0; mirrored < 2; mirrored++)
        changes[side][mirrored] =
            list_changes (&game->sides[side], labels->bits[side], gains, mirrored);
    }

  for (int i = 0; i < 4; i++)
    {
      gint64 cost = 2 * n_repaints + combine_changes (&changes[0][i / 2], &changes[1][i % 2]);

      least = MIN (least, cost);
    }
  for (int i = 0; i < 4; i++)
    g_free (changes[i / 2][i % 2].costs);
  return (MAX (least, 0) + 1) / 2;
}
