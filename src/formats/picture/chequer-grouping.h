#pragma once

#include "core/chequer-limits.h"
#include "formats/picture/chequer-cell-colors.h"
#include "formats/picture/chequer-clusters.h"

/* Which cells of a grid are alike. Start from zeros. */
typedef struct
{
  ChequerCellColor *cells;               /* row by row, as are the members of the clusters */
  ChequerClusters *clusters;             /* in which holes have no part */
  ChequerPicturePoint *places;           /* see chequer_mesh_locate_cells() */
  gboolean has_look[CHEQUER_MAX_COLORS]; /* the cluster was told by its print or its symbol */
  ChequerPixel
      colors[CHEQUER_MAX_COLORS]; /* of each cluster's ground, in the light at the middle */
} ChequerGrouping;

/* Makes @color_count clusters at most, or for 0 as many as there seem to be. Fails if it is
 * cancelled, or if all cells are holes. */
gboolean chequer_grouping_find (ChequerGrouping *grouping,
                                const ChequerPicture *picture,
                                const ChequerPictureGrid *grid,
                                int color_count,
                                ChequerProgress *progress,
                                GError **error);

void chequer_grouping_clear (ChequerGrouping *grouping);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerGrouping, chequer_grouping_clear)
