#include "config.h"

#include "render/chequer-mipmap.h"

#include "core/chequer-parallel.h"

#include <string.h>

#define BLOCK_SIDE (1 << CHEQUER_MIPMAP_FIRST_SHIFT)

/* Changes are tracked in chunks of 64 x 64 cells. */
#define CHUNK_SHIFT 6

/* One repainted cell, where chequer_block_spread() puts the density. */
#define REPAINTED ((guint64) 0xff << 48)

struct _ChequerMipmap
{
  int rows;
  int columns;
  ChequerMipLevel levels[CHEQUER_MIPMAP_LAST_SHIFT + 1]; /* by shift */
  guint8 *stale;                                         /* for each chunk */
  ChequerPlan *plan;
  gboolean swapped;    /* cells are not where the board has them */
  guint64 colors[256]; /* spread */
  gboolean color_seen[256];
};

typedef struct
{
  ChequerMipmap *mipmap;
  ChequerSource source;
  GArray *runs; /* of ChequerRect: stale cells, each within a row of chunks */
} Update;

ChequerRect
chequer_rect_to_blocks (ChequerRect cells, int shift)
{
  ChequerCell first = { cells.row >> shift, cells.column >> shift };
  ChequerCell last = { (cells.row + cells.rows - 1) >> shift,
                       (cells.column + cells.columns - 1) >> shift };

  return chequer_rect_spanning (first, last);
}

ChequerRect
chequer_rect_from_blocks (ChequerRect blocks, int shift)
{
  int side = 1 << shift;

  return (ChequerRect){ blocks.row * side, blocks.column * side, blocks.rows * side,
                        blocks.columns * side };
}

int
chequer_mipmap_find_shift (double cell_size, double block_size, int min_shift)
{
  int shift = min_shift;

  while (shift < CHEQUER_MIPMAP_LAST_SHIFT && cell_size * (1 << shift) < block_size)
    shift++;
  return shift;
}

static ChequerRect
get_bounds (const ChequerMipmap *self)
{
  return (ChequerRect){ 0, 0, self->rows, self->columns };
}

static guint8 *
get_stale_row (ChequerMipmap *self, int chunk_row)
{
  return self->stale + (gsize) chunk_row * self->levels[CHUNK_SHIFT].columns;
}

ChequerMipmap *
chequer_mipmap_new (void)
{
  return g_new0 (ChequerMipmap, 1);
}

static void
clear (ChequerMipmap *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->levels); i++)
    g_clear_pointer (&self->levels[i].blocks, g_free);
  g_clear_pointer (&self->stale, g_free);
  g_clear_pointer (&self->plan, chequer_plan_unref);
}

void
chequer_mipmap_free (ChequerMipmap *self)
{
  clear (self);
  g_free (self);
}

void
chequer_mipmap_invalidate (ChequerMipmap *self, const ChequerRect *rect)
{
  ChequerRect cells = rect != NULL && !self->swapped
                          ? chequer_rect_intersect (*rect, get_bounds (self))
                          : get_bounds (self);
  ChequerRect chunks;

  if (chequer_rect_is_empty (cells))
    return;

  chunks = chequer_rect_to_blocks (cells, CHUNK_SHIFT);
  for (int row = chunks.row; row < chunks.row + chunks.rows; row++)
    memset (get_stale_row (self, row) + chunks.column, TRUE, chunks.columns);
}

const ChequerMipLevel *
chequer_mipmap_get_level (const ChequerMipmap *self, int shift)
{
  return &self->levels[shift];
}

static void
follow_size (ChequerMipmap *self, const ChequerBoard *board)
{
  if (self->rows == board->rows && self->columns == board->columns)
    return;

  clear (self);
  self->rows = board->rows;
  self->columns = board->columns;
  for (int shift = CHEQUER_MIPMAP_FIRST_SHIFT; shift <= CHEQUER_MIPMAP_LAST_SHIFT; shift++)
    {
      ChequerRect all = chequer_rect_to_blocks (get_bounds (self), shift);

      self->levels[shift] = (ChequerMipLevel){ all.rows, all.columns,
                                               g_new0 (guint32, (gsize) all.rows * all.columns) };
    }
  self->stale = g_malloc_n (self->levels[CHUNK_SHIFT].rows, self->levels[CHUNK_SHIFT].columns);
  chequer_mipmap_invalidate (self, NULL);
}

