/* The exact methods for what the matching leaves open: one each for the two cases in which a
 * rectangle has just enough looks, a branch and bound that finishes on small boards, and a lower
 * bound from small patches of a large one. */

#include "config.h"

#include "core/solve/scatter/chequer-exact.h"

#define NODE_WORK 25
#define NODES_PER_LOOK_AT_CLOCK 4096

#define MIN_PATCH_CELLS 8 /* a pair and its neighbors */
#define MAX_PATCH_CELLS 128
#define MAX_PATCH_WORK (1 << 20)
#define OPTION_WORK 8

#define IMPOSSIBLE G_MAXINT

/* Some neighboring cells, each with all of its group. */
typedef struct
{
  int cells[MAX_PATCH_CELLS + 3];
  int n_cells;
  gint64 work;
} Patch;

/* Lists the connected region of @start by flood fill, and marks it as @seen. */
static int
list_region (const ChequerColoring *coloring, int start, guint8 *seen, int *region)
{
  int n_cells = 1;

  region[0] = start;
  seen[start] = TRUE;
  for (int i = 0; i < n_cells; i++)
    for (int direction = 0; direction < 4; direction++)
      {
        int cell = region[i] + coloring->offsets[direction];

        if (!seen[cell] && coloring->original[cell] != CHEQUER_HOLE)
          {
            seen[cell] = TRUE;
            region[n_cells++] = cell;
          }
      }
  return n_cells;
}

/* Fills @colors with one allowed color of each of the coloring's two or four looks. */
static void
list_looks (const ChequerColoring *coloring, guint8 colors[4])
{
  gboolean is_listed[256] = { FALSE };

  for (int i = 0; i < coloring->n_colors; i++)
    if (!is_listed[coloring->looks[coloring->colors[i]]]++)
      *colors++ = coloring->colors[i];
}

/* Gives @cells the looks of a @pair of colors in turn, by the parity of their indices, in whichever
 * of the two phases changes fewer. A cell keeps its own color if that has the right look. Returns
 * the changes, or IMPOSSIBLE and more if locks forbid both phases. */
static gint64
alternate (ChequerColoring *coloring, const int *cells, int n_cells, const guint8 pair[2])
{
  gint64 costs[2] = { 0, 0 };

  /* The third pass lays the better phase. */
  for (int pass = 0; pass < 3; pass++)
    for (int i = 0, phase = pass < 2 ? pass : costs[1] < costs[0]; i < n_cells; i++)
      {
        guint8 own = coloring->original[cells[i]];
        guint8 color = pair[(cells[i] + phase + 1) % 2];
        gboolean stays = coloring->allowed[own] && coloring->looks[own] == coloring->looks[color];
        gboolean can_change = chequer_coloring_can_change (coloring, cells[i]);

        if (pass < 2 &&
            (chequer_coloring_touches (coloring, cells[i], color, CHEQUER_CELL_LOCKED) ||
             (!stays && !can_change)))
          costs[phase] += IMPOSSIBLE;
        else if (pass < 2)
          costs[phase] += !stays;
        else if (can_change)
          chequer_coloring_set (coloring, cells[i], stays ? own : color);
      }
  return MIN (costs[0], costs[1]);
}

/* A connected region can only be one of the two chessboards. */
static gint64
lay_two_looks (ChequerColoring *coloring, const guint8 colors[2])
{
  g_autofree guint8 *seen = g_malloc0 (coloring->size);
  g_autofree int *region = g_new (int, coloring->n_cells);
  gint64 cost = 0;

  for (int start = 0; start < coloring->size; start++)
    if (!seen[start] && coloring->original[start] != CHEQUER_HOLE)
      cost += alternate (coloring, region, list_region (coloring, start, seen, region), colors);
  return cost;
}

/* With corners and four looks, any three cells of a square fix the fourth. It follows that in a
 * full rectangle every row alternates between two looks, or else every column does. The even lines
 * share one pair of looks and the odd lines the other, and each line is free to choose its phase.
 * So there are twelve ways, two for each choice of the first pair. */
#define N_WAYS 12

static gint64
lay_four_looks (ChequerColoring *coloring, const guint8 colors[4], int way)
{
  static const int pairs[N_WAYS / 2][2] = { { 0, 1 }, { 2, 3 }, { 0, 2 },
                                            { 1, 3 }, { 0, 3 }, { 1, 2 } };
  gboolean by_columns = way >= N_WAYS / 2;
  int n_lines = by_columns ? coloring->area.columns : coloring->area.rows;
  int length = coloring->n_cells / n_lines;
  g_autofree int *cells = g_new (int, length);
  gint64 cost = 0;

  for (int line = 0; line < n_lines; line++)
    {
      const int *pair = pairs[way % (N_WAYS / 2) ^ line % 2];

      for (int i = 0; i < length; i++)
        cells[i] = chequer_coloring_get_row_start (coloring, by_columns ? i : line) +
                   (by_columns ? line : i);
      cost += alternate (coloring, cells, length, (guint8[]){ colors[pair[0]], colors[pair[1]] });
    }
  return cost;
}

