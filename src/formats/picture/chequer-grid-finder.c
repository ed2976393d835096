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
#include <math.h>

/* A grid is grown again from a further seed, in case the first lay badly: once if it is sure, more
 * often if it is not, and never if it is large and sure. */
#define MAX_TRIES 4
#define MAX_RETRIED_CELLS 900

/* A seed within another grid is given up unless it explains nearly as much of its place. */
#define MIN_RIVAL_DENSITY 0.6

/* A grid that is this clear has no rival, within it or of another size. */
#define SURE_CLARITY 0.85

/* No new seed is tried after so many cells. */
#define MAX_TRACED 100000

#define N_JUDGED_CELLS 300

/* The score of a grid of edges grows with its clarity, and is halved at this one. */
#define HALF_CLARITY 0.25

/* Edges show where a grid ends better than a texture does, so a grid of texture scores less. */
#define TEXTURE_FACTOR 0.4

/* No texture is sought beside a sure grid of edges whose merit times its clarity is this high,
 * since that would be the cloth that it lies on; nor if its clarity alone is, and it has this share
 * of the picture. */
#define MAX_CLARITY_FOR_TEXTURES 0.3
#define MAX_SHARE_FOR_TEXTURES 0.6

/* A grid whose rim is in doubt may be part of another that was found. */
#define UNCERTAIN_FACTOR 0.8

/* A texture that is turned by more than 35 degrees is the weave of a cloth, or a grid's diagonals.
 */
#define MIN_TEXTURE_UPRIGHTNESS 0.82

/* Its merit times its cells. A faint texture must be large to be more than chance. */
#define MIN_TEXTURE_MERITS 15

/* Turned by more than 22.5 degrees, a grid is less upright than its diagonals. */
#define DIAGONAL_UPRIGHTNESS 0.924

/* A grid elsewhere that has this share of the best score may be the one that was meant. */
#define RIVAL_SHARE 0.5

typedef struct
{
  ChequerLattice lattice; /* of a texture, only the grid */
  double merit;
  double score;
} Candidate;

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

/* Adds the seed that is two steps of @a and of @b around @x, @y of @grid. */
static void
add_seed (GArray *seeds,
          const ChequerPictureGrid *grid,
          double x,
          double y,
          ChequerPicturePoint a,
          ChequerPicturePoint b)
{
  ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);

  to_picture = chequer_homography_multiply (
      &to_picture, &(ChequerHomography){ { { a.x, b.x, x }, { a.y, b.y, y }, { 0, 0, 1 } } });
  g_array_append_vals (seeds,
                       (ChequerPictureGrid[]){ chequer_homography_get_grid (
                           &to_picture, (ChequerExtent){ { -1, -1 }, { 1, 1 } }) },
                       1);
}

/* Adds the seeds of two grids that @grid could be mistaken for. */
static void
add_related_seeds (GArray *seeds,
                   const ChequerPictureGrid *grid,
                   const int true_lines[2],
                   gboolean is_slanted)
{
  int x = grid->columns / 2, y = grid->rows / 2;

  /* The light beads of a chessboard make a diagonal grid of their own. */
  if (is_slanted)
    add_seed (seeds, grid, x + 1, y + 0.5, (ChequerPicturePoint){ 0.5, -0.5 },
              (ChequerPicturePoint){ 0.5, 0.5 });

  /* The strokes of knit stitches look like lines. */
  x -= true_lines[0] == !(x % 2);
  y -= true_lines[1] == !(y % 2);
  if (true_lines[0] >= 0 || true_lines[1] >= 0)
    add_seed (seeds, grid, x, y, (ChequerPicturePoint){ true_lines[0] >= 0 ? 2 : 1, 0 },
              (ChequerPicturePoint){ 0, true_lines[1] >= 0 ? 2 : 1 });
}

/* Scores the grid by its merit and its area. Of a grid and its diagonals, the more upright counts.
 * @seeds may be NULL. */
static void
add_candidate (GArray *candidates,
               const ChequerPicture *picture,
               ChequerLattice lattice,
               double factor,
               GArray *seeds)
{
  const double uprightness = turn_upright (&lattice.grid);
  const ChequerMerit merit = chequer_merit_measure (picture, &lattice.grid, N_JUDGED_CELLS);
  Candidate candidate = { lattice, merit.merit,
                          factor * (lattice.grid.is_uncertain ? UNCERTAIN_FACTOR : 1) *
                              merit.merit * uprightness * uprightness *
                              chequer_picture_grid_get_area (&lattice.grid) *
                              chequer_picture_grid_get_prior (&lattice.grid) };

  candidate.lattice.grid.is_uncertain |= merit.merit < CHEQUER_SURE_MERIT;
  if (lattice.score > 0 ||
      (uprightness > MIN_TEXTURE_UPRIGHTNESS &&
       merit.merit * lattice.grid.rows * lattice.grid.columns > MIN_TEXTURE_MERITS))
    g_array_append_val (candidates, candidate);
  if (seeds != NULL)
    add_related_seeds (seeds, &lattice.grid, merit.true_lines, uprightness < DIAGONAL_UPRIGHTNESS);
}

