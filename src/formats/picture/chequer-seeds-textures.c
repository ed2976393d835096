/* Seeds from the autocorrelation of small windows. Where a picture matches itself after each of two
 * shifts, but not after half of them, those shifts lead from a cell to its neighbors. This finds
 * holes, studs and stitches, which have neither flat patches nor straight edges. */

#include "config.h"

#include "formats/picture/chequer-seeds.h"

#include "formats/picture/chequer-relief.h"

#include <math.h>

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

/* From -1 to 1, for a shift to the nearest pixel. */
static double
get_value (const Correlation *correlation, double x, double y)
{
  return correlation->values[lround (fabs (y))][REACH + lround (y < 0 ? -x : x)] /
         (correlation->values[0][REACH] + 1);
}

static gboolean
is_peak (const Correlation *correlation, int x, int y)
{
  for (int i = 0; i < 9; i++)
    {
      const int right = i % 3 - 1, down = i / 3 - 1;

      if (get_value (correlation, x + right, y + down) > get_value (correlation, x, y))
        return FALSE;
    }
  return get_value (correlation, x, y) > 0;
}

/* The top of the parabola through three values, from the middle one. */
static double
find_top (double before, double middle, double after)
{
  return (after - before) / (2 * (2 * middle - before - after) + G_MINFLOAT);
}

static GArray *
find_peaks (const Correlation *c)
{
  GArray *peaks = g_array_new (FALSE, FALSE, sizeof (ChequerPicturePoint));

  for (int y = 0; y <= MAX_PITCH; y++)
    for (int x = y > 0 ? -MAX_PITCH : 1; x <= MAX_PITCH; x++)
      if (x * x + y * y >= MIN_PITCH * MIN_PITCH && x * x + y * y <= MAX_PITCH * MAX_PITCH &&
          is_peak (c, x, y))
        {
          double top = get_value (c, x, y);
          ChequerPicturePoint peak = {
            x + find_top (get_value (c, x - 1, y), top, get_value (c, x + 1, y)),
            y + find_top (get_value (c, x, y - 1), top, get_value (c, x, y + 1)),
          };

          g_array_append_val (peaks, peak);
        }
  return peaks;
}

/* How well @a and @b would do as the ways to the next cell across and the next cell down. Of two
 * pairs that match equally, such as the rows and the diagonals of beads, the more upright wins. */
static double
judge_pair (const Correlation *c, ChequerPicturePoint a, ChequerPicturePoint b)
{
  const double length_a = hypot (a.x, a.y), length_b = hypot (b.x, b.y);
  const double uprightness = (fabs (a.x) / length_a + fabs (b.y) / length_b) / 2;
  double halfway = MAX (get_value (c, a.x / 2, a.y / 2), get_value (c, b.x / 2, b.y / 2));

  if (MAX (length_a, length_b) > MAX_ASPECT * MIN (length_a, length_b) ||
      fabs (a.x * b.x + a.y * b.y) > MAX_SLANT_COSINE * length_a * length_b)
    return 0;

  halfway = MAX (MAX (halfway, 0), get_value (c, (a.x + b.x) / 2, (a.y + b.y) / 2));
  return (MIN (get_value (c, a.x, a.y), get_value (c, b.x, b.y)) - halfway / 2) * uprightness *
         uprightness;
}

static void
add_seed (GArray *seeds, const ChequerPictureLevel *level, int x, int y)
{
  g_autoptr (GArray) peaks = NULL;
  ChequerPicturePoint best[2] = { 0 };
  Correlation correlation;
  double most = MIN_CONTRAST;

  correlate (level, x, y, &correlation);
  peaks = find_peaks (&correlation);
  for (guint i = 0; i < peaks->len * peaks->len; i++)
    {
      ChequerPicturePoint a = g_array_index (peaks, ChequerPicturePoint, i / peaks->len);
      ChequerPicturePoint b = g_array_index (peaks, ChequerPicturePoint, i % peaks->len);
      double merit = judge_pair (&correlation, a, b);

      if (merit > most)
        {
          most = merit;
          best[0] = a.x < 0 ? (ChequerPicturePoint){ -a.x, -a.y } : a;
          best[1] = b;
        }
    }
  if (most > MIN_CONTRAST)
    chequer_seeds_add (seeds, level, (ChequerPicturePoint){ x, y }, best[0], best[1]);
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
