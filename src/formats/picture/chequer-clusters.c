/* Groups colors by agglomerative clustering: the two nearest clusters are joined, again and again.
 * The distances grow slowly while shades of one color are joined, and jump when two colors are, so
 * the joining is undone back to the largest jump. The size of a cluster plays no part in that, and
 * a color that only one cell has is kept.
 *
 * Light changes little from one cell of a photo to the next. So two clusters differ in lightness
 * only by as much as their cells do where they are neighbors, and a color that fades into a shadow
 * stays one color. */

#include "config.h"

#include "formats/picture/chequer-clusters.h"

#include "core/chequer-limits.h"
#include "formats/picture/chequer-look.h"

#include <math.h>

/* Clustering is quadratic, so shades are first put into at most so many bins. */
#define MAX_BINS 320
#define RADIUS_GROWTH 1.4F

/* Another jump is a rival if its logarithm is at least this share of the largest one's. */
#define RIVAL_SHARE 0.7F

/* A point is unsure if another cluster is less than this many times as far as its own. */
#define SURE_RATIO 1.6F

/* The difference in lightness between two clusters is a mean over the pairs of their cells that are
 * neighbors. The difference of their centers counts as so many more pairs. */
#define CENTER_PAIRS 3

/* The pairs of neighboring cells of which one is in each of two bins. */
typedef struct
{
  float sum; /* of their differences in lightness */
  float n_pairs;
} Border;

typedef struct
{
  int n;
  int n_values;
  float *centers;
  float weights[MAX_BINS]; /* 0 for one that was absorbed */
  Border borders[MAX_BINS][MAX_BINS];
} Bins;

typedef struct
{
  int kept;
  int absorbed;
  float distance;
} Join;

static inline float *
get_center (const Bins *bins, int bin)
{
  return bins->centers + (gsize) bin * bins->n_values;
}

static void
absorb (Bins *bins, int bin, const float *point, float weight)
{
  float *center = get_center (bins, bin);

  bins->weights[bin] += weight;
  for (int i = 0; i < bins->n_values; i++)
    center[i] += (point[i] - center[i]) * (weight / bins->weights[bin]);
}

/* Each point goes to the first bin within @radius, or starts one. FALSE if the bins run out. */
static gboolean
fill_bins (Bins *bins, const ChequerPoints *points, float radius, int *bin_of)
{
  const float square = radius * radius;

  bins->n = 0;
  memset (bins->weights, 0, sizeof bins->weights);
  for (int i = 0; i < points->n_points; i++)
    {
      const float *point = points->values + (gsize) i * points->n_values;
      int bin = 0;

      if (points->weights[i] == 0)
        continue;
      while (bin < bins->n && chequer_squared_distance (get_center (bins, bin), point,
                                                        bins->n_values, square) > square)
        bin++;
      if (bin == MAX_BINS)
        return FALSE;
      bins->n = MAX (bins->n, bin + 1);
      absorb (bins, bin, point, points->weights[i]);
      bin_of[i] = bin;
    }
  return TRUE;
}

static void
find_borders (Bins *bins, const ChequerPoints *points, const int *bin_of)
{
  for (int i = 0; i < points->n_points; i++)
    for (int axis = 0; axis < 2; axis++)
      {
        const int other = i - (axis ? points->columns : 1);
        float step;

        if (other < 0 || (!axis && i % points->columns == 0) ||
            points->weights[i] * points->weights[other] == 0)
          continue;
        step = points->values[(gsize) i * points->n_values] -
               points->values[(gsize) other * points->n_values];
        bins->borders[bin_of[i]][bin_of[other]].sum += step;
        bins->borders[bin_of[i]][bin_of[other]].n_pairs++;
        bins->borders[bin_of[other]][bin_of[i]].sum -= step;
        bins->borders[bin_of[other]][bin_of[i]].n_pairs++;
      }
}

/* The squared distance of two bins, with their lightness compared where they meet. */
static float
compare_bins (const Bins *bins, int a, int b, float enough)
{
  const Border *border = &bins->borders[a][b];
  float overall = *get_center (bins, a) - *get_center (bins, b);
  float at_border = (border->sum + CENTER_PAIRS * overall) / (border->n_pairs + CENTER_PAIRS);

  return MIN (overall * overall, at_border * at_border) +
         chequer_squared_distance (get_center (bins, a) + 1, get_center (bins, b) + 1,
                                   bins->n_values - 1, enough);
}

