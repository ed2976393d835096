/* Keeps a growing grid on its cells. Every side of a cell that is seen goes into a least-squares
 * fit of the homography, so that the next cells are looked for in the right place under any
 * perspective. */

#include "config.h"

#include "formats/picture/chequer-growth.h"

/* Where cells merge, few edges are there to go by, so a side must lie this near to its place. */
#define SPARSE_REACH 0.08

/* The stride in a dense grid. It is a prime, to be out of step with patterns and with bold lines.
 */
#define DENSE_STRIDE 11

/* The insets that are tried, in cells. The gaps between beads may take up half the pitch. */
#define N_INSETS 19
#define INSET_STEP 0.02
#define FIRST_INSET (-0.1)

/* Gaps are at most this many times as wide one way as the other, and so much more. */
#define MAX_INSET_RATIO 1.5
#define INSET_SLACK 0.06

/* The share of a neighbor's displacement that a cell takes over. All of it would let a grid drift.
 */
#define DISPLACEMENT_KEPT 0.7

void
chequer_growth_clear (ChequerGrowth *growth)
{
  g_array_unref (growth->cells);
  g_hash_table_unref (growth->indices);
}

const ChequerCellEvidence *
chequer_growth_get_cell (const ChequerGrowth *growth, const int at[2])
{
  guint index =
      GPOINTER_TO_UINT (g_hash_table_lookup (growth->indices, chequer_place_to_key (at[0], at[1])));

  return index > 0 ? &g_array_index (growth->cells, ChequerCellEvidence, index - 1) : NULL;
}

ChequerGrowth
chequer_growth_new (const ChequerPicture *picture,
                    const ChequerHomography *seed,
                    ChequerProgress *progress)
{
  return (ChequerGrowth){
    picture,
    progress,
    { *seed },
    .extent = { { -1, -1 }, { 1, 1 } },
    .cells = g_array_new (FALSE, FALSE, sizeof (ChequerCellEvidence)),
    .indices = g_hash_table_new (NULL, NULL),
  };
}

gboolean
chequer_growth_measures (const ChequerGrowth *growth, const int at[2])
{
  return MIN (abs (at[0]), abs (at[1])) <= growth->stride || at[0] % growth->stride == 0 ||
         at[1] % growth->stride == 0;
}

/* The inset with the most votes, or a further one that has half as many. A line between cells has
 * two edges, and the inner one is the cell's side. */
static double
choose_inset (const double votes[N_INSETS])
{
  int best = 0, inner;

  for (int step = 1; step < N_INSETS; step++)
    if (votes[step] > votes[best])
      best = step;
  if (votes[best] == 0)
    return 0;

  inner = best;
  for (int step = best + 1; step < N_INSETS - 1; step++)
    if (votes[step] > MAX (0.5 * votes[best], votes[step - 1]) && votes[step] >= votes[step + 1])
      inner = step;
  return FIRST_INSET + inner * INSET_STEP;
}

/* At most @side x @side cells of @extent, as near to the origin as they can be. */
static ChequerExtent
get_middle (ChequerExtent extent, int side)
{
  for (int axis = 0; axis < 2; axis++)
    if (chequer_extent_count (extent, axis) > side)
      {
        extent.first[axis] = CLAMP (-side / 2, extent.first[axis], extent.end[axis] - side);
        extent.end[axis] = extent.first[axis] + side;
      }
  return extent;
}

/* Finds where the cells' sides lie, and shifts the grid so that they are equally far within. */
static void
find_insets (ChequerGrowth *growth)
{
  ChequerExtent middle = get_middle (growth->extent, CHEQUER_TRIAL_SIDE);
  double votes[2][2][N_INSETS] = { 0 };
  double insets[2], shift[2];

  for (int y = middle.first[1]; y < middle.end[1]; y++)
    for (int x = middle.first[0]; x < middle.end[0]; x++)
      {
        ChequerTrace traces[2];

        chequer_trace_cell (growth->picture, &growth->fit.to_picture, x, y, growth->insets, traces);
        for (int axis = 0; axis < 2; axis++)
          for (int i = 0; i < traces[axis].n_edges; i++)
            for (int step = 0; step < N_INSETS; step++)
              {
                const ChequerEdge *edge = &traces[axis].edges[i];
                double inset = FIRST_INSET + step * INSET_STEP;
                double miss = fabs (MIN (edge->place, 1 - edge->place) - inset);

                votes[axis][edge->place > 0.5][step] +=
                    MAX (0, 1 - miss / SPARSE_REACH) * sqrtf (edge->strength) *
                    (edge->is_long ? 2 : 1) * (1 - 2 * fabs (inset));
              }
      }

  for (int axis = 0; axis < 2; axis++)
    {
      double start = choose_inset (votes[axis][0]), end = choose_inset (votes[axis][1]);

      insets[axis] = MAX (0, (start + end) / 2);
      shift[axis] = (start - end) / 2;
    }
  growth->fit = chequer_homography_fit_new (
      chequer_homography_shift (&growth->fit.to_picture, shift[0], shift[1]), 0, 0, 1);

  /* Gaps run both ways. What looks like a wide one on one axis only is a symbol, or a whole row. */
  for (int axis = 0; axis < 2; axis++)
    growth->insets[axis] = MIN (insets[axis], MAX_INSET_RATIO * insets[!axis] + INSET_SLACK);
}

