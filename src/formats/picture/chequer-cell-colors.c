/* Takes each cell's color: the mode of a square of samples, that is the color that most of them
 * are near. Symbols, glints and holes are outvoted.
 *
 * Where in a cell its color shows best depends on the board: in a ring on beads, in the corners
 * under chess pieces. So a first pass over the cells' middles finds how often each place agrees
 * with its cell, and the second weighs the places by that. */

#include "config.h"

#include "formats/picture/chequer-cell-colors.h"

#include "formats/picture/chequer-pixel.h"

#include <math.h>

#define SIDE 9
#define N_SAMPLES (SIDE * SIDE)

/* Of a cell, between its border and the outermost samples. */
#define INSET 0.11

/* Every so many samples are tried as the mode. It shares no factor with SIDE or its neighbors, so
 * that they spread over the cell. */
#define CANDIDATE_STEP 7

/* The distance in RGB up to which samples count as one color, less so the farther they are. */
#define REACH 36.F

#define MIN_CELL_PIXELS 20
#define MAX_FIRST_PASS_CELLS 300

typedef struct
{
  const ChequerPicture *picture;
  ChequerHomography homography;
  int columns;
  float weights[N_SAMPLES];
  ChequerPixel samples[N_SAMPLES];
} Sampler;

static void
take_samples (Sampler *sampler, int cell)
{
  int row = cell / sampler->columns;
  int column = cell % sampler->columns;
  const double step = (1 - 2 * INSET) / (SIDE - 1);
  const ChequerPictureLevel *level;
  double size[2];

  chequer_homography_measure_cell (&sampler->homography, column, row, size);
  level = chequer_picture_get_level (sampler->picture, MIN (size[0], size[1]), MIN_CELL_PIXELS);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      sampler->samples[y * SIDE + x] = chequer_pixel_pick (
          level, chequer_homography_map (&sampler->homography, column + INSET + x * step,
                                         row + INSET + y * step));
}

static inline float
get_likeness (ChequerPixel a, ChequerPixel b)
{
  float likeness = 1 - chequer_pixel_squared_distance (a, b) * (1 / (REACH * REACH));

  return (likeness + fabsf (likeness)) / 2;
}

/* The weight of the samples near @color; @mean becomes their mean. */
static float
gather (const Sampler *sampler, ChequerPixel color, ChequerPixel *mean)
{
  ChequerPixel sum = { 0 };
  float total = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      float weight = sampler->weights[i] * get_likeness (sampler->samples[i], color);

      sum += sampler->samples[i] * weight;
      total += weight;
    }
  *mean = total > 0 ? sum / total : color;
  return total;
}

static ChequerPixel
find_mode (const Sampler *sampler, ChequerCellColor *color)
{
  ChequerPixel means[N_SAMPLES], mode, nearest = sampler->samples[0];
  float totals[N_SAMPLES], total, exact = 0;
  int best = 0;

  for (int i = 0; i < N_SAMPLES; i += CANDIDATE_STEP)
    {
      totals[i] = gather (sampler, sampler->samples[i], &means[i]);
      if (totals[i] > totals[best])
        best = i;
    }
  total = gather (sampler, means[best], &mode);

  for (int i = 0; i < N_SAMPLES; i += CANDIDATE_STEP)
    {
      color->is_mixed |= totals[i] > 0.8 * total &&
                         chequer_pixel_squared_distance (means[i], mode) > 4 * REACH * REACH;
      if (chequer_pixel_squared_distance (sampler->samples[i], mode) <
          chequer_pixel_squared_distance (nearest, mode))
        nearest = sampler->samples[i];
    }

  for (int i = 0; i < N_SAMPLES; i++)
    if (chequer_pixel_squared_distance (sampler->samples[i], nearest) == 0)
      exact += sampler->weights[i];
  color->is_exact = exact > 0.6 * total;
  return color->is_exact ? nearest : mode;
}

static void
weigh_places (Sampler *sampler, int n_cells)
{
  const int n_tried = MIN (n_cells, MAX_FIRST_PASS_CELLS);
  float agreement[N_SAMPLES] = { 0 };
  float most = 1;

  for (int i = 0; i < N_SAMPLES; i++)
    sampler->weights[i] = i / SIDE % (SIDE - 1) == 0 || i % SIDE % (SIDE - 1) == 0 ? 0.4F : 1;

  for (int tried = 0; tried < n_tried; tried++)
    {
      ChequerPixel mode;

      take_samples (sampler, (int) ((gint64) tried * n_cells / n_tried));
      mode = find_mode (sampler, &(ChequerCellColor){ 0 });
      for (int i = 0; i < N_SAMPLES; i++)
        {
          agreement[i] += get_likeness (sampler->samples[i], mode);
          most = MAX (most, agreement[i]);
        }
    }

  for (int i = 0; i < N_SAMPLES; i++)
    sampler->weights[i] = powf (agreement[i] / most, 4);
}

ChequerCellColor *
chequer_cell_colors_take (const ChequerPicture *picture,
                          const ChequerPictureGrid *grid,
                          ChequerProgress *progress,
                          GError **error)
{
  const int n_cells = grid->rows * grid->columns;
  Sampler sampler = { picture, chequer_picture_grid_get_homography (grid), grid->columns };
  g_autofree ChequerCellColor *colors = g_new0 (ChequerCellColor, n_cells);

  weigh_places (&sampler, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    {
      ChequerPixel mode;

      if (!chequer_progress_report (progress, (double) cell / n_cells, error))
        return NULL;

      take_samples (&sampler, cell);
      mode = find_mode (&sampler, &colors[cell]);
      colors[cell].is_hole = mode[3] < 1;
      for (int channel = 0; channel < 3; channel++)
        colors[cell].rgb[channel] = mode[channel];
    }
  return g_steal_pointer (&colors);
}
