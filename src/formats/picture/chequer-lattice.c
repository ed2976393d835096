/* Grows a grid from a seed of a few cells, and scores it. A first pass of a few cells gives up
 * early on most seeds. */

#include "config.h"

#include "formats/picture/chequer-lattice.h"

#include "formats/picture/chequer-cell-blocks.h"
#include "formats/picture/chequer-merit.h"
#include "formats/picture/chequer-strips.h"

/* A seed that has grown this large is judged again, by the merit of a sample of its cells, since
 * growing the rest may be much work. */
#define SECOND_TRIAL_SIDE 16
#define N_TRIAL_CELLS 60
#define MIN_TRIAL_MERIT 0.15

/* Growth stops at this many rows or columns. A grid that large is refused for its number of cells.
 */
#define MAX_SIDE 32768

/* A seed is given up if fewer sides than this are seen in its first pass. */
#define MIN_SEEN_SIDES 8

/* The share of a grid's outer sides that are seen if it has an outline. */
#define MIN_OUTLINE_SHARE 0.8

/* Whether an edge runs nearly all the way around @extent. */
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
        if (chequer_growth_get_cell (growth, at) != NULL)
          chequer_sides_add_side (&outline, chequer_growth_get_cell (growth, at), axis, end);
    }
  return outline.n_seen > MIN_OUTLINE_SHARE * outline.n_sides;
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
          chequer_homography_map (&growth->fit.to_grid, corner % 2 ? growth->picture->width : 0,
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

/* The total length of the sides of all its cells, in pixels. */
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

/* The grid of the cells within @extent, with its density and clarity. */
static ChequerLattice
conclude (const ChequerGrowth *growth, ChequerExtent extent)
{
  ChequerLattice lattice = { .grid = chequer_homography_get_grid (&growth->fit.to_picture, extent),
                             .n_traced = growth->n_traced };
  double length;

  if (chequer_extent_count (extent, 0) < 2 || chequer_extent_count (extent, 1) < 2 ||
      !chequer_picture_grid_is_convex (&lattice.grid))
    return lattice;

  length = chequer_evidence_score (growth->cells, extent, &lattice.grid.is_uncertain);
  lattice.clarity =
      (1 - growth->insets[0] - growth->insets[1]) * length / get_length (&lattice.grid);
  lattice.density = length / chequer_picture_grid_get_area (&lattice.grid);
  return lattice;
}

/* Whether to give up after the second trial. Cells that merge with their neighbors have little
 * relief to judge by, so a grid of them goes on for as long as it has few flaws. */
static gboolean
is_hopeless (const ChequerGrowth *growth, double min_density)
{
  const ChequerLattice lattice = conclude (growth, growth->extent);

  return MAX (lattice.grid.rows, lattice.grid.columns) >= SECOND_TRIAL_SIDE &&
         (chequer_sides_is_dense (&growth->tally) ||
          chequer_sides_get_flaw (&growth->tally) > CHEQUER_MAX_SPARSE_FLAW / 2) &&
         (lattice.density <= min_density ||
          chequer_merit_measure (growth->picture, &lattice.grid, N_TRIAL_CELLS).merit <
              MIN_TRIAL_MERIT);
}

ChequerLattice
chequer_lattice_grow (const ChequerPicture *picture,
                      const ChequerHomography *seed,
                      double min_density,
                      ChequerProgress *progress)
{
  g_auto (ChequerGrowth) growth = chequer_growth_new (picture, seed, progress);
  ChequerLattice lattice;
  ChequerExtent extent;

  if (!chequer_growth_is_in_picture (&growth, growth.extent))
    return (ChequerLattice){ 0 };

  /* Each pass begins with the fit and the insets that the one before it ended with. */
  chequer_growth_begin_pass (&growth, growth.extent);
  chequer_growth_begin_pass (&growth, growth.extent);
  chequer_strips_add (&growth, CHEQUER_TRIAL_SIDE);
  if (growth.tally.n_seen < MAX (MIN_SEEN_SIDES, growth.tally.flaws) ||
      (min_density > 0 && conclude (&growth, growth.extent).density < min_density))
    return (ChequerLattice){ .n_traced = growth.n_traced };

  chequer_growth_begin_pass (&growth, chequer_sides_is_dense (&growth.tally)
                                          ? chequer_strips_trim (&growth)
                                          : growth.extent);
  chequer_strips_add (&growth, SECOND_TRIAL_SIDE);
  if (is_hopeless (&growth, min_density))
    return (ChequerLattice){ .n_traced = growth.n_traced };

  chequer_strips_add (&growth, MAX_SIDE);

  /* Strips that were kept by chance have pulled the fit aside, so it is made anew without them. */
  extent = chequer_strips_trim (&growth);
  if (memcmp (&extent, &growth.extent, sizeof extent) != 0)
    {
      chequer_growth_begin_pass (&growth, extent);
      chequer_strips_add (&growth, MAX_SIDE);
      extent = chequer_strips_trim (&growth);
    }

  lattice = conclude (&growth, extent);
  if (lattice.grid.rows < 3 || lattice.grid.columns < 3 || lattice.density == 0)
    return (ChequerLattice){ .n_traced = growth.n_traced };

  if (!chequer_sides_is_dense (&growth.tally) && !is_outlined (&growth, extent) &&
      fills_picture (&growth, &extent))
    lattice.grid = chequer_homography_get_grid (&growth.fit.to_picture, extent);
  for (int side = 0; side < 4; side++)
    lattice.grid.is_uncertain |= growth.is_unsure[side / 2][side % 2];

  lattice.block_side = chequer_cell_blocks_find_side (&growth);
  return lattice;
}
