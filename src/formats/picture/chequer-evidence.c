/* Weighs how well a supposed grid explains a picture. An edge where a cell's side should be speaks
 * for it, and one through the middle of a cell against it. The score is the length of the edges
 * that are explained, less so for a grid that needs many lines to explain them. */

#include "config.h"

#include "formats/picture/chequer-evidence.h"

#include <math.h>

/* Shares of a typical edge's strength: for a side to be seen, and for another edge to matter. */
#define MIN_SIDE_STRENGTH 0.08
#define MIN_OTHER_STRENGTH 0.3

/* The least difference in RGB between two colors. */
#define MIN_STEP 14

#define MAX_SPARSE_FLAW 0.15

/* 0 if the cell has one color all round, and 1 if its commonest has only half of its rim. */
static float
measure_rim (const ChequerTrace traces[2], double typical, ChequerPixel *commonest)
{
  const int n = CHEQUER_N_RIM_COLORS;
  double reach = MAX (1.5 * MIN_STEP, MIN_OTHER_STRENGTH * typical);
  float contrast = 0;
  int most = 0;

  /* Blur carries some of the surroundings onto the rim. */
  for (int axis = 0; axis < 2; axis++)
    for (int i = 0; i < traces[axis].n_steps; i++)
      contrast = MAX (contrast,
                      chequer_pixel_squared_distance (traces[axis].colors[i], traces[axis].rim[1]));
  reach = MAX (reach, MIN_OTHER_STRENGTH * sqrtf (contrast));

  for (int i = 0; i < 2 * n && most < 2 * n; i++)
    {
      int n_alike = 0;

      for (int j = 0; j < 2 * n; j++)
        n_alike += chequer_pixel_squared_distance (traces[i / n].rim[i % n],
                                                   traces[j / n].rim[j % n]) < reach * reach;
      if (n_alike > most)
        *commonest = traces[i / n].rim[i % n];
      most = MAX (most, n_alike);
    }
  return MIN (1, (float) (2 * n - most) / (float) n);
}

ChequerCellEvidence
chequer_evidence_collect (const ChequerTrace traces[2],
                          const double insets[2],
                          double reach,
                          double typical)
{
  ChequerCellEvidence cell = { 0 };

  cell.flaw = measure_rim (traces, typical, &cell.color);
  for (int axis = 0; axis < 2; axis++)
    {
      const ChequerTrace *trace = &traces[axis];
      double inset = insets[axis];
      double slack = MAX (reach, trace->step);
      ChequerEdge inner;

      cell.size[axis] = trace->size;
      for (int end = 0; end < 2; end++)
        {
          ChequerSide *side = &cell.sides[axis][end];
          ChequerEdge edge = chequer_trace_find_edge (trace, end ? 1 - inset : inset, slack);

          if (edge.strength > MIN_SIDE_STRENGTH * typical)
            side->edge = edge;
          side->is_step =
              chequer_trace_get_change (trace, end, inset + MAX (0.13, 1.5 * trace->step)) >
              MAX (MIN_STEP, 0.4 * side->edge.strength);
        }
      inner = chequer_trace_find_edge (trace, 0.5, 0.5 - inset - slack);
      if (inner.is_long && inner.strength > MIN_OTHER_STRENGTH * typical)
        cell.flaw = MAX (cell.flaw, 0.25F);
    }
  return cell;
}

void
chequer_sides_add_side (ChequerSideCount *tally, const ChequerCellEvidence *cell, int axis, int end)
{
  const ChequerSide *side = &cell->sides[axis][end];
  double weight = side->edge.is_long ? 1 : 0.5;

  tally->n_sides++;
  tally->flaws += cell->flaw;
  if (side->edge.strength == 0)
    {
      tally->n_blank += !side->is_step;
      tally->blank_colors += cell->color * (float) !side->is_step;
      return;
    }

  tally->n_seen++;
  tally->n_steps += side->is_step;
  tally->weight += weight;
  tally->length += (1 + weight) / 2 * cell->size[!axis];
  tally->log_strengths += logf (side->edge.strength);
}

void
chequer_sides_add_cell (ChequerSideCount *tally, const ChequerCellEvidence *cell)
{
  for (int side = 0; side < 4; side++)
    chequer_sides_add_side (tally, cell, side / 2, side % 2);
}

double
chequer_sides_get_rate (const ChequerSideCount *tally)
{
  return tally->weight / MAX (tally->n_sides, 1);
}

double
chequer_sides_get_flaw (const ChequerSideCount *tally)
{
  return tally->flaws / MAX (tally->n_sides, 1);
}

double
chequer_sides_get_typical_strength (const ChequerSideCount *tally)
{
  return tally->n_seen > 0 ? exp (tally->log_strengths / tally->n_seen) : 0;
}

gboolean
chequer_sides_is_dense (const ChequerSideCount *tally)
{
  int n_lines = tally->n_seen - tally->n_steps;

  return tally->n_seen > 0.8 * tally->n_sides || n_lines > 0.5 * tally->n_blank;
}

