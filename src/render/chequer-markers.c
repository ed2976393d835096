/* Marks the changes on cells that are too small to be noticed, with markers that are larger than
 * the cells, or with dots. It finds them through the mipmap, without a look at every cell. */

#include "config.h"

#include "render/chequer-layers.h"

/* Changes are counted in buckets: blocks of the mipmap that are at least this wide. */
#define BUCKET_SIZE 8

/* Up to FEW_MARKERS are always drawn. More are drawn only while they hide no more than this share
 * of the board. */
#define FEW_MARKERS 12
#define MAX_HIDDEN 0.3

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
      ChequerStretch stretch =
          chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);

      for (int i = 0; i < cells.columns; i++)
        if (stretch.before[i] != stretch.after[i])
          {
            chequer_canvas_stamp (canvas, CHEQUER_STAMP_MARKER, stretch.after[i],
                                  chequer_viewport_get_center (
                                      &frame->viewport, (ChequerCell){ row, cells.column + i }));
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

/* Either every change in view gets a marker or none does. If only crowded places lost theirs, they
 * would look cleaner than a place with a single change. */
static gboolean
has_room_for_markers (const ChequerFrame *frame, const ChequerMipLevel *level, int shift)
{
  const ChequerPlan *plan = frame->source.plan;
  const double marker = CHEQUER_MARKER_SIZE;
  double room = MAX (MAX_HIDDEN * MAX (frame->window.width / marker, 1) *
                         MAX (frame->window.height / marker, 1),
                     FEW_MARKERS);
  ChequerRect buckets = chequer_rect_to_blocks (frame->in_window, shift);
  int n_markers = 0;

  /* Cells that are large enough for a dot have one anyway, so the buckets need no counting. */
  if ((double) plan->n_repaints <= room || frame->viewport.cell_size >= CHEQUER_DOT_CELL_SIZE)
    return (double) plan->n_repaints <= room;

  for (int row = buckets.row; row < buckets.row + buckets.rows && n_markers <= room; row++)
    for (int column = buckets.column; column < buckets.column + buckets.columns; column++)
      n_markers += chequer_level_get_density (level, row, column) > 0;
  return n_markers <= room;
}

/* A dot grows with the changes in its bucket. Crowds become a halftone, and the board shows
 * through. */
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
  center.x = MIN (center.x, window.x + MAX (window.width - 2, window.width / 2));
  center.y = MIN (center.y, window.y + MAX (window.height - 2, window.height / 2));
  chequer_canvas_stamp (canvas, CHEQUER_STAMP_DOT, weight, center);
}

void
chequer_mark_small_changes (ChequerCanvas *canvas, ChequerMipmap *mipmap)
{
  const ChequerFrame *frame = canvas->frame;
  double size = frame->viewport.cell_size;
  int shift = chequer_mipmap_find_shift (size, BUCKET_SIZE, CHEQUER_MIPMAP_FIRST_SHIFT);
  ChequerRect buckets = chequer_rect_to_blocks (frame->cells, shift);
  const ChequerMipLevel *level;
  gboolean with_markers;

  if (size >= CHEQUER_SYMBOL_CELL_SIZE ||
      chequer_choose_marking (frame->scene, size) != CHEQUER_MARK_CHANGES)
    return;

  level = chequer_mipmap_view (mipmap, &frame->source, frame->rgbs, frame->in_window, shift);
  with_markers = has_room_for_markers (frame, level, shift);
  for (int row = buckets.row; row < buckets.row + buckets.rows; row++)
    for (int column = buckets.column; column < buckets.column + buckets.columns; column++)
      {
        ChequerCell bucket = { row, column };
        int density = chequer_level_get_density (level, row, column);

        if (density > 0 && with_markers)
          mark_under (canvas, mipmap, shift, bucket);
        else if (density > 0 && size < CHEQUER_DOT_CELL_SIZE)
          mark_crowd (canvas, shift, bucket, density);
      }
}
