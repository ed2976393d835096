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

/* Another jump is a rival if its logarithm is at least this share of the largest one's. */
#define RIVAL_SHARE 0.7F

/* Lightness varies most within one color. */
#define LIGHTNESS_WEIGHT 0.7F

/* The eye tells vivid colors apart less finely than CIELAB does, as in CIE94. */
#define CHROMA_COMPRESSION 0.045F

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
  float f[3], a, b, chroma, scale;

  for (int i = 0; i < 3; i++)
    {
      float t = to_xyz[i][0] * light[0] + to_xyz[i][1] * light[1] + to_xyz[i][2] * light[2];

      f[i] = t > 0.008856F ? cbrtf (t) : 7.787F * t + 16.F / 116;
    }
  a = 500 * (f[0] - f[1]);
  b = 200 * (f[1] - f[2]);
  chroma = CHROMA_COMPRESSION * sqrtf (a * a + b * b) + 1e-3F;
  scale = logf (1 + chroma) / chroma;
  return (ChequerShade){ { LIGHTNESS_WEIGHT * (116 * f[1] - 16), scale * a, scale * b }, weight };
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

/* Returns the cost of joining them. With few colors to give, @by_size lets large clusters have a
 * somewhat better claim to one than small ones. A center that was absorbed has no weight. */
static float
find_nearest (const ChequerShade *centers, int n, int index, gboolean by_size, int *nearest)
{
  const ChequerShade *own = &centers[index];
  float least = INFINITY;

  for (int i = 0; i < n && own->weight > 0; i++)
    {
      float weight = centers[i].weight;
      float cost = get_squared_distance (own, &centers[i]) *
                   (by_size ? sqrtf (own->weight * weight / (own->weight + weight)) : 1);

      if (i != index && weight > 0 && cost < least)
        {
          least = cost;
          *nearest = i;
        }
    }
  return least;
}

/* Joins the @n bins until one is left, the lighter of two into the heavier. Each remembers its
 * nearest, and looks again only when that has changed. */
static void
join_all (const ChequerShade *bins, int n, gboolean by_size, Join *joins)
{
  g_autofree ChequerShade *centers = g_memdup2 (bins, n * sizeof *bins);
  float costs[MAX_BINS] = { 0 };
  int nearest[MAX_BINS] = { 0 };
  Join last = { 0 };

  for (int n_joins = 0; n_joins < n - 1; n_joins++)
    {
      int a = 0, b;

      for (int i = 0; i < n; i++)
        {
          if (i == last.kept || i == last.absorbed || nearest[i] == last.kept ||
              nearest[i] == last.absorbed)
            costs[i] = find_nearest (centers, n, i, by_size, &nearest[i]);
          if (costs[i] < costs[a])
            a = i;
        }

      b = nearest[a];
      last.distance = MAX (last.distance, chequer_shade_distance (&centers[a], &centers[b]));
      last.kept = centers[a].weight >= centers[b].weight ? a : b;
      last.absorbed = a + b - last.kept;
      absorb (&centers[last.kept], &centers[last.absorbed]);
      centers[last.absorbed].weight = 0;
      joins[n_joins] = last;
    }
}

/* How much longer the join after the first @n is than they. */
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

void
chequer_clusters_find (ChequerClusters *clusters,
                       const ChequerShade *shades,
                       int n_shades,
                       ChequerClusterRule rule,
                       ChequerMember *members)
{
  g_autofree int *bin_of = g_new0 (int, n_shades);
  ChequerShade bins[MAX_BINS];
  Join joins[MAX_BINS] = { 0 };
  ChequerMember of_bin[MAX_BINS] = { 0 };
  gboolean is_absorbed[MAX_BINS] = { FALSE };
  float radius = rule.same / 2;
  int n_bins, n_joins, rival;

  while ((n_bins = fill_bins (shades, n_shades, radius, bins, bin_of)) == 0)
    radius = 1.4F * radius + 1;
  join_all (bins, n_bins, rule.n_wanted > 0, joins);
  n_joins = count_joins_to_keep (joins, n_bins, rule, &rival);

  *clusters = (ChequerClusters){ 0 };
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

  for (int i = 0; i < n_shades; i++)
    {
      members[i] = of_bin[bin_of[i]];
      absorb (&clusters->centers[members[i].cluster], &shades[i]);
    }
}

void
chequer_colors_reduce (
    const guint32 *rgbs, const guint32 *counts, int n_colors, int n_wanted, guint32 *reduced)
{
  g_autofree ChequerShade *shades = g_new (ChequerShade, n_colors);
  g_autofree ChequerMember *members = g_new (ChequerMember, n_colors);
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
    if (commonest[members[i].cluster] < 0 || counts[i] > counts[commonest[members[i].cluster]])
      commonest[members[i].cluster] = i;
  for (int i = 0; i < n_colors; i++)
    reduced[i] = rgbs[commonest[members[i].cluster]];
}