gboolean
chequer_sides_excuses (const ChequerSideCount *whole, const ChequerSideCount *part)
{
  return whole->n_blank > 0.06 * whole->n_sides && part->n_blank > 0.3 * part->n_sides &&
         chequer_pixel_squared_distance (whole->blank_colors / (float) whole->n_blank,
                                         part->blank_colors / (float) part->n_blank) <
             9 * MIN_STEP * MIN_STEP;
}

/* The even or the odd lines across one axis. */
typedef struct
{
  ChequerSideCount sides;
  int n_changes; /* of color, from one cell to the next */
} Lines;

/* A stroke in every cell looks like a line of the grid. But the color never changes at it, and it
 * is shorter than the true lines, or else leaves cells that are too narrow. */
static int
find_true_parity (const Lines by_parity[2], gboolean is_narrow)
{
  for (int parity = 0; parity < 2; parity++)
    {
      const Lines *lines = &by_parity[parity], *strokes = &by_parity[!parity];

      if (strokes->n_changes <= (is_narrow ? 0.4 : 0.15) * lines->n_changes &&
          (chequer_sides_get_rate (&strokes->sides) <
               0.85 * chequer_sides_get_rate (&lines->sides) ||
           (is_narrow && lines->n_changes > 0.05 * lines->sides.n_sides)))
        return parity;
    }
  return -1;
}

static void
count_changes (const ChequerPixel *colors, const int counts[2], Lines by_parity[2][2])
{
  for (int i = 0; i < counts[0] * counts[1]; i++)
    for (int axis = 0; axis < 2; axis++)
      {
        int line = axis ? i / counts[0] : i % counts[0];

        by_parity[axis][line % 2].n_changes +=
            line > 0 &&
            chequer_pixel_squared_distance (colors[i], colors[i - (axis ? counts[0] : 1)]) >
                9 * MIN_STEP * MIN_STEP;
      }
}

double
chequer_evidence_score (const GArray *cells,
                        const int first[2],
                        const int counts[2],
                        gboolean *is_weak,
                        int true_parity[2])
{
  g_autofree guint8 *shows = g_new0 (guint8, (gsize) 2 * (MAX (counts[0], counts[1]) + 1));
  g_autofree ChequerPixel *colors = g_new0 (ChequerPixel, (gsize) counts[0] * counts[1]);
  ChequerSideCount all = { 0 };
  Lines by_parity[2][2] = { 0 };
  int n_shown[2] = { 0 };
  double sizes[2] = { 0 };
  double seen, cut, score, margin;

  for (guint i = 0; i < cells->len; i++)
    {
      const ChequerCellEvidence *cell = &g_array_index (cells, ChequerCellEvidence, i);

      if (cell->at[0] < first[0] || cell->at[0] >= first[0] + counts[0] || cell->at[1] < first[1] ||
          cell->at[1] >= first[1] + counts[1])
        continue;

      chequer_sides_add_cell (&all, cell);
      colors[(cell->at[1] - first[1]) * counts[0] + cell->at[0] - first[0]] = cell->color;
      for (int side = 0; side < 4; side++)
        {
          int axis = side / 2, end = side % 2;
          int line = cell->at[axis] + end - first[axis];

          sizes[axis] += cell->size[axis];
          if (line > 0 && line < counts[axis])
            chequer_sides_add_side (&by_parity[axis][line % 2].sides, cell, axis, end);
          if (cell->sides[axis][end].edge.strength > 0 && !shows[2 * line + axis])
            n_shown[axis] += shows[2 * line + axis] = 1;
        }
    }

  count_changes (colors, counts, by_parity);
  seen = (double) all.n_seen / MAX (all.n_sides, 1);
  cut = chequer_sides_get_flaw (&all);
  /* Where cells merge, little else speaks for the grid than that nothing speaks against it. */
  score = all.length * seen * pow (1 - cut, chequer_sides_is_dense (&all) ? 2 : 5);
  for (int axis = 0; axis < 2; axis++)
    {
      true_parity[axis] = counts[axis] > 3 ? find_true_parity (by_parity[axis],
                                                               G_SQRT2 * sizes[axis] < sizes[!axis])
                                           : -1;
      score *= true_parity[axis] < 0 ? 1 : 0.3;
      if (n_shown[axis] < MAX (3, 0.5 * counts[axis]))
        score = 0;
    }

  /* Edges fall on a grid's lines by chance too: the more often, the more edges there are within
   * its cells, and the more easily, the fewer cells it has. */
  margin = seen > 0 ? (1 - cut / seen) * sqrt (all.weight * chequer_sides_get_rate (&all)) : 0;
  if (!chequer_sides_is_dense (&all) && cut > MAX_SPARSE_FLAW)
    return 0;
  *is_weak = margin < 3.5;
  return margin >= 2.5 ? score : 0;
}
