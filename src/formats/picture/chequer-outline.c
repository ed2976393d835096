/* The size of a grid between given corners. The picture is straightened, and the spectrum of its
 * profile along each axis names a few likely counts. Of their pairs, the one with the best merit
 * wins. */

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

/* Thin lines put as much into their harmonics as into their fundamental. */
#define N_HARMONICS 5

/* The prints of a quilt hide its few seams in the spectrum, so all counts up to this are tried.
 * Above it, only the highest peaks are. */
#define MAX_COARSE_COUNT 12
#define N_PEAKS 4
#define N_GUESSES (N_PEAKS + MAX_COARSE_COUNT - 1)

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

/* The strength of the edges at one place along an axis, for each band. */
typedef float Slice[N_BANDS];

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
          if (i > 0)
            slices[i - 1][band] += chequer_relief_measure_point (pair, pair)[1];
        }
    }
}

/* The power of the profiles at @n periods, summed over the bands. */
static double
get_power (Slice *slices, int length, int n)
{
  const double complex turn = cexp (2 * G_PI * I * n / length);
  Slice real = { 0 }, imaginary = { 0 };
  double complex wave = 1;
  double power = 0;

  for (int i = 0; i < length; i++, wave *= turn)
    for (int band = 0; band < N_BANDS; band++)
      {
        real[band] += slices[i][band] * (float) creal (wave);
        imaginary[band] += slices[i][band] * (float) cimag (wave);
      }
  for (int band = 0; band < N_BANDS; band++)
    power += real[band] * real[band] + imaginary[band] * imaginary[band];
  return power;
}

/* Likely numbers of cells along @axis. */
static void
guess_counts (const ChequerPicture *picture,
              const ChequerHomography *outline,
              int axis,
              double n_pixels,
              Guess guesses[N_GUESSES])
{
  const ChequerPictureLevel *level = chequer_picture_get_level (picture, n_pixels, MAX_STEPS / 2.);
  const int length = (int) CLAMP (n_pixels / level->scale, 1, MAX_STEPS);
  g_autofree Slice *slices = g_new0 (Slice, length);
  double strengths[MAX_STEPS / 2 + 1] = { 0 };

  take_profiles (level, outline, axis, length, slices);
  for (int n = 2; n <= length / 2; n++)
    {
      const double power = get_power (slices, length, n);

      /* It speaks for each count of which it is a harmonic. */
      for (int harmonic = 1; harmonic <= N_HARMONICS; harmonic++)
        if (n % harmonic == 0 && n > harmonic && n <= harmonic * length / MIN_PITCH)
          strengths[n / harmonic] += sqrt (power / harmonic);
    }

  for (int rank = 0; rank < N_GUESSES; rank++)
    {
      int best = rank < N_PEAKS ? 0 : rank - N_PEAKS + 2;

      for (int n = MAX_COARSE_COUNT + 1; n <= length / 2 && rank < N_PEAKS; n++)
        best = strengths[n] > strengths[best] ? n : best;
      guesses[rank] = (Guess){ strengths[best] > 0 ? best : 0, strengths[best] };
      strengths[best] = 0;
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
  guess_counts (picture, &outline, 0, size[0], columns);
  guess_counts (picture, &outline, 1, size[1], rows);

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
