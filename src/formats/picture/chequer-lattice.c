/* Grows a grid from a seed of a few cells, and scores it. A first pass of a few cells gives up
 * early on most seeds. */

#include "config.h"

#include "formats/picture/chequer-lattice.h"

#include "formats/picture/chequer-strips.h"

#include <math.h>

#define MAX_SIDE 1024
#define MAX_BLOCK_SIDE 4
#define MAX_BLOCK_FLAW 0.1

static gboolean
is_outlined (const ChequerGrowth *growth, ChequerExtent extent)
{
  ChequerSideCount outline = { 0 };
  int at[2];

  for (int side = 0; side < 4; side++)
    {
      int axis = side / 2, end = side % 2;

      at[axis] = end ? extent.end[axis] - 1 : extent.first[axis];
      for (at[!axis] = extent.first[!axis]; at[!axis] < extent.end[!axis]; at[!axis]++)
        chequer_sides_add_side (&outline, chequer_growth_get_cell (growth, at), axis, end);
    }
  return outline.n_seen > 0.8 * outline.n_sides;
}

/* Where cells merge, plain rows at the rim cannot be told from a margin. But if the picture's own
 * border lies on the grid all round, the picture is the board. */
static gboolean
fills_picture (const ChequerGrowth *growth, ChequerExtent *extent)
{
  ChequerExtent whole = { { G_MAXINT, G_MAXINT }, { G_MININT, G_MININT } };

  for (int corner = 0; corner < 4; corner++)
    {
      ChequerPicturePoint p =
          chequer_homography_map (&growth->to_grid, corner % 2 ? growth->picture->width : 0,
                                  corner / 2 ? growth->picture->height : 0);

      for (int axis = 0; axis < 2; axis++)
        {
          double place = axis ? p.y : p.x;

          if (!(fabs (place - round (place)) < CHEQUER_SIDE_REACH && fabs (place) < MAX_SIDE))
            return FALSE;
          whole.first[axis] = MIN (whole.first[axis], (int) lround (place));
          whole.end[axis] = MAX (whole.end[axis], (int) lround (place));
        }
    }

  *extent = whole;
  return TRUE;
}

static double
get_area (const ChequerPictureGrid *grid)
{
  const ChequerPicturePoint *p = grid->corners;

  return fabs ((p[2].x - p[0].x) * (p[3].y - p[1].y) - (p[2].y - p[0].y) * (p[3].x - p[1].x)) / 2;
}

/* Of the sides of all its cells. */
static double
get_length (const ChequerPictureGrid *grid)
{
  double length = 0;

  for (int i = 0; i < 4; i++)
    {
      ChequerPicturePoint a = grid->corners[i], b = grid->corners[(i + 1) % 4];

      length += hypot (a.x - b.x, a.y - b.y) * (i % 2 ? grid->columns : grid->rows);
    }
  return length;
}

static ChequerLattice
conclude (const ChequerGrowth *growth, ChequerExtent extent)
{
  ChequerLattice lattice = { chequer_growth_get_grid (growth, extent),
                             .n_traced = growth->n_traced };
  int true_parity[2];

  if (chequer_extent_count (extent, 0) < 2 || chequer_extent_count (extent, 1) < 2 ||
      !chequer_picture_grid_is_convex (&lattice.grid))
    return lattice;

  lattice.score = chequer_evidence_score (
      growth->cells, extent.first,
      (int[]){ chequer_extent_count (extent, 0), chequer_extent_count (extent, 1) },
      &lattice.grid.is_uncertain, true_parity);
  lattice.clarity =
      (1 - growth->insets[0] - growth->insets[1]) * lattice.score / get_length (&lattice.grid);
  lattice.density = lattice.score / get_area (&lattice.grid);
  if (true_parity[0] >= 0 || true_parity[1] >= 0)
    {
      for (int axis = 0; axis < 2; axis++)
        {
          int middle = MAX (chequer_extent_count (extent, axis) / 2 - 2, 0);

          extent.first[axis] +=
              middle + (true_parity[axis] >= 0 && middle % 2 != true_parity[axis]);
          extent.end[axis] = extent.first[axis] + (true_parity[axis] >= 0 ? 4 : 2);
        }
      lattice.coarser = chequer_growth_get_grid (growth, extent);
      lattice.coarser.rows = lattice.coarser.columns = 2;
    }
  return lattice;
}

/* A quick look, which spares most cells the tracing: whether the middle of one of its @n x @n parts
 * differs from its rim by more than @reach. */
static gboolean
has_spot (const ChequerGrowth *growth, const ChequerCellEvidence *cell, int n, double reach)
{
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++)
      {
        ChequerPicturePoint middle = chequer_homography_map (
            &growth->to_picture, cell->at[0] + (x + 0.5) / n, cell->at[1] + (y + 0.5) / n);
        ChequerPixel color = chequer_pixel_pick (&growth->picture->levels[0], middle);

        if (chequer_pixel_squared_distance (color, cell->color) > reach * reach)
          return TRUE;
      }
  return FALSE;
}

/* Whether a cell is a block of @n x @n plain squares, one of them of another color. The hole of a
 * bead can pass for that one, but the parts around it are not plain. */
