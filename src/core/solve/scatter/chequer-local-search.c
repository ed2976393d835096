/* Finds good colorings by simulated annealing.
 *
 * A move is an ejection chain: one cell takes a color, the neighbors that had it take others, and
 * so on. Moves are tried only near defects, the cells that keep the coloring from meeting the
 * bound, so a large board with few of them is mended quickly. */

#include "config.h"

#include "core/solve/scatter/chequer-local-search.h"

#include <math.h>
#include <string.h>

#define FIXED (CHEQUER_CELL_LOCKED | CHEQUER_CELL_PINNED)

#define MAX_CHAIN 40
#define MAX_WALK 3
#define TRIES_PER_DEFECT 8

/* Energies and temperatures are in changed cells. A run starts the hotter the more time it has to
 * cool: by a step for each doubling of the work for a cell beyond that of a short run. */
#define EMPTY_WEIGHT 8
#define MIN_HEAT 0.3
#define MAX_HEAT 1.3
#define HEAT_STEP 0.12
#define SHORT_RUN_WORK 1000

/* During a run the temperature falls to the first share of where it began. The penalty for a
 * missing piece rises from the second share to its full weight. */
#define LAST_HEAT_SHARE 0.25
#define FIRST_WEIGHT_SHARE 0.05

/* What each action costs, in the units of work of chequer-clock.h. */
#define LOOK_WORK 6
#define TRY_WORK 40
#define CHANGE_WORK 20       /* for each neighbor */
#define STAGE_WORK (1 << 13) /* at one temperature */

typedef struct
{
  int cell;
  guint8 old;
} Change;

typedef struct
{
  ChequerColoring *coloring;
  ChequerDice *dice;
  GArray *changes; /* of the current move, to undo it; NULL if it will not be */
  double temperature;
  double short_weight;
  gint64 work;
} Annealer;

void
chequer_best_offer (ChequerBest *best, const ChequerColoring *coloring)
{
  if (chequer_coloring_prefers (coloring, coloring->score, best->score))
    {
      memcpy (best->cells, coloring->cells, coloring->size);
      best->score = coloring->score;
    }
}

static void
change (Annealer *annealer, int cell, guint8 color)
{
  if (annealer->changes != NULL)
    g_array_append_vals (annealer->changes, &(Change){ cell, annealer->coloring->cells[cell] }, 1);
  chequer_coloring_set (annealer->coloring, cell, color);
}

/* Colors and pins a cell, and empties the neighbors that look like it. */
static void
place (Annealer *annealer, int cell, guint8 color)
{
  ChequerColoring *coloring = annealer->coloring;

  change (annealer, cell, color);
  coloring->flags[cell] |= CHEQUER_CELL_PINNED;
  for (int i = 0; i < coloring->n_neighbors; i++)
    if (coloring->looks[coloring->cells[cell + coloring->offsets[i]]] == coloring->looks[color])
      change (annealer, cell + coloring->offsets[i], CHEQUER_HOLE);
}

/* A color that no neighbor with one of the @flags has, or CHEQUER_HOLE. It is the cell's own if
 * possible, and else like a piece drawn blindly from the stock. */
static guint8
draw_color (Annealer *annealer, int cell, int flags)
{
  const ChequerColoring *coloring = annealer->coloring;
  guint8 drawn = coloring->original[cell];
  guint64 total = 0;

  if (coloring->allowed[drawn] && !chequer_coloring_touches (coloring, cell, drawn, flags))
    return drawn;

  drawn = CHEQUER_HOLE;
  for (int i = 0; i < coloring->n_colors; i++)
    {
      guint8 color = coloring->colors[i];
      guint64 weight = 1 + ((guint64) MAX (coloring->stock[color], 0) << 10);

      if (chequer_coloring_touches (coloring, cell, color, flags))
        continue;
      total += weight;
      if (total == weight || chequer_dice_roll (annealer->dice) % total < weight)
        drawn = color;
    }
  return drawn;
}

static void
fill_cell (Annealer *annealer, int cell)
{
  guint8 color = draw_color (annealer, cell, 0);

  if (color == CHEQUER_HOLE)
    color = draw_color (annealer, cell, FIXED);
  if (color != CHEQUER_HOLE)
    place (annealer, cell, color);
}

void
chequer_local_fill (ChequerColoring *coloring, ChequerDice *dice)
{
  Annealer annealer = { coloring, dice };

  /* In reading order, only half of a cell's neighbors are pinned. */
  for (int cell = 0; cell < coloring->size; cell++)
    {
      if (coloring->cells[cell] == CHEQUER_HOLE && coloring->original[cell] != CHEQUER_HOLE)
        fill_cell (&annealer, cell);
      coloring->flags[cell] |= CHEQUER_CELL_PINNED;
    }
  for (int cell = 0; cell < coloring->size; cell++)
    coloring->flags[cell] &= ~CHEQUER_CELL_PINNED;
}

