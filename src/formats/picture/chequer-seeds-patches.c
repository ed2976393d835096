/* Seeds from patches: connected areas in which the color hardly changes. A compact patch with
 * others of its size on a lattice around it is likely to be a cell. This finds tiles, stickers
 * and beads among clutter, at any angle, but not cells that merge with their neighbors. */

#include "config.h"

#include "formats/picture/chequer-seeds.h"

/* Finer levels are left to the periods, which look at parts of them. */
#define MAX_LEVEL_PIXELS 2200000

/* A patch is compact if it has so many pixels, fills this share of its span, as a ring still does,
 * and is no more than about four times as long as wide. */
#define MIN_AREA 12
#define MIN_FILL 0.45
#define MAX_ELONGATION 2.2

/* The variance of a uniform stretch is its squared length over this. */
#define UNIFORM_VARIANCE 12

/* Neighbors lie within so many of a patch's widths and so many pixels more, but beyond this share
 * of its width, and have up to twice its size. */
#define NEIGHBOR_WIDTHS 3
#define NEIGHBOR_PIXELS 6
#define MIN_NEIGHBOR_DISTANCE 0.7

/* Rows and columns meet at an angle of at least this sine. */
#define MIN_SINE 0.75

/* A guess needs so many neighbors, each this near to its place, in cells. */
#define MIN_SUPPORT 3
#define MAX_MISS 0.2

/* The change from pixel to pixel that ends a patch: one for faint edges, one for cells with grain.
 */
#define FAINT_LIMIT 7
#define GRAINY_LIMIT 18

/* These bound the work on a level. */
#define MAX_TRIED 300
#define MAX_NEIGHBORS 32
#define MAX_SEEDS 24

/* A prime, which steps through the patches in a scattered order. */
#define SCATTER 1000003

typedef struct
{
  double complex middle;
  double area;
  double xx, xy, yy; /* the covariance of its pixels */
} Patch;

typedef struct
{
  double support; /* how many of the eight places around a patch have another like it */
  double complex origin, a, b;
} Guess;

/* The largest change in any channel from each pixel to the next across and down. */
static guint8 *
measure_changes (const ChequerPictureLevel *level)
{
  const gsize width = level->width;
  guint8 *changes = g_malloc (width * level->height);

  /* The rim stops every patch. */
  memset (changes, 0xff, width * level->height);
  for (gsize y = 1; y + 1 < (gsize) level->height; y++)
    for (gsize at = y * width + 1; at < (y + 1) * width - 1; at++)
      {
        const guint8 *p = level->pixels + 4 * at;
        int most = 0;

        for (int i = 0; i < 4; i++)
          most = MAX (most, MAX (abs (p[i] - p[i + 4]), abs (p[i] - p[i + 4 * width])));
        changes[at] = most;
      }
  return changes;
}

/* A flood fill, a run of pixels at a time, that marks what it takes. */
static Patch
take_patch (guint8 *changes, int width, int start, int limit, GArray *stack)
{
  double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;

  g_array_append_val (stack, start);
  while (stack->len > 0)
    {
      int at = g_array_index (stack, int, stack->len - 1);
      int row = at / width;

      g_array_set_size (stack, stack->len - 1);
      while (changes[at] < limit && changes[at - 1] < limit)
        at--;
      for (int first = at; changes[at] < limit; at++)
        {
          double column = at - row * width;

          changes[at] = 0xff;
          n++, x += column, y += row;
          xx += column * column, xy += column * row, yy += (double) row * row;
          for (int next = at - width; next <= at + width; next += 2 * width)
            if (changes[next] < limit && (at == first || changes[next - 1] >= limit))
              g_array_append_val (stack, next);
        }
    }

  x /= n, y /= n;
  return (Patch){ x + 1 + (y + 1) * I, n, xx / n - x * x, xy / n - x * y, yy / n - y * y };
}

/* The area of the parallelogram with a patch's covariance. */
static double
get_span (const Patch *patch)
{
  return UNIFORM_VARIANCE * sqrt (MAX (0, patch->xx * patch->yy - patch->xy * patch->xy));
}

