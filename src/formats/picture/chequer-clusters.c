/* Groups colors by agglomerative clustering: the two nearest clusters are joined, again and again.
 * The distances grow slowly while shades of one color are joined, and jump when two colors are, so
 * the joining is undone back to the largest jump. The size of a cluster plays no part in that, and
 * a color that only one cell has is kept. */

#include "config.h"

#include "formats/picture/chequer-clusters.h"

#include "core/chequer-limits.h"

#include <math.h>

/* Clustering is quadratic, so shades are first put into at most so many bins. */
#define MAX_BINS 320

typedef struct
{
  int kept;
  int absorbed;
  float distance;
} Join;

float
chequer_srgb_decode (float value)
{
  return value <= 10.31F ? value / 3294.6F : powf ((value / 255 + 0.055F) / 1.055F, 2.4F);
}

float
chequer_srgb_encode (float light)
{
  return light <= 0.00313F ? light * 3294.6F : 255 * (1.055F * powf (light, 1 / 2.4F) - 0.055F);
}

ChequerShade
chequer_shade_new (const float light[3], float weight)
{
  /* From linear sRGB to XYZ, relative to white. */
  static const float to_xyz[3][3] = { { 0.4339F, 0.3762F, 0.1899F },
                                      { 0.2126F, 0.7152F, 0.0722F },
                                      { 0.0177F, 0.1095F, 0.8728F } };
  float f[3];

  for (int i = 0; i < 3; i++)
    {
      float t = to_xyz[i][0] * light[0] + to_xyz[i][1] * light[1] + to_xyz[i][2] * light[2];

      f[i] = t > 0.008856F ? cbrtf (t) : 7.787F * t + 16.F / 116;
    }
  return (ChequerShade){ { 116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2]) }, weight };
}

static inline float
get_squared_distance (const ChequerShade *a, const ChequerShade *b)
{
  float sum = 0;

  for (int i = 0; i < 3; i++)
    sum += (a->lab[i] - b->lab[i]) * (a->lab[i] - b->lab[i]);
  return sum;
}

float
chequer_shade_distance (const ChequerShade *a, const ChequerShade *b)
{
  return sqrtf (get_squared_distance (a, b));
}

static void
absorb (ChequerShade *center, const ChequerShade *shade)
{
  center->weight += shade->weight;
  for (int i = 0; i < 3; i++)
    center->lab[i] += (shade->lab[i] - center->lab[i]) * shade->weight / center->weight;
}

/* Each shade goes to the first bin within @radius, or starts one. 0 if the bins run out. */
static int
fill_bins (const ChequerShade *shades, int n_shades, float radius, ChequerShade *bins, int *bin_of)
{
  int n_bins = 0;

  for (int i = 0; i < n_shades; i++)
    {
      int bin = 0;

      while (bin < n_bins && get_squared_distance (&bins[bin], &shades[i]) > radius * radius)
        bin++;
      if (bin == MAX_BINS)
        return 0;
      if (bin == n_bins)
        bins[n_bins++] = shades[i];
      else
        absorb (&bins[bin], &shades[i]);
      bin_of[i] = bin;
    }
  return n_bins;
}

/* With few colors to give, large clusters have a somewhat better claim to one than small ones. */
static float
get_cost (const ChequerShade *a, const ChequerShade *b, gboolean by_size)
{
  return get_squared_distance (a, b) *
         (by_size ? sqrtf (a->weight * b->weight / (a->weight + b->weight)) : 1);
}

