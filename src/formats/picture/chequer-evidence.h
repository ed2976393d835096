#pragma once

#include "formats/picture/chequer-trace.h"

/* Where cells merge, a grid is rejected if the mean flaw of its cells is above this. */
#define CHEQUER_MAX_SPARSE_FLAW 0.15

/* Throughout, axis 0 runs along a row and axis 1 down a column. Each axis crosses two sides of a
 * cell: end 0, its left or top, and end 1. */

typedef struct
{
  ChequerEdge edge; /* where the side was seen, if it was */
  gboolean is_step; /* the colors on its two sides differ, which they do not at a mere line */
} ChequerCellSide;

/* What the picture shows of one supposed cell. */
typedef struct
{
  int at[2];
  float size[2];
  ChequerCellSide sides[2][2]; /* by axis and end */
  ChequerPixel color;          /* the commonest around its rim */
  float flaw;                 /* from 0 to 1: how far it is from having one color, a symbol aside */
  ChequerPicturePoint middle; /* by the sides that were seen */
} ChequerCellEvidence;

/* Totals over the sides of many cells. Start from zeros. */
typedef struct
{
  int n_sides;
  int n_seen;
  int n_steps;               /* seen, between two colors */
  int n_blank;               /* not seen, and within one color */
  ChequerPixel blank_colors; /* the sum of the colors at those */
  double flaws;              /* of the cells that the sides belong to */
  double weight;             /* the sides seen, of which short ones count half */
  double length;             /* of the sides seen, in pixels */
  double log_strengths;      /* of the sides seen */
} ChequerSideCount;

/* Looks for the cell's sides @insets within its border, give or take @reach. @typical is the
 * strength of the grid's edges so far, or 0. */
ChequerCellEvidence chequer_evidence_collect (const ChequerTrace traces[2],
                                              const double insets[2],
                                              double reach,
                                              double typical);

void chequer_sides_add_side (ChequerSideCount *tally,
                             const ChequerCellEvidence *cell,
                             int axis,
                             int end);
void chequer_sides_add_cell (ChequerSideCount *tally, const ChequerCellEvidence *cell);

/* How well sides show, from 0 to 1: their mean weight. */
double chequer_sides_get_rate (const ChequerSideCount *tally);

/* The mean flaw of the cells, and the geometric mean of the strengths of the sides that were seen.
 */
double chequer_sides_get_flaw (const ChequerSideCount *tally);
double chequer_sides_get_typical_strength (const ChequerSideCount *tally);

/* Whether every cell should show its sides: there are lines or gaps, or neighbors hardly ever have
 * the same color. Otherwise cells of one color merge, and a side that is not seen means little. */
gboolean chequer_sides_is_dense (const ChequerSideCount *tally);

/* About the length in pixels of the edges that the @cells within @extent explain, or 0 if they
 * could be chance. Cells that were not measured are taken to be like the others. @is_weak is set if
 * it is not far above chance. */
double chequer_evidence_score (const GArray *cells, ChequerExtent extent, gboolean *is_weak);
