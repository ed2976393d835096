/* Grows a grid from a seed of a few cells. A strip of cells is tried on each of its four sides in
 * turn, and kept if it looks like the cells so far. Every side of a cell that is seen goes into a
 * least-squares fit of the homography, so that the next strip is looked for in the right place
 * under any perspective. */

#include "config.h"

#include "formats/picture/chequer-lattice.h"

#include "formats/picture/chequer-evidence.h"
#include "formats/picture/chequer-least-squares.h"

#include <math.h>

/* How far a side may be from its place, in cells. With few edges to go by, it must fit better. */
#define REACH 0.13
#define SPARSE_REACH 0.08

/* Gaps may take up half the pitch. */
#define N_INSETS 14
#define INSET_STEP 0.02

/* The cells each way of the first, cheap passes, and from which the inset is found. */
#define TRIAL_SIDE 6

/* The most strips of one plain color that are crossed in search of more. */
#define MAX_PLAIN_STRIPS 12
#define MAX_EXTRA_FLAW 0.1

#define MAX_BLOCK_SIDE 4
#define MAX_BLOCK_FLAW 0.1

#define MIN_CELL_PIXELS 4
#define MAX_SIDE 1024

/* The cells from first[axis] to before end[axis]. */
typedef struct
{
  int first[2];
  int end[2];
} Extent;

typedef struct
{
  const ChequerPicture *picture;
  ChequerProgress *progress;
  ChequerHomography to_picture;
  ChequerHomography to_grid;
  double insets[2]; /* from a cell's border to its visible edge: half a line or gap */
  int n_traced;

  /* Each pass fits a correction to the homography that it began with. */
  ChequerHomography first_to_grid;
  ChequerLeastSquares fit;

  Extent extent;
  Extent shown;             /* the bounds of the sides that were seen */
  gboolean is_unsure[2][2]; /* a strip was nearly kept at this end of this axis */
  GArray *cells;            /* of ChequerCellEvidence */
  GHashTable *indices;      /* from a cell's place to its index in them */
  ChequerTally tally;
} Growth;

