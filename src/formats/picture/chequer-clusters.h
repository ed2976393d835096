#pragma once

#include <glib.h>

/* Reduces @n_colors different colors, 0xrrggbb, which so many cells have, to at most @n_wanted
 * (1 to 255). Each of @reduced becomes the commonest of the colors that it was grouped with. */
void chequer_colors_reduce (
    const guint32 *rgbs, const guint32 *counts, int n_colors, int n_wanted, guint32 *reduced);

/* A color in a form of CIELAB, where distance is about what the eye sees, and how many cells have
 * it. */
typedef struct
{
  float lab[3];
  float weight;
} ChequerShade;

/* Between sRGB's values, from 0 to 255, and amounts of light, from 0 to 1. */
float chequer_srgb_decode (float value);
float chequer_srgb_encode (float light);

ChequerShade chequer_shade_new (const float light[3], float weight);
float chequer_shade_distance (const ChequerShade *a, const ChequerShade *b);

/* How to choose the number of clusters: @n_wanted, or where that is 0, by the distances. Shades
 * within @same of each other are one color, and those beyond @different are two. */
typedef struct
{
  int n_wanted;
  float same;
  float different;
} ChequerClusterRule;

typedef struct
{
  int n_clusters; /* at most 255 */
  ChequerShade centers[255];
} ChequerClusters;

typedef struct
{
  guint8 cluster;
  guint8 is_unsure; /* with about as good a number of clusters, it would be in another */
} ChequerMember;

/* Sets each of @members to the cluster of that shade. There must be at least one. */
void chequer_clusters_find (ChequerClusters *clusters,
                            const ChequerShade *shades,
                            int n_shades,
                            ChequerClusterRule rule,
                            ChequerMember *members);
