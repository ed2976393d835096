/* A ruler is lined like the chart, and lies on its grid. But its cells all have one ground, and
 * each has a mark of its own, whereas the marks of a chart come again and again. */

#include "config.h"

#include "formats/picture/chequer-rulers.h"

#include "formats/picture/chequer-look.h"

#include <math.h>

/* The back rank of a chessboard is a row of different marks too, but a short one. */
#define MIN_LENGTH 10

/* The cells that are compared: of the strip, and from within the chart. */
#define N_OUTER 24
#define N_INNER 200

#define MIN_NUMBERED_SHARE 0.7

/* Distances between looks, beyond those that noise makes between like cells. Two numbers differ
 * little once they are blurred. */
#define MIN_FROM_CHART 0.7F
#define MIN_FROM_NUMBERS 0.1F
#define MAX_FROM_GROUND 6.F

static float
find_nearest (const ChequerCellLook *look, const ChequerCellLook *others, int n)
{
  float least = INFINITY;

  for (int i = 0; i < n; i++)
    if (&others[i] != look)
      least = fminf (least, chequer_look_compare_shapes (look, &others[i]));
  return least;
}

static gboolean
is_ruler (const ChequerCellLook *strip, int n, const ChequerCellLook *inner, int n_inner)
{
  const int ground = CHEQUER_N_TONES / 2;
  float noise = 0;
  int n_numbers = 0;

  for (int i = 0; i < n; i++)
    noise += 2 * find_nearest (&inner[i], inner, n_inner) / (float) n;
  for (int i = 0; i < n; i++)
    n_numbers +=
        find_nearest (&strip[i], inner, n_inner) > noise + MIN_FROM_CHART &&
        find_nearest (&strip[i], strip, n) > noise / 2 + MIN_FROM_NUMBERS &&
        chequer_pixel_squared_distance (strip[i].tones[ground], strip[n / 2].tones[ground]) <
            MAX_FROM_GROUND * MAX_FROM_GROUND;
  return n_numbers > MIN_NUMBERED_SHARE * n;
}

void
chequer_rulers_remove (const ChequerPicture *picture, ChequerPictureGrid *grid)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  const ChequerPictureGrid within = { .rows = grid->rows - 2, .columns = grid->columns - 2 };
  const int counts[2] = { within.columns, within.rows };
  const int n_inner = MIN (N_INNER, within.rows * within.columns);
  ChequerExtent extent = { { 0, 0 }, { grid->columns, grid->rows } };
  g_autofree ChequerCellLook *inner = g_new0 (ChequerCellLook, N_INNER);
  const gboolean is_uncertain = grid->is_uncertain;

  if (MIN (within.rows, within.columns) < 2 || n_inner < N_OUTER)
    return;

  for (int i = 0; i < n_inner; i++)
    {
      int at[2];

      chequer_picture_grid_pick_cell (&within, i, at);
      inner[i] = chequer_look_take (picture, &to_picture, at[0] + 1, at[1] + 1);
    }

  for (int side = 0; side < 4; side++)
    {
      const int axis = side / 2, end = side % 2, n = MIN (counts[!axis], N_OUTER);
      ChequerCellLook strip[N_OUTER];
      int at[2];

      at[axis] = end ? counts[axis] + 1 : 0;
      for (int i = 0; i < n; i++)
        {
          at[!axis] = 1 + i * counts[!axis] / n;
          strip[i] = chequer_look_take (picture, &to_picture, at[0], at[1]);
        }
      if (n >= MIN_LENGTH && is_ruler (strip, n, inner, n_inner))
        {
          extent.first[axis] += !end;
          extent.end[axis] -= end;
        }
    }

  *grid = chequer_homography_get_grid (&to_picture, extent);
  grid->is_uncertain = is_uncertain;
}
