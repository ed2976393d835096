/* Finds the grid in a picture by trying many and keeping the best. Seeds are guessed on every level
 * of the picture, and grown as far as it bears them out: along the edges of cells, or else along a
 * texture. All grids then get one score. docs/pictures.md has the whole method. */

#include "config.h"

#include "formats/picture/chequer-grid-finder.h"

#include "core/chequer-advice.h"
#include "core/chequer-error.h"
#include "formats/picture/chequer-lattice.h"
#include "formats/picture/chequer-merit.h"
#include "formats/picture/chequer-outline.h"
#include "formats/picture/chequer-rulers.h"
#include "formats/picture/chequer-seeds.h"
#include "formats/picture/chequer-textures.h"

#include <glib/gi18n.h>

/* A grid is grown again from a further seed, in case the first lay badly: once if it is sure, more
 * often if it is not, and never if it is large and sure. */
#define MAX_TRIES 4
#define MAX_RETRIED_CELLS 900

/* A seed within another grid is given up unless it explains nearly as much of its place. */
#define MIN_RIVAL_DENSITY 0.6

/* A grid that is this clear has no rival, within it or of another size. */
#define SURE_CLARITY 0.85

/* This bounds the work: no new seed is tried once so many cells have been traced. */
#define MAX_TRACED 100000

/* The sample from which the merit of a grid is measured. */
#define N_JUDGED_CELLS 300

/* The score of a grid of edges grows with its clarity, and is halved at this one. */
#define HALF_CLARITY 0.25

/* Edges show where a grid ends better than a texture does, so a grid of texture scores less. */
#define TEXTURE_FACTOR 0.4

/* A grid of edges is faint below this clarity. */
#define FAINT_CLARITY 0.3

/* Beside a sure grid of edges that covers this share of the picture, no texture is sought. */
#define MAX_SHARE_FOR_TEXTURES 0.6

/* The blocks of JPEG, WebP and HEIC are multiples of this, in pixels. */
#define BLOCK_PIXELS 4
#define BLOCK_TOLERANCE 0.04

/* A grid whose rim is in doubt may be part of another that was found. */
#define UNCERTAIN_FACTOR 0.8

/* A texture that is turned by more than 35 degrees is the weave of a cloth, or a grid's diagonals.
 */
#define MIN_TEXTURE_UPRIGHTNESS 0.82

/* A faint texture must be large to be more than chance: its merit times its cells must reach this.
 */
#define MIN_TEXTURE_MERITS 15

/* Turned by more than 22.5 degrees, a grid is less upright than its diagonals. */
#define DIAGONAL_UPRIGHTNESS 0.924

/* Another grid that has this share of the best score may be the one that was meant. */
#define RIVAL_SHARE 0.5

/* Two scores or merits are close if one has this share of the other. */
#define CLOSE_SHARE 0.8

/* A texture often runs so many rows or columns into a frame or a margin, which says nothing. */
#define MAX_SPARE_STRIPS 2

/* Puts the corners in order, with the rows as nearly level as they can be. Returns the mean cosine
 * of the angles by which the rows and the columns are still turned. */
static double
turn_upright (ChequerPictureGrid *grid)
{
  ChequerPictureGrid old = *grid;
  double most = -INFINITY;

  for (int i = 0; i < 8; i++)
    {
      ChequerPictureGrid turned = old;
      ChequerPicturePoint *p = turned.corners;
      double across[2], down[2], uprightness;

      for (int corner = 0; corner < 4; corner++)
        p[corner] = old.corners[(i + (i < 4 ? corner : 4 - corner)) % 4];
      if (i % 2 != i / 4)
        {
          turned.rows = old.columns;
          turned.columns = old.rows;
        }

      across[0] = p[1].x + p[2].x - p[0].x - p[3].x;
      across[1] = p[1].y + p[2].y - p[0].y - p[3].y;
      down[0] = p[2].x + p[3].x - p[0].x - p[1].x;
      down[1] = p[2].y + p[3].y - p[0].y - p[1].y;
      uprightness = across[0] / hypot (across[0], across[1]) + down[1] / hypot (down[0], down[1]);
      if (uprightness > most)
        {
          most = uprightness;
          *grid = turned;
        }
    }
  return most / 2;
}