static void
follow_color (ChequerMipmap *self, int index, guint32 rgb)
{
  if (self->color_seen[index] && self->colors[index] != chequer_block_spread (rgb))
    chequer_mipmap_invalidate (self, NULL);
  self->colors[index] = chequer_block_spread (rgb);
  self->color_seen[index] = TRUE;
}

static gboolean
have_same_result (const ChequerPlan *a, const ChequerPlan *b)
{
  if (!chequer_plan_same_target (a, b))
    return FALSE;

  return a->swaps->len == b->swaps->len &&
         (a->swaps->len == 0 ||
          memcmp (a->swaps->data, b->swaps->data, a->swaps->len * sizeof (ChequerSwap)) == 0);
}

/* Invalidates only the rows in which the new plan's target differs. The target of a symmetry or a
 * match changes with every stroke, but shares most of its rows with the one before. */
static void
invalidate_changed_rows (ChequerMipmap *self, const ChequerPlan *plan)
{
  ChequerRect line = { plan->area.row, plan->area.column, 1, plan->area.columns };

  for (; line.row < plan->area.row + plan->area.rows; line.row++)
    {
      const guint8 *before = chequer_grid_row (self->plan->finished, line.row) + line.column;
      const guint8 *now = chequer_grid_row (plan->finished, line.row) + line.column;

      if (before != now && memcmp (before, now, line.columns) != 0)
        chequer_mipmap_invalidate (self, &line);
    }
}

static void
follow_plan (ChequerMipmap *self, const ChequerPlan *plan)
{
  if (plan == NULL || plan == self->plan)
    return;

  if (self->plan != NULL && self->plan->finished != NULL && plan->finished != NULL &&
      chequer_rect_equal (self->plan->area, plan->area))
    {
      invalidate_changed_rows (self, plan);
    }
  else if (self->plan == NULL || !have_same_result (self->plan, plan))
    {
      chequer_mipmap_invalidate (self, &plan->area);
      if (self->plan != NULL)
        chequer_mipmap_invalidate (self, &self->plan->area);
    }
  g_clear_pointer (&self->plan, chequer_plan_unref);
  self->plan = chequer_plan_ref (plan);
}

static inline guint64
weigh_cell (const guint64 *colors, ChequerStretch stretch, int i)
{
  return colors[stretch.shown[i]] + (stretch.before[i] != stretch.after[i] ? REPAINTED : 0);
}

static void
add_stretch (guint64 *sums, const guint64 *colors, ChequerStretch stretch, int n_cells)
{
  int n_whole = n_cells / BLOCK_SIDE;

  for (int block = 0, i = 0; block < n_whole; block++, i += BLOCK_SIDE)
    {
      const guint8 *cells = stretch.shown + i;
      guint32 before, after, differing;

      /* Sets the low bit of each byte that differs, and adds those up by multiplying. */
      memcpy (&before, stretch.before + i, sizeof before);
      memcpy (&after, stretch.after + i, sizeof after);
      differing = before ^ after;
      differing = ((differing | ((differing & 0x7f7f7f7f) + 0x7f7f7f7f)) >> 7) & 0x01010101;

      sums[block] += colors[cells[0]] + colors[cells[1]] + colors[cells[2]] + colors[cells[3]] +
                     ((differing * 0x01010101) >> 24) * REPAINTED;
    }

  /* A block that the edge cuts short is filled up with the cells that it has. */
  for (int i = 0; i < BLOCK_SIDE && n_cells % BLOCK_SIDE != 0; i++)
    sums[n_whole] +=
        weigh_cell (colors, stretch, n_whole * BLOCK_SIDE + i % (n_cells % BLOCK_SIDE));
}

static void
average_cells (ChequerMipmap *self, const ChequerSource *source, ChequerRect cells)
{
  ChequerMipLevel *level = &self->levels[CHEQUER_MIPMAP_FIRST_SHIFT];
  ChequerRect blocks = chequer_rect_to_blocks (cells, CHEQUER_MIPMAP_FIRST_SHIFT);
  g_autofree guint8 *scratch = g_malloc_n (2, cells.columns);
  g_autofree guint64 *sums = g_new (guint64, blocks.columns);

  for (int row = blocks.row; row < blocks.row + blocks.rows; row++)
    {
      guint32 *out = level->blocks + (gsize) row * level->columns + blocks.column;
      int height = MIN (BLOCK_SIDE, self->rows - row * BLOCK_SIDE);

      memset (sums, 0, blocks.columns * sizeof *sums);
      for (int i = 0; i < BLOCK_SIDE; i++)
        add_stretch (sums, self->colors,
                     chequer_source_read (source, row * BLOCK_SIDE + i % height, cells.column,
                                          cells.columns, scratch),
                     cells.columns);
      for (int i = 0; i < blocks.columns; i++)
        out[i] = chequer_block_gather (sums[i], 2 * CHEQUER_MIPMAP_FIRST_SHIFT);
    }
}

