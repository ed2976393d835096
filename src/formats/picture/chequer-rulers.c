/* A ruler is an outer row or column that numbers the others. It is lined like the chart and lies on
 * its grid. But its cells all have one ground and each has a mark of its own, whereas the symbols
 * of a chart come again and again. */

#include "config.h"

#include "formats/picture/chequer-rulers.h"

#include "formats/picture/chequer-clusters.h"
#include "formats/picture/chequer-glyph.h"
#include "formats/picture/chequer-look.h"

/* The back rank of a chessboard is a row of different marks too, but a short one. */
#define MIN_LENGTH 10

/* The cells that are compared: of the strip, and from within the chart. */
#define N_OUTER 24
#define N_INNER 200

/* A cell has a mark of its own if it is this far from every other, beyond the distance that noise
 * puts between like cells. A ruler has this share of such cells. */
#define MIN_DISTANCE 0.5F
#define MIN_NUMBERED_SHARE 0.7

/* In the units of a look: how far the grounds of a ruler's cells may be apart, and how far the
 * shape of a number is at least from a blank cell. */
#define MAX_FROM_GROUND 6.F
#define MIN_FROM_BLANK 0.7F

/* Whether a cell has a mark, on the same ground as the @other. */
static gboolean
is_marked (const ChequerCellLook *look, const ChequerCellLook *other)
{
  return chequer_look_compare_shapes (look, &(ChequerCellLook){ 0 }) > MIN_FROM_BLANK &&
         chequer_pixel_squared_distance (look->tones[CHEQUER_N_TONES / 2],
                                         other->tones[CHEQUER_N_TONES / 2]) <
             MAX_FROM_GROUND * MAX_FROM_GROUND;
}

/* The distance from glyph number @index to the nearest of the other @n. */
static float
find_nearest (const ChequerGlyph *glyphs, int n, int index)
{
  float least = INFINITY;

  for (int i = 0; i < n; i++)
    if (i != index)
      least = MIN (least, chequer_squared_distance ((float *) &glyphs[index], (float *) &glyphs[i],
                                                    CHEQUER_GLYPH_VALUES, least));
  return sqrtf (least);
}

void
chequer_rulers_remove (const ChequerPicture *picture, ChequerPictureGrid *grid)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  const ChequerPictureGrid within = { .rows = grid->rows - 2, .columns = grid->columns - 2 };
  const int counts[2] = { within.columns, within.rows };
  const int n_inner = MIN (N_INNER, within.rows * within.columns);
  ChequerExtent extent = { { 0, 0 }, { grid->columns, grid->rows } };
  g_autofree ChequerGlyph *glyphs = g_new0 (ChequerGlyph, N_INNER + N_OUTER);
  const gboolean is_uncertain = grid->is_uncertain;
  float noise = 0;
  int at[2];

  if (MIN (within.rows, within.columns) < 2 || n_inner < N_OUTER)
    return;

  for (int i = 0; i < n_inner; i++)
    {
      chequer_picture_grid_pick_cell (&within, i, at);
      chequer_glyph_take (&glyphs[i], picture, &to_picture,
                          (ChequerPicturePoint){ at[0] + 1, at[1] + 1 });
    }
  for (int i = 0; i < N_OUTER; i++)
    noise += find_nearest (glyphs, n_inner, i) / N_OUTER;

  for (int side = 0; side < 4; side++)
    {
      const int axis = side / 2, end = side % 2, n = MIN (counts[!axis], N_OUTER);
      ChequerCellLook looks[N_OUTER];
      int n_numbers = 0;

      at[axis] = end ? counts[axis] + 1 : 0;
      for (int i = 0; i < n; i++)
        {
          at[!axis] = 1 + i * counts[!axis] / n;
          looks[i] = chequer_look_take (picture, &to_picture, at[0], at[1]);
          chequer_glyph_take (&glyphs[n_inner + i], picture, &to_picture,
                              (ChequerPicturePoint){ at[0], at[1] });
        }
      for (int i = 0; i < n; i++)
        n_numbers += is_marked (&looks[i], &looks[n / 2]) &&
                     find_nearest (glyphs, n_inner + n, n_inner + i) > 2 * noise + MIN_DISTANCE;
      if (n >= MIN_LENGTH && n_numbers > MIN_NUMBERED_SHARE * n)
        {
          extent.first[axis] += !end;
          extent.end[axis] -= end;
        }
    }
  *grid = chequer_homography_get_grid (&to_picture, extent);
  grid->is_uncertain = is_uncertain;
}