/* Lossy formats work in square blocks, whose faint seams make a grid of their own. */
static gboolean
may_be_compression (const ChequerPicture *picture, const ChequerLattice *lattice)
{
  const ChequerPictureGrid *grid = &lattice->grid;
  const ChequerPicturePoint *p = grid->corners;
  const double ways[4] = { (p[1].x - p[0].x) / grid->columns, (p[1].y - p[0].y) / grid->columns,
                           (p[3].x - p[0].x) / grid->rows, (p[3].y - p[0].y) / grid->rows };

  for (int i = 0; i < 4; i++)
    if (fabs (remainder (ways[i], BLOCK_PIXELS)) > BLOCK_TOLERANCE)
      return FALSE;
  return !picture->is_lossless && lattice->clarity < FAINT_CLARITY;
}

/* Adds the seeds of two other grids, which @grid may have been mistaken for. */
static void
add_related_seeds (GArray *seeds,
                   const ChequerPictureGrid *grid,
                   const int true_lines[2],
                   gboolean is_slanted)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  const int x = grid->columns / 2, y = grid->rows / 2;

  /* The light beads of a chessboard make a diagonal grid of their own. */
  const ChequerHomography diagonal = chequer_homography_multiply (
      &to_picture,
      &(ChequerHomography){ { { 0.5, 0.5, x + 1 }, { -0.5, 0.5, y + 0.5 }, { 0, 0, 1 } } });

  /* The strokes of knit stitches look like lines, so the true cells are twice as wide. */
  const ChequerHomography doubled = chequer_homography_multiply (
      &to_picture,
      &(ChequerHomography){ { { 1 + (true_lines[0] >= 0), 0, x - (true_lines[0] == !(x % 2)) },
                              { 0, 1 + (true_lines[1] >= 0), y - (true_lines[1] == !(y % 2)) },
                              { 0, 0, 1 } } });

  if (is_slanted)
    g_array_append_vals (seeds, &diagonal, 1);
  if (true_lines[0] >= 0 || true_lines[1] >= 0)
    g_array_append_vals (seeds, &doubled, 1);
}

/* Scores @lattice by its merit and its area, and adds it unless it is too faint a texture. Of a
 * grid and its diagonals, the more upright scores higher. @seeds gets related ones, unless it is
 * NULL. */
static void
add_candidate (GArray *candidates,
               const ChequerPicture *picture,
               ChequerLattice lattice,
               GArray *seeds)
{
  ChequerPictureGrid *grid = &lattice.grid;
  const gboolean is_texture = lattice.density == 0;
  const double uprightness = turn_upright (grid);
  const gboolean is_suspect = may_be_compression (picture, &lattice);
  const ChequerMerit merit = chequer_merit_measure (picture, grid, N_JUDGED_CELLS);

  lattice.merit = merit.merit;
  lattice.score =
      merit.merit * uprightness * uprightness * chequer_picture_grid_get_area (grid) *
      chequer_picture_grid_get_prior (grid) * (grid->is_uncertain ? UNCERTAIN_FACTOR : 1) *
      (is_texture ? TEXTURE_FACTOR : lattice.clarity / (lattice.clarity + HALF_CLARITY));
  grid->is_uncertain |= merit.merit < CHEQUER_SURE_MERIT || is_suspect;
  if (!is_texture || (!is_suspect && uprightness > MIN_TEXTURE_UPRIGHTNESS &&
                      merit.merit * grid->rows * grid->columns > MIN_TEXTURE_MERITS))
    g_array_append_val (candidates, lattice);
  if (seeds != NULL)
    add_related_seeds (seeds, grid, merit.true_lines, uprightness < DIAGONAL_UPRIGHTNESS);
}

/* The density that @seed must reach to be worth growing, or infinity if the grids so far leave no
 * doubt about its place. */
