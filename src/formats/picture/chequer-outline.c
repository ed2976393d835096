/* The size of a grid between given corners. The picture is straightened, and the spectrum of its
 * profile along each axis names a few likely counts. Of their pairs, the one whose cells are most
 * alike wins. */

#include "config.h"

#include "formats/picture/chequer-outline.h"

#include "formats/picture/chequer-merit.h"
#include "formats/picture/chequer-mesh.h"

/* The profile has at most so many steps, and a cell at least so many. */
#define MAX_STEPS 2048
#define MIN_PITCH 3.5

/* Cloth sags, so bands of the picture get a spectrum each, from so many lines. */
#define N_BANDS 6
#define LINES_A_BAND 8
#define N_PROFILES (2 * N_BANDS)

/* Thin lines put as much into their harmonics as into their fundamental. */
#define N_HARMONICS 5

/* The prints of a quilt hide its few seams in the spectrum, so all counts up to this are tried.
 * Above it they are the best peaks, and the half and the third of the very best, which may be a
 * harmonic. */
#define MAX_COARSE_COUNT 12
#define N_PEAKS 4
#define N_GUESSES (N_PEAKS + 2 + MAX_COARSE_COUNT - 1)

/* A few cells are alike by chance: so many have half the score. */
#define FEW_CELLS 8.

/* No cell is more times as long as it is wide. */
#define MAX_ASPECT 2.5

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

typedef struct
{
  int count;       /* of cells along an axis, or 0 for no guess */
  double strength; /* of its harmonics in the spectrum */
} Guess;

/* At one place along an axis, for each band: the change of brightness, and the strength of edges.
 * The brightness itself would be mostly the design. */
typedef float Slice[N_PROFILES];

static void
take_profiles (const ChequerPictureLevel *level,
               const ChequerHomography *outline,
               int axis,
               int length,
               Slice *slices)
{
  for (int line = 0; line < N_BANDS * LINES_A_BAND; line++)
    {
      /* The golden ratio keeps the lines out of step with any grid. */
      const int band = line / LINES_A_BAND;
      const double beside = (band + fmod (CHEQUER_GOLDEN_SHARE * (line + 1), 1)) / N_BANDS;
      ChequerPixel pair[2] = { 0 };

      for (int i = 0; i <= length; i++)
        {
          const double along = (double) i / length;
          ChequerPicturePoint p =
              chequer_homography_map (outline, axis ? beside : along, axis ? along : beside);

          pair[0] = pair[1];
          pair[1] = chequer_pixel_interpolate (level, (float) p.x / (float) level->scale,
                                               (float) p.y / (float) level->scale);
          if (i == 0)
            continue;
          slices[i - 1][band] += chequer_pixel_dot (pair[1] - pair[0], (ChequerPixel){ 1, 1, 1 });
          slices[i - 1][N_BANDS + band] += chequer_relief_measure_point (pair, pair)[1];
        }
    }
}

/* Sets @powers, by the number of periods, to the sum of the profiles' spectra. Each of those adds
 * up to 1, but brightness counts half. */
static void
find_powers (Slice *slices, int length, double *powers)
{
  g_autofree Slice *spectra = g_new0 (Slice, length / 2 + 1);
  Slice totals = { 0 };

  for (int n = 2; n <= length / 2; n++)
    {
      const double complex turn = cexp (2 * G_PI * I * n / length);
      Slice real = { 0 }, imaginary = { 0 };
      double complex wave = 1;

      for (int i = 0; i < length; i++, wave *= turn)
        for (int k = 0; k < N_PROFILES; k++)
          {
            real[k] += slices[i][k] * (float) creal (wave);
            imaginary[k] += slices[i][k] * (float) cimag (wave);
          }
      for (int k = 0; k < N_PROFILES; k++)
        totals[k] += spectra[n][k] = real[k] * real[k] + imaginary[k] * imaginary[k];
    }
  for (int n = 2; n <= length / 2; n++)
    for (int k = 0; k < N_PROFILES; k++)
      powers[n] += spectra[n][k] / (totals[k] + 1) / (k < N_BANDS ? 2 : 1);
}

/* The design itself puts much into the low counts. So each power is divided by the root of the mean
 * of those within an octave of it, which evens that out without raising noise. */
static void
flatten (double *powers, int n_powers)
{
  g_autofree double *sums = g_new0 (double, n_powers + 1);

  for (int n = 0; n < n_powers; n++)
    sums[n + 1] = sums[n] + powers[n];
  for (int n = 2; n < n_powers; n++)
    {
      const int first = n / 2, end = MIN (2 * n + 1, n_powers);

      powers[n] /= sqrt ((sums[end] - sums[first]) / (end - first) + G_MINFLOAT);
    }
}