/* Joins the @n bins until one is left. Each remembers the nearest of those after it. */
static void
join_all (const ChequerShade *bins, int n, gboolean by_size, Join *joins)
{
  g_autofree ChequerShade *centers = g_memdup2 (bins, n * sizeof *bins);
  float costs[MAX_BINS] = { 0 };
  int nearest[MAX_BINS] = { 0 };
  Join last = { 0 };

  for (int n_joins = 0; n_joins < n - 1; n_joins++)
    {
      int best = 0;

      for (int i = 0; i < n; i++)
        {
          gboolean is_stale =
              i == last.kept || nearest[i] == last.kept || nearest[i] == last.absorbed;
          int end = is_stale ? n : last.kept + 1;

          if (is_stale || centers[i].weight == 0)
            costs[i] = INFINITY;
          for (int j = MAX (i + 1, is_stale ? 0 : last.kept); j < end && centers[i].weight > 0; j++)
            if (centers[j].weight > 0 && get_cost (&centers[i], &centers[j], by_size) < costs[i])
              {
                costs[i] = get_cost (&centers[i], &centers[j], by_size);
                nearest[i] = j;
              }
          if (costs[i] < costs[best])
            best = i;
        }

      last = joins[n_joins] =
          (Join){ best, nearest[best],
                  MAX (last.distance,
                       chequer_shade_distance (&centers[best], &centers[nearest[best]])) };
      absorb (&centers[last.kept], &centers[last.absorbed]);
      centers[last.absorbed].weight = 0;
    }
}

static int
count_joins_to_keep (const Join *joins, int n_bins, ChequerClusterRule rule)
{
  int best = MAX (0, n_bins - (rule.n_wanted > 0 ? rule.n_wanted : CHEQUER_MAX_COLORS));
  float largest_jump = 0;

  for (int n = best; n < n_bins && rule.n_wanted == 0; n++)
    {
      float before = MAX (n > 0 ? joins[n - 1].distance : 0, rule.same);
      float after = MIN (n < n_bins - 1 ? joins[n].distance : INFINITY, rule.different);

      if (after / before > largest_jump)
        {
          largest_jump = after / before;
          best = n;
        }
    }
  return best;
}

void
chequer_clusters_find (ChequerClusters *clusters,
                       const ChequerShade *shades,
                       int n_shades,
                       ChequerClusterRule rule,
                       guint8 *members)
{
  g_autofree int *bin_of = g_new0 (int, n_shades);
  ChequerShade bins[MAX_BINS];
  Join joins[MAX_BINS] = { 0 };
  int cluster_of[MAX_BINS] = { 0 };
  float radius = rule.same / 2;
  int n_bins, n_joins;

  while ((n_bins = fill_bins (shades, n_shades, radius, bins, bin_of)) == 0)
    radius = 1.4F * radius + 1;
  join_all (bins, n_bins, rule.n_wanted > 0, joins);
  n_joins = count_joins_to_keep (joins, n_bins, rule);

  *clusters = (ChequerClusters){ .joined = n_joins > 0 ? joins[n_joins - 1].distance : 0 };
  for (int i = 0; i < n_joins; i++)
    cluster_of[joins[i].absorbed] = -1;
  for (int bin = 0; bin < n_bins; bin++)
    if (cluster_of[bin] == 0)
      cluster_of[bin] = clusters->n_clusters++;
  for (int i = n_joins - 1; i >= 0; i--)
    cluster_of[joins[i].absorbed] = cluster_of[joins[i].kept];

  for (int i = 0; i < n_shades; i++)
    {
      members[i] = cluster_of[bin_of[i]];
      absorb (&clusters->centers[members[i]], &shades[i]);
    }
}

void
chequer_colors_reduce (
    const guint32 *rgbs, const guint32 *counts, int n_colors, int n_wanted, guint32 *reduced)
{
  g_autofree ChequerShade *shades = g_new (ChequerShade, n_colors);
  g_autofree guint8 *members = g_new (guint8, n_colors);
  int commonest[CHEQUER_MAX_COLORS];
  ChequerClusters clusters;

  if (n_colors == 0)
    return;

  for (int i = 0; i < n_colors; i++)
    {
      float light[3];

      for (int channel = 0; channel < 3; channel++)
        light[channel] = chequer_srgb_decode ((float) (rgbs[i] >> (16 - 8 * channel) & 0xff));
      shades[i] = chequer_shade_new (light, (float) MAX (counts[i], 1));
    }
  chequer_clusters_find (&clusters, shades, n_colors, (ChequerClusterRule){ n_wanted }, members);

  memset (commonest, -1, sizeof commonest);
  for (int i = 0; i < n_colors; i++)
    if (commonest[members[i]] < 0 || counts[i] > counts[commonest[members[i]]])
      commonest[members[i]] = i;
  for (int i = 0; i < n_colors; i++)
    reduced[i] = rgbs[commonest[members[i]]];
}
