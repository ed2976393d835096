/* Seeds from the period of straight edges. In a window on the picture, the edges are projected
 * along each of their two main directions. A grid makes evenly spaced peaks of that profile, whose
 * Fourier transform gives the pitch and the phase. This finds fine charts, and enlarged pictures
 * in which most cells merge with their neighbors. */

#include "config.h"

#include "formats/picture/chequer-seeds.h"

/* Small enough for perspective not to matter within it. */
#define WINDOW 160
#define MAX_WINDOWS_A_SIDE 3
#define PROFILE_LENGTH 240 /* more than its diagonal */

/* In pixels of the level. */
#define MIN_PITCH 4.5

/* The change in RGB that makes a pixel part of an edge. */
#define MIN_STRENGTH 12

/* Edges are sorted into this many directions, which cover a half turn. */
#define N_DIRECTIONS 36

/* Edges that are up to DIRECTION_SLACK directions off still belong to a set of lines. The exact
 * angle of the lines is then sought in N_FINE_STEPS steps for each direction. */
#define DIRECTION_SLACK 3
#define N_FINE_STEPS 7

/* In periods to the profile: the fewest that show a grid, and the steps of the search. */
#define MIN_PERIODS 5
#define FREQUENCY_STEP 0.125

/* A line stands out from the profile this many pixels to either side. */
#define LINE_REACH 3

/* A peak of the spectrum counts if it has this share of the highest. With a lower share, a pattern
 * that repeats every second line would double the pitch. */
#define MIN_PEAK_SHARE 0.85

/* No cell is more times as long as it is wide. */
#define MAX_ASPECT 4

typedef struct
{
  float x, y; /* from the middle of the window */
  int direction;
} EdgePoint;

/* The lines x * cos (angle) + y * sin (angle) = phase + n * pitch. */
typedef struct
{
  double angle;
  double pitch;
  double phase;
} Lines;

static void
collect_points (const ChequerPictureLevel *level, int middle_x, int middle_y, GArray *points)
{
  for (int y = MAX (middle_y - WINDOW / 2, 1); y < MIN (middle_y + WINDOW / 2, level->height); y++)
    for (int x = MAX (middle_x - WINDOW / 2, 1); x < MIN (middle_x + WINDOW / 2, level->width); x++)
      {
        ChequerPixel falling =
            chequer_pixel_get (level, x, y) - chequer_pixel_get (level, x - 1, y - 1);
        ChequerPixel rising =
            chequer_pixel_get (level, x, y - 1) - chequer_pixel_get (level, x - 1, y);
        ChequerPixel across = (falling + rising) / 2, down = (falling - rising) / 2;
        float xx = chequer_pixel_dot (across, across), yy = chequer_pixel_dot (down, down);
        EdgePoint point = { (float) (x - middle_x), (float) (y - middle_y) };

        if (xx + yy < MIN_STRENGTH * MIN_STRENGTH)
          continue;

        /* The main axis of the structure tensor. */
        point.direction = (int) (atan2f (2 * chequer_pixel_dot (across, down), xx - yy) /
                                     (2 * G_PI) * N_DIRECTIONS +
                                 N_DIRECTIONS + 0.5) %
                          N_DIRECTIONS;
        g_array_append_val (points, point);
      }
}

static int
get_turn (int direction, int other)
{
  return MIN (abs (direction - other), N_DIRECTIONS - abs (direction - other));
}

/* The commonest direction, or the commonest that is well apart from @other unless that is -1. */
static int
find_direction (const GArray *points, int other)
{
  int votes[N_DIRECTIONS] = { 0 };
  int best = (other + N_DIRECTIONS / 2) % N_DIRECTIONS;

  for (guint i = 0; i < points->len; i++)
    votes[g_array_index (points, EdgePoint, i).direction]++;
  for (int i = 0; i < N_DIRECTIONS; i++)
    if (votes[i] > votes[best] && (other < 0 || get_turn (i, other) >= N_DIRECTIONS / 3))
      best = i;
  return best;
}

/* Returns the profile's sum of squares, which is greatest at the edges' true angle. */
static double
project (const GArray *points, double angle, float profile[PROFILE_LENGTH])
{
  const float cosine = (float) cos (angle), sine = (float) sin (angle);
  double sharpness = 0;

  memset (profile, 0, PROFILE_LENGTH * sizeof *profile);
  for (guint i = 0; i < points->len; i++)
    {
      const EdgePoint *point = &g_array_index (points, EdgePoint, i);

      profile[(int) (point->x * cosine + point->y * sine + (PROFILE_LENGTH + 1) / 2.F)]++;
    }
  for (int i = 0; i < PROFILE_LENGTH; i++)
    sharpness += profile[i] * profile[i];
  return sharpness;
}

