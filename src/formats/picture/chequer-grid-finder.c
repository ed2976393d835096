/* Finds the grid in a picture by trying many and keeping the best. Seeds are guessed on every level
 * of the picture, each is grown as far as the picture bears it out, and the grid that explains the
 * most edges wins. docs/pictures.md has the whole method. */

#include "config.h"

#include "formats/picture/chequer-grid-finder.h"

#include "core/chequer-advice.h"
#include "core/chequer-error.h"
#include "formats/picture/chequer-lattice.h"
#include "formats/picture/chequer-seeds.h"

#include <glib/gi18n.h>
#include <math.h>

/* A grid is grown again from a second seed, in case the first lay badly, unless it is large and
 * clear. */
#define MAX_TRIES 2
#define MAX_RETRIED_CELLS 900

/* A seed within another grid is given up unless it explains nearly as much of its place. */
#define MIN_RIVAL_DENSITY 0.6

/* A grid that is this clear has no rival, within it or of another size. */
#define SURE_CLARITY 0.85

/* No new seed is tried after so many cells. */
#define MAX_TRACED 300000

typedef enum
{
  OUTSIDE, /* its middle is, by more than a cell and a half */
  RIVAL,   /* within the grid, but not on its lines */
  PART,
} Relation;

static Relation
relate (const ChequerPictureGrid *seed, const ChequerPictureGrid *grid)
{
  ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  ChequerHomography to_grid = chequer_homography_invert (&to_picture);
  ChequerPicturePoint p[4];
  gboolean is_on_lines = TRUE;

  for (int i = 0; i < 4; i++)
    {
      p[i] = chequer_homography_map (&to_grid, seed->corners[i].x, seed->corners[i].y);
      is_on_lines &= fabs (p[i].x - round (p[i].x)) < 0.3 && fabs (p[i].y - round (p[i].y)) < 0.3;
    }
  if (!(fabs (p[0].x + p[2].x - grid->columns) < grid->columns + 3 &&
        fabs (p[0].y + p[2].y - grid->rows) < grid->rows + 3))
    return OUTSIDE;
  return is_on_lines && lround (fabs (p[2].x - p[0].x)) == 2 && lround (fabs (p[2].y - p[0].y)) == 2
             ? PART
             : RIVAL;
}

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

/* Adds a seed that is turned by 45 degrees, with a cell on each cell of @grid and one between them,
 * if it beats the @uprightness of @grid. */
static void
add_diagonal_seed (GArray *seeds, const ChequerPictureGrid *grid, double uprightness)
{
  static const ChequerPicturePoint corners[4] = { { 0, 0.5 }, { 1, -0.5 }, { 2, 0.5 }, { 1, 1.5 } };
  ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  ChequerPictureGrid seed = { .rows = 2, .columns = 2 };
  const int x = grid->columns / 2, y = grid->rows / 2;

  for (int i = 0; i < 4; i++)
    seed.corners[i] = chequer_homography_map (&to_picture, x + corners[i].x, y + corners[i].y);
  if (turn_upright (&seed) > uprightness)
    g_array_append_val (seeds, seed);
}

static int
compare_lattices (gconstpointer a, gconstpointer b)
{
  double difference = ((const ChequerLattice *) b)->score - ((const ChequerLattice *) a)->score;

  return (difference > 0) - (difference < 0);
}