static gboolean
is_block_with_mistake (const ChequerGrowth *growth, const int at[2], int n)
{
  ChequerHomography parts = chequer_homography_multiply (
      &growth->to_picture,
      &(ChequerHomography){ { { 1. / n, 0, at[0] }, { 0, 1. / n, at[1] }, { 0, 0, 1 } } });
  const double insets[2] = { 0 };
  gboolean has_odd = FALSE;
  double flaws = 0;

  for (int i = 0; i < n * n; i++)
    {
      const int place[2] = { i % n, i / n };
      ChequerCellEvidence part;
      ChequerTrace traces[2];
      gboolean is_odd;

      chequer_trace_cell (growth->picture, &parts, place[0], place[1], insets, traces);
      part = chequer_evidence_collect (traces, insets, CHEQUER_SIDE_REACH,
                                       chequer_sides_get_typical_strength (&growth->tally));
      is_odd = part.flaw == 0;
      for (int side = 0; side < 4; side++)
        if ((place[side / 2] + side % 2) % n != 0)
          is_odd &=
              part.sides[side / 2][side % 2].edge.is_long && part.sides[side / 2][side % 2].is_step;
      has_odd |= is_odd;
      flaws += part.flaw;
    }
  return has_odd && flaws <= MAX_BLOCK_FLAW * n * n;
}

/* With no lines, a pattern of blocks looks like larger cells, but for its mistakes. Returns how
 * many true cells there are to the side of one that was found. */
static int
find_block_side (const ChequerGrowth *growth)
{
  double reach = chequer_sides_get_typical_strength (&growth->tally) / 2;

  if (growth->tally.n_steps < 0.9 * growth->tally.n_seen ||
      growth->tally.weight < 0.8 * growth->tally.n_seen ||
      chequer_sides_get_flaw (&growth->tally) > MAX_BLOCK_FLAW)
    return 1;

  /* The finest parts first: a small mistake can pass for a larger one, but not the reverse. */
  for (int n = MAX_BLOCK_SIDE; n >= 2; n--)
    for (guint i = 0; i < growth->cells->len; i++)
      {
        const ChequerCellEvidence *cell = &g_array_index (growth->cells, ChequerCellEvidence, i);

        if (MIN (cell->size[0], cell->size[1]) > 1.4 * CHEQUER_MIN_CELL_PIXELS * n &&
            has_spot (growth, cell, n, reach) && is_block_with_mistake (growth, cell->at, n))
          return n;
      }
  return 1;
}

ChequerLattice
chequer_lattice_grow (const ChequerPicture *picture,
                      const ChequerPictureGrid *seed,
                      double min_density,
                      ChequerProgress *progress)
{
  g_auto (ChequerGrowth) growth = chequer_growth_new (picture, seed, progress);
  ChequerLattice lattice;
  ChequerExtent extent;
  int block_side;

  if (!chequer_growth_is_in_picture (&growth, growth.extent))
    return (ChequerLattice){ 0 };

  /* Each pass begins with the fit and the insets that the one before it ended with. */
  chequer_growth_begin_pass (&growth, growth.extent);
  chequer_growth_begin_pass (&growth, growth.extent);
  chequer_strips_add (&growth, CHEQUER_TRIAL_SIDE);
  if (growth.tally.n_seen < MAX (8, growth.tally.flaws) ||
      (min_density > 0 && conclude (&growth, growth.extent).density < min_density))
    return (ChequerLattice){ .n_traced = growth.n_traced };

  chequer_growth_begin_pass (&growth, chequer_sides_is_dense (&growth.tally)
                                          ? chequer_strips_trim (&growth)
                                          : growth.extent);
  chequer_strips_add (&growth, MAX_SIDE);
  extent = chequer_strips_trim (&growth);
  if (memcmp (&extent, &growth.extent, sizeof extent) != 0)
    {
      chequer_growth_begin_pass (&growth, extent);
      chequer_strips_add (&growth, MAX_SIDE);
      extent = chequer_strips_trim (&growth);
    }

  lattice = conclude (&growth, extent);
  if (lattice.grid.rows < 3 || lattice.grid.columns < 3 || lattice.score == 0)
    return (ChequerLattice){ .n_traced = growth.n_traced };

  if (!chequer_sides_is_dense (&growth.tally) && !is_outlined (&growth, extent) &&
      fills_picture (&growth, &extent))
    lattice.grid = chequer_growth_get_grid (&growth, extent);
  for (int side = 0; side < 4; side++)
    lattice.grid.is_uncertain |= growth.is_unsure[side / 2][side % 2];

  block_side = find_block_side (&growth);
  lattice.grid.rows *= block_side;
  lattice.grid.columns *= block_side;
  return lattice;
}

ChequerLattice
chequer_lattice_judge (const ChequerPicture *picture, const ChequerPictureGrid *grid)
{
  g_auto (ChequerGrowth) growth = chequer_growth_new (picture, grid, NULL);
  ChequerExtent middle = chequer_extent_get_middle (growth.extent, 3 * CHEQUER_TRIAL_SIDE);
  ChequerLattice lattice;

  chequer_growth_begin_pass (&growth, middle);
  chequer_growth_begin_pass (&growth, middle);
  lattice = conclude (&growth, middle);
  lattice.score *= (double) grid->rows * grid->columns / growth.cells->len;
  return lattice;
}
