/* The size of a grid between given corners. The picture is straightened, and the spectrum of its
 * profile along each axis names a few likely counts. Of their pairs, the one whose cells are most
 * alike wins. */

#include "config.h"

#include "formats/picture/chequer-outline.h"

#include "formats/picture/chequer-merit.h"
#include "formats/picture/chequer-mesh.h"

#include <complex.h>
#include <math.h>

/* The profile has at most so many steps, and a cell at least so many. */
#define MAX_STEPS 2048
#define MIN_PITCH 3.5

/* Cloth sags, so bands of the picture get a spectrum each, from so many lines. */
#define N_BANDS 6
#define LINES_A_BAND 8

/* Thin lines put as much into their harmonics as into their fundamental. */
#define N_HARMONICS 3

#define N_GUESSES 5
#define N_SURVEYED_CELLS 100

/* Below this merit there is no grid. A size is uncertain if a rival has this share of its score. */
#define MIN_MERIT 0.08
#define RIVAL_SHARE 0.9

/* In cells. A corner that would move further is taken to be meant as it is. */
#define MAX_SNAP 0.45
#define MAX_SNAPPED_CELLS 30000
#define MIN_SNAP_COHERENCE 0.2

/* The grid as a whole moves only to clear steps of color nearby. Bold lines and symbols make faint
 * ones, half a cell off. */
#define MIN_PHASE_STRENGTH 0.09
#define MAX_PHASE_SHIFT 0.35

/* Adds to @powers, by the number of periods, the spectrum of the brightness and of the edges along
 * @axis in one band of the outline. Each of the two adds up to 1. */
static void
add_band (const ChequerPictureLevel *level,
          const ChequerHomography *outline,
          int axis,
          int band,
          int length,
          double *powers)
{
  g_autofree ChequerPixel *profile = g_new0 (ChequerPixel, length);
  g_autofree ChequerPixel *spectrum = g_new0 (ChequerPixel, length / 2 + 1);
  ChequerPixel total = { 1, 1, 1, 1 };

  for (int line = 0; line < LINES_A_BAND; line++)
    {
      /* The golden ratio keeps the lines out of step with any grid. */
      const double beside = (band + fmod (0.618034 * (line + 1), 1)) / N_BANDS;
      ChequerPixel pair[2] = { 0 };

      for (int i = 0; i <= length; i++)
        {
          const double along = (double) i / length;
          ChequerPicturePoint p =
              chequer_homography_map (outline, axis ? beside : along, axis ? along : beside);

          pair[0] = pair[1];
          pair[1] = chequer_pixel_interpolate (level, (float) p.x / (float) level->scale,
                                               (float) p.y / (float) level->scale);
          if (i > 0)
            profile[i - 1] += chequer_relief_measure_point (pair, pair);
        }
    }

  /* Changes of brightness, since the brightness itself is mostly the design. */
  for (int i = length - 1; i >= 0; i--)
    profile[i][0] -= profile[MAX (i - 1, 0)][0];

  for (int n = 2; n <= length / 2; n++)
    {
      const double complex turn = cexp (2 * G_PI * I * n / length);
      ChequerPixel real = { 0 }, imaginary = { 0 };
      double complex wave = 1;

      for (int i = 0; i < length; i++, wave *= turn)
        {
          real += profile[i] * (float) creal (wave);
          imaginary += profile[i] * (float) cimag (wave);
        }
      spectrum[n] = real * real + imaginary * imaginary;
      total += spectrum[n];
    }
  for (int n = 2; n <= length / 2; n++)
    powers[n] += spectrum[n][0] / total[0] / 2 + spectrum[n][1] / total[1];
}