static void
growth_clear (Growth *growth)
{
  g_array_unref (growth->cells);
  g_hash_table_unref (growth->indices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Growth, growth_clear)

/* The map that is @b and then @a. */
static ChequerHomography
multiply (const ChequerHomography *a, const ChequerHomography *b)
{
  ChequerHomography product = { 0 };

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      for (int k = 0; k < 3; k++)
        product.m[i][j] += a->m[i][k] * b->m[k][j];
  return product;
}

static int
count (Extent extent, int axis)
{
  return extent.end[axis] - extent.first[axis];
}

static gpointer
get_key (const int at[2])
{
  return GUINT_TO_POINTER ((guint) at[0] * 65537 + (guint) at[1]);
}

static const ChequerCellEvidence *
get_cell (const Growth *growth, const int at[2])
{
  guint index = GPOINTER_TO_UINT (g_hash_table_lookup (growth->indices, get_key (at)));

  return &g_array_index (growth->cells, ChequerCellEvidence, index);
}

/* The origin is put in the middle of the grid, which the correction turns and scales about. */
static Growth
growth_new (const ChequerPicture *picture,
            const ChequerPictureGrid *grid,
            ChequerProgress *progress)
{
  int x = grid->columns / 2, y = grid->rows / 2;
  ChequerHomography homography = chequer_picture_grid_get_homography (grid);

  return (Growth){
    picture,
    progress,
    multiply (&homography, &(ChequerHomography){ { { 1, 0, x }, { 0, 1, y }, { 0, 0, 1 } } }),
    .extent = { { -x, -y }, { grid->columns - x, grid->rows - y } },
    .cells = g_array_new (FALSE, FALSE, sizeof (ChequerCellEvidence)),
    .indices = g_hash_table_new (NULL, NULL),
  };
}

static Extent
get_middle (Extent extent, int side)
{
  for (int axis = 0; axis < 2; axis++)
    if (count (extent, axis) > side)
      {
        extent.first[axis] = CLAMP (-side / 2, extent.first[axis], extent.end[axis] - side);
        extent.end[axis] = extent.first[axis] + side;
      }
  return extent;
}

/* Takes the insets at which the most edges lie. */
static void
find_insets (Growth *growth)
{
  Extent middle = get_middle (growth->extent, TRIAL_SIDE);
  double votes[2][N_INSETS] = { 0 };

  for (int y = middle.first[1]; y < middle.end[1]; y++)
    for (int x = middle.first[0]; x < middle.end[0]; x++)
      {
        ChequerTrace traces[2];

        chequer_trace_cell (growth->picture, &growth->to_picture, x, y, growth->insets, traces);
        for (int axis = 0; axis < 2; axis++)
          for (int i = 0; i < traces[axis].n_edges; i++)
            for (int step = 0; step < N_INSETS; step++)
              {
                const ChequerEdge *edge = &traces[axis].edges[i];
                double miss = fabs (MIN (edge->place, 1 - edge->place) - step * INSET_STEP);

                votes[axis][step] += MAX (0, 1 - miss / SPARSE_REACH) * sqrt (edge->strength) *
                                     (edge->is_long ? 2 : 1) * (1 - 3 * step * INSET_STEP);
              }
      }

  for (int axis = 0; axis < 2; axis++)
    {
      int best = 0;

      for (int step = 1; step < N_INSETS; step++)
        if (votes[axis][step] > votes[axis][best])
          best = step;
      growth->insets[axis] = best * INSET_STEP;
    }
}

/* A lens, or cloth, bends the grid. So a cell is looked for displaced as its @neighbor was. */
static void
measure_cell (Growth *growth, const int at[2], const int neighbor[2], GArray *cells)
{
  gboolean is_dense = growth->tally.n_sides == 0 || chequer_tally_is_dense (&growth->tally);
  double origin[2] = { at[0], at[1] }, middle[2];
  ChequerCellEvidence cell;
  ChequerTrace traces[2];

  if (neighbor != NULL && is_dense)
    {
      ChequerPicturePoint seen = get_cell (growth, neighbor)->middle;

      seen = chequer_homography_map (&growth->to_grid, seen.x, seen.y);
      origin[0] += 0.7 * (seen.x - neighbor[0] - 0.5);
      origin[1] += 0.7 * (seen.y - neighbor[1] - 0.5);
    }

  chequer_trace_cell (growth->picture, &growth->to_picture, origin[0], origin[1], growth->insets,
                      traces);
  cell = chequer_evidence_collect (traces, growth->insets, is_dense ? REACH : SPARSE_REACH,
                                   chequer_tally_get_typical_strength (&growth->tally));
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
  cell.middle = chequer_homography_map (&growth->to_picture, middle[0], middle[1]);
  g_array_append_val (cells, cell);
  growth->n_traced++;
}

/* The correction takes a point (u, v) to ((1 + a) u + b v + c, d u + (1 + e) v + f) over
 * (g u + h v + 1). That a side lands on its line is an equation that is linear in a to h. */
static void
fit_side (Growth *growth, const ChequerCellEvidence *cell, int axis, int end)
{
  const ChequerEdge *edge = &cell->sides[axis][end].edge;
  double line = cell->at[axis] + (end ? 1 - growth->insets[axis] : growth->insets[axis]);
  ChequerPicturePoint p =
      chequer_homography_map (&growth->to_picture, cell->at[0] + (axis == 0 ? edge->place : 0.5),
                              cell->at[1] + (axis == 1 ? edge->place : 0.5));
  double factors[CHEQUER_MAX_UNKNOWNS] = { 0 };

  p = chequer_homography_map (&growth->first_to_grid, p.x, p.y);
  memcpy (factors + (axis ? 3 : 0), (double[]){ p.x, p.y, 1 }, 3 * sizeof (double));
  factors[6] = -line * p.x;
  factors[7] = -line * p.y;
  chequer_least_squares_add (&growth->fit, factors, line - (axis ? p.y : p.x),
                             edge->is_long ? 1 : 0.5);
}

static void
show_side (Extent *shown, const int at[2], int axis, int end)
{
  for (int i = 0; i < 2; i++)
    {
      shown->first[i] = MIN (shown->first[i], at[i] + (i == axis && end));
      shown->end[i] = MAX (shown->end[i], at[i] + (i != axis || end));
    }
}

static void
keep_cells (Growth *growth, const GArray *cells)
{
  double c[CHEQUER_MAX_UNKNOWNS];

  for (guint i = 0; i < cells->len; i++)
    {
      const ChequerCellEvidence *cell = &g_array_index (cells, ChequerCellEvidence, i);

      g_hash_table_insert (growth->indices, get_key (cell->at),
                           GUINT_TO_POINTER (growth->cells->len));
      g_array_append_val (growth->cells, *cell);
      chequer_tally_add_cell (&growth->tally, cell);
      for (int side = 0; side < 4; side++)
        {
          if (cell->sides[side / 2][side % 2].edge.strength > 0)
            fit_side (growth, cell, side / 2, side % 2);
          if (cell->sides[side / 2][side % 2].edge.is_long)
            show_side (&growth->shown, cell->at, side / 2, side % 2);
        }
    }

  if (chequer_least_squares_solve (growth->fit, c))
    {
      growth->to_grid = multiply (
          &(ChequerHomography){
              { { 1 + c[0], c[1], c[2] }, { c[3], 1 + c[4], c[5] }, { c[6], c[7], 1 } } },
          &growth->first_to_grid);
      growth->to_picture = chequer_homography_invert (&growth->to_grid);
    }
}

/* Forgets all cells, and measures those of @extent anew. */
static void
begin_pass (Growth *growth, Extent extent)
{
  /* How strongly each term of the correction is held to 0 while there is little evidence. */
  static const double priors[CHEQUER_MAX_UNKNOWNS] = { 0.4, 0.4, 0.1, 0.4, 0.4, 0.1, 3, 3 };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ChequerCellEvidence));

  find_insets (growth);
  growth->first_to_grid = growth->to_grid = chequer_homography_invert (&growth->to_picture);
  growth->fit = (ChequerLeastSquares){ CHEQUER_MAX_UNKNOWNS };
  for (int i = 0; i < CHEQUER_MAX_UNKNOWNS; i++)
    growth->fit.sums[i][i] = priors[i];

  for (int y = extent.first[1]; y < extent.end[1]; y++)
    for (int x = extent.first[0]; x < extent.end[0]; x++)
      measure_cell (growth, (int[]){ x, y }, NULL, cells);

  growth->extent = extent;
  growth->shown =
      (Extent){ { extent.end[0], extent.end[1] }, { extent.first[0], extent.first[1] } };
  growth->tally = (ChequerTally){ 0 };
  g_array_set_size (growth->cells, 0);
  g_hash_table_remove_all (growth->indices);
  keep_cells (growth, cells);
}