/* Thin lines have harmonics as strong as their fundamental, so it is the lowest of the high peaks
 * that counts. Returns FALSE if there is none. */
static gboolean
find_period (const float profile[PROFILE_LENGTH], Lines *lines)
{
  const int n = (int) ((PROFILE_LENGTH / MIN_PITCH - MIN_PERIODS) / FREQUENCY_STEP) + 1;
  g_autofree double complex *spectrum = g_new0 (double complex, n);
  float ridges[PROFILE_LENGTH];
  double highest = 0;

  /* Only what stands out from its surroundings is a line. */
  for (int i = 0; i < PROFILE_LENGTH; i++)
    ridges[i] = MAX (0, profile[i] - (profile[MAX (i - LINE_REACH, 0)] +
                                      profile[MIN (i + LINE_REACH, PROFILE_LENGTH - 1)]) /
                                         2);

  for (int i = 0; i < n; i++)
    {
      double complex turn =
          cexp (2 * G_PI * I * (MIN_PERIODS + i * FREQUENCY_STEP) / PROFILE_LENGTH);

      for (int at = PROFILE_LENGTH - 1; at >= 0; at--)
        spectrum[i] = spectrum[i] * turn + ridges[at];
      highest = MAX (highest, cabs (spectrum[i]));
    }

  for (int i = 1; i < n - 1; i++)
    if (cabs (spectrum[i]) > MAX (MIN_PEAK_SHARE * highest, cabs (spectrum[i - 1])) &&
        cabs (spectrum[i]) >= cabs (spectrum[i + 1]))
      {
        lines->pitch = PROFILE_LENGTH / (MIN_PERIODS + i * FREQUENCY_STEP);
        lines->phase = carg (spectrum[i]) / (2 * G_PI) * lines->pitch - PROFILE_LENGTH / 2.;
        return TRUE;
      }
  return FALSE;
}

static gboolean
find_lines (const GArray *all_points, int direction, Lines *lines)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (EdgePoint));
  float profile[PROFILE_LENGTH];
  double sharpest = 0;

  for (guint i = 0; i < all_points->len; i++)
    if (get_turn (g_array_index (all_points, EdgePoint, i).direction, direction) <= DIRECTION_SLACK)
      g_array_append_val (points, g_array_index (all_points, EdgePoint, i));

  for (int step = -N_FINE_STEPS - 1; step <= N_FINE_STEPS + 1; step++)
    {
      double angle = (direction + (double) step / N_FINE_STEPS) * G_PI / N_DIRECTIONS;
      double sharpness = project (points, angle, profile);

      if (sharpness > sharpest)
        {
          sharpest = sharpness;
          lines->angle = angle;
        }
    }

  project (points, lines->angle, profile);
  return find_period (profile, lines);
}

/* The seed is put at the crossing that is nearest to the middle of the window. */
static void
add_seed (GArray *seeds, const ChequerPictureLevel *level, int middle_x, int middle_y)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (EdgePoint));
  double complex origin = middle_x + (double) middle_y * I, ways[2];
  Lines lines[2] = { 0 };
  int direction;

  collect_points (level, middle_x, middle_y, points);
  direction = find_direction (points, -1);
  if (!find_lines (points, direction, &lines[0]) ||
      !find_lines (points, find_direction (points, direction), &lines[1]) ||
      MAX (lines[0].pitch, lines[1].pitch) > MAX_ASPECT * MIN (lines[0].pitch, lines[1].pitch))
    return;

  for (int axis = 0; axis < 2; axis++)
    {
      const Lines *own = &lines[axis], *other = &lines[!axis];
      double length = own->pitch / sin (other->angle - own->angle);

      ways[axis] = -I * length * cexp (I * other->angle);
      origin += remainder (own->phase / own->pitch, 1) * ways[axis];
    }
  chequer_seeds_add (seeds, level, origin, ways[0], ways[1]);

  /* The edges may have been those of symbols, in the middle of the cells. */
  chequer_seeds_add (seeds, level, origin + (ways[0] + ways[1]) / 2, ways[0], ways[1]);
}

void
chequer_seeds_add_periods (GArray *seeds, const ChequerPictureLevel *level)
{
  int columns = MIN (level->width / WINDOW + 1, MAX_WINDOWS_A_SIDE);
  int rows = MIN (level->height / WINDOW + 1, MAX_WINDOWS_A_SIDE);

  for (int row = 1; row <= rows; row++)
    for (int column = 1; column <= columns; column++)
      add_seed (seeds, level, level->width * column / (columns + 1),
                level->height * row / (rows + 1));
}