static void
average_blocks (ChequerMipmap *self, ChequerRect cells, int shift)
{
  const guint64 round_density_up = (guint64) 3 << 48;
  const ChequerMipLevel *fine = &self->levels[shift - 1];
  ChequerMipLevel *level = &self->levels[shift];
  ChequerRect blocks = chequer_rect_to_blocks (cells, shift);

  for (int row = blocks.row; row < blocks.row + blocks.rows; row++)
    {
      const guint32 *upper = fine->blocks + (gsize) row * 2 * fine->columns;
      const guint32 *lower = 2 * row + 1 < fine->rows ? upper + fine->columns : upper;

      for (int column = blocks.column; column < blocks.column + blocks.columns; column++)
        {
          int left = 2 * column;
          int right = MIN (left + 1, fine->columns - 1);
          guint64 sum = chequer_block_spread (upper[left]) + chequer_block_spread (upper[right]) +
                        chequer_block_spread (lower[left]) + chequer_block_spread (lower[right]);

          level->blocks[(gsize) row * level->columns + column] =
              chequer_block_gather (sum + round_density_up, 2);
        }
    }
}

/* Blocks up to the size of a chunk each lie within one run, so threads can compute those levels for
 * different runs at once. */
static void
average_share (int share, int n_shares, gpointer user_data)
{
  Update *update = user_data;

  for (guint i = share; i < update->runs->len; i += n_shares)
    {
      ChequerRect run = g_array_index (update->runs, ChequerRect, i);

      average_cells (update->mipmap, &update->source, run);
      for (int shift = CHEQUER_MIPMAP_FIRST_SHIFT + 1; shift <= CHUNK_SHIFT; shift++)
        average_blocks (update->mipmap, run, shift);
    }
}

/* Returns how many cells it has added to @runs. */
static gsize
take_stale_runs (ChequerMipmap *self, ChequerRect chunks, GArray *runs)
{
  int end = chunks.column + chunks.columns;
  gsize n_cells = 0;

  for (int row = chunks.row; row < chunks.row + chunks.rows; row++)
    {
      guint8 *stale = get_stale_row (self, row);

      for (int column = chunks.column; column < end; column++)
        {
          ChequerRect run = { row, column, 1, 0 };

          for (; column < end && stale[column]; column++, run.columns++)
            stale[column] = FALSE;
          if (run.columns == 0)
            continue;

          run = chequer_rect_intersect (chequer_rect_from_blocks (run, CHUNK_SHIFT),
                                        get_bounds (self));
          g_array_append_val (runs, run);
          n_cells += (gsize) run.rows * run.columns;
        }
    }
  return n_cells;
}

static void
refresh (ChequerMipmap *self, const ChequerSource *source, ChequerRect cells)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  gsize n_cells = take_stale_runs (self, chequer_rect_to_blocks (cells, CHUNK_SHIFT), runs);
  Update update = { self, *source, runs };

  if (n_cells == 0)
    return;

  update.source.plan = self->plan;
  chequer_parallel_run (chequer_parallel_count_shares (n_cells), average_share, &update);
  for (int shift = CHUNK_SHIFT + 1; shift <= CHEQUER_MIPMAP_LAST_SHIFT; shift++)
    for (guint i = 0; i < runs->len; i++)
      average_blocks (self, g_array_index (runs, ChequerRect, i), shift);
}

const ChequerMipLevel *
chequer_mipmap_view (ChequerMipmap *self,
                     const ChequerSource *source,
                     const guint32 rgbs[256],
                     ChequerRect cells,
                     int shift)
{
  int n_colors = (source->finished ? &source->plan->palette : &source->board->palette)->n_colors;
  ChequerRect whole_blocks =
      chequer_rect_from_blocks (chequer_rect_to_blocks (cells, shift), shift);

  follow_size (self, source->board);
  follow_plan (self, source->plan);
  self->swapped = chequer_source_is_swapped (source);
  follow_color (self, CHEQUER_HOLE, rgbs[CHEQUER_HOLE]);
  for (int i = 0; i < n_colors; i++)
    follow_color (self, i, rgbs[i]);

  refresh (self, source, chequer_rect_intersect (whole_blocks, get_bounds (self)));
  return &self->levels[shift];
}
