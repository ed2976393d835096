/* Groups of clashing cells, which give the lower bound.
 *
 * Along edges the grid is bipartite: every edge joins an even cell to an odd one. So the groups are
 * a maximum matching. Each phase is a breadth-first search from all unmatched even cells at once,
 * along alternating paths. The trees share no cell, and each that reaches an unmatched odd cell is
 * augmented. Once a phase finds nothing, the matching is maximum, and by König's theorem the odd
 * cells that it reached, with the matched even cells that it did not, are a minimum vertex cover.
 *
 * With corners the grid has triangles, and the groups are cliques. If all like neighbors of a cell
 * touch each other (a simplicial vertex), some best plan keeps that cell and changes them, so they
 * make a group at no loss. In a shuffled quilt that settles nearly every clash, and what is left is
 * grouped greedily. */

#include "config.h"

#include "core/solve/scatter/chequer-matching.h"

/* Each pass lays bare more simplicial cells; clumps that need more passes are rare. */
#define N_LOSSLESS_PASSES 4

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
      int next = chequer_coloring_get_mate (forest->coloring, forest->mates, even);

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
          int mate = chequer_coloring_get_mate (forest->coloring, forest->mates, odd);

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

static int
match_pairs (const ChequerColoring *coloring,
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
        keys[parents[odd] != 0 ? odd : chequer_coloring_get_mate (coloring, mates, odd)] =
            CHEQUER_HOLE;
        n_pairs++;
      }
  return n_pairs;
}

/* -1 if the cells do not touch. */
static int
find_direction (const ChequerColoring *coloring, int from, int to)
{
  int direction = coloring->n_neighbors - 1;

  while (direction >= 0 && from + coloring->offsets[direction] != to)
    direction--;
  return direction;
}

/* Groups @cell with like neighbors that are in no group yet, and returns how many it took. With
 * @all_or_none it does so only if they all touch each other. */
static int
take_clique (
    const ChequerColoring *coloring, guint8 *keys, guint8 *mates, int cell, gboolean all_or_none)
{
  int members[4] = { cell };
  int n_members = 1;
  gboolean stays = TRUE;

  for (int i = 0; i < coloring->n_neighbors; i++)
    {
      int neighbor = cell + coloring->offsets[i];
      int n_touched = 0;

      if (keys[neighbor] != keys[cell])
        continue;
      while (n_touched < n_members && find_direction (coloring, members[n_touched], neighbor) >= 0)
        n_touched++;

      if (mates[neighbor] != 0)
        stays = FALSE; /* beside the cell that another group keeps */
      else if (n_touched == n_members)
        members[n_members++] = neighbor;
      else if (all_or_none)
        return 0;
    }

  for (int i = 0; i < n_members; i++)
    {
      mates[members[i]] = 1 + find_direction (coloring, members[i], members[(i + 1) % n_members]);
      if (i > 0 || !stays)
        keys[members[i]] = CHEQUER_HOLE;
    }
  return n_members - 1;
}

int
chequer_matching_grow (const ChequerColoring *coloring,
                       guint8 *keys,
                       guint8 *mates,
                       ChequerProgress *progress)
{
  int n_needed = 0;

  if (coloring->n_neighbors == 4)
    return match_pairs (coloring, keys, mates, progress);

  for (int pass = 0; pass <= N_LOSSLESS_PASSES && !chequer_progress_is_cancelled (progress); pass++)
    for (int cell = 0; cell < coloring->size; cell++)
      if (keys[cell] != CHEQUER_HOLE && mates[cell] == 0)
        n_needed += take_clique (coloring, keys, mates, cell, pass < N_LOSSLESS_PASSES);
  return n_needed;
}

int
chequer_matching_count_room (const ChequerColoring *coloring, ChequerProgress *progress)
{
  g_autofree guint8 *keys = g_malloc (coloring->size);
  g_autofree guint8 *mates = g_malloc0 (coloring->size);

  for (int cell = 0; cell < coloring->size; cell++)
    keys[cell] = coloring->original[cell] == CHEQUER_HOLE ? CHEQUER_HOLE : 0;
  return coloring->n_cells - chequer_matching_grow (coloring, keys, mates, progress);
}
