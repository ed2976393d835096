/* Finds grids of texture: beads, studs, stitches on canvas. A mesh is grown from each promising
 * seed, its cells are moved onto the changes of color, and the grid is the box around them. */

#include "config.h"

#include "formats/picture/chequer-textures.h"

#include "formats/picture/chequer-mesh.h"
#include "formats/picture/chequer-seeds.h"

/* A seed is judged by the merit of so many cells. Noise and wood grain stay below this merit. */
#define N_TRIAL_CELLS 40
#define MIN_MERIT 0.3

/* These bound the work: the number of meshes that are grown, and the cells in each. A mesh counts
 * once more for every LARGE_MESH_CELLS that it has. */
#define LARGE_MESH_CELLS 5000
#define MAX_MESHES 6
#define MAX_MESH_CELLS 150000

/* A grid needs so many cells that are part of the texture. Fewer may be alike by chance. */
#define MIN_GOOD_CELLS 30

/* Cells that fill less of their box than this have only followed the outline of something. */
#define MIN_FILL 0.35

/* The outline of a shaped piece narrows gradually. A row with less than this share of the good
 * cells of the row before it lies beyond the rim, and has matched by chance. */
#define MIN_NARROWING 0.25

/* A grid that the texture fills less than this, or that leaves out more than this share of the
 * texture, has no sure rim. */
#define MIN_SURE_FILL 0.8
#define MAX_SURE_REST 0.05

typedef struct
{
  double score;
  ChequerPictureGrid seed;
} Trial;

static GArray *
try_seeds (const ChequerPicture *picture, ChequerProgress *progress)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (ChequerHomography));
  GArray *trials = g_array_new (FALSE, FALSE, sizeof (Trial));

  for (int i = 0; i < picture->n_levels && !chequer_progress_is_cancelled (progress); i++)
    chequer_seeds_add_textures (seeds, &picture->levels[i]);

  for (guint i = 0; i < seeds->len; i++)
    {
      const ChequerPictureGrid guess = chequer_homography_get_grid (
          &g_array_index (seeds, ChequerHomography, i), (ChequerExtent){ { -2, -2 }, { 2, 2 } });
      g_auto (ChequerMesh) mesh = chequer_mesh_new (picture, &guess, FALSE);
      Trial trial;

      /* The seed becomes the 5 x 5 cells around the mesh's first, as it has found them to lie. */
      chequer_mesh_grow (&mesh, N_TRIAL_CELLS, progress);
      trial.seed =
          chequer_homography_get_grid (&mesh.fit.to_picture, (ChequerExtent){ { 0, 0 }, { 5, 5 } });
      trial.score = chequer_template_get_merit (&mesh.template);
      if (mesh.cells->len >= N_TRIAL_CELLS && trial.score > MIN_MERIT)
        {
          trial.score *= chequer_picture_grid_get_prior (&trial.seed);
          g_array_append_val (trials, trial);
        }
    }
  g_array_sort (trials, chequer_compare_scores);
  return trials;
}

static int
count_good_cells (const ChequerMesh *mesh, ChequerExtent extent)
{
  int n = 0;

  for (guint i = 0; i < mesh->cells->len; i++)
    {
      const ChequerMeshCell *cell = &g_array_index (mesh->cells, ChequerMeshCell, i);

      n += cell->is_good && chequer_extent_has (extent, cell->at);
    }
  return n;
}

/* Goes outward from the fullest row, or column, for as long as the texture goes on. */
static void
find_ends (const ChequerMesh *mesh, int axis, ChequerExtent *extent)
{
  const int reach = (int) mesh->cells->len + mesh->rows + mesh->columns;
  g_autofree int *all_counts = g_new0 (int, (gsize) 2 * reach + 1);
  int *counts = all_counts + reach, first = 0, last;

  for (guint i = 0; i < mesh->cells->len; i++)
    {
      const ChequerMeshCell *cell = &g_array_index (mesh->cells, ChequerMeshCell, i);

      counts[cell->at[axis]] += cell->is_good;
      first = counts[cell->at[axis]] > counts[first] ? cell->at[axis] : first;
    }

  last = first;
  while (counts[first - 1] > MIN_NARROWING * counts[first])
    first--;
  while (counts[last + 1] > MIN_NARROWING * counts[last])
    last++;
  extent->first[axis] = first;
  extent->end[axis] = last + 1;
}

/* Where the picture cuts the texture off at a slant, takes away rows or columns at a corner that
 * is outside, whichever holds less of the texture. */
