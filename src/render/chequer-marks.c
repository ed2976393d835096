#include "config.h"

#include "render/chequer-layers.h"

/* The smallest cells that take a mark of their own. */
#define MARKED_CELL_SIZE 4

/* Repaints are counted in buckets: blocks of the mipmap that are at least this wide. */
#define BUCKET_SIZE 8

/* A bucket is crowded if more than this many within two steps of it have repaints. */
#define MAX_NEIGHBORS 6

/* So few markers never hide the board. */
#define FEW_REPAINTS 100

static ChequerPoint
get_center (const ChequerFrame *frame, int row, int column)
{
  return (
      ChequerPoint){ chequer_viewport_get_middle (&frame->viewport, CHEQUER_AXIS_COLUMN, column),
                     chequer_viewport_get_middle (&frame->viewport, CHEQUER_AXIS_ROW, row) };
}

static void
mark_cell (ChequerCanvas *canvas, ChequerSpan span, int i, ChequerPoint center)
{
  double size = canvas->frame->viewport.cell_size;
  gboolean finished = canvas->frame->source.finished;
  gboolean repainted = span.before[i] != span.after[i];
  guint8 color = span.shown[i];

  if (color == CHEQUER_HOLE)
    {
      chequer_canvas_stamp (canvas, CHEQUER_STAMP_HOLE, color, center);
      return;
    }

  if (repainted)
    chequer_canvas_stamp (canvas, finished ? CHEQUER_STAMP_REPAINTED : CHEQUER_STAMP_DISC,
                          span.after[i], center);
  if (size >= CHEQUER_CORNER_CELL_SIZE)
    chequer_canvas_stamp (
        canvas, repainted && finished ? CHEQUER_STAMP_SYMBOL : CHEQUER_STAMP_CORNER_SYMBOL, color,
        center);
  else if (size >= CHEQUER_SYMBOL_CELL_SIZE && (finished || !repainted))
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_SYMBOL, color, center);
}

void
chequer_mark_cells (ChequerCanvas *canvas)
{
  const ChequerFrame *frame = canvas->frame;
  const ChequerGrid *locks = frame->scene->board->locks;
  ChequerRect cells = frame->cells;
  g_autofree guint8 *scratch = NULL;
  g_autofree double *middles = NULL;

  if (frame->viewport.cell_size < MARKED_CELL_SIZE)
    return;

  scratch = g_malloc_n (2, cells.columns);
  middles = g_new (double, cells.columns);
  for (int i = 0; i < cells.columns; i++)
    middles[i] = get_center (frame, 0, cells.column + i).x;

  for (int row = cells.row; row < cells.row + cells.rows; row++)
    {
      ChequerSpan span =
          chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);
      const guint8 *locked = locks != NULL ? chequer_grid_row (locks, row) + cells.column : NULL;
      ChequerPoint center = get_center (frame, row, 0);

      for (int i = 0; i < cells.columns; i++)
        {
          center.x = middles[i];
          mark_cell (canvas, span, i, center);
          if (locked != NULL && locked[i])
            chequer_canvas_stamp (canvas, CHEQUER_STAMP_LOCK, span.shown[i], center);
        }
    }
}

static gboolean
mark_in_block (ChequerCanvas *canvas, ChequerCell block, gboolean only_first)
{
  const ChequerFrame *frame = canvas->frame;
  ChequerRect cells = chequer_rect_intersect (
      chequer_rect_from_blocks (chequer_rect_spanning (block, block), CHEQUER_MIPMAP_FIRST_SHIFT),
      frame->cells);
  guint8 scratch[2 << CHEQUER_MIPMAP_FIRST_SHIFT];

  for (int row = cells.row; row < cells.row + cells.rows; row++)
    {
      ChequerSpan span =
          chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);

      for (int i = 0; i < cells.columns; i++)
        if (span.before[i] != span.after[i])
          {
            chequer_canvas_stamp (canvas, CHEQUER_STAMP_MARKER, span.after[i],
                                  get_center (frame, row, cells.column + i));
            if (only_first)
              return TRUE;
          }
    }
  return FALSE;
}

