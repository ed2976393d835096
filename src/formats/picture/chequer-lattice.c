#include "config.h"

#include "formats/picture/chequer-lattice.h"

#include <math.h>

/* In pixels. */
#define MIN_PITCH 5
#define MAX_THICKNESS 4

#define MIN_LINES 4

/* How many peaks of a frame or a title may come before the first line. */
#define MAX_LEADING_PEAKS 16

/* So many of the peaks must be lines, and so many of the lines must show. */
#define MIN_SHARE 0.75

typedef struct
{
  GArray *lines;
  guint n_seen;
} Lattice;

static double
at (const GArray *positions, guint index)
{
  return g_array_index (positions, double, index);
}

/* A line has an edge on each side, so strong edges that are close together make one peak. */
static GArray *
find_peaks (const int *edges, int length, double threshold, int thickness)
{
  GArray *peaks = g_array_new (FALSE, FALSE, sizeof (double));

  for (int first = 0; first < length; first++)
    if (edges[first] >= threshold)
      {
        int last = first;
        double middle;

        for (int i = first + 1; i < length && i <= last + thickness; i++)
          if (edges[i] >= threshold)
            last = i;
        middle = (first + last) / 2.0;
        g_array_append_val (peaks, middle);
        first = last;
      }
  return peaks;
}

static double
get_tolerance (double pitch)
{
  return MAX (1.5, pitch / 8);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The mean of the usual gaps, since the pitch of a scaled picture is no whole number. */
static double
estimate_pitch (const GArray *peaks)
{
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (double));
  double median, sum = 0;
  int n_usual = 0;

  for (guint i = 1; i < peaks->len; i++)
    g_array_append_val (gaps, (double){ at (peaks, i) - at (peaks, i - 1) });
  g_array_sort (gaps, compare_doubles);
  median = at (gaps, gaps->len / 2);

  for (guint i = 0; i < gaps->len; i++)
    if (fabs (at (gaps, i) - median) <= get_tolerance (median))
      {
        sum += at (gaps, i);
        n_usual++;
      }
  return sum / n_usual;
}

/* Takes each peak that is a whole number of pitches on. The lattice begins and ends with a single
 * pitch: a lone line further out is rather a frame. */
static Lattice
follow (const GArray *peaks, guint start, double pitch)
{
  Lattice lattice = { g_array_new (FALSE, FALSE, sizeof (double)) };
  double last = at (peaks, start);
  guint n_seen = 1;
  guint length = 0;

  g_array_append_val (lattice.lines, last);
  for (guint i = start + 1; i < peaks->len; i++)
    {
      double gap = at (peaks, i) - last;
      int n_cells = (int) lround (gap / pitch);

      if (n_cells == 0 || fabs (gap - n_cells * pitch) > get_tolerance (pitch) ||
          (n_cells > 1 && n_seen == 1))
        continue;

      for (int cell = 1; cell <= n_cells; cell++)
        g_array_append_val (lattice.lines, (double){ last + gap * cell / n_cells });
      last += gap;
      n_seen++;
      if (n_cells == 1)
        {
          length = lattice.lines->len;
          lattice.n_seen = n_seen;
        }
    }
  g_array_set_size (lattice.lines, length);
  return lattice;
}

static void
improve (Lattice *best, const GArray *peaks)
{
  double pitch = peaks->len >= MIN_LINES ? estimate_pitch (peaks) : 0;

  for (guint start = 0; pitch >= MIN_PITCH && start < MIN (peaks->len, MAX_LEADING_PEAKS); start++)
    {
      Lattice lattice = follow (peaks, start, pitch);

      if (lattice.n_seen > best->n_seen &&
          lattice.n_seen >= MIN_SHARE * MAX (peaks->len, lattice.lines->len))
        {
          g_clear_pointer (&best->lines, g_array_unref);
          *best = lattice;
        }
      else
        {
          g_array_unref (lattice.lines);
        }
    }
}

GArray *
chequer_lattice_find (const int *edges, int length)
{
  /* The first passes over symbols in the cells; the second finds lines that some colors hide. */
  static const double strengths[] = { 0.7, 0.35 };
  Lattice best = { NULL, MIN_LINES - 1 };
  int strongest = 1;

  for (int i = 0; i < length; i++)
    strongest = MAX (strongest, edges[i]);

  for (gsize i = 0; i < G_N_ELEMENTS (strengths); i++)
    for (int thickness = MAX_THICKNESS; thickness > 0; thickness--)
      {
        g_autoptr (GArray) peaks = find_peaks (edges, length, strengths[i] * strongest, thickness);

        improve (&best, peaks);
      }
  return best.lines;
}