static double
get_min_density (const GArray *candidates, const ChequerHomography *seed)
{
  const ChequerPictureGrid cells =
      chequer_homography_get_grid (seed, (ChequerExtent){ { -1, -1 }, { 1, 1 } });
  double least = 0;
  int n_tries = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const ChequerLattice *other = &g_array_index (candidates, ChequerLattice, i);
      const ChequerGridRelation relation = chequer_picture_grid_relate (&cells, &other->grid);
      const gboolean is_large = other->grid.rows * other->grid.columns > MAX_RETRIED_CELLS;

      if (relation == CHEQUER_GRID_PART)
        n_tries += other->grid.is_uncertain ? 1 : is_large ? MAX_TRIES : MAX_TRIES / 2;
      else if (relation != CHEQUER_GRID_OUTSIDE && other->clarity > SURE_CLARITY)
        return INFINITY;
      else if (relation != CHEQUER_GRID_OUTSIDE && !other->grid.is_uncertain)
        least = MAX (least, MIN_RIVAL_DENSITY * other->density);
    }
  return n_tries >= MAX_TRIES ? INFINITY : least;
}

static void
add_grids_of_edges (GArray *candidates, const ChequerPicture *picture, ChequerProgress *progress)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (ChequerHomography));
  guint n_guessed;
  int n_traced = 0;

  for (int i = picture->n_levels - 1; i >= 0 && !chequer_progress_is_cancelled (progress); i--)
    {
      chequer_seeds_add_patches (seeds, &picture->levels[i]);
      chequer_seeds_add_periods (seeds, &picture->levels[i]);
    }

  n_guessed = seeds->len;
  for (guint i = 0;
       i < seeds->len && chequer_progress_report (progress, (double) i / seeds->len, NULL); i++)
    {
      const ChequerHomography *seed = &g_array_index (seeds, ChequerHomography, i);

      /* A related seed was taken from a whole grid, and lies better than the guesses before it. */
      const double min_density = i < n_guessed ? get_min_density (candidates, seed) : 0;
      ChequerLattice lattice;

      if (isinf (min_density) || n_traced > (i < n_guessed ? 1 : 2) * MAX_TRACED)
        continue;
      lattice = chequer_lattice_grow (picture, seed, min_density, progress);
      n_traced += lattice.n_traced;
      if (lattice.density > 0)
        add_candidate (candidates, picture, lattice, i < n_guessed ? seeds : NULL);
    }
}

/* Beside a clear grid of edges, a texture would only be the cloth that it lies on. */
static gboolean
leaves_room_for_textures (const ChequerPicture *picture, const ChequerLattice *best)
{
  return best->grid.is_uncertain || best->clarity < FAINT_CLARITY ||
         (best->merit * best->clarity < FAINT_CLARITY &&
          chequer_picture_grid_get_area (&best->grid) <
              MAX_SHARE_FOR_TEXTURES * picture->width * picture->height);
}

/* Whether @other lies elsewhere; or has other cells and a close score; or has the cells of @best
 * and another rim, at which it goes on further or its cells are clearly more alike. */
static gboolean
casts_doubt (const ChequerLattice *other, const ChequerLattice *best)
{
  const ChequerGridRelation relation = chequer_picture_grid_relate (&other->grid, &best->grid);
  const gboolean is_close = other->score > CLOSE_SHARE * best->score;
  const int n_more =
      MAX (other->grid.rows - best->grid.rows, other->grid.columns - best->grid.columns);

  if (relation != CHEQUER_GRID_PART)
    return relation == CHEQUER_GRID_OUTSIDE || (relation == CHEQUER_GRID_RIVAL && is_close);
  return n_more > (other->density > 0 ? 0 : MAX_SPARE_STRIPS) ||
         (is_close && CLOSE_SHARE * other->merit > best->merit);
}