gboolean
chequer_exact_is_rigid (const ChequerColoring *coloring)
{
  ChequerRect area = coloring->area;

  return coloring->n_looks == chequer_coloring_count_classes (coloring) &&
         (coloring->n_looks == 2 ||
          (MIN (area.rows, area.columns) > 1 && coloring->n_cells == area.rows * area.columns));
}

gboolean
chequer_exact_lay_rigid (ChequerColoring *coloring)
{
  guint8 colors[4] = { 0 };
  gint64 least = G_MAXINT64;
  int best = 0;

  list_looks (coloring, colors);
  if (coloring->n_looks == 2)
    return lay_two_looks (coloring, colors) < IMPOSSIBLE;

  for (int way = 0; way < N_WAYS; way++)
    {
      gint64 cost = lay_four_looks (coloring, colors, way);

      best = cost < least ? way : best;
      least = MIN (least, cost);
    }
  return lay_four_looks (coloring, colors, best) < IMPOSSIBLE;
}

/* Lists the colors that the exact search must try. Looks that are neither on the board nor among
 * the spares are interchangeable. Two of them, or four with corners, can fill any set of cells, so
 * the rest are left out. */
static int
list_useful_colors (const ChequerColoring *coloring, guint8 *colors)
{
  gboolean is_present[256] = { FALSE };
  gboolean is_listed[256] = { FALSE };
  int n_colors = 0;
  int n_absent = 0;

  for (int cell = 0; cell < coloring->size; cell++)
    is_present[coloring->looks[coloring->cells[cell]]] = TRUE;
  for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
    is_present[coloring->looks[color]] |= coloring->counts[color] + coloring->spares[color] > 0;

  for (int i = 0; i < coloring->n_colors; i++)
    {
      guint8 look = coloring->looks[coloring->colors[i]];

      if (is_present[look] ||
          (!is_listed[look] && n_absent++ < chequer_coloring_count_classes (coloring)))
        colors[n_colors++] = coloring->colors[i];
      is_listed[look] = TRUE;
    }
  return n_colors;
}

/* The next cell to decide, forwards or backwards; -1 or the size if there is none. */
static int
find_next (const ChequerColoring *coloring, int cell, int step)
{
  do
    cell += step;
  while (cell >= 0 && cell < coloring->size && !chequer_coloring_can_change (coloring, cell));
  return cell;
}

/* Depth first in reading order. Neither the excess changes nor the pieces short can fall as more
 * cells get a color, so a branch is pruned once they are no better than the best. */
gboolean
chequer_exact_search (ChequerColoring *coloring,
                      ChequerBest *best,
                      gint64 work,
                      const ChequerClock *clock)
{
  g_autofree guint8 *n_tried = g_malloc0 (coloring->size);
  guint8 colors[CHEQUER_MAX_COLORS];
  int n_colors;
  int cell = find_next (coloring, -1, 1);
  int n_excess = 0;

  chequer_coloring_load (coloring, NULL);
  n_colors = list_useful_colors (coloring, colors);
  for (gint64 node = 1; cell >= 0; node++)
    {
      ChequerScore least = best->bound;
      guint8 color;

      if (node > work / NODE_WORK ||
          (node % NODES_PER_LOOK_AT_CLOCK == 0 && chequer_clock_is_up (clock)))
        return FALSE;
      if (cell == coloring->size)
        {
          chequer_best_offer (best, coloring);
          cell = find_next (coloring, cell, -1);
          continue;
        }

      if (coloring->cells[cell] != CHEQUER_HOLE)
        n_excess -= chequer_coloring_is_excess (coloring, cell);
      chequer_coloring_set (coloring, cell, CHEQUER_HOLE);
      if (n_tried[cell] == n_colors)
        {
          n_tried[cell] = 0;
          cell = find_next (coloring, cell, -1);
          continue;
        }

      color = colors[n_tried[cell]++];
      if (chequer_coloring_touches (coloring, cell, color, 0))
        continue;
      chequer_coloring_set (coloring, cell, color);
      n_excess += chequer_coloring_is_excess (coloring, cell);
      least.n_changed = MAX (least.n_changed, coloring->n_needed + n_excess);
      least.n_short = MAX (least.n_short, coloring->score.n_short);
      if (chequer_coloring_prefers (coloring, least, best->score))
        cell = find_next (coloring, cell, 1);
    }
  return TRUE;
}