/* Whether the cells at its corners are large enough, and all but their rims in the picture. */
static gboolean
is_in_picture (const Growth *growth, Extent extent)
{
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 ? extent.end[0] - 0.2 : extent.first[0] + 0.2;
      double y = corner / 2 ? extent.end[1] - 0.2 : extent.first[1] + 0.2;
      ChequerPicturePoint point = chequer_homography_map (&growth->to_picture, x, y);
      double size[2];

      chequer_homography_measure_cell (&growth->to_picture, floor (x), floor (y), size);
      if (!(point.x >= 0 && point.y >= 0 && point.x <= growth->picture->width &&
            point.y <= growth->picture->height &&
            MIN (size[0], size[1]) >= MIN_CELL_PIXELS * growth->picture->levels[0].scale))
        return FALSE;
    }
  return TRUE;
}

/* A row or column of cells, at one end of the grid or within it. */
typedef struct
{
  ChequerTally all;
  ChequerTally dividers; /* the sides between its own cells */
  ChequerTally sides[2]; /* those along it */
  int n_long_dividers;   /* with the two at its ends */
} Strip;

/* @cell is number @index of the @length in a strip across @axis. */
static void
add_to_strip (Strip *strip, const ChequerCellEvidence *cell, int axis, int index, int length)
{
  chequer_tally_add_cell (&strip->all, cell);
  for (int end = 0; end < 2; end++)
    {
      gboolean is_outermost = index == (end ? length - 1 : 0);

      chequer_tally_add_side (&strip->sides[end], cell, axis, end);
      if (!is_outermost)
        chequer_tally_add_side (&strip->dividers, cell, !axis, end);
      if (end || is_outermost)
        strip->n_long_dividers += cell->sides[!axis][end].edge.is_long;
    }
}