GArray *
chequer_picture_list_grids (const ChequerPicture *picture, ChequerProgress *progress)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (ChequerLattice));
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (ChequerPictureGrid));
  ChequerLattice *best;

  add_grids_of_edges (candidates, picture, progress);
  g_array_sort (candidates, chequer_compare_scores);
  if (candidates->len == 0 ||
      leaves_room_for_textures (picture, &g_array_index (candidates, ChequerLattice, 0)))
    chequer_textures_find (picture, grids, progress);
  for (guint i = 0; i < grids->len; i++)
    add_candidate (candidates, picture,
                   (ChequerLattice){ .grid = g_array_index (grids, ChequerPictureGrid, i) }, NULL);
  g_array_sort (candidates, chequer_compare_scores);

  best = (ChequerLattice *) (gpointer) candidates->data;
  for (guint i = 1; i < candidates->len && best[i].score > RIVAL_SHARE * best->score; i++)
    best->grid.is_uncertain |= casts_doubt (&best[i], best);

  g_array_set_size (grids, 0);
  for (guint i = 0; i < candidates->len; i++)
    {
      /* Blocks are divided only now, since their parts show no lines and would have little merit.
       */
      best[i].grid.rows *= MAX (best[i].block_side, 1);
      best[i].grid.columns *= MAX (best[i].block_side, 1);
      g_array_append_val (grids, best[i].grid);
    }
  return grids;
}

static gboolean
fit_outline (const ChequerPicture *picture,
             ChequerPictureGrid *grid,
             gboolean snaps,
             ChequerProgress *progress)
{
  /* Reading a twisted grid fails with a better message. */
  if (!chequer_picture_grid_is_convex (grid))
    return grid->rows > 0;
  if (grid->rows == 0 && !chequer_outline_find_size (picture, grid, progress))
    return FALSE;
  if (snaps)
    chequer_outline_snap (picture, grid, progress);
  return TRUE;
}

/* Sets @grid to the best that the picture shows. If it has a size already, that is the best grid of
 * this size. Failing that, the outline of the best grid will do if one size is a multiple of the
 * other, as where the cells that were found are blocks of the true ones. */
static gboolean
find_corners (const ChequerPicture *picture, ChequerPictureGrid *grid, ChequerProgress *progress)
{
  g_autoptr (GArray) grids = chequer_picture_list_grids (picture, progress);
  const int rows = grid->rows, columns = grid->columns;
  ChequerPictureGrid best;

  for (guint i = 0; i < grids->len; i++)
    {
      ChequerPictureGrid *found = &g_array_index (grids, ChequerPictureGrid, i);

      if (found->rows != rows || found->columns != columns)
        chequer_rulers_remove (picture, found);
      if (rows == 0 || (found->rows == rows && found->columns == columns))
        {
          *grid = *found;
          grid->is_uncertain = rows == 0 ? found->is_uncertain : i > 0;
          return TRUE;
        }
    }
  if (grids->len == 0)
    return FALSE;

  best = g_array_index (grids, ChequerPictureGrid, 0);
  memcpy (grid->corners, best.corners, sizeof grid->corners);
  return MAX (rows, best.rows) % MIN (rows, best.rows) == 0 &&
         MAX (columns, best.columns) % MIN (columns, best.columns) == 0;
}

gboolean
chequer_picture_find_grid (const ChequerPicture *picture,
                           const ChequerPictureOptions *given,
                           ChequerPictureGrid *grid,
                           ChequerProgress *progress,
                           GError **error)
{
  ChequerPictureGrid found = { .rows = given->rows, .columns = given->columns };
  gboolean is_found;

  memcpy (found.corners, given->corners, sizeof found.corners);
  if (given->has_corners)
    is_found = fit_outline (picture, &found, !given->is_exact, progress);
  else
    is_found = find_corners (picture, &found, progress);

  if (!chequer_progress_report (progress, 1, error))
    return FALSE;
  if (is_found)
    *grid = found;
  else if (given->has_corners)
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                         _ ("No grid was found between these corners: check their order"));
  else if (given->rows > 0)
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                 _ ("No grid of %d × %d cells was found in the picture"), given->rows,
                 given->columns);
  else
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                         _ ("No grid was found in the picture"));
  return is_found || chequer_error_advise (error, given->has_corners ? CHEQUER_ADVICE_GIVE_SIZE
                                                                     : CHEQUER_ADVICE_GIVE_CORNERS);
}