void
chequer_growth_measure_cell (ChequerGrowth *growth,
                             const int at[2],
                             const int neighbor[2],
                             GArray *cells)
{
  gboolean is_dense = growth->tally.n_sides == 0 || chequer_sides_is_dense (&growth->tally);
  double origin[2] = { at[0], at[1] }, middle[2];
  ChequerCellEvidence cell;
  ChequerTrace traces[2];

  if (neighbor != NULL && is_dense && chequer_growth_get_cell (growth, neighbor) != NULL)
    {
      ChequerPicturePoint seen = chequer_growth_get_cell (growth, neighbor)->middle;

      seen = chequer_homography_map (&growth->fit.to_grid, seen.x, seen.y);
      origin[0] += DISPLACEMENT_KEPT * (seen.x - neighbor[0] - 0.5);
      origin[1] += DISPLACEMENT_KEPT * (seen.y - neighbor[1] - 0.5);
    }

  chequer_trace_cell (growth->picture, &growth->fit.to_picture, origin[0], origin[1],
                      growth->insets, traces);
  cell = chequer_evidence_collect (traces, growth->insets,
                                   is_dense ? CHEQUER_SIDE_REACH : SPARSE_REACH,
                                   chequer_sides_get_typical_strength (&growth->tally));
  for (int axis = 0; axis < 2; axis++)
    {
      ChequerEdge *start = &cell.sides[axis][0].edge, *end = &cell.sides[axis][1].edge;

      cell.at[axis] = at[axis];
      start->place += (float) (origin[axis] - at[axis]);
      end->place += (float) (origin[axis] - at[axis]);
      middle[axis] = start->strength > 0 && end->strength > 0
                         ? at[axis] + (start->place + end->place) / 2.
                         : origin[axis] + 0.5;
    }
  cell.middle = chequer_homography_map (&growth->fit.to_picture, middle[0], middle[1]);
  g_array_append_val (cells, cell);
  growth->n_traced++;
}

/* Asks the fit that one side of @cell lie where it was seen. */
static void
fit_side (ChequerGrowth *growth, const ChequerCellEvidence *cell, int axis, int end)
{
  const ChequerEdge *edge = &cell->sides[axis][end].edge;
  double line = cell->at[axis] + (end ? 1 - growth->insets[axis] : growth->insets[axis]);
  ChequerPicturePoint p = chequer_homography_map (&growth->fit.to_picture,
                                                  cell->at[0] + (axis == 0 ? edge->place : 0.5),
                                                  cell->at[1] + (axis == 1 ? edge->place : 0.5));

  chequer_homography_fit_add (&growth->fit, p, axis, line, edge->is_long ? 1 : 0.5);
}

void
chequer_growth_keep_cells (ChequerGrowth *growth, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const ChequerCellEvidence *cell = &g_array_index (cells, ChequerCellEvidence, i);

      g_hash_table_insert (growth->indices, chequer_place_to_key (cell->at[0], cell->at[1]),
                           GUINT_TO_POINTER (growth->cells->len + 1));
      g_array_append_val (growth->cells, *cell);
      chequer_sides_add_cell (&growth->tally, cell);
      for (int side = 0; side < 4; side++)
        if (cell->sides[side / 2][side % 2].edge.strength > 0)
          fit_side (growth, cell, side / 2, side % 2);
    }

  chequer_homography_fit_solve (&growth->fit);
}

void
chequer_growth_begin_pass (ChequerGrowth *growth, ChequerExtent extent)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ChequerCellEvidence));

  find_insets (growth);
  growth->stride = chequer_sides_is_dense (&growth->tally) ? DENSE_STRIDE : 1;

  for (int y = extent.first[1]; y < extent.end[1]; y++)
    for (int x = extent.first[0]; x < extent.end[0]; x++)
      if (chequer_growth_measures (growth, (int[]){ x, y }))
        chequer_growth_measure_cell (growth, (int[]){ x, y }, NULL, cells);

  growth->extent = extent;
  memset (growth->n_plain, 0, sizeof growth->n_plain);
  growth->tally = (ChequerSideCount){ 0 };
  g_array_set_size (growth->cells, 0);
  g_hash_table_remove_all (growth->indices);
  chequer_growth_keep_cells (growth, cells);
}

gboolean
chequer_growth_is_in_picture (const ChequerGrowth *growth, ChequerExtent extent)
{
  for (int corner = 0; corner < 4; corner++)
    if (!chequer_picture_has_cell (growth->picture, &growth->fit.to_picture,
                                   corner % 2 ? extent.end[0] - 1 : extent.first[0],
                                   corner / 2 ? extent.end[1] - 1 : extent.first[1]))
      return FALSE;
  return TRUE;
}