/* Finds the bin that is @nearest to @bin, and returns the cost of joining them. With few colors to
 * give, @by_size lets large clusters have a somewhat better claim to one than small ones. */
static float
find_nearest (const Bins *bins, int bin, gboolean by_size, int *nearest)
{
  const float own = bins->weights[bin];
  float least = INFINITY;

  for (int i = 0; i < bins->n && own > 0; i++)
    if (i != bin && bins->weights[i] > 0)
      {
        float factor = by_size ? sqrtf (own * bins->weights[i] / (own + bins->weights[i])) : 1;
        float cost = factor * compare_bins (bins, bin, i, least / factor);

        if (cost < least)
          {
            least = cost;
            *nearest = i;
          }
      }
  return least;
}

static void
join_bins (Bins *bins, int kept, int absorbed)
{
  absorb (bins, kept, get_center (bins, absorbed), bins->weights[absorbed]);
  bins->weights[absorbed] = 0;
  for (int i = 0; i < bins->n; i++)
    {
      Border *border = &bins->borders[kept][i];

      border->sum += bins->borders[absorbed][i].sum;
      border->n_pairs += bins->borders[absorbed][i].n_pairs;
      bins->borders[i][kept] = (Border){ -border->sum, border->n_pairs };
    }
}

/* Joins the bins until one is left, the lighter of two into the heavier. Each remembers its
 * nearest, and looks again only when that has changed. */
static void
join_all (Bins *bins, gboolean by_size, Join *joins)
{
  float costs[MAX_BINS] = { 0 };
  int nearest[MAX_BINS] = { 0 };
  Join last = { 0 };

  for (int n_joins = 0; n_joins < bins->n - 1; n_joins++)
    {
      int a = 0, b;

      for (int i = 0; i < bins->n; i++)
        {
          if (i == last.kept || i == last.absorbed || nearest[i] == last.kept ||
              nearest[i] == last.absorbed)
            costs[i] = find_nearest (bins, i, by_size, &nearest[i]);
          if (costs[i] < costs[a])
            a = i;
        }

      b = nearest[a];
      last.distance = fmaxf (last.distance, sqrtf (compare_bins (bins, a, b, INFINITY)));
      last.kept = bins->weights[a] >= bins->weights[b] ? a : b;
      last.absorbed = a + b - last.kept;
      join_bins (bins, last.kept, last.absorbed);
      joins[n_joins] = last;
    }
}

/* The ratio of the next join's distance to that of the last, if @n joins are kept. */
static float
get_jump (const Join *joins, int n_bins, int n, ChequerClusterRule rule)
{
  float next = n < n_bins - 1 ? joins[n].distance : rule.different;

  /* Colors that are plainly different are not much more so for being farther apart. */
  if (next > rule.different)
    next = rule.different * cbrtf (next / rule.different);
  return next / MAX (n > 0 ? joins[n - 1].distance : 0, rule.same);
}

/* How many joins to keep, and in @rival another number that is nearly as good, or the same. */
static int
count_joins_to_keep (const Join *joins, int n_bins, ChequerClusterRule rule, int *rival)
{
  const int least = MAX (0, n_bins - (rule.n_wanted > 0 ? rule.n_wanted : CHEQUER_MAX_COLORS));
  int best = least;
  float bar;

  *rival = least;
  if (rule.n_wanted > 0)
    return least;

  for (int n = least; n < n_bins; n++)
    if (get_jump (joins, n_bins, n, rule) > get_jump (joins, n_bins, best, rule))
      best = n;

  *rival = best;
  bar = powf (get_jump (joins, n_bins, best, rule), RIVAL_SHARE);
  for (int n = least; n < n_bins; n++)
    if (n != best && get_jump (joins, n_bins, n, rule) > bar)
      {
        bar = get_jump (joins, n_bins, n, rule);
        *rival = n;
      }
  return best;
}

