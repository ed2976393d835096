/* Improves a dealt layout by exchanging pieces.
 *
 * To measure how evenly the colors are spread, the board is cut into regions in several ways: into
 * halves, rows, columns and blocks. Each region should have its share of each color, and the
 * unevenness is the sum of the squares of what it has too many or too few. */

#include "config.h"

#include "core/solve/scatter/chequer-exchange.h"

#include <math.h>

#define N_CUTS 6

/* Energies and temperatures are in contacts. An exchange is never credited with so much evenness
 * that it would pay for a contact. */
#define UNEVENNESS_WEIGHT 0.02
#define MAX_UNEVENNESS_ENERGY 0.4
#define LAST_HEAT 0.01

#define TRIES_PER_CONTACT 32
#define TRIES_PER_STAGE 512 /* at one temperature */

/* One way to cut the board into regions. */
typedef struct
{
  int rows; /* of a region */
  int columns;
  int weight;
  int n_across;
  float *surplus; /* for each region and color: its pieces there, less its share */
} Cut;

typedef struct
{
  ChequerColoring *coloring;
  int n_colors; /* one more than the highest on the board */
  Cut cuts[N_CUTS];
} Spread;

static float *
get_surplus (const Spread *spread, const Cut *cut, int cell)
{
  ChequerCell at = chequer_coloring_locate (spread->coloring, cell);

  return cut->surplus +
         (gsize) (at.row / cut->rows * cut->n_across + at.column / cut->columns) * spread->n_colors;
}

static void
measure_cut (const Spread *spread, Cut *cut)
{
  const ChequerColoring *coloring = spread->coloring;

  cut->n_across = coloring->area.columns / cut->columns + 1;
  cut->surplus = g_new0 (float, (gsize) (coloring->area.rows / cut->rows + 1) * cut->n_across *
                                    spread->n_colors);
  for (int cell = 0; cell < coloring->size; cell++)
    if (coloring->original[cell] != CHEQUER_HOLE)
      {
        float *surplus = get_surplus (spread, cut, cell);

        for (int color = 0; color < spread->n_colors; color++)
          surplus[color] += (float) (color == coloring->cells[cell]) -
                            (float) coloring->counts[color] / (float) coloring->n_cells;
      }
}

/* The change in unevenness if the pieces on cells @a and @b change places. With @records, the
 * surpluses are brought up to date for that. */
static double
weigh_exchange (const Spread *spread, int a, int b, gboolean records)
{
  guint8 first = spread->coloring->cells[a];
  guint8 second = spread->coloring->cells[b];
  double rise = 0;

  for (const Cut *cut = spread->cuts; cut < spread->cuts + N_CUTS; cut++)
    {
      float *here = get_surplus (spread, cut, a);
      float *there = get_surplus (spread, cut, b);

      if (here != there)
        rise += 2.0 * cut->weight * (2 + there[first] - here[first] + here[second] - there[second]);
      if (records)
        {
          here[first]--;
          there[first]++;
          there[second]--;
          here[second]++;
        }
    }
  return rise;
}

/* Makes the exchange unless it raises the energy by more than the @allowance. */
static void
try_exchange (const Spread *spread, int a, int b, double allowance)
{
  ChequerColoring *coloring = spread->coloring;
  guint8 first = coloring->cells[a];
  guint8 second = coloring->cells[b];
  int n_more = chequer_coloring_count_alike (coloring, a, second, b) +
               chequer_coloring_count_alike (coloring, b, first, a) -
               chequer_coloring_count_alike (coloring, a, first, b) -
               chequer_coloring_count_alike (coloring, b, second, a);
  double unevenness;

  if (first == second || n_more - MAX_UNEVENNESS_ENERGY > allowance)
    return;
  unevenness = UNEVENNESS_WEIGHT * weigh_exchange (spread, a, b, FALSE);
  if (n_more + CLAMP (unevenness, -MAX_UNEVENNESS_ENERGY, MAX_UNEVENNESS_ENERGY) > allowance)
    return;

  weigh_exchange (spread, a, b, TRUE);
  chequer_coloring_set (coloring, a, second);
  chequer_coloring_set (coloring, b, first);
}

void
chequer_exchange_anneal (ChequerColoring *coloring,
                         const GArray *places,
                         gint64 n_tries,
                         double heat,
                         ChequerDice *dice,
                         ChequerProgress *progress)
{
  int rows = coloring->area.rows;
  int columns = coloring->area.columns;
  int block = 1 + (int) sqrt (2.0 * coloring->n_colors); /* holds a few pieces of each color */
  Spread spread = { coloring, .cuts = {
                                  { (rows + 1) / 2, columns, 4 },
                                  { rows, (columns + 1) / 2, 4 },
                                  { (rows + 3) / 4, (columns + 3) / 4, 1 },
                                  { block, block, 1 },
                                  { 1, columns, 1 },
                                  { rows, 1, 1 },
                              } };
  guint next = 0;

  for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
    spread.n_colors = coloring->counts[color] > 0 ? color + 1 : spread.n_colors;
  for (int i = 0; i < N_CUTS; i++)
    measure_cut (&spread, &spread.cuts[i]);

  for (gint64 n_made = 0;
       n_made < n_tries &&
       chequer_progress_report (progress, (double) n_made / (double) n_tries, NULL);)
    {
      double temperature = heat * pow (LAST_HEAT / heat, (double) n_made / (double) n_tries);

      for (gint64 end = n_made + TRIES_PER_STAGE; n_made < end; next = (next + 1) % places->len)
        {
          int cell = g_array_index (places, int, next);
          gint64 last = n_made + TRIES_PER_CONTACT;

          do
            try_exchange (&spread, cell,
                          g_array_index (places, int, chequer_dice_below (dice, (int) places->len)),
                          -temperature *
                              log ((1.0 + chequer_dice_below (dice, 1 << 30)) / (1 << 30)));
          while (++n_made < last &&
                 chequer_coloring_touches (coloring, cell, coloring->cells[cell], 0));
        }
    }

  for (int i = 0; i < N_CUTS; i++)
    g_free (spread.cuts[i].surplus);
}
