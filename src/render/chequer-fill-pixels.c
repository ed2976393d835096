/* Fills the cells for raster output, pixel by pixel. Where cells are smaller than two pixels it
 * shows the means of blocks of cells, so a frame takes the same time on a board of any size. */

#include "config.h"

#include "render/chequer-layers.h"

#include "core/chequer-rgb.h"

#include <math.h>
#include <string.h>

#define OPAQUE 0xff000000

/* Down to this many pixels a cell, blocks of 2 x 2 are averaged anew for each frame. */
#define MIN_PAIRED_PIXELS 0.7

/* What a row of pixels looks like, and which lines of the board its pixels show. */
typedef struct
{
  ChequerCanvas *canvas;
  const ChequerFrame *frame;
  cairo_rectangle_int_t box;
  int shift;    /* a pixel shows a block of 1 << shift cells a side */
  int *rows;    /* for each row of the box, its row of blocks */
  int *columns; /* likewise */
  guint8 *scratch;
} Raster;

static int
get_pixel_edge (const ChequerFrame *frame, ChequerAxis axis, int line)
{
  return (int) lround (chequer_viewport_get_edge (&frame->viewport, axis, line) *
                       frame->viewport.scale);
}

/* Pixels are assigned by the snapped edges of the cells, not by their own centers, so that they
 * agree with chequer_viewport_get_box(). */
static int *
map_pixels (const Raster *raster, ChequerAxis axis)
{
  ChequerRect cells = raster->frame->cells;
  gboolean across = axis == CHEQUER_AXIS_COLUMN;
  int start = across ? raster->box.x : raster->box.y;
  int n_pixels = across ? raster->box.width : raster->box.height;
  int block = (across ? cells.column : cells.row) >> raster->shift;
  int last =
      ((across ? cells.column + cells.columns : cells.row + cells.rows) - 1) >> raster->shift;
  int end = get_pixel_edge (raster->frame, axis, (block + 1) << raster->shift);
  int *map = g_new (int, n_pixels);

  for (int i = 0; i < n_pixels; i++)
    {
      while (block < last && start + i >= end)
        end = get_pixel_edge (raster->frame, axis, (++block + 1) << raster->shift);
      map[i] = block;
    }
  return map;
}

static guint32 *
get_pixel_row (const Raster *raster, int y)
{
  return chequer_canvas_get_pixel (raster->canvas, raster->box.x, raster->box.y + y);
}

static void
repeat_pixel_row (const Raster *raster, int y)
{
  memcpy (get_pixel_row (raster, y), get_pixel_row (raster, y - 1),
          raster->box.width * sizeof (guint32));
}

/* Fills in an offset into the table of list_pixels() for each pixel: 256 if it lies on the grid
 * line at the start of its cell, and otherwise 0. */
static guint16 *
map_grid (const Raster *raster, ChequerAxis axis)
{
  const ChequerFrame *frame = raster->frame;
  gboolean across = axis == CHEQUER_AXIS_COLUMN;
  const int *lines = across ? raster->columns : raster->rows;
  int start = across ? raster->box.x : raster->box.y;
  int n_pixels = across ? raster->box.width : raster->box.height;
  int width = (int) lround (chequer_frame_get_grid_width (frame) * frame->viewport.scale);
  guint16 *map = g_new0 (guint16, n_pixels);

  for (int i = 0; i < n_pixels && width > 0; i++)
    if (lines[i] > 0 && start + i < get_pixel_edge (frame, axis, lines[i]) + width)
      map[i] = 256;
  return map;
}

/* Fills a table with the pixel for each cell value, and at that index plus 256 the pixel of its
 * grid line. */
static void
list_pixels (const ChequerFrame *frame, guint32 pixels[512])
{
  double strength = chequer_frame_get_grid_strength (frame);

  for (int i = 0; i < 256; i++)
    {
      guint32 rgb = frame->rgbs[i];

      pixels[i] = pixels[256 + i] = OPAQUE | rgb;
      if (i < frame->palette->n_colors)
        pixels[256 + i] = OPAQUE | chequer_rgb_mix (rgb, chequer_rgb_get_ink (rgb), strength);
    }
}

/* A hole has no grid line of its own, so it draws those of the cells above and before it. */
static void
close_holes (const Raster *raster, int y, const guint16 *grid, gboolean on_grid, guint32 pixel)
{
  const ChequerFrame *frame = raster->frame;
  int row = raster->rows[y];
  const guint8 *cells = chequer_board_row (frame->scene->board, row);
  const guint8 *above = on_grid ? chequer_board_row (frame->scene->board, row - 1) : cells;
  guint32 *out = get_pixel_row (raster, y);

  if (memchr (cells + frame->cells.column, CHEQUER_HOLE, frame->cells.columns) == NULL)
    return;

  for (int x = 0; x < raster->box.width; x++)
    {
      int column = raster->columns[x];

      if (cells[column] == CHEQUER_HOLE &&
          (above[column] != CHEQUER_HOLE || (grid[x] && cells[column - 1] != CHEQUER_HOLE)))
        out[x] = pixel;
    }
}