static double
get_extra_flaw (const Growth *growth, const Strip *strip)
{
  return chequer_tally_get_flaw (&strip->all) - chequer_tally_get_flaw (&growth->tally);
}

/* Whether the strip must show its cells, which is what tells it from a frame or a margin. */
static gboolean
needs_dividers (const Growth *growth, const Strip *strip)
{
  return chequer_tally_is_dense (&growth->tally) &&
         !(chequer_tally_excuses (&growth->tally, &strip->dividers) &&
           get_extra_flaw (growth, strip) < MAX_EXTRA_FLAW);
}

/* How much such a strip looks like the grid so far: 1 is just enough. */
static double
get_likeness (const Growth *growth, const Strip *strip)
{
  double usual = MAX (chequer_tally_get_rate (&growth->tally), 0.01);
  double dividers = chequer_tally_get_rate (&strip->dividers) / usual;
  double all = chequer_tally_get_rate (&strip->all) / usual;

  if (dividers > 0.8 && strip->dividers.n_sides > 2 * TRIAL_SIDE)
    return 1;
  return MIN (dividers / 0.4, all / 0.55) * MIN (1, 1.2 - get_extra_flaw (growth, strip));
}

/* Where cells merge, a strip need only have no edges in the wrong places, and be no margin. */
static gboolean
may_cross (const Growth *growth, const Strip *strip, int axis, int end)
{
  const ChequerTally *inner = &strip->sides[!end], *outer = &strip->sides[end];
  int n_plain = end ? growth->extent.end[axis] - growth->shown.end[axis]
                    : growth->shown.first[axis] - growth->extent.first[axis];
  gboolean is_margin = inner->n_seen > 0.85 * inner->n_sides &&
                       strip->dividers.weight + outer->weight < 0.1 * outer->n_sides;

  return n_plain < MAX_PLAIN_STRIPS && !is_margin &&
         get_extra_flaw (growth, strip) <
             MAX_EXTRA_FLAW + 0.3 * chequer_tally_get_rate (&strip->dividers);
}

static gboolean
try_strip (Growth *growth, int axis, int end)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ChequerCellEvidence));
  Extent larger = growth->extent;
  int at[2], neighbor[2];
  Strip strip = { 0 };
  double likeness;

  at[axis] = end ? larger.end[axis]++ : --larger.first[axis];
  neighbor[axis] = at[axis] + (end ? -1 : 1);
  growth->is_unsure[axis][end] = FALSE;
  if (!is_in_picture (growth, larger))
    return FALSE;

  for (int i = larger.first[!axis]; i < larger.end[!axis]; i++)
    {
      at[!axis] = neighbor[!axis] = i;
      measure_cell (growth, at, neighbor, cells);
      add_to_strip (&strip, &g_array_index (cells, ChequerCellEvidence, cells->len - 1), axis,
                    i - larger.first[!axis], count (larger, !axis));
    }

  likeness = needs_dividers (growth, &strip) ? get_likeness (growth, &strip)
                                             : may_cross (growth, &strip, axis, end);
  growth->is_unsure[axis][end] = likeness > 0.7;
  if (!(likeness >= 1))
    return FALSE;

  growth->extent = larger;
  keep_cells (growth, cells);
  return TRUE;
}

/* A strip that failed is tried again once it has grown longer, and so has more to show. */
static void
grow (Growth *growth, int max_side)
{
  int failed_at[2][2] = { 0 };
  gboolean has_grown = TRUE;

  while (has_grown && !chequer_progress_is_cancelled (growth->progress))
    {
      has_grown = FALSE;
      for (int side = 0; side < 4; side++)
        {
          int axis = side % 2, end = side / 2;
          int length = count (growth->extent, !axis);

          if (count (growth->extent, axis) >= max_side || length == failed_at[axis][end])
            continue;
          if (try_strip (growth, axis, end))
            has_grown = TRUE;
          else
            failed_at[axis][end] = length;
        }
    }
}

/* A strip may be kept by chance while it is short. Now that all are long, this leaves the run of
 * them that is worth most. Where cells merge, a strip counts by its dividers: any shape in it has
 * two, and so has the grid's outline, whereas one may be the edge of something else. */
