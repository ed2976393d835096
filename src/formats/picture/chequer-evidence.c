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

double
chequer_evidence_score (const GArray *cells, ChequerExtent extent, gboolean *is_weak)
{
  const int counts[2] = { chequer_extent_count (extent, 0), chequer_extent_count (extent, 1) };
  g_autofree guint8 *shows = g_new0 (guint8, (gsize) 2 * (MAX (counts[0], counts[1]) + 1));
  ChequerSideCount all = { 0 };
  int n_shown[2] = { 0 };
  double seen, cut, score, margin;

  for (guint i = 0; i < cells->len; i++)
    {
      const ChequerCellEvidence *cell = &g_array_index (cells, ChequerCellEvidence, i);

      if (!chequer_extent_has (extent, cell->at))
        continue;

      chequer_sides_add_cell (&all, cell);
      for (int side = 0; side < 4; side++)
        {
          int axis = side / 2, end = side % 2;
          int line = cell->at[axis] + end - extent.first[axis];

          if (cell->sides[axis][end].edge.strength > 0 && !shows[2 * line + axis])
            n_shown[axis] += shows[2 * line + axis] = 1;
        }
    }
  for (int axis = 0; axis < 2; axis++)
    if (n_shown[axis] < MAX (3, 0.5 * counts[axis]))
      return 0;

  seen = (double) all.n_seen / all.n_sides;
  cut = chequer_sides_get_flaw (&all);

  /* Where cells merge, little else speaks for the grid than that nothing speaks against it. */
  score = all.length * seen * pow (1 - cut, chequer_sides_is_dense (&all) ? 2 : 5);
  score *= 4. * counts[0] * counts[1] / all.n_sides;

  /* Edges fall on a grid's lines by chance too: the more often, the more edges there are within
   * its cells, and the more easily, the fewer cells it has. */
  margin = seen > 0 ? (1 - cut / seen) * sqrt (all.weight * chequer_sides_get_rate (&all)) : 0;
  if (!chequer_sides_is_dense (&all) && cut > CHEQUER_MAX_SPARSE_FLAW)
    return 0;
  *is_weak = margin < 3.5;
  return margin >= 2.5 ? score : 0;
}