static int
compare_by_rank (gconstpointer a, gconstpointer b, gpointer ranks)
{
  gint64 first = ((gint64 *) ranks)[*(const guint8 *) a];
  gint64 second = ((gint64 *) ranks)[*(const guint8 *) b];

  return (first < second) - (first > second);
}

/* The most plentiful look comes first, and the colors of a look stay together. */
static void
sort_by_stock (const ChequerColoring *coloring, guint8 *colors)
{
  gint64 totals[256] = { 0 };
  gint64 ranks[256];

  for (int color = 0; color < 256; color++)
    totals[coloring->looks[color]] += coloring->stock[color];
  for (int color = 0; color < 256; color++)
    ranks[color] = totals[coloring->looks[color]] * 256 - coloring->looks[color];
  g_qsort_with_data (colors, coloring->n_colors, 1, compare_by_rank, ranks);
}

static int
get_class (const ChequerColoring *coloring, int cell, guint64 lattice)
{
  int line = lattice & 4 ? cell % coloring->stride : cell / coloring->stride;
  int place = lattice & 4 ? cell / coloring->stride : cell % coloring->stride;
  int shift = (int) (lattice >> (3 + line % 61) & 1);

  if (coloring->n_neighbors == 4)
    return (cell ^ (int) (lattice & 1)) & 1;
  return (line % 2 * 2 + (place + shift) % 2) ^ (int) (lattice & 3);
}

static void
lay_if_free (ChequerColoring *coloring, int cell, guint8 color)
{
  if (coloring->cells[cell] == CHEQUER_HOLE && coloring->stock[color] > 0 &&
      !chequer_coloring_touches (coloring, cell, color, 0))
    chequer_coloring_set (coloring, cell, color);
}

void
chequer_local_lay_lattice (ChequerColoring *coloring, guint64 lattice, ChequerDice *dice)
{
  g_autofree guint8 *colors = g_memdup2 (coloring->colors, sizeof coloring->colors);
  g_autofree int *cells = g_new (int, coloring->n_cells);
  int n_classes = chequer_coloring_count_classes (coloring);

  chequer_coloring_load (coloring, NULL);
  sort_by_stock (coloring, colors);
  for (int class = 0; class < n_classes; class ++)
    {
      gboolean may_stay[256] = { FALSE };
      gint64 n_pieces = 0;
      int n_cells = 0;

      for (int cell = 0; cell < coloring->size; cell++)
        if (chequer_coloring_can_change (coloring, cell) &&
            get_class (coloring, cell, lattice) == class)
          cells[n_cells++] = cell;

      /* A color may keep its cells only if all its pieces fit into this class. One that overflows
       * is laid in reading order, at the end of this class and the start of the next: those cells
       * lie far apart, and so do not touch. */
      for (int i = 0; i < coloring->n_colors; i++)
        {
          n_pieces += coloring->stock[colors[i]];
          may_stay[colors[i]] = n_pieces <= n_cells || class == n_classes - 1;
        }
      for (int k = 0; k < n_cells; k++)
        if (may_stay[coloring->original[cells[k]]])
          lay_if_free (coloring, cells[k], coloring->original[cells[k]]);
      for (int k = 0; k < n_cells; k++)
        for (int i = 0; i < coloring->n_colors; i++)
          lay_if_free (coloring, cells[k], colors[i]);
    }
  chequer_local_fill (coloring, dice);
}

/* Gives their own color back to the neighbors of a cell that no longer looks like them. */
static void
restore_neighbors (Annealer *annealer, Change freed)
{
  const ChequerColoring *coloring = annealer->coloring;

  for (int i = 0; i < coloring->n_neighbors; i++)
    {
      int cell = freed.cell + coloring->offsets[i];
      guint8 own = coloring->original[cell];

      if (coloring->looks[own] == coloring->looks[freed.old] && coloring->cells[cell] != own &&
          coloring->allowed[own] && !chequer_coloring_touches (coloring, cell, own, 0))
        change (annealer, cell, own);
    }
}

static double
get_energy (const Annealer *annealer)
{
  ChequerScore score = annealer->coloring->score;

  return score.n_changed + annealer->short_weight * score.n_short +
         (1 + annealer->short_weight) * EMPTY_WEIGHT * score.n_empty;
}