static Extent
trim (const Growth *growth, Extent extent, int axis)
{
  Extent best = extent;
  int first = extent.first[axis], at[2];
  double sum = 0, most = 0;

  for (at[axis] = first; at[axis] < extent.end[axis]; at[axis]++)
    {
      Strip strip = { 0 };

      for (int i = 0; i < count (extent, !axis); i++)
        {
          at[!axis] = extent.first[!axis] + i;
          add_to_strip (&strip, get_cell (growth, at), axis, i, count (extent, !axis));
        }

      if (needs_dividers (growth, &strip))
        sum = get_likeness (growth, &strip) >= 1 ? sum + 1 : 0;
      else
        sum = MAX (0, sum + MIN (strip.n_long_dividers, 3) - 1.6);

      if (sum == 0)
        first = at[axis] + 1;
      if (sum > most)
        {
          most = sum;
          best.first[axis] = first;
          best.end[axis] = at[axis] + 1;
        }
    }
  return best;
}

static Extent
settle (const Growth *growth)
{
  return trim (growth, trim (growth, growth->extent, 0), 1);
}

static ChequerPictureGrid
get_grid (const Growth *growth, Extent extent)
{
  ChequerPictureGrid grid = { .rows = count (extent, 1), .columns = count (extent, 0) };

  for (int corner = 0; corner < 4; corner++)
    grid.corners[corner] = chequer_homography_map (
        &growth->to_picture, corner == 1 || corner == 2 ? extent.end[0] : extent.first[0],
        corner >= 2 ? extent.end[1] : extent.first[1]);
  return grid;
}

static gboolean
is_outlined (const Growth *growth, Extent extent)
{
  ChequerTally outline = { 0 };
  int at[2];

  for (int side = 0; side < 4; side++)
    {
      int axis = side / 2, end = side % 2;

      at[axis] = end ? extent.end[axis] - 1 : extent.first[axis];
      for (at[!axis] = extent.first[!axis]; at[!axis] < extent.end[!axis]; at[!axis]++)
        chequer_tally_add_side (&outline, get_cell (growth, at), axis, end);
    }
  return outline.n_seen > 0.8 * outline.n_sides;
}

/* Where cells merge, plain rows at the rim cannot be told from a margin. But if the picture's own
 * border lies on the grid all round, the picture is the board. */