/* Likely numbers of cells along @axis. */
static void
guess_counts (const ChequerPicture *picture,
              const ChequerHomography *outline,
              int axis,
              Guess guesses[N_GUESSES])
{
  double powers[MAX_STEPS / 2 + 1] = { 0 }, scores[MAX_STEPS / 2 + 1] = { 0 }, size[2];
  const ChequerPictureLevel *level;
  g_autofree Slice *slices = g_new0 (Slice, MAX_STEPS);
  int length;

  chequer_homography_measure_cell (outline, 0, 0, size);
  level = chequer_picture_get_level (picture, size[axis], MAX_STEPS / 2.);
  length = (int) CLAMP (size[axis] / level->scale, 1, MAX_STEPS);
  take_profiles (level, outline, axis, length, slices);
  find_powers (slices, length, powers);
  flatten (powers, length / 2 + 1);

  for (int n = 2; n <= length / MIN_PITCH; n++)
    for (int harmonic = 1; harmonic <= N_HARMONICS && harmonic * n <= length / 2; harmonic++)
      scores[n] += sqrt (powers[harmonic * n] / harmonic);

  for (int rank = 0; rank < N_GUESSES; rank++)
    {
      const int part = rank - N_PEAKS + 2;
      int best = 0;

      for (int n = MAX_COARSE_COUNT + 1; n <= length / 2 && rank < N_PEAKS; n++)
        best = scores[n] > scores[best] ? n : best;
      if (part > 3)
        best = part - 2;
      else if (part > 1 && guesses[0].count % part == 0)
        best = guesses[0].count / part;
      guesses[rank] = (Guess){ scores[best] > 0 ? best : 0, scores[best] };
      scores[best] = 0;
    }
}

gboolean
chequer_outline_find_size (const ChequerPicture *picture,
                           ChequerPictureGrid *grid,
                           ChequerProgress *progress)
{
  ChequerPictureGrid trial = *grid;
  ChequerHomography outline;
  Guess columns[N_GUESSES], rows[N_GUESSES];
  double size[2], best = 0, second = 0, best_merit = 0;

  trial.rows = trial.columns = 1;
  outline = chequer_picture_grid_get_homography (&trial);
  chequer_homography_measure_cell (&outline, 0, 0, size);
  guess_counts (picture, &outline, 0, columns);
  guess_counts (picture, &outline, 1, rows);

  for (int i = 0; i < N_GUESSES * N_GUESSES && !chequer_progress_is_cancelled (progress); i++)
    {
      double merit, score;

      trial.rows = rows[i / N_GUESSES].count;
      trial.columns = columns[i % N_GUESSES].count;
      if (trial.rows == 0 || trial.columns == 0 ||
          fabs (log (size[0] * trial.rows / (size[1] * trial.columns))) > log (MAX_ASPECT))
        continue;

      /* A merit is at most 1, so most pairs need not be looked at. */
      score = chequer_picture_grid_get_prior (&trial) /
              (1 + FEW_CELLS / (trial.rows * trial.columns)) *
              sqrt (rows[i / N_GUESSES].strength * columns[i % N_GUESSES].strength);
      if (score < RIVAL_SHARE * best)
        continue;

      merit = chequer_merit_measure (picture, &trial, N_SURVEYED_CELLS).merit;
      score *= merit;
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
  ChequerPictureGrid snapped = *grid;
  double shift[2];

  if (chequer_template_get_coherence (&mesh.template) < MIN_SNAP_COHERENCE)
    return;

  chequer_mesh_grow (&mesh, MAX_SNAPPED_CELLS, progress);
  chequer_homography_fit_solve (&mesh.fit);
  for (int axis = 0; axis < 2; axis++)
    {
      const double complex phase = chequer_mesh_find_phase (&mesh, axis);

      shift[axis] = carg (phase) / (2 * G_PI);
      if (cabs (phase) < MIN_PHASE_STRENGTH || fabs (shift[axis]) > MAX_PHASE_SHIFT)
        shift[axis] = 0;
    }

  for (int i = 0; i < 4; i++)
    {
      const double x = i == 1 || i == 2 ? grid->columns : 0, y = i >= 2 ? grid->rows : 0;
      ChequerPicturePoint p =
          chequer_homography_map (&mesh.fit.to_picture, x + shift[0], y + shift[1]);

      snapped.corners[i] = p;
      p = chequer_homography_map (&to_given, p.x, p.y);
      if (!(MAX (fabs (p.x - x), fabs (p.y - y)) < MAX_SNAP))
        return;
    }
  *grid = snapped;
}
