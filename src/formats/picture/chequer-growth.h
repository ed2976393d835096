#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-evidence.h"
#include "formats/picture/chequer-homography-fit.h"

/* How far a side may be from its place, in cells. */
#define CHEQUER_SIDE_REACH 0.13

/* A seed is first grown to this many cells each way, which is cheap. They also give the insets. */
#define CHEQUER_TRIAL_SIDE 6

/* A grid that is being grown. */
typedef struct
{
  const ChequerPicture *picture;
  ChequerProgress *progress;
  ChequerHomographyFit fit; /* each pass corrects the homography that it began with */
  double insets[2];         /* from a cell's border to its visible edge: half a line or gap */
  int n_traced;

  /* In a dense grid, a sample of the rows and columns tells as much as all of them would. So away
   * from the origin, only those at multiples of the stride are measured. */
  int stride;

  ChequerExtent extent;
  int n_plain[2][2];        /* how many strips of one color it ends with, by axis and end */
  gboolean is_unsure[2][2]; /* a strip was nearly kept there */
  GArray *cells;            /* of ChequerCellEvidence */
  GHashTable *indices;      /* from a cell's place to its index in them */
  ChequerSideCount tally;
} ChequerGrowth;

void chequer_growth_clear (ChequerGrowth *growth);

/* NULL for a cell that was not measured. */
const ChequerCellEvidence *chequer_growth_get_cell (const ChequerGrowth *growth, const int at[2]);

/* Begins with the four cells around the origin of @seed, which are not measured yet. */
ChequerGrowth chequer_growth_new (const ChequerPicture *picture,
                                  const ChequerHomography *seed,
                                  ChequerProgress *progress);

/* Whether the stride lets the cell at @at be measured. */
gboolean chequer_growth_measures (const ChequerGrowth *growth, const int at[2]);

/* Appends the evidence of the cell at @at to @cells. A lens or cloth bends the grid, so the cell is
 * looked for as far off its place as its @neighbor was, unless that is NULL. */
void chequer_growth_measure_cell (ChequerGrowth *growth,
                                  const int at[2],
                                  const int neighbor[2],
                                  GArray *cells);

/* Makes @cells part of the grid, and refits it to their sides. */
void chequer_growth_keep_cells (ChequerGrowth *growth, const GArray *cells);

/* Forgets all cells, and measures those of @extent anew. */
void chequer_growth_begin_pass (ChequerGrowth *growth, ChequerExtent extent);

/* Whether the cells at the corners of @extent lie in the picture, and are large enough to see. */
gboolean chequer_growth_is_in_picture (const ChequerGrowth *growth, ChequerExtent extent);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerGrowth, chequer_growth_clear)