static gboolean
fills_picture (const Growth *growth, Extent *extent)
{
  Extent whole = { { G_MAXINT, G_MAXINT }, { G_MININT, G_MININT } };

  for (int corner = 0; corner < 4; corner++)
    {
      ChequerPicturePoint p =
          chequer_homography_map (&growth->to_grid, corner % 2 ? growth->picture->width : 0,
                                  corner / 2 ? growth->picture->height : 0);

      for (int axis = 0; axis < 2; axis++)
        {
          double place = axis ? p.y : p.x;

          if (!(fabs (place - round (place)) < REACH && fabs (place) < MAX_SIDE))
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

static ChequerLattice
conclude (const Growth *growth, Extent extent)
{
  ChequerLattice lattice = { get_grid (growth, extent), .n_traced = growth->n_traced };
  int true_parity[2];

  if (count (extent, 0) < 2 || count (extent, 1) < 2 ||
      !chequer_picture_grid_is_convex (&lattice.grid))
    return lattice;

  lattice.score = chequer_evidence_score (growth->cells, extent.first,
                                          (int[]){ count (extent, 0), count (extent, 1) },
                                          &lattice.grid.is_uncertain, true_parity);
  lattice.density = lattice.score / get_area (&lattice.grid);
  if (true_parity[0] >= 0 || true_parity[1] >= 0)
    {
      for (int axis = 0; axis < 2; axis++)
        {
          int middle = MAX (count (extent, axis) / 2 - 2, 0);

          extent.first[axis] +=
              middle + (true_parity[axis] >= 0 && middle % 2 != true_parity[axis]);
          extent.end[axis] = extent.first[axis] + (true_parity[axis] >= 0 ? 4 : 2);
        }
      lattice.coarser = get_grid (growth, extent);
      lattice.coarser.rows = lattice.coarser.columns = 2;
    }
  return lattice;
}

/* Whether one of the @n x @n parts of a cell is a clean square of another color. */
static gboolean
has_odd_part (const Growth *growth, const int at[2], int n)
{
  ChequerHomography parts = multiply (
      &growth->to_picture,
      &(ChequerHomography){ { { 1. / n, 0, at[0] }, { 0, 1. / n, at[1] }, { 0, 0, 1 } } });
  const double insets[2] = { 0 };

  for (int i = 0; i < n * n; i++)
    {
      const int place[2] = { i % n, i / n };
      ChequerCellEvidence part;
      ChequerTrace traces[2];
      gboolean is_odd;

      chequer_trace_cell (growth->picture, &parts, place[0], place[1], insets, traces);
      part = chequer_evidence_collect (traces, insets, REACH,
                                       chequer_tally_get_typical_strength (&growth->tally));
      is_odd = part.flaw == 0;
      for (int side = 0; side < 4; side++)
        if ((place[side / 2] + side % 2) % n != 0)
          is_odd &=
              part.sides[side / 2][side % 2].edge.is_long && part.sides[side / 2][side % 2].is_step;
      if (is_odd)
        return TRUE;
    }
  return FALSE;
}

/* With no lines, a pattern of blocks looks like larger cells, but for its mistakes. Returns how
 * many true cells there are to the side of one that was found. */
static int
find_block_side (const Growth *growth)
{
  if (growth->tally.n_steps < 0.9 * growth->tally.n_seen ||
      chequer_tally_get_flaw (&growth->tally) > MAX_BLOCK_FLAW)
    return 1;

  for (int n = 2; n <= MAX_BLOCK_SIDE; n++)
    for (guint i = 0; i < growth->cells->len; i++)
      {
        const ChequerCellEvidence *cell = &g_array_index (growth->cells, ChequerCellEvidence, i);

        if (cell->flaw > 0 && MIN (cell->size[0], cell->size[1]) > 1.4 * MIN_CELL_PIXELS * n &&
            has_odd_part (growth, cell->at, n))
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
  g_auto (Growth) growth = growth_new (picture, seed, progress);
  ChequerLattice lattice;
  Extent extent;
  int block_side;

  if (!is_in_picture (&growth, growth.extent))
    return (ChequerLattice){ 0 };

  /* Each pass begins with the fit and the insets that the one before it ended with. */
  begin_pass (&growth, growth.extent);
  begin_pass (&growth, growth.extent);
  grow (&growth, TRIAL_SIDE);
  if (growth.tally.n_seen < MAX (8, growth.tally.flaws) ||
      (min_density > 0 && conclude (&growth, growth.extent).density < min_density))
    return (ChequerLattice){ .n_traced = growth.n_traced };

  begin_pass (&growth, chequer_tally_is_dense (&growth.tally) ? settle (&growth) : growth.extent);
  grow (&growth, MAX_SIDE);
  extent = settle (&growth);
  if (memcmp (&extent, &growth.extent, sizeof extent) != 0)
    {
      begin_pass (&growth, extent);
      grow (&growth, MAX_SIDE);
      extent = settle (&growth);
    }

  lattice = conclude (&growth, extent);
  if (lattice.grid.rows < 3 || lattice.grid.columns < 3 || lattice.score == 0)
    return (ChequerLattice){ .n_traced = growth.n_traced };

  if (!chequer_tally_is_dense (&growth.tally) && !is_outlined (&growth, extent) &&
      fills_picture (&growth, &extent))
    lattice.grid = get_grid (&growth, extent);
  for (int side = 0; side < 4; side++)
    lattice.grid.is_uncertain |= growth.is_unsure[side / 2][side % 2];

  block_side = find_block_side (&growth);
  lattice.grid.rows *= block_side;
  lattice.grid.columns *= block_side;
  return lattice;
}

double
chequer_lattice_judge (const ChequerPicture *picture, const ChequerPictureGrid *grid)
{
  g_auto (Growth) growth = growth_new (picture, grid, NULL);
  Extent middle = get_middle (growth.extent, 3 * TRIAL_SIDE);

  begin_pass (&growth, middle);
  begin_pass (&growth, middle);
  return conclude (&growth, middle).score * grid->rows * grid->columns / growth.cells->len;
}
