/* In a picture with no lines, a pattern of blocks of 2 x 2 cells looks like one of larger cells.
 * Only a mistake shows the true size: a plain square of another color within a block. */

#include "config.h"

#include "formats/picture/chequer-cell-blocks.h"

#define MAX_BLOCK_SIDE 4

/* The parts of a block are plain up to this mean flaw. */
#define MAX_BLOCK_FLAW 0.1

/* Blocks are looked for only where no lines are drawn: these shares of the sides are steps of
 * color, and run the whole length of their cells. */
#define MIN_STEP_SHARE 0.9
#define MIN_LONG_SHARE 0.8

/* In pixels. A smaller part of a cell could be any speck. */
#define MIN_PART_SIZE 5.6

/* A quick look, which spares most cells the tracing: whether the middle of one of its @n x @n parts
 * differs from its rim by more than @reach. */
static gboolean
has_spot (const ChequerGrowth *growth, const ChequerCellEvidence *cell, int n, double reach)
{
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++)
      {
        ChequerPicturePoint middle = chequer_homography_map (
            &growth->fit.to_picture, cell->at[0] + (x + 0.5) / n, cell->at[1] + (y + 0.5) / n);
        ChequerPixel color = chequer_pixel_pick (&growth->picture->levels[0], middle);

        if (chequer_pixel_squared_distance (color, cell->color) > reach * reach)
          return TRUE;
      }
  return FALSE;
}

/* Whether a cell is a block of @n x @n plain squares, one of them of another color. The hole of a
 * bead can pass for that one, but the parts around it are not plain. */
static gboolean
is_block_with_mistake (const ChequerGrowth *growth, const int at[2], int n)
{
  ChequerHomography parts = chequer_homography_multiply (
      &growth->fit.to_picture,
      &(ChequerHomography){ { { 1. / n, 0, at[0] }, { 0, 1. / n, at[1] }, { 0, 0, 1 } } });
  const double insets[2] = { 0 };
  gboolean has_odd = FALSE;
  double flaws = 0;

  for (int i = 0; i < n * n; i++)
    {
      const int place[2] = { i % n, i / n };
      ChequerCellEvidence part;
      ChequerTrace traces[2];
      gboolean is_odd;

      chequer_trace_cell (growth->picture, &parts, place[0], place[1], insets, traces);
      part = chequer_evidence_collect (traces, insets, CHEQUER_SIDE_REACH,
                                       chequer_sides_get_typical_strength (&growth->tally));
      is_odd = part.flaw == 0;
      for (int side = 0; side < 4; side++)
        if ((place[side / 2] + side % 2) % n != 0)
          is_odd &=
              part.sides[side / 2][side % 2].edge.is_long && part.sides[side / 2][side % 2].is_step;
      has_odd |= is_odd;
      flaws += part.flaw;
    }
  return has_odd && flaws <= MAX_BLOCK_FLAW * n * n;
}

int
chequer_cell_blocks_find_side (const ChequerGrowth *growth)
{
  double reach = chequer_sides_get_typical_strength (&growth->tally) / 2;

  if (growth->tally.n_steps < MIN_STEP_SHARE * growth->tally.n_seen ||
      growth->tally.weight < MIN_LONG_SHARE * growth->tally.n_seen ||
      chequer_sides_get_flaw (&growth->tally) > MAX_BLOCK_FLAW)
    return 1;

  /* The finest parts first: a small mistake can pass for a larger one, but not the reverse. */
  for (int n = MAX_BLOCK_SIDE; n >= 2; n--)
    for (guint i = 0; i < growth->cells->len; i++)
      {
        const ChequerCellEvidence *cell = &g_array_index (growth->cells, ChequerCellEvidence, i);

        if (MIN (cell->size[0], cell->size[1]) > MIN_PART_SIZE * n &&
            has_spot (growth, cell, n, reach) && is_block_with_mistake (growth, cell->at, n))
          return n;
      }
  return 1;
}