static void
try_move (Annealer *annealer, int cell, guint8 color)
{
  ChequerColoring *coloring = annealer->coloring;
  GArray *changes = annealer->changes;
  double energy = get_energy (annealer);
  double rise;
  gboolean accepted;

  /* With no more looks than a rectangle needs, a chain cannot end until it has recolored a whole
   * region or line, so its length is not limited. */
  guint max_length =
      coloring->n_looks == chequer_coloring_count_classes (coloring) ? G_MAXUINT : MAX_CHAIN;

  g_array_set_size (changes, 0);
  place (annealer, cell, color);
  for (guint i = 0; i < MIN (changes->len, max_length); i++)
    if (coloring->cells[g_array_index (changes, Change, i).cell] == CHEQUER_HOLE)
      fill_cell (annealer, g_array_index (changes, Change, i).cell);
  for (guint i = 0; i < changes->len; i++)
    if (g_array_index (changes, Change, i).old != CHEQUER_HOLE)
      restore_neighbors (annealer, g_array_index (changes, Change, i));

  rise = get_energy (annealer) - energy;
  accepted = rise <= 0 || chequer_dice_below (annealer->dice, 1 << 30) <
                              (1 << 30) * exp (-rise / annealer->temperature);
  for (guint i = changes->len; i-- > 0;)
    {
      Change made = g_array_index (changes, Change, i);

      coloring->flags[made.cell] &= ~CHEQUER_CELL_PINNED;
      if (!accepted)
        chequer_coloring_set (coloring, made.cell, made.old);
    }
  annealer->work += (gint64) changes->len * coloring->n_neighbors * CHANGE_WORK;
}

/* A random color, or its own, for a cell that a short random walk leads to. */
static void
try_near (Annealer *annealer, int cell)
{
  const ChequerColoring *coloring = annealer->coloring;
  guint8 color = coloring->colors[chequer_dice_below (annealer->dice, coloring->n_colors)];

  for (int n_steps = chequer_dice_below (annealer->dice, MAX_WALK + 1); n_steps > 0; n_steps--)
    {
      int next =
          cell + coloring->offsets[chequer_dice_below (annealer->dice, coloring->n_neighbors)];

      cell = chequer_coloring_can_change (coloring, next) ? next : cell;
    }
  if (color == coloring->cells[cell])
    color = coloring->original[cell];

  annealer->work += TRY_WORK;
  if (color != coloring->cells[cell] && coloring->allowed[color] &&
      !chequer_coloring_touches (coloring, cell, color, FIXED))
    try_move (annealer, cell, color);
}

static gboolean
is_defect (const ChequerColoring *coloring, int cell, ChequerScore bound)
{
  guint8 color = coloring->cells[cell];

  return color != coloring->original[cell] && chequer_coloring_can_change (coloring, cell) &&
         (color == CHEQUER_HOLE || chequer_coloring_is_excess (coloring, cell) ||
          (coloring->stock[color] < 0 && coloring->score.n_short > bound.n_short));
}

void
chequer_local_anneal (ChequerColoring *coloring,
                      ChequerBest *best,
                      gint64 work,
                      double short_weight,
                      ChequerDice *dice,
                      const ChequerClock *clock)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  Annealer annealer = { coloring, dice, changes };
  int cell = chequer_dice_below (dice, coloring->size);
  gint64 next_offer = 0;
  double doublings = log2 ((double) work / coloring->n_cells / SHORT_RUN_WORK);
  double heat = CLAMP (MIN_HEAT + HEAT_STEP * doublings, MIN_HEAT, MAX_HEAT);

  while (annealer.work < work &&
         chequer_coloring_prefers (coloring, best->bound, coloring->score) &&
         !chequer_clock_is_up (clock))
    {
      double cooled = (double) annealer.work / (double) work;
      gint64 end = annealer.work + STAGE_WORK;

      annealer.temperature = heat * (1 - (1 - LAST_HEAT_SHARE) * cooled);
      annealer.short_weight = short_weight * pow (FIRST_WEIGHT_SHARE, 1 - cooled);
      for (; annealer.work < end; cell = cell + 1 < coloring->size ? cell + 1 : 0)
        {
          annealer.work += LOOK_WORK;
          for (int i = 0; i < TRIES_PER_DEFECT && is_defect (coloring, cell, best->bound); i++)
            try_near (&annealer, cell);
        }

      /* Copying the cells must not take longer than improving them. */
      if (annealer.work >= next_offer)
        {
          chequer_best_offer (best, coloring);
          next_offer = annealer.work + coloring->size;
        }
    }
  chequer_best_offer (best, coloring);
}
