/* Follows a texture cell by cell, outward from the middle of a grid. Each cell is expected as far
 * off the homography as its neighbors were, and is then moved to where its relief best matches the
 * mean of those so far. */

#include "config.h"

#include "formats/picture/chequer-mesh.h"

/* Enough for a steady template, and for a steady phase. */
#define N_TEMPLATE_CELLS 300
#define N_PHASE_CELLS 1500

/* The share of a cell's own shift that is believed. The rest is taken for noise. */
#define SHIFT_GAIN 0.7

/* The share of a neighbor's displacement that is handed on where nothing matches, so that the mesh
 * drifts back to its homography there. */
#define DISPLACEMENT_KEPT 0.85

/* The mesh goes on from a cell with this much support: past a few odd cells, but not far. */
#define MIN_SUPPORT 0.5

/* A cell is part of the texture if it has a good match. A fair one will do beside such a cell of
 * its own color, because at the rim of a plate the plate's edge drowns the texture. */
#define GOOD_MATCH 0.6
#define FAIR_MATCH 0.1
#define SAME_COLOR 30

/* Cells are located one by one only between these coherences: below, there is no texture to go by,
 * and above, they are in their places already. The other two bound the work, and how far a cell may
 * be moved, in cells. */
#define MIN_LOCATED_COHERENCE 0.25
#define MAX_LOCATED_COHERENCE 0.8
#define MAX_LOCATED_CELLS 60000
#define MAX_DISPLACEMENT 0.7

/* The weight of a neighbor with no support, which hands on its displacement if no other does. */
#define LEAST_WEIGHT 0.01

#define CELLS_A_REFIT 8

/* A line that runs all along the cells shows where they end better than their colors do, from this
 * strength on. The threads of a canvas stay below it. */
#define MIN_LINE_STRENGTH 0.13

static const ChequerMeshCell *
find_cell (const ChequerMesh *mesh, int x, int y)
{
  guint index = GPOINTER_TO_UINT (g_hash_table_lookup (mesh->indices, chequer_place_to_key (x, y)));

  return index > 0 ? &g_array_index (mesh->cells, ChequerMeshCell, index - 1) : NULL;
}

/* How far right and down of its place on a grid @cell was found, in cells. */
static ChequerPicturePoint
get_displacement (const ChequerMeshCell *cell, const ChequerHomography *to_grid)
{
  const ChequerPicturePoint seen = chequer_homography_map (to_grid, cell->middle.x, cell->middle.y);

  return (ChequerPicturePoint){ seen.x - cell->at[0] - 0.5, seen.y - cell->at[1] - 0.5 };
}

/* Moves @place by as much as the neighbors of the cell there are off the homography. Returns their
 * mean support. */
static double
follow_neighbors (const ChequerMesh *mesh, int x, int y, double place[2])
{
  double sums[2] = { 0 }, support = 0, weights = G_MINFLOAT;
  int n = 0;

  for (int i = 0; i < 9; i++)
    {
      const ChequerMeshCell *other = find_cell (mesh, x - 1 + i % 3, y - 1 + i / 3);
      ChequerPicturePoint off;
      double weight;

      if (other == NULL)
        continue;
      off = get_displacement (other, &mesh->fit.to_grid);
      weight = MAX (other->support, LEAST_WEIGHT);
      sums[0] += weight * off.x;
      sums[1] += weight * off.y;
      weights += weight;
      support += other->support;
      n++;
    }

  support = n > 0 ? support / n : 1;
  for (int axis = 0; axis < 2; axis++)
    place[axis] += sums[axis] / weights * (support < MIN_SUPPORT ? DISPLACEMENT_KEPT : 1);
  return support;
}

static gboolean
is_good (const ChequerMesh *mesh, const ChequerMeshCell *cell)
{
  for (int i = 0; i < 9 && cell->match >= FAIR_MATCH; i++)
    {
      const ChequerMeshCell *other =
          i == 4 ? cell : find_cell (mesh, cell->at[0] - 1 + i % 3, cell->at[1] - 1 + i / 3);

      if (other != NULL && other->match >= GOOD_MATCH &&
          chequer_pixel_squared_distance (other->color, cell->color) < SAME_COLOR * SAME_COLOR)
        return TRUE;
    }
  return FALSE;
}

static void
visit (ChequerMesh *mesh, int x, int y)
{
  double place[2] = { x, y }, shift[2], match, trust;
  const double support = follow_neighbors (mesh, x, y, place);
  ChequerMeshCell cell = { { x, y } };
  ChequerRelief relief;

  chequer_relief_take (&relief, mesh->picture, &mesh->fit.to_picture, place[0], place[1]);
  match = chequer_template_match (&mesh->template, &relief, shift);
  if (!chequer_picture_has_cell (mesh->picture, &mesh->fit.to_picture, place[0], place[1]))
    match = -1;

  trust = CLAMP (match, 0, 1);
  cell.match = (float) match;
  cell.color = relief.color;
  cell.is_good = is_good (mesh, &cell);
  cell.support = (float) (MIN (match, 1) + support) / 2;
  cell.middle =
      chequer_homography_map (&mesh->fit.to_picture, place[0] + 0.5 + SHIFT_GAIN * trust * shift[0],
                              place[1] + 0.5 + SHIFT_GAIN * trust * shift[1]);
  g_array_append_val (mesh->cells, cell);
  g_hash_table_insert (mesh->indices, chequer_place_to_key (x, y),
                       GUINT_TO_POINTER (mesh->cells->len));

  if (cell.support >= MIN_SUPPORT)
    {
      chequer_template_add (&mesh->template, &relief);
      for (int axis = 0; axis < 2; axis++)
        chequer_homography_fit_add (&mesh->fit, cell.middle, axis, cell.at[axis] + 0.5, trust);
    }
  if (mesh->cells->len % CELLS_A_REFIT == 0)
    chequer_homography_fit_solve (&mesh->fit);
}

