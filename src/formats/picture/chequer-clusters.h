#pragma once

#include <glib.h>

/* Reduces @n_colors different colors, 0xrrggbb, which so many cells have, to at most @n_wanted
 * (1 to 255). Each of @reduced becomes the commonest of the colors that it was grouped with. */
void chequer_colors_reduce (
    const guint32 *rgbs, const guint32 *counts, int n_colors, int n_wanted, guint32 *reduced);

/* Between two points of @n_values each. It stops adding once the sum is beyond @enough. */
static inline float
chequer_squared_distance (const float *a, const float *b, int n_values, float enough)
{
  float sum = 0;

  for (int i = 0; i < n_values && sum <= enough; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}

/* What is grouped: points whose distances are those of chequer_lab_from_pixel(). */
typedef struct
{
  const float *values; /* @n_values for each point, one point after another */
  int n_values;
  int n_points;
  const float *weights; /* how many cells each stands for. Those with 0 are left out. */
  int columns; /* if the points are the cells of a photo, row by row, lightness first; else 0 */
} ChequerPoints;

/* How to choose the number of clusters: @n_wanted, or where that is 0, by the distances. Points
 * within @same of each other are one color, and those beyond @different are two. */
typedef struct
{
  int n_wanted;
  float same;
  float different;
} ChequerClusterRule;

typedef struct
{
  guint8 cluster;
  guint8 is_unsure; /* another cluster is nearly as near, or would be with about as good a number */
  float distance;   /* from the center of its cluster */
} ChequerMember;

typedef struct
{
  int n_clusters; /* at most 255 */
  float weights[255];
  float jump; /* the distance between the nearest two clusters, over the largest one within one */
  float
      separation; /* from 0 to 1: how much nearer points are to their own cluster than to another */
  ChequerMember members[];
} ChequerClusters;

/* There must be at least one point with a weight. The caller frees the result. */
ChequerClusters *chequer_clusters_find (const ChequerPoints *points, ChequerClusterRule rule);