static void
fit_into_picture (const ChequerMesh *mesh, ChequerExtent *extent)
{
  for (int corner = 0, n_inside = 0; n_inside < 4 && chequer_extent_count (*extent, 0) > 0 &&
                                     chequer_extent_count (*extent, 1) > 0;
       corner = (corner + 1) % 4)
    {
      const int ends[2] = { corner % 2, corner / 2 };
      ChequerExtent smaller[2] = { *extent, *extent };

      n_inside++;
      if (chequer_picture_has_cell (mesh->picture, &mesh->fit.to_picture,
                                    ends[0] ? extent->end[0] - 1 : extent->first[0],
                                    ends[1] ? extent->end[1] - 1 : extent->first[1]))
        continue;

      for (int axis = 0; axis < 2; axis++)
        {
          smaller[axis].first[axis] += !ends[axis];
          smaller[axis].end[axis] -= ends[axis];
        }
      *extent = smaller[count_good_cells (mesh, smaller[1]) > count_good_cells (mesh, smaller[0])];
      n_inside = 0;
    }
}

/* The seed, moved so that its lines lie where the colors change. */
static ChequerPictureGrid
put_in_phase (const ChequerPicture *picture,
              const ChequerPictureGrid *seed,
              ChequerProgress *progress)
{
  g_auto (ChequerMesh) mesh = chequer_mesh_new (picture, seed, FALSE);
  ChequerHomography moved = chequer_picture_grid_get_homography (seed);

  chequer_mesh_grow (&mesh, MAX_MESH_CELLS, progress);
  moved = chequer_homography_shift (&moved, carg (chequer_mesh_find_phase (&mesh, 0)) / (2 * G_PI),
                                    carg (chequer_mesh_find_phase (&mesh, 1)) / (2 * G_PI));
  return chequer_homography_get_grid (&moved,
                                      (ChequerExtent){ { 0, 0 }, { seed->columns, seed->rows } });
}

/* Grows a mesh from @seed, and appends its grid if it is good enough. Returns the number of cells
 * that were visited. */
static int
add_grid (const ChequerPicture *picture,
          const ChequerPictureGrid *seed,
          GArray *grids,
          ChequerProgress *progress)
{
  const ChequerExtent everything = { { G_MININT, G_MININT }, { G_MAXINT, G_MAXINT } };
  const ChequerPictureGrid moved = put_in_phase (picture, seed, progress);
  g_auto (ChequerMesh) mesh = chequer_mesh_new (picture, &moved, FALSE);
  ChequerPictureGrid grid;
  ChequerExtent extent;
  int n_good;

  chequer_mesh_grow (&mesh, MAX_MESH_CELLS, progress);
  find_ends (&mesh, 0, &extent);
  find_ends (&mesh, 1, &extent);
  fit_into_picture (&mesh, &extent);

  n_good = count_good_cells (&mesh, extent);
  grid = chequer_homography_get_grid (&mesh.fit.to_picture, extent);
  grid.is_uncertain = n_good < MIN_SURE_FILL * grid.rows * grid.columns ||
                      n_good < (1 - MAX_SURE_REST) * count_good_cells (&mesh, everything) ||
                      mesh.cells->len >= MAX_MESH_CELLS;
  if (n_good >= MAX (MIN_GOOD_CELLS, MIN_FILL * grid.rows * grid.columns) &&
      chequer_template_get_merit (&mesh.template) > MIN_MERIT &&
      chequer_picture_grid_is_convex (&grid))
    g_array_append_val (grids, grid);
  return (int) mesh.cells->len;
}

void
chequer_textures_find (const ChequerPicture *picture, GArray *grids, ChequerProgress *progress)
{
  g_autoptr (GArray) trials = try_seeds (picture, progress);
  int n_meshes = 0;

  for (guint i = 0; i < trials->len && n_meshes < MAX_MESHES; i++)
    {
      const ChequerPictureGrid *seed = &g_array_index (trials, Trial, i).seed;
      gboolean is_known = FALSE;

      for (guint j = 0; j < grids->len; j++)
        is_known |= chequer_picture_grid_relate (seed, &g_array_index (grids, ChequerPictureGrid,
                                                                       j)) >= CHEQUER_GRID_SHIFTED;
      if (!is_known)
        n_meshes += 1 + add_grid (picture, seed, grids, progress) / LARGE_MESH_CELLS;
    }
}