/* Finds the centers of the clusters, in @bins, and how near each point is to them. */
static void
measure_members (ChequerClusters *clusters, const ChequerPoints *points, Bins *bins)
{
  float total = 0;

  memset (bins->weights, 0, sizeof bins->weights);
  for (int i = 0; i < points->n_points; i++)
    if (points->weights[i] > 0)
      absorb (bins, clusters->members[i].cluster, points->values + (gsize) i * points->n_values,
              points->weights[i]);
  memcpy (clusters->weights, bins->weights, sizeof clusters->weights);

  for (int i = 0; i < points->n_points; i++)
    {
      const float *point = points->values + (gsize) i * points->n_values;
      ChequerMember *member = &clusters->members[i];
      float other = INFINITY;

      for (int cluster = 0; cluster < clusters->n_clusters; cluster++)
        if (cluster != member->cluster)
          other = fminf (other, chequer_squared_distance (point, get_center (bins, cluster),
                                                          points->n_values, other));
      member->distance = sqrtf (chequer_squared_distance (point, get_center (bins, member->cluster),
                                                          points->n_values, INFINITY));
      member->is_unsure |= sqrtf (other) < SURE_RATIO * member->distance;
      clusters->separation +=
          points->weights[i] * MAX (1 - member->distance / (sqrtf (other) + G_MINFLOAT), 0);
      total += points->weights[i];
    }
  clusters->separation /= total;
}

ChequerClusters *
chequer_clusters_find (const ChequerPoints *points, ChequerClusterRule rule)
{
  ChequerClusters *clusters =
      g_malloc0 (sizeof *clusters + points->n_points * sizeof (ChequerMember));
  g_autofree float *centers = g_new0 (float, (gsize) MAX_BINS * points->n_values);
  g_autofree int *bin_of = g_new0 (int, points->n_points);
  g_autofree Bins *bins = g_new0 (Bins, 1);
  Join joins[MAX_BINS] = { 0 };
  ChequerMember of_bin[MAX_BINS] = { 0 };
  gboolean is_absorbed[MAX_BINS] = { FALSE };
  float radius = rule.same / 2;
  int n_bins, n_joins, rival;

  bins->n_values = points->n_values;
  bins->centers = centers;
  while (!fill_bins (bins, points, radius, bin_of))
    radius = RADIUS_GROWTH * radius + 1;
  if (points->columns > 0)
    find_borders (bins, points, bin_of);

  n_bins = bins->n;
  join_all (bins, rule.n_wanted > 0, joins);

  /* What lies within one bin is taken for the same, however large the bins had to be. */
  rule.same = MAX (rule.same, radius);
  n_joins = count_joins_to_keep (joins, n_bins, rule, &rival);
  clusters->jump = get_jump (joins, n_bins, n_joins, rule);

  for (int i = 0; i < n_joins; i++)
    is_absorbed[joins[i].absorbed] = TRUE;
  for (int bin = 0; bin < n_bins; bin++)
    if (!is_absorbed[bin])
      of_bin[bin].cluster = clusters->n_clusters++;

  /* From the last join back to the first, each bin takes after the one that absorbed it. */
  for (int i = MAX (n_joins, rival) - 1; i >= 0; i--)
    {
      ChequerMember *kept = &of_bin[joins[i].kept], *absorbed = &of_bin[joins[i].absorbed];

      absorbed->is_unsure = kept->is_unsure || i >= MIN (n_joins, rival);
      if (i < n_joins)
        absorbed->cluster = kept->cluster;
    }

  for (int i = 0; i < points->n_points; i++)
    clusters->members[i] = of_bin[bin_of[i]];
  measure_members (clusters, points, bins);
  return clusters;
}

void
chequer_colors_reduce (
    const guint32 *rgbs, const guint32 *counts, int n_colors, int n_wanted, guint32 *reduced)
{
  g_autofree ChequerPixel *labs = g_new (ChequerPixel, n_colors);
  g_autofree float *weights = g_new (float, n_colors);
  g_autofree ChequerClusters *clusters = NULL;
  int commonest[CHEQUER_MAX_COLORS];

  if (n_colors == 0)
    return;

  for (int i = 0; i < n_colors; i++)
    {
      labs[i] = chequer_lab_from_pixel (chequer_pixel_from_rgb (rgbs[i]));
      weights[i] = (float) MAX (counts[i], 1);
    }
  clusters = chequer_clusters_find (&(ChequerPoints){ (float *) labs, 4, n_colors, weights },
                                    (ChequerClusterRule){ n_wanted });

  memset (commonest, -1, sizeof commonest);
  for (int i = 0; i < n_colors; i++)
    {
      int *best = &commonest[clusters->members[i].cluster];

      if (*best < 0 || counts[i] > counts[*best])
        *best = i;
    }
  for (int i = 0; i < n_colors; i++)
    reduced[i] = rgbs[commonest[clusters->members[i].cluster]];
}
