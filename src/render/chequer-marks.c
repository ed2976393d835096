/* Decides which mark each cell gets. Where cells are too small for marks, it finds the changes
 * through the mipmap, without a look at every cell. */

#include "config.h"

#include "render/chequer-layers.h"

/* The smallest cells that take a mark of their own. */
#define MARKED_CELL_SIZE 4

/* Repaints are counted in buckets: blocks of the mipmap that are at least this wide. */
#define BUCKET_SIZE 8

/* Whether a bucket is crowded depends on a square of buckets around it, this many a side. */
#define NEIGHBORHOOD 5

/* On cells this large, a disc catches the eye without help. */
#define NOTICED_CELL_SIZE 18

static ChequerPoint
get_center (const ChequerFrame *frame, int row, int column)
{
  return (
      ChequerPoint){ chequer_viewport_get_middle (&frame->viewport, CHEQUER_AXIS_COLUMN, column),
                     chequer_viewport_get_middle (&frame->viewport, CHEQUER_AXIS_ROW, row) };
}

static void
mark_cell (
    ChequerCanvas *canvas, ChequerStretch stretch, int i, gboolean locked, ChequerPoint center)
{
  double size = canvas->frame->viewport.cell_size;
  gboolean finished = canvas->frame->source.finished;
  gboolean repainted = stretch.before[i] != stretch.after[i];
  guint8 color = stretch.shown[i];

  if (color == CHEQUER_HOLE)
    {
      chequer_canvas_stamp (canvas, CHEQUER_STAMP_HOLE, color, center);
      return;
    }

  if (repainted)
    chequer_canvas_stamp (canvas, finished ? CHEQUER_STAMP_REPAINTED : CHEQUER_STAMP_DISC,
                          stretch.after[i], center);
  if (locked)
    chequer_canvas_stamp (canvas, CHEQUER_STAMP_LOCK, color, center);

  if (size >= CHEQUER_CORNER_CELL_SIZE && !(repainted && finished))
    {
      chequer_canvas_stamp (canvas, CHEQUER_STAMP_CORNER_SYMBOL, color, center);
    }
  else if (size >= CHEQUER_SYMBOL_CELL_SIZE && (finished || !repainted))
    {
      double aside = locked ? 0.14 * size : 0;

      chequer_canvas_stamp (canvas, CHEQUER_STAMP_SYMBOL, color,
                            (ChequerPoint){ center.x - aside, center.y - aside });
    }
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
      ChequerStretch stretch =
          chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);
      const guint8 *locked = locks != NULL ? chequer_grid_row (locks, row) + cells.column : NULL;
      ChequerPoint center = get_center (frame, row, 0);

      for (int i = 0; i < cells.columns; i++)
        {
          center.x = middles[i];
          mark_cell (canvas, stretch, i, locked != NULL && locked[i], center);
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
      ChequerStretch stretch =
          chequer_source_read (&frame->source, row, cells.column, cells.columns, scratch);

      for (int i = 0; i < cells.columns; i++)
        if (stretch.before[i] != stretch.after[i])
          {
            chequer_canvas_stamp (canvas, CHEQUER_STAMP_MARKER, stretch.after[i],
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
is_crowded (const ChequerLevel *level, ChequerCell bucket, int max_buckets)
{
  int top = MAX (MIN (bucket.row - NEIGHBORHOOD / 2, level->rows - NEIGHBORHOOD), 0);
  int left = MAX (MIN (bucket.column - NEIGHBORHOOD / 2, level->columns - NEIGHBORHOOD), 0);
  int n_buckets = 0;

  for (int row = top; row < top + NEIGHBORHOOD && n_buckets <= max_buckets; row++)
    for (int column = left; column < left + NEIGHBORHOOD; column++)
      n_buckets += chequer_level_get_density (level, row, column) > 0;
  return n_buckets > max_buckets;
}

/* How many buckets of a neighborhood may have repaints and still get markers: the more of the
 * board that a marker for every repaint would hide, the fewer. */
static int
count_allowed_buckets (const ChequerFrame *frame)
{
  const ChequerPlan *plan = frame->source.plan;
  double size = frame->viewport.cell_size;
  double marker = CHEQUER_MARKER_SIZE;
  double hidden = (double) plan->n_repaints * marker * marker /
                  (MAX (plan->area.rows * size, marker) * MAX (plan->area.columns * size, marker));

  /* Beside discs that can be read, markers on only some would seem to mean something. */
  if (size >= CHEQUER_SYMBOL_CELL_SIZE)
    return frame->source.finished || hidden > 0.1 ? 0 : NEIGHBORHOOD * NEIGHBORHOOD;
  if (plan->n_repaints <= 12 || (plan->n_repaints <= 200 && hidden <= 0.1))
    return NEIGHBORHOOD * NEIGHBORHOOD;
  return hidden <= 0.1 ? 10 : 2;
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
  ChequerRect around = { buckets.row - NEIGHBORHOOD, buckets.column - NEIGHBORHOOD,
                         buckets.rows + 2 * NEIGHBORHOOD, buckets.columns + 2 * NEIGHBORHOOD };
  const ChequerLevel *level;
  int allowed;

  if (frame->source.plan == NULL || frame->source.plan->n_repaints == 0 ||
      size >= NOTICED_CELL_SIZE)
    return;
  allowed = count_allowed_buckets (frame);
  if (allowed == 0)
    return;

  around = chequer_rect_intersect (chequer_rect_from_blocks (around, shift),
                                   chequer_board_get_bounds (frame->scene->board));
  level = chequer_mipmap_view (mipmap, &frame->source, frame->rgbs, around, shift);
  for (int row = buckets.row; row < buckets.row + buckets.rows; row++)
    for (int column = buckets.column; column < buckets.column + buckets.columns; column++)
      {
        ChequerCell bucket = { row, column };
        int density = chequer_level_get_density (level, row, column);

        if (density == 0)
          continue;
        if (!is_crowded (level, bucket, allowed))
          mark_under (canvas, mipmap, shift, bucket);
        else if (size < MARKED_CELL_SIZE)
          mark_crowd (canvas, shift, bucket, density);
      }
}
