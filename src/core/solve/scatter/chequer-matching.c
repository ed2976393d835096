/* Maximum matching in the grid, which is bipartite: every edge joins an even cell to an odd one.
 *
 * Each phase is a breadth-first search from all unmatched even cells at once, along alternating
 * paths. The trees share no cell, and each that reaches an unmatched odd cell is augmented. Once a
 * phase finds nothing, the matching is maximum, and by König's theorem the odd cells that it
 * reached, with the matched even cells that it did not, are a minimum vertex cover. */

#include "config.h"

#include "core/solve/scatter/chequer-matching.h"

typedef struct
{
  int cell; /* an even one */
  int root;
} Visit;

typedef struct
{
  const ChequerColoring *coloring;
  const guint8 *keys;
  guint8 *mates;
  guint8 *parents; /* for each odd cell reached, 1 + the direction that it was reached from */
  Visit *queue;    /* the roots come first */
  int n_roots;
  int n_visits;
} Forest;

/* Flips the path from the unmatched @odd cell back to its root. */
static void
augment (Forest *forest, int odd)
{
  for (gboolean at_root = FALSE; !at_root;)
    {
      int direction = forest->parents[odd] - 1;
      int even = odd + forest->coloring->offsets[direction];
      int next = chequer_matching_get_mate (forest->coloring, forest->mates, even);

      at_root = next == even;
      forest->mates[odd] = 1 + direction;
      forest->mates[even] = 1 + (3 - direction);
      odd = next;
    }
}

static void
run_phase (Forest *forest)
{
  forest->n_visits = forest->n_roots;
  for (int i = 0; i < forest->n_visits; i++)
    {
      Visit visit = forest->queue[i];

      for (int direction = 0; direction < 4 && forest->mates[visit.root] == 0; direction++)
        {
          int odd = visit.cell + forest->coloring->offsets[direction];
          int mate = chequer_matching_get_mate (forest->coloring, forest->mates, odd);

          if (forest->keys[odd] != forest->keys[visit.cell] || forest->parents[odd] != 0)
            continue;
          forest->parents[odd] = 1 + (3 - direction);
          if (mate == odd)
            augment (forest, odd);
          else
            forest->queue[forest->n_visits++] = (Visit){ mate, visit.root };
        }
    }
}

/* Readies the next phase. FALSE, with the trees left standing, if no root has found a mate. */
static gboolean
drop_matched_roots (Forest *forest)
{
  gboolean augmented = FALSE;
  int n_roots = 0;

  for (int i = 0; i < forest->n_roots && !augmented; i++)
    augmented = forest->mates[forest->queue[i].root] != 0;
  if (!augmented)
    return FALSE;

  for (int i = 0; i < forest->n_visits; i++)
    {
      Visit visit = forest->queue[i];

      for (int direction = 0; direction < 4; direction++)
        forest->parents[visit.cell + forest->coloring->offsets[direction]] = 0;
      if (forest->mates[visit.cell] == 0)
        forest->queue[n_roots++] = visit;
    }
  forest->n_roots = n_roots;
  return TRUE;
}

int
chequer_matching_grow (const ChequerColoring *coloring,
                       guint8 *keys,
                       guint8 *mates,
                       ChequerProgress *progress)
{
  g_autofree guint8 *parents = g_malloc0 (coloring->size);
  g_autofree Visit *queue = g_new0 (Visit, coloring->size / 2 + 1);
  Forest forest = { coloring, keys, mates, parents, queue };
  int n_pairs = 0;

  for (int cell = 0; cell < coloring->size; cell += 2)
    if (keys[cell] != CHEQUER_HOLE && mates[cell] == 0)
      queue[forest.n_roots++] = (Visit){ cell, cell };
  do
    run_phase (&forest);
  while (!chequer_progress_is_cancelled (progress) && drop_matched_roots (&forest));

  for (int odd = 1; odd < coloring->size; odd += 2)
    if (mates[odd] != 0)
      {
        keys[parents[odd] != 0 ? odd : chequer_matching_get_mate (coloring, mates, odd)] =
            CHEQUER_HOLE;
        n_pairs++;
      }
  return n_pairs;
}
