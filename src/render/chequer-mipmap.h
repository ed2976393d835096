#pragma once

#include "render/chequer-source.h"

/* The board in blocks of 4 x 4 cells, 8 x 8 and so on: a third of a byte a cell in all. Each block
 * has its mean color, and in the top byte how much of it is repainted, which is 0 only if nothing
 * is. Blocks are worked out when they are asked for, and again only after they have changed. */
typedef struct _ChequerMipmap ChequerMipmap;

#define CHEQUER_MIPMAP_FIRST_SHIFT 2
#define CHEQUER_MIPMAP_LAST_SHIFT 17

typedef struct
{
  int rows;
  int columns;
  guint32 *blocks;
} ChequerMipLevel;

/* An empty mipmap, which takes its size from the first board that it is asked about. The caller
 * frees it. */
ChequerMipmap *chequer_mipmap_new (void);
void chequer_mipmap_free (ChequerMipmap *self);

/* NULL for everything. */
void chequer_mipmap_invalidate (ChequerMipmap *self, const ChequerRect *rect);

/* The first shift from @min_shift on at which a block is at least @block_size wide. */
int chequer_mipmap_find_shift (double cell_size, double block_size, int min_shift);

/* Returns the level of @shift, up to date where it touches @cells, as are the finer levels there.
 * @rgbs has a color for every cell value. For a source without a plan, the densities remain those
 * of the last plan: the next will probably have the same target. */
const ChequerMipLevel *chequer_mipmap_view (ChequerMipmap *self,
                                            const ChequerSource *source,
                                            const guint32 rgbs[256],
                                            ChequerRect cells,
                                            int shift);

/* The blocks that a rectangle of cells touches. */
ChequerRect chequer_rect_to_blocks (ChequerRect cells, int shift);

/* The inverse. It may stick out of the board. */
ChequerRect chequer_rect_from_blocks (ChequerRect blocks, int shift);

/* The blocks of 1 << @shift cells a side. */
const ChequerMipLevel *chequer_mipmap_get_level (const ChequerMipmap *self, int shift);

static inline int
chequer_level_get_density (const ChequerMipLevel *level, int row, int column)
{
  if (row < 0 || column < 0 || row >= level->rows || column >= level->columns)
    return 0;
  return (int) (level->blocks[(gsize) row * level->columns + column] >> 24);
}

/* Spreads the bytes of a block over 16 bits each, so that up to 256 blocks add up at once. */
static inline guint64
chequer_block_spread (guint32 block)
{
  return (block & 0x00ff00ff) | (guint64) (block & 0xff00ff00) << 24;
}

/* The inverse, for a sum of 1 << @shift. */
static inline guint32
chequer_block_gather (guint64 sum, int shift)
{
  guint64 mean = (sum >> shift) & 0x00ff00ff00ff00ff;

  return (guint32) (mean | mean >> 24);
}
