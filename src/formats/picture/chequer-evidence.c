/* Weighs how well a supposed grid explains a picture. An edge where a cell's side should be speaks
 * for it, and one through the middle of a cell against it. The score is the length of the edges
 * that are explained, less so for a grid that needs many lines to explain them. */

#include "config.h"

#include "formats/picture/chequer-evidence.h"

/* Shares of a typical edge's strength: for a side to be seen, and for another edge to matter. */
#define MIN_SIDE_STRENGTH 0.08
#define MIN_OTHER_STRENGTH 0.3

/* The least difference in RGB between two colors. */
#define MIN_STEP 14

/* In RGB: how far apart two places on the rim of one color may be. */
#define RIM_NOISE 21

/* A side is a step if the colors differ this far to either side of it, beyond the blur of so many
 * samples, by this share of its edge's strength. A mere line has one color on both sides. */
#define STEP_REACH 0.13
#define STEP_BLUR 1.5
#define MIN_STEP_SHARE 0.4

/* The flaw of a cell that an edge runs through, with one color on both sides. It is small, since
 * that may be a symbol. */
#define CROSSED_FLAW 0.25F

/* A grid is dense if this share of its sides is seen. It is also dense if lines often show between
 * cells of one color: at least half as often as none does. */
#define MIN_DENSE_SEEN 0.8
#define MIN_DENSE_LINES 0.5

/* So many of a grid's lines must show somewhere, each way. Otherwise any stripes would be a grid.
 */
#define MIN_SHOWN_LINES 3
#define MIN_SHOWN_SHARE 0.5

/* The score falls with this power of the share of flawless cells. Where cells merge, little speaks
 * for a grid but that nothing speaks against it, so flaws count for more. */
#define DENSE_FLAW_POWER 2
#define SPARSE_FLAW_POWER 5

/* In standard deviations above chance: below the first there is no grid, and below the second it is
 * uncertain. A clean grid of 3 x 3 cells reaches 6. */
#define MIN_MARGIN 2.5
#define MIN_SURE_MARGIN 3.5

/* The flaw of a cell by the colors around its rim: 0 if they are all one, and 1 if the @commonest
 * has only half of the rim. */
static float
measure_rim (const ChequerTrace traces[2], double typical, ChequerPixel *commonest)
{
  const int n = CHEQUER_N_RIM_COLORS;
  double reach = MAX (RIM_NOISE, MIN_OTHER_STRENGTH * typical);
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
      const ChequerEdge inner = chequer_trace_find_edge (trace, 0.5, 0.5 - inset - slack);

      cell.size[axis] = trace->size;
      if (inner.is_long && inner.strength > MIN_OTHER_STRENGTH * typical)
        cell.flaw = MAX (cell.flaw, CROSSED_FLAW);
      for (int end = 0; end < 2; end++)
        {
          ChequerCellSide *side = &cell.sides[axis][end];
          ChequerEdge edge = chequer_trace_find_edge (trace, end ? 1 - inset : inset, slack);

          if (edge.strength > MIN_SIDE_STRENGTH * typical)
            side->edge = edge;
          side->is_step = chequer_trace_get_change (
                              trace, end, inset + MAX (STEP_REACH, STEP_BLUR * trace->step)) >
                          MAX (MIN_STEP, MIN_STEP_SHARE * side->edge.strength);
        }
    }
  return cell;
}

void
chequer_sides_add_side (ChequerSideCount *tally, const ChequerCellEvidence *cell, int axis, int end)
{
  const ChequerCellSide *side = &cell->sides[axis][end];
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

  return tally->n_seen > MIN_DENSE_SEEN * tally->n_sides ||
         n_lines > MIN_DENSE_LINES * tally->n_blank;
}

static gboolean
shows_enough_lines (const GArray *cells, ChequerExtent extent, int axis)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cells->len; i++)
    for (int end = 0; end < 2; end++)
      {
        const ChequerCellEvidence *cell = &g_array_index (cells, ChequerCellEvidence, i);

        if (cell->sides[axis][end].edge.strength > 0 && chequer_extent_has (extent, cell->at))
          g_hash_table_add (lines, GINT_TO_POINTER (cell->at[axis] + end));
      }
  return g_hash_table_size (lines) >=
         MAX (MIN_SHOWN_LINES, MIN_SHOWN_SHARE * chequer_extent_count (extent, axis));
}

double
chequer_evidence_score (const GArray *cells, ChequerExtent extent, gboolean *is_weak)
{
  ChequerSideCount all = { 0 };
  double seen, flaw, score, margin;

  for (guint i = 0; i < cells->len; i++)
    if (chequer_extent_has (extent, g_array_index (cells, ChequerCellEvidence, i).at))
      chequer_sides_add_cell (&all, &g_array_index (cells, ChequerCellEvidence, i));
  if (!shows_enough_lines (cells, extent, 0) || !shows_enough_lines (cells, extent, 1))
    return 0;

  seen = (double) all.n_seen / all.n_sides;
  flaw = chequer_sides_get_flaw (&all);

  score = all.length * seen *
          pow (1 - flaw, chequer_sides_is_dense (&all) ? DENSE_FLAW_POWER : SPARSE_FLAW_POWER);
  score *= 4. * chequer_extent_count (extent, 0) * chequer_extent_count (extent, 1) / all.n_sides;

  /* Edges fall on a grid's lines by chance too: the more often, the more edges there are within
   * its cells, and the more easily, the fewer cells it has. */
  margin = (1 - flaw / seen) * sqrt (all.weight * chequer_sides_get_rate (&all));
  if (!chequer_sides_is_dense (&all) && flaw > CHEQUER_MAX_SPARSE_FLAW)
    return 0;
  *is_weak = margin < MIN_SURE_MARGIN;
  return margin >= MIN_MARGIN ? score : 0;
}