/* Follows the repaints down the mipmap. A block that one marker covers gets only one. Returns
 * whether that is the case here, and the marker has been found. */
static gboolean
mark_under (ChequerCanvas *canvas, const ChequerMipmap *mipmap, int shift, ChequerCell block)
{
  gboolean only_first = canvas->frame->viewport.cell_size * (1 << shift) < BUCKET_SIZE;

  if (chequer_level_get_density (chequer_mipmap_get_level (mipmap, shift), block.row,
                                 block.column) == 0)
    return FALSE;
  if (shift == CHEQUER_MIPMAP_FIRST_SHIFT)
    return mark_in_block (canvas, block, only_first);

  for (int i = 0; i < 4; i++)
    {
      ChequerCell quarter = { 2 * block.row + i / 2, 2 * block.column + i % 2 };

      if (mark_under (canvas, mipmap, shift - 1, quarter) && only_first)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_crowded (const ChequerLevel *level, int row, int column)
{
  int n_neighbors = -1;

  for (int r = row - 2; r <= row + 2; r++)
    {
      for (int c = column - 2; c <= column + 2; c++)
        n_neighbors += chequer_level_get_density (level, r, c) > 0;
      if (n_neighbors > MAX_NEIGHBORS)
        return TRUE;
    }
  return FALSE;
}

/* Crowds become a halftone, through which the board still shows. */
static void
mark_crowd (ChequerCanvas *canvas, int shift, ChequerCell bucket, int density)
{
  static const int densities[CHEQUER_N_DOT_WEIGHTS - 1] = { 20, 64, 160 };
  const ChequerFrame *frame = canvas->frame;
  double side = frame->viewport.cell_size * (1 << shift);
  cairo_rectangle_t window = frame->window;
  ChequerPoint center = { frame->viewport.x + (bucket.column + 0.5) * side,
                          frame->viewport.y + (bucket.row + 0.5) * side };
  guint8 weight = 0;

  while (weight < G_N_ELEMENTS (densities) && density > densities[weight])
    weight++;
  center.x = MIN (center.x, window.x + window.width);
  center.y = MIN (center.y, window.y + window.height);
  chequer_canvas_stamp (canvas, CHEQUER_STAMP_DOT, weight, center);
}

void
chequer_mark_small_changes (ChequerCanvas *canvas, ChequerMipmap *mipmap)
{
  const ChequerFrame *frame = canvas->frame;
  const ChequerPlan *plan = frame->source.plan;
  double size = frame->viewport.cell_size;
  int shift = chequer_mipmap_find_shift (size, BUCKET_SIZE, CHEQUER_MIPMAP_FIRST_SHIFT);
  ChequerRect buckets = chequer_rect_to_blocks (frame->cells, shift);
  ChequerRect around = { buckets.row - 2, buckets.column - 2, buckets.rows + 4,
                         buckets.columns + 4 };
  const ChequerLevel *level;

  if (plan == NULL || plan->n_repaints == 0 || size >= CHEQUER_SYMBOL_CELL_SIZE)
    return;

  around = chequer_rect_intersect (chequer_rect_from_blocks (around, shift),
                                   chequer_board_get_bounds (frame->scene->board));
  level = chequer_mipmap_view (mipmap, &frame->source, frame->rgbs, around, shift);
  for (int row = buckets.row; row < buckets.row + buckets.rows; row++)
    for (int column = buckets.column; column < buckets.column + buckets.columns; column++)
      {
        int density = chequer_level_get_density (level, row, column);

        if (density == 0)
          continue;
        if (plan->n_repaints <= FEW_REPAINTS || !is_crowded (level, row, column))
          mark_under (canvas, mipmap, shift, (ChequerCell){ row, column });
        else if (size < MARKED_CELL_SIZE)
          mark_crowd (canvas, shift, (ChequerCell){ row, column }, density);
      }
}