/* The likeliest numbers of cells along @axis, best first, or 0 where there are no more. */
static void
guess_counts (const ChequerPicture *picture,
              const ChequerHomography *outline,
              int axis,
              int counts[N_GUESSES])
{
  double powers[MAX_STEPS / 2 + 1] = { 0 }, scores[MAX_STEPS / 2 + 1] = { 0 }, size[2];
  const ChequerPictureLevel *level;
  int length;

  chequer_homography_measure_cell (outline, 0, 0, size);
  level = chequer_picture_get_level (picture, size[axis], MAX_STEPS / 2.);
  length = (int) CLAMP (size[axis] / level->scale, 1, MAX_STEPS);
  for (int band = 0; band < N_BANDS; band++)
    add_band (level, outline, axis, band, length, powers);

  for (int n = 2; n <= length / MIN_PITCH; n++)
    for (int harmonic = 1; harmonic <= N_HARMONICS && harmonic * n <= length / 2; harmonic++)
      scores[n] += sqrt (powers[harmonic * n] / harmonic);

  for (int rank = 0; rank < N_GUESSES; rank++)
    {
      counts[rank] = 0;
      for (int n = 2; n <= length / 2; n++)
        counts[rank] = scores[n] > scores[counts[rank]] ? n : counts[rank];
      scores[counts[rank]] = 0;
    }
}

gboolean
chequer_outline_find_size (const ChequerPicture *picture,
                           ChequerPictureGrid *grid,
                           ChequerProgress *progress)
{
  ChequerPictureGrid trial = *grid;
  ChequerHomography outline;
  int columns[N_GUESSES], rows[N_GUESSES];
  double best = 0, second = 0, best_merit = 0;

  trial.rows = trial.columns = 1;
  outline = chequer_picture_grid_get_homography (&trial);
  guess_counts (picture, &outline, 0, columns);
  guess_counts (picture, &outline, 1, rows);

  for (int i = 0; i < N_GUESSES * N_GUESSES && !chequer_progress_is_cancelled (progress); i++)
    {
      double merit, score;

      trial.rows = rows[i / N_GUESSES];
      trial.columns = columns[i % N_GUESSES];
      if (trial.rows == 0 || trial.columns == 0)
        continue;

      merit = chequer_merit_measure (picture, &trial, N_SURVEYED_CELLS).merit;
      score = merit * chequer_picture_grid_get_prior (&trial);
      second = MAX (second, MIN (score, best));
      if (score > best)
        {
          best = score;
          best_merit = merit;
          *grid = trial;
        }
    }
  grid->is_uncertain = best_merit < CHEQUER_SURE_MERIT || second > RIVAL_SHARE * best;
  return best_merit >= MIN_MERIT;
}

void
chequer_outline_snap (const ChequerPicture *picture,
                      ChequerPictureGrid *grid,
                      ChequerProgress *progress)
{
  g_auto (ChequerMesh) mesh = chequer_mesh_new (picture, grid, TRUE);
  const ChequerHomography to_given = mesh.fit.to_grid;
  const ChequerExtent whole = { { 0, 0 }, { grid->columns, grid->rows } };
  const ChequerPictureGrid ideal = chequer_homography_get_grid (
      &(ChequerHomography){ { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } }, whole);
  ChequerPictureGrid snapped;
  ChequerHomography moved;
  double shift[2], strengths[2];

  if (chequer_template_get_coherence (&mesh.template) < MIN_SNAP_COHERENCE)
    return;

  chequer_mesh_grow (&mesh, MAX_SNAPPED_CELLS, progress);
  chequer_homography_fit_solve (&mesh.fit);
  chequer_mesh_find_phase (&mesh, shift, strengths);
  for (int axis = 0; axis < 2; axis++)
    if (strengths[axis] < MIN_PHASE_STRENGTH || fabs (shift[axis]) > MAX_PHASE_SHIFT)
      shift[axis] = 0;
  moved = chequer_homography_shift (&mesh.fit.to_picture, shift[0], shift[1]);
  snapped = chequer_homography_get_grid (&moved, whole);
  for (int i = 0; i < 4; i++)
    {
      ChequerPicturePoint p =
          chequer_homography_map (&to_given, snapped.corners[i].x, snapped.corners[i].y);

      if (!(MAX (fabs (p.x - ideal.corners[i].x), fabs (p.y - ideal.corners[i].y)) < MAX_SNAP))
        return;
    }
  memcpy (grid->corners, snapped.corners, sizeof grid->corners);
}