static gboolean
is_compact (const Patch *patch)
{
  return patch->area >= MIN_AREA && patch->area > MIN_FILL * get_span (patch) &&
         UNIFORM_VARIANCE * (patch->xx + patch->yy) / 2 < MAX_ELONGATION * get_span (patch);
}

/* The length of @way in units of the patch's own width and height, which undoes the slant of the
 * view. This is the Mahalanobis distance. */
static double
get_distance (const Patch *patch, double complex way)
{
  const double x = creal (way), y = cimag (way);

  return sqrt (UNIFORM_VARIANCE * (patch->yy * x * x - 2 * patch->xy * x * y + patch->xx * y * y)) /
         get_span (patch);
}

static double
cross (double complex a, double complex b)
{
  return creal (a) * cimag (b) - cimag (a) * creal (b);
}

/* The shortest of @ways that does not run along @other, or 0. */
static double complex
find_nearest (const Patch *patch, const double complex *ways, int n, double complex other)
{
  double complex nearest = 0;

  for (int i = 0; i < n; i++)
    if ((nearest == 0 || get_distance (patch, ways[i]) < get_distance (patch, nearest)) &&
        fabs (cross (ways[i], other)) >= MIN_SINE * cabs (ways[i] * other))
      nearest = ways[i];
  return nearest;
}

static Guess
make_guess (const GArray *patches, const Patch *patch)
{
  const double span = get_span (patch);
  const double reach = NEIGHBOR_WIDTHS * sqrt (span) + NEIGHBOR_PIXELS;
  double complex ways[MAX_NEIGHBORS], a, b;
  int n = 0, support = 0;

  for (guint i = 0; i < patches->len && n < MAX_NEIGHBORS; i++)
    {
      const Patch *other = &g_array_index (patches, Patch, i);
      const double complex way = other->middle - patch->middle;

      if (fabs (cimag (way)) < reach && fabs (creal (way)) < reach &&
          get_distance (patch, way) > MIN_NEIGHBOR_DISTANCE && get_span (other) < 2 * span &&
          span < 2 * get_span (other))
        ways[n++] = way;
    }

  a = find_nearest (patch, ways, n, 0);
  b = find_nearest (patch, ways, n, a);
  for (int i = 0; i < n && b != 0; i++)
    {
      const double u = cross (ways[i], b) / cross (a, b), v = cross (a, ways[i]) / cross (a, b);

      support += MAX (fabs (u), fabs (v)) < 1.5 && hypot (u - round (u), v - round (v)) < MAX_MISS;
    }
  return (Guess){ support, patch->middle + (a + b) / 2, a, b };
}

static void
add_seeds (GArray *seeds, const ChequerPictureLevel *level, const GArray *patches)
{
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (Guess));

  /* In a scattered order, so that the seeds do not all come from the top of the picture. */
  for (gsize i = 0; i < MIN (patches->len, MAX_TRIED); i++)
    {
      Guess guess =
          make_guess (patches, &g_array_index (patches, Patch, i * SCATTER % patches->len));

      if (guess.support >= MIN_SUPPORT)
        g_array_append_val (guesses, guess);
    }

  g_array_sort (guesses, chequer_compare_scores);
  for (guint i = 0; i < MIN (guesses->len, MAX_SEEDS); i++)
    {
      const Guess *guess = &g_array_index (guesses, Guess, i);

      chequer_seeds_add (seeds, level, guess->origin, guess->a, guess->b);
    }
}

void
chequer_seeds_add_patches (GArray *seeds, const ChequerPictureLevel *level)
{
  static const int limits[] = { FAINT_LIMIT, GRAINY_LIMIT };
  const int n_pixels = level->width * level->height;
  g_autofree guint8 *all_changes = n_pixels <= MAX_LEVEL_PIXELS ? measure_changes (level) : NULL;
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (int));

  for (gsize i = 0; i < G_N_ELEMENTS (limits) && all_changes != NULL; i++)
    {
      g_autofree guint8 *changes = g_memdup2 (all_changes, n_pixels);
      g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));

      for (int at = 0; at < n_pixels; at++)
        if (changes[at] < limits[i])
          {
            Patch patch = take_patch (changes, level->width, at, limits[i], stack);

            if (is_compact (&patch))
              g_array_append_val (patches, patch);
          }
      add_seeds (seeds, level, patches);
    }
}
