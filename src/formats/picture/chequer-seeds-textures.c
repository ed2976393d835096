/* Seeds from the autocorrelation of small windows. Where a picture matches itself after each of two
 * shifts, but not after half of them, those shifts lead from a cell to its neighbors. This finds
 * holes, studs and stitches, which have neither flat patches nor straight edges. */

#include "config.h"

#include "formats/picture/chequer-seeds.h"

#include "formats/picture/chequer-relief.h"

/* A window holds about five cells each way, across which perspective does not matter. */
#define WINDOW 36
#define MAX_WINDOWS_A_SIDE 6

/* Each level is searched for a little more than one octave of pitches. */
#define MIN_PITCH 4
#define MAX_PITCH 11
#define REACH (MAX_PITCH + 1)

/* With the pixels that the shifts reach. */
#define PADDED_WIDTH (WINDOW + 2 * REACH)
#define PADDED_HEIGHT (WINDOW + REACH)

/* The brightness is taken against that of the points this far around. */
#define SURROUNDINGS 2

/* The least by which a window must match itself better at a whole cell than at half of one. */
#define MIN_CONTRAST 0.1

/* A cell is at most this much longer than wide, and its sides meet at 60 degrees or more. */
#define MAX_ASPECT 1.7
#define MAX_SLANT_COSINE 0.5

typedef struct
{
  float values[REACH + 1][2 * REACH + 1];
} Correlation;

static ChequerPixel
measure_point (const ChequerPictureLevel *level, int x, int y)
{
  ChequerPixel four[4];

  for (int i = 0; i < 4; i++)
    four[i] = chequer_pixel_get (level, CLAMP (x + i % 2, 0, level->width - 1),
                                 CLAMP (y + i / 2, 0, level->height - 1));
  return chequer_relief_measure_point (four, four + 2);
}

static void
correlate (const ChequerPictureLevel *level, int middle_x, int middle_y, Correlation *correlation)
{
  ChequerPixel raw[PADDED_HEIGHT][PADDED_WIDTH], points[PADDED_HEIGHT][PADDED_WIDTH];

  for (int y = 0; y < PADDED_HEIGHT; y++)
    for (int x = 0; x < PADDED_WIDTH; x++)
      raw[y][x] =
          measure_point (level, middle_x - PADDED_WIDTH / 2 + x, middle_y - PADDED_HEIGHT / 2 + y);

  for (int y = 0; y < PADDED_HEIGHT; y++)
    for (int x = 0; x < PADDED_WIDTH; x++)
      {
        const int left = MAX (x - SURROUNDINGS, 0),
                  right = MIN (x + SURROUNDINGS, PADDED_WIDTH - 1);
        const int top = MAX (y - SURROUNDINGS, 0),
                  bottom = MIN (y + SURROUNDINGS, PADDED_HEIGHT - 1);
        ChequerPixel point =
            raw[y][x] - (raw[top][left] + raw[top][x] + raw[top][right] + raw[y][left] +
                         raw[y][right] + raw[bottom][left] + raw[bottom][x] + raw[bottom][right]) /
                            8;

        point[0] = copysignf (sqrtf (fabsf (point[0])), point[0]);
        points[y][x] = point;
      }

  for (int down = 0; down <= REACH; down++)
    for (int right = 0; right <= 2 * REACH; right++)
      {
        ChequerPixel sums[4] = { 0 };

        for (int y = 0; y < WINDOW; y++)
          for (int x = 0; x < WINDOW; x += 4)
            for (int i = 0; i < 4; i++)
              sums[i] += points[y][x + i + REACH] * points[y + down][x + i + right];
        correlation->values[down][right] =
            chequer_pixel_dot (sums[0] + sums[1] + sums[2] + sums[3], (ChequerPixel){ 1, 1, 1 });
      }
}

/* From -1 to 1, for @shift rounded to whole pixels. A shift and its opposite are the same. */
static double
get_value (const Correlation *correlation, double complex shift)
{
  shift = cimag (shift) < 0 ? -shift : shift;
  return correlation->values[lround (cimag (shift))][REACH + lround (creal (shift))] /
         (correlation->values[0][REACH] + 1);
}

static gboolean
is_peak (const Correlation *correlation, double complex shift)
{
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      if (get_value (correlation, shift + right + (double) down * I) >
          get_value (correlation, shift))
        return FALSE;
  return get_value (correlation, shift) > 0;
}

/* The way from @peak to the top of the parabola through it and its two neighbors along @step. */
static double complex
find_top (const Correlation *c, double complex peak, double complex step)
{
  const double before = get_value (c, peak - step), after = get_value (c, peak + step);

  return step * (after - before) / (2 * (2 * get_value (c, peak) - before - after) + G_MINFLOAT);
}

/* How well @a and @b would do as the ways to the next cell across and the next cell down. Of two
 * pairs that match equally, such as the rows and the diagonals of beads, the more upright wins. */
static double
judge_pair (const Correlation *c, double complex a, double complex b)
{
  const double uprightness = (fabs (creal (a)) / cabs (a) + fabs (cimag (b)) / cabs (b)) / 2;
  const double halfway = fmax (fmax (get_value (c, a / 2), get_value (c, b / 2)),
                               fmax (get_value (c, (a + b) / 2), 0));

  if (fabs (log (cabs (a / b))) > log (MAX_ASPECT) || fabs (cos (carg (a / b))) > MAX_SLANT_COSINE)
    return 0;
  return (fmin (get_value (c, a), get_value (c, b)) - halfway / 2) * uprightness * uprightness;
}

static void
add_seed (GArray *seeds, const ChequerPictureLevel *level, int middle_x, int middle_y)
{
  double complex peaks[(MAX_PITCH + 1) * (2 * MAX_PITCH + 1)], a = 0, b = 0;
  double most = MIN_CONTRAST;
  int n_peaks = 0;
  Correlation c;

  correlate (level, middle_x, middle_y, &c);
  for (int y = 0; y <= MAX_PITCH; y++)
    for (int x = y > 0 ? -MAX_PITCH : 1; x <= MAX_PITCH; x++)
      {
        const double complex shift = x + (double) y * I;

        if (cabs (shift) >= MIN_PITCH && cabs (shift) <= MAX_PITCH && is_peak (&c, shift))
          peaks[n_peaks++] = shift + find_top (&c, shift, 1) + find_top (&c, shift, I);
      }

  for (int i = 0; i < n_peaks; i++)
    for (int j = 0; j < n_peaks; j++)
      if (judge_pair (&c, peaks[i], peaks[j]) > most)
        {
          most = judge_pair (&c, peaks[i], peaks[j]);
          a = creal (peaks[i]) < 0 ? -peaks[i] : peaks[i];
          b = peaks[j];
        }
  if (most > MIN_CONTRAST)
    chequer_seeds_add (seeds, level, middle_x + (double) middle_y * I, a, b);
}

void
chequer_seeds_add_textures (GArray *seeds, const ChequerPictureLevel *level)
{
  int columns = MIN (level->width / WINDOW, MAX_WINDOWS_A_SIDE);
  int rows = MIN (level->height / WINDOW, MAX_WINDOWS_A_SIDE);

  for (int row = 1; row <= rows; row++)
    for (int column = 1; column <= columns; column++)
      add_seed (seeds, level, level->width * column / (columns + 1),
                level->height * row / (rows + 1));
}