/* Returns how densely @seed must explain its place to be worth growing, or infinity if the grids so
 * far leave no doubt about it. */
static double
get_bar (const GArray *candidates, const ChequerPictureGrid *seed)
{
  double bar = 0;
  int n_tries = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const ChequerLattice *other = &g_array_index (candidates, Candidate, i).lattice;
      ChequerGridRelation relation = chequer_picture_grid_relate (seed, &other->grid);
      gboolean is_settled = relation == CHEQUER_GRID_PART
                                ? other->grid.rows * other->grid.columns > MAX_RETRIED_CELLS &&
                                      !other->grid.is_uncertain
                                : other->clarity > SURE_CLARITY;

      if (relation == CHEQUER_GRID_OUTSIDE)
        continue;
      n_tries += is_settled                      ? MAX_TRIES
                 : relation != CHEQUER_GRID_PART ? 0
                 : other->grid.is_uncertain      ? 1
                                                 : MAX_TRIES / 2;
      if (relation != CHEQUER_GRID_PART && !other->grid.is_uncertain)
        bar = MAX (bar, MIN_RIVAL_DENSITY * other->density);
    }
  return n_tries >= MAX_TRIES ? INFINITY : bar;
}

static void
grow_seeds (GArray *candidates,
            const ChequerPicture *picture,
            GArray *seeds,
            ChequerProgress *progress)
{
  const guint n_guessed = seeds->len;
  int n_traced = 0;

  for (guint i = 0;
       i < seeds->len && chequer_progress_report (progress, (double) i / seeds->len, NULL); i++)
    {
      const ChequerPictureGrid seed = g_array_index (seeds, ChequerPictureGrid, i);

      /* A seed that was taken from a whole grid lies better than the guesses before it. */
      const double bar = i < n_guessed ? get_bar (candidates, &seed) : 0;
      ChequerLattice lattice;

      if (isinf (bar) || n_traced > (i < n_guessed ? 1 : 2) * MAX_TRACED)
        continue;
      lattice = chequer_lattice_grow (picture, &seed, bar, progress);
      n_traced += lattice.n_traced;
      if (lattice.score > 0)
        add_candidate (candidates, picture, lattice,
                       lattice.clarity / (lattice.clarity + HALF_CLARITY),
                       i < n_guessed ? seeds : NULL);
    }
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  double difference = ((const Candidate *) b)->score - ((const Candidate *) a)->score;

  return (difference > 0) - (difference < 0);
}

static gboolean
leaves_room_for_textures (const ChequerPicture *picture, const Candidate *best)
{
  return best->lattice.grid.is_uncertain || best->lattice.clarity < MAX_CLARITY_FOR_TEXTURES ||
         (best->merit * best->lattice.clarity < MAX_CLARITY_FOR_TEXTURES &&
          chequer_picture_grid_get_area (&best->lattice.grid) <
              MAX_SHARE_FOR_TEXTURES * picture->width * picture->height);
}

GArray *
chequer_picture_list_grids (const ChequerPicture *picture, ChequerProgress *progress)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (ChequerPictureGrid));
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (ChequerPictureGrid));
  Candidate *best;

  for (int i = picture->n_levels - 1; i >= 0 && !chequer_progress_is_cancelled (progress); i--)
    {
      chequer_seeds_add_patches (seeds, &picture->levels[i]);
      chequer_seeds_add_periods (seeds, &picture->levels[i]);
    }
  grow_seeds (candidates, picture, seeds, progress);
  g_array_sort (candidates, compare_candidates);
  if (candidates->len == 0 ||
      leaves_room_for_textures (picture, &g_array_index (candidates, Candidate, 0)))
    chequer_textures_find (picture, grids, progress);

  /* A texture may have edges too, for which no seed was guessed. */
  g_array_set_size (seeds, 0);
  for (guint i = 0; i < grids->len; i++)
    {
      const ChequerPictureGrid *grid = &g_array_index (grids, ChequerPictureGrid, i);

      add_seed (seeds, grid, floor (grid->columns / 2.), floor (grid->rows / 2.),
                (ChequerPicturePoint){ 1, 0 }, (ChequerPicturePoint){ 0, 1 });
    }
  grow_seeds (candidates, picture, seeds, progress);
  for (guint i = 0; i < grids->len; i++)
    add_candidate (candidates, picture,
                   (ChequerLattice){ g_array_index (grids, ChequerPictureGrid, i) }, TEXTURE_FACTOR,
                   NULL);
  g_array_sort (candidates, compare_candidates);

  best = (Candidate *) (gpointer) candidates->data;
  for (guint i = 1; i < candidates->len && best[i].score > RIVAL_SHARE * best->score; i++)
    best->lattice.grid.is_uncertain |=
        chequer_picture_grid_relate (&best[i].lattice.grid, &best->lattice.grid) ==
        CHEQUER_GRID_OUTSIDE;

  g_array_set_size (grids, 0);
  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val (grids, best[i].lattice.grid);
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

/* With a size given, it is the best grid of that size, or else the best one if the size divides
 * its cells evenly, or joins them so. */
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