/* All the grids that the picture may show, as ChequerLattices, best first. */
static GArray *
find_lattices (const ChequerPicture *picture, ChequerProgress *progress)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (ChequerPictureGrid));
  GArray *lattices = g_array_new (FALSE, FALSE, sizeof (ChequerLattice));
  guint n_guessed;
  int n_traced = 0;

  for (int i = picture->n_levels - 1; i >= 0 && !chequer_progress_is_cancelled (progress); i--)
    {
      chequer_seeds_add_patches (seeds, &picture->levels[i]);
      chequer_seeds_add_periods (seeds, &picture->levels[i]);
    }
  n_guessed = seeds->len;

  for (guint i = 0; i < seeds->len && n_traced < MAX_TRACED &&
                    chequer_progress_report (progress, (double) i / seeds->len, NULL);
       i++)
    {
      ChequerPictureGrid seed = g_array_index (seeds, ChequerPictureGrid, i);
      const gboolean is_guess = i < n_guessed;
      ChequerLattice lattice;
      double min_density = 0, uprightness;
      int n_tries = 0;

      for (guint j = 0; j < lattices->len; j++)
        {
          const ChequerLattice *other = &g_array_index (lattices, ChequerLattice, j);
          Relation relation = relate (&seed, &other->grid);

          if (relation == PART)
            n_tries += other->grid.rows * other->grid.columns > MAX_RETRIED_CELLS &&
                               !other->grid.is_uncertain
                           ? MAX_TRIES
                           : 1;
          if (relation == RIVAL && other->clarity > SURE_CLARITY)
            n_tries = MAX_TRIES;
          if (relation == RIVAL)
            min_density = MAX (min_density, MIN_RIVAL_DENSITY * other->density);
        }
      /* A seed that was taken from a whole grid lies better than the guesses before it. */
      if (is_guess && n_tries >= MAX_TRIES)
        continue;

      lattice = chequer_lattice_grow (picture, &seed, min_density, progress);
      n_traced += lattice.n_traced;
      if (lattice.score == 0)
        continue;

      /* The gaps between beads make a diagonal grid of their own, and so do the beads of one color.
       * The more upright grid counts. */
      uprightness = turn_upright (&lattice.grid);
      lattice.score *= uprightness * uprightness;
      if (is_guess)
        add_diagonal_seed (seeds, &lattice.grid, uprightness);
      g_array_append_val (lattices, lattice);
      if (lattice.coarser.rows > 0)
        g_array_append_val (seeds, lattice.coarser);
    }

  g_array_sort (lattices, compare_lattices);
  return lattices;
}

static gboolean
find_size (const ChequerPicture *picture, ChequerPictureGrid *grid, ChequerProgress *progress)
{
  ChequerPictureGrid trial = *grid;
  int columns[CHEQUER_MAX_COUNT_GUESSES], rows[CHEQUER_MAX_COUNT_GUESSES];
  int n_columns, n_rows;
  ChequerLattice best = { 0 };

  if (!chequer_picture_grid_is_convex (grid))
    return FALSE;

  trial.rows = trial.columns = 1;
  n_columns = chequer_seeds_guess_counts (picture, &trial, 0, columns);
  n_rows = chequer_seeds_guess_counts (picture, &trial, 1, rows);

  /* The likeliest guesses for both sides come first. */
  for (int rank = 0; rank < n_rows + n_columns - 1; rank++)
    for (int i = MAX (0, rank - n_columns + 1); i <= MIN (rank, n_rows - 1); i++)
      {
        ChequerLattice lattice;

        if (best.clarity > SURE_CLARITY || chequer_progress_is_cancelled (progress))
          break;

        trial.rows = rows[i];
        trial.columns = columns[rank - i];
        lattice = chequer_lattice_judge (picture, &trial);
        if (lattice.score > best.score)
          {
            best = lattice;
            *grid = trial;
          }
      }
  return best.score > 0;
}

/* With a size given, it is the best grid of that size, or else the best one if the size divides
 * its cells evenly, or joins them so. */
static gboolean
find_corners (const ChequerPicture *picture, ChequerPictureGrid *grid, ChequerProgress *progress)
{
  g_autoptr (GArray) lattices = find_lattices (picture, progress);
  const int rows = grid->rows, columns = grid->columns;
  ChequerPictureGrid best;

  for (guint i = 0; i < lattices->len; i++)
    {
      const ChequerPictureGrid *found = &g_array_index (lattices, ChequerLattice, i).grid;

      if (rows == 0 || (found->rows == rows && found->columns == columns))
        {
          *grid = *found;
          grid->is_uncertain = rows == 0 ? found->is_uncertain : i > 0;
          return TRUE;
        }
    }
  if (lattices->len == 0)
    return FALSE;

  best = g_array_index (lattices, ChequerLattice, 0).grid;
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
    is_found = given->rows > 0 || find_size (picture, &found, progress);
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