static void
fill_cells (const Raster *raster)
{
  const ChequerFrame *frame = raster->frame;
  g_autofree guint16 *row_grid = map_grid (raster, CHEQUER_AXIS_ROW);
  g_autofree guint16 *column_grid = map_grid (raster, CHEQUER_AXIS_COLUMN);
  guint32 rim = OPAQUE | chequer_rgb_mix (frame->theme->background, frame->theme->foreground,
                                          chequer_frame_get_grid_strength (frame));
  int first = frame->cells.column;
  int width = raster->box.width;
  guint32 pixels[512];

  list_pixels (frame, pixels);
  for (int y = 0; y < raster->box.height; y++)
    {
      guint32 *out = get_pixel_row (raster, y);
      int on_grid = row_grid[y];
      const guint8 *cells;

      if (y > 0 && raster->rows[y] == raster->rows[y - 1] && on_grid == row_grid[y - 1])
        {
          repeat_pixel_row (raster, y);
          continue;
        }

      cells = chequer_source_read_shown (&frame->source, raster->rows[y], first,
                                         frame->cells.columns, raster->scratch);
      for (int x = 0; x < width; x++)
        out[x] = pixels[cells[raster->columns[x] - first] | column_grid[x] | on_grid];
      if (chequer_frame_get_grid_width (frame) > 0)
        close_holes (raster, y, column_grid, on_grid, rim);
    }
}

/* A table from two cell values, as one 16-bit index, to a quarter of the sum of their colors. */
static guint32 *
list_halves (const ChequerFrame *frame)
{
  guint32 *halves = g_new0 (guint32, 1 << 16);

  /* Index -1 wraps around to CHEQUER_HOLE. */
  for (int i = -1; i < frame->palette->n_colors; i++)
    for (int j = -1; j < frame->palette->n_colors; j++)
      halves[(guint8) i << 8 | (guint8) j] =
          ((frame->rgbs[(guint8) i] >> 2) & 0x3f3f3f) + ((frame->rgbs[(guint8) j] >> 2) & 0x3f3f3f);
  return halves;
}

/* Blocks of 2 x 2 would take more memory to keep than time to work out. */
static void
average_pairs (const Raster *raster, int y, const guint32 *halves, guint32 *blocks)
{
  const ChequerSource *source = &raster->frame->source;
  int row = raster->rows[y] * 2;
  int first = raster->columns[0] * 2;
  int n_cells =
      MIN (raster->columns[raster->box.width - 1] * 2 + 2, source->board->columns) - first;
  const guint8 *upper = chequer_source_read_shown (source, row, first, n_cells, raster->scratch);
  const guint8 *lower = chequer_source_read_shown (source, MIN (row + 1, source->board->rows - 1),
                                                   first, n_cells, raster->scratch + n_cells);

  for (int i = 0; i + 1 < n_cells; i += 2)
    {
      guint16 above, below;

      memcpy (&above, upper + i, sizeof above);
      memcpy (&below, lower + i, sizeof below);
      *blocks++ = halves[above] + halves[below];
    }
  if (n_cells % 2 != 0)
    *blocks = 2 * halves[upper[n_cells - 1] << 8 | lower[n_cells - 1]];
}

static void
fill_blocks (const Raster *raster, ChequerMipmap *mipmap)
{
  const ChequerFrame *frame = raster->frame;
  gboolean paired = raster->shift < CHEQUER_MIPMAP_FIRST_SHIFT;
  const ChequerMipLevel *level = NULL;
  int first = raster->columns[0];
  int width = raster->box.width;
  g_autofree guint32 *pairs = g_new0 (guint32, raster->columns[width - 1] - first + 1);
  g_autofree guint32 *halves = NULL;

  if (paired)
    halves = list_halves (frame);
  else
    level = chequer_mipmap_view (mipmap, &frame->source, frame->rgbs, frame->cells, raster->shift);

  for (int y = 0; y < raster->box.height; y++)
    {
      guint32 *out = get_pixel_row (raster, y);
      const guint32 *blocks = pairs;

      if (y > 0 && raster->rows[y] == raster->rows[y - 1])
        {
          repeat_pixel_row (raster, y);
          continue;
        }

      if (paired)
        average_pairs (raster, y, halves, pairs);
      else
        blocks = level->blocks + (gsize) raster->rows[y] * level->columns + first;
      for (int x = 0; x < width; x++)
        out[x] = OPAQUE | blocks[raster->columns[x] - first];
    }
}

/* Cells between one and two pixels wide would make a moiré pattern, so those are averaged too.
 * Blocks have an even side, which makes every block of a chessboard the same. */
static int
choose_shift (const ChequerViewport *viewport)
{
  double pixels = viewport->cell_size * viewport->scale;

  if (pixels >= 2 || pixels == 1)
    return 0;
  return chequer_mipmap_find_shift (pixels, 1,
                                    pixels >= MIN_PAIRED_PIXELS ? 1 : CHEQUER_MIPMAP_FIRST_SHIFT);
}

void
chequer_fill_pixels (ChequerCanvas *canvas, ChequerMipmap *mipmap)
{
  const ChequerFrame *frame = canvas->frame;
  Raster raster = { canvas, frame, chequer_canvas_get_pixel_box (canvas, frame->window),
                    choose_shift (&frame->viewport) };

  if (raster.box.width <= 0 || raster.box.height <= 0)
    return;

  raster.rows = map_pixels (&raster, CHEQUER_AXIS_ROW);
  raster.columns = map_pixels (&raster, CHEQUER_AXIS_COLUMN);
  raster.scratch = g_malloc_n (3, frame->cells.columns + 2);
  if (raster.shift == 0)
    fill_cells (&raster);
  else
    fill_blocks (&raster, mipmap);

  g_free (raster.rows);
  g_free (raster.columns);
  g_free (raster.scratch);
}
