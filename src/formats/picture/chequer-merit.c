/* A true grid has cells that are alike in their relief, and differ in their color. Its merit is the
 * first, times two factors for the second: that the color changes on its lines rather than between
 * them, and that it changes on all of them. */

#include "config.h"

#include "formats/picture/chequer-merit.h"

#include "formats/picture/chequer-relief.h"

#include <math.h>

/* Samples each way for the mean color of a cell. */
#define N_SAMPLES 4

/* A difference in RGB that counts as a whole change of color. Less counts for less. */
#define WHOLE_CHANGE 60.F

/* Changes that are assumed at every place, so that a few true ones decide nothing. */
#define ASSUMED_CHANGES 3

/* The factor for a grid whose colors pay no heed to its lines. It is not 0, since a plain plate or
 * a chart of symbols has hardly any color. */
#define BLURRED_FACTOR 0.6

/* The factor is this where alternate lines have no change of color, and 1 from where they have this
 * share of the others'. */
#define IDLE_LINES_FACTOR 0.4
#define BUSY_SHARE 0.4

typedef struct
{
  double on_lines[2]; /* whole changes, on the even and the odd lines */
  double squares[2];  /* squared differences, across the lines and across the middles of cells */
} Changes;

/* Compares the colors on both sides of the line before the cell at @at, and of its middle. */
static void
add_changes (Changes *changes,
             const ChequerPicture *picture,
             const ChequerHomography *to_picture,
             const int at[2],
             int axis)
{
  const ChequerSampling three_cells = {
    { 3 * N_SAMPLES, N_SAMPLES }, { 3 - 1. / N_SAMPLES, 1 - 1. / N_SAMPLES }, N_SAMPLES - 1, axis
  };
  ChequerPixel colors[3 * N_SAMPLES * N_SAMPLES], halves[2 * 3] = { 0 }, steps[2];

  chequer_sample_cell (picture, to_picture, (ChequerPicturePoint){ at[0], at[1] }, three_cells,
                       colors);
  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    halves[i / (N_SAMPLES / 2) % G_N_ELEMENTS (halves)] += colors[i] / (N_SAMPLES * N_SAMPLES);

  for (int i = 0; i < 2; i++)
    {
      steps[i] = halves[i + 2] + halves[i + 3] - halves[i] - halves[i + 1];
      changes->squares[i] += chequer_pixel_dot (steps[i], steps[i]);
    }
  changes->on_lines[at[axis] % 2] +=
      MIN (chequer_pixel_dot (steps[0], steps[0]) / (WHOLE_CHANGE * WHOLE_CHANGE), 1);
}

ChequerMerit
chequer_merit_measure (const ChequerPicture *picture, const ChequerPictureGrid *grid, int n_cells)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  const ChequerTemplate template = chequer_template_survey (picture, grid, n_cells);
  ChequerMerit result = { chequer_template_get_merit (&template) };
  double crispness = 0;

  for (int axis = 0; axis < 2; axis++)
    {
      Changes changes = { { ASSUMED_CHANGES, ASSUMED_CHANGES },
                          { WHOLE_CHANGE * WHOLE_CHANGE, WHOLE_CHANGE * WHOLE_CHANGE } };
      double share;
      int busier;

      for (int i = 0; i < template.n_cells; i++)
        {
          int at[2];

          chequer_picture_grid_pick_cell (grid, i, at);
          if (at[axis] > 0)
            add_changes (&changes, picture, &to_picture, at, axis);
        }

      /* A lone step of color, seen from the middles of cells, is two steps of half the height. So
       * the crispness of a true grid is a half. */
      crispness += CLAMP (1 - changes.squares[1] / changes.squares[0], 0, 0.5);
      busier = changes.on_lines[1] > changes.on_lines[0];
      share = MIN (changes.on_lines[!busier] / changes.on_lines[busier] / BUSY_SHARE, 1);
      result.merit *= IDLE_LINES_FACTOR + (1 - IDLE_LINES_FACTOR) * share;
      result.true_lines[axis] = share < 1 ? busier : -1;
    }
  result.merit *= BLURRED_FACTOR + (1 - BLURRED_FACTOR) * crispness;
  return result;
}