static void
add_to_patch (const ChequerColoring *coloring, Patch *patch, int cell, guint8 *taken)
{
  while (!taken[cell] && chequer_coloring_can_change (coloring, cell))
    {
      taken[cell] = TRUE;
      patch->cells[patch->n_cells++] = cell;
      cell = chequer_coloring_get_mate (coloring, coloring->mates, cell);
    }
}

/* Whether an empty cell can take a color without an excess change: some cell of its group must
 * keep its own. */
static gboolean
is_option (const ChequerColoring *coloring, int cell, guint8 color)
{
  int mate = cell;

  if (chequer_coloring_touches (coloring, cell, color, 0))
    return FALSE;
  if (color == coloring->original[cell] || coloring->flags[cell] & CHEQUER_CELL_FORCED)
    return TRUE;
  while ((mate = chequer_coloring_get_mate (coloring, coloring->mates, mate)) != cell)
    if (coloring->cells[mate] == coloring->original[mate] ||
        (coloring->cells[mate] == CHEQUER_HOLE &&
         !chequer_coloring_touches (coloring, mate, coloring->original[mate], 0)))
      return TRUE;
  return FALSE;
}

/* Whether the patch can be colored with no excess change, whatever the stock and the cells around
 * it; TRUE too if that takes too long to tell. It branches on the cell with the fewest options. */
static gboolean
may_meet_bound (ChequerColoring *coloring, Patch *patch)
{
  gboolean possible = FALSE;
  int fewest = G_MAXINT;
  int cell = -1;

  for (int i = 0; i < patch->n_cells && fewest > 1; i++)
    if (coloring->cells[patch->cells[i]] == CHEQUER_HOLE)
      {
        int n_options = 0;

        for (int k = 0; k < coloring->n_colors; k++)
          n_options += is_option (coloring, patch->cells[i], coloring->colors[k]);
        cell = n_options < fewest ? patch->cells[i] : cell;
        fewest = MIN (fewest, n_options);
        patch->work += (gint64) coloring->n_colors * OPTION_WORK;
      }
  if (cell < 0 || patch->work > MAX_PATCH_WORK)
    return TRUE;

  for (int k = 0; k < coloring->n_colors && !possible; k++)
    if (is_option (coloring, cell, coloring->colors[k]))
      {
        chequer_coloring_set (coloring, cell, coloring->colors[k]);
        possible = may_meet_bound (coloring, patch);
        chequer_coloring_set (coloring, cell, CHEQUER_HOLE);
      }
  return possible;
}

/* Grows a patch around a cell until it needs an excess change. If it never does, its cells are not
 * @taken after all. */
static gboolean
take_patch (ChequerColoring *coloring, int center, guint8 *taken, gint64 *work)
{
  Patch patch = { 0 };
  gboolean needs_excess = FALSE;
  int n = coloring->n_neighbors;
  int next = 0;

  add_to_patch (coloring, &patch, center, taken);
  for (int size = MIN_PATCH_CELLS; size <= MAX_PATCH_CELLS && !needs_excess; size *= 2)
    {
      for (; next < n * patch.n_cells && patch.n_cells < size; next++)
        add_to_patch (coloring, &patch, patch.cells[next / n] + coloring->offsets[next % n], taken);
      needs_excess = !may_meet_bound (coloring, &patch);
    }
  for (int i = 0; i < patch.n_cells; i++)
    taken[patch.cells[i]] = needs_excess;
  *work -= patch.work;
  return needs_excess;
}

/* Patches that need an excess change and share no cell each add one to the bound. */
int
chequer_exact_bound_excess (ChequerColoring *coloring,
                            const ChequerBest *best,
                            gint64 work,
                            const ChequerClock *clock)
{
  g_autoptr (GArray) centers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *taken = g_malloc0 (coloring->size);
  int n_excess = 0;

  chequer_coloring_load (coloring, best->cells);
  for (int cell = 0; cell < coloring->size; cell++)
    if (chequer_coloring_is_excess (coloring, cell))
      g_array_append_val (centers, cell);
  chequer_coloring_load (coloring, NULL);

  for (guint i = 0; i < centers->len && work > 0 && !chequer_clock_is_up (clock); i++)
    n_excess += take_patch (coloring, g_array_index (centers, int, i), taken, &work);
  return n_excess;
}