ChequerMesh
chequer_mesh_new (const ChequerPicture *picture,
                  const ChequerPictureGrid *grid,
                  gboolean is_bounded)
{
  ChequerMesh mesh = {
    picture,
    chequer_homography_fit_new (chequer_picture_grid_get_homography (grid), grid->columns / 2.,
                                grid->rows / 2., is_bounded ? MAX (grid->rows, grid->columns) : 1),
    .is_bounded = is_bounded,
    grid->rows,
    grid->columns,
    g_array_new (FALSE, FALSE, sizeof (ChequerMeshCell)),
    g_hash_table_new (NULL, NULL),
  };

  for (int i = 0; i < MIN (N_TEMPLATE_CELLS, (gint64) grid->rows * grid->columns); i++)
    {
      ChequerRelief relief;
      int at[2];

      chequer_picture_grid_pick_cell (grid, i, at);
      chequer_relief_take (&relief, picture, &mesh.fit.to_picture, at[0], at[1]);
      chequer_template_add (&mesh.template, &relief);
    }
  visit (&mesh, grid->columns / 2, grid->rows / 2);
  return mesh;
}

void
chequer_mesh_clear (ChequerMesh *mesh)
{
  g_array_unref (mesh->cells);
  g_hash_table_unref (mesh->indices);
}

void
chequer_mesh_grow (ChequerMesh *mesh, int n_cells, ChequerProgress *progress)
{
  while (mesh->n_expanded < mesh->cells->len && (int) mesh->cells->len < n_cells &&
         !chequer_progress_is_cancelled (progress))
    {
      const ChequerMeshCell from = g_array_index (mesh->cells, ChequerMeshCell, mesh->n_expanded++);

      for (int side = 0; side < 4 && (mesh->is_bounded || from.support >= MIN_SUPPORT); side++)
        {
          int x = from.at[0] + (side == 0) - (side == 2),
              y = from.at[1] + (side == 1) - (side == 3);

          if (find_cell (mesh, x, y) == NULL &&
              (!mesh->is_bounded || (x >= 0 && y >= 0 && x < mesh->columns && y < mesh->rows)))
            visit (mesh, x, y);
        }
    }
}

double complex
chequer_mesh_find_phase (const ChequerMesh *mesh, int axis)
{
  const double complex line = chequer_template_find_line (&mesh->template, axis);
  double complex pull = 0;
  double total = G_MINFLOAT;

  if (mesh->is_bounded && cabs (line) > MIN_LINE_STRENGTH)
    return line;

  for (guint i = 0; i < mesh->cells->len; i += 1 + mesh->cells->len / N_PHASE_CELLS)
    {
      const ChequerMeshCell *cell = &g_array_index (mesh->cells, ChequerMeshCell, i);
      const ChequerPicturePoint off = get_displacement (cell, &mesh->fit.to_grid);
      float steps[CHEQUER_RELIEF_SIDE];

      chequer_measure_color_steps (
          mesh->picture, &mesh->fit.to_picture,
          (ChequerPicturePoint){ cell->at[0] + off.x, cell->at[1] + off.y }, axis, steps);
      for (int phase = 0; phase < CHEQUER_RELIEF_SIDE; phase++)
        {
          pull += steps[phase] * cexp (2 * G_PI * I * phase / CHEQUER_RELIEF_SIDE);
          total += steps[phase];
        }
    }
  return pull / total;
}

ChequerPicturePoint *
chequer_mesh_locate_cells (const ChequerPicture *picture,
                           const ChequerPictureGrid *grid,
                           ChequerProgress *progress)
{
  ChequerPicturePoint *places = g_new (ChequerPicturePoint, (gsize) grid->rows * grid->columns);
  g_auto (ChequerMesh) mesh = chequer_mesh_new (picture, grid, TRUE);
  const ChequerHomography to_grid = mesh.fit.to_grid;
  const double coherence = chequer_template_get_coherence (&mesh.template);

  if (!picture->is_lossless && coherence > MIN_LOCATED_COHERENCE &&
      coherence < MAX_LOCATED_COHERENCE)
    chequer_mesh_grow (&mesh, MAX_LOCATED_CELLS, progress);

  for (int y = 0; y < grid->rows; y++)
    for (int x = 0; x < grid->columns; x++)
      {
        ChequerPicturePoint sum = { 0 };
        int n = 0;

        /* A cell is displaced as much as those around it are, which evens out the noise. */
        for (int i = 0; i < 9 && mesh.cells->len > 1; i++)
          {
            const ChequerMeshCell *cell = find_cell (&mesh, x - 1 + i % 3, y - 1 + i / 3);

            if (cell == NULL)
              continue;
            sum.x += get_displacement (cell, &to_grid).x;
            sum.y += get_displacement (cell, &to_grid).y;
            n++;
          }
        places[y * grid->columns + x] = (ChequerPicturePoint){
          x + CLAMP (sum.x / MAX (n, 1), -MAX_DISPLACEMENT, MAX_DISPLACEMENT),
          y + CLAMP (sum.y / MAX (n, 1), -MAX_DISPLACEMENT, MAX_DISPLACEMENT)
        };
      }
  return places;
}
