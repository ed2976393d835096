/* Reads a bare picture, of any lossless format, in one pass over its rows.
 *
 * The side of the largest uniform squares that a picture is made of divides its width, its height
 * and every place where the color changes. So the board begins with the largest squares that fit,
 * and they are split whenever a row shows them to be too large. Memory follows the board, and a
 * picture may have more pixels than a board can have cells. */

#include "config.h"

#include "formats/picture/chequer-bare.h"

#include "core/chequer-advice.h"
#include "formats/picture/chequer-clusters.h"
#include "formats/picture/chequer-png.h"
#include "formats/picture/chequer-raster-open.h"

#include <glib/gi18n.h>

/* Smaller squares are as likely to be the board's own pattern. */
#define MIN_SQUARE 4

/* A picture of more pixels is not searched for squares, so that it is refused without decoding it.
 */
#define MAX_SEARCHED_PIXELS (1 << 29)

#define SLOT_BITS 10

typedef struct
{
  ChequerRaster *raster;
  ChequerBoard *board;
  int side; /* pixels to a cell */

  /* A hash table from a pixel's bytes, which are never all 0, to its color. */
  guint64 keys[1 << SLOT_BITS];
  guint8 colors[1 << SLOT_BITS];
  guint32 rgbs[CHEQUER_MAX_COLORS];
  int n_colors;
  gboolean has_holes;
} Collector;

static void
collector_clear (Collector *collector)
{
  g_clear_pointer (&collector->raster, chequer_raster_free);
  chequer_board_free (collector->board);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Collector, collector_clear)

/* One pixel may be left over, for the line that closes the last row or column of a chart. */
static gboolean
is_whole_cells (int pixels, int cell_size)
{
  return pixels >= cell_size && pixels % cell_size <= (cell_size >= MIN_SQUARE ? 1 : 0);
}

gboolean
chequer_bare_check_division (int width, int height, int cell_size, GError **error)
{
  if (!is_whole_cells (width, cell_size) || !is_whole_cells (height, cell_size))
    return chequer_refuse (error,
                           _ ("A picture of %d × %d pixels does not divide into cells of %d × %d"),
                           width, height, cell_size, cell_size);
  return chequer_board_check_size (height / cell_size, width / cell_size, error);
}

/* The color of pixel @x of the row, or -1 for one color too many. */
static inline int
intern (Collector *collector, gsize x)
{
  const guint8 *pixel = collector->raster->row + 4 * x;
  guint32 bytes[2] = { 0 };
  guint64 key;
  guint slot;

  if (pixel[3] == 0)
    {
      collector->has_holes = TRUE;
      return CHEQUER_HOLE;
    }

  memcpy (&bytes[0], pixel, 4);
  if (collector->raster->low_bytes != NULL)
    memcpy (&bytes[1], collector->raster->low_bytes + 4 * x, 3);
  key = (guint64) bytes[1] << 32 | bytes[0];
  for (slot = key * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS); collector->keys[slot] != 0;
       slot = (slot + 1) % G_N_ELEMENTS (collector->keys))
    if (collector->keys[slot] == key)
      return collector->colors[slot];

  if (collector->n_colors == CHEQUER_MAX_COLORS)
    return -1;
  collector->keys[slot] = key;
  collector->colors[slot] = collector->n_colors;
  collector->rgbs[collector->n_colors] = pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  return collector->n_colors++;
}

/* Takes the middle pixel of each @step, which passes over any lines of a grid. */
static gboolean
intern_row (Collector *collector, int step, guint8 *cells)
{
  const int n_cells = collector->raster->width / step;

  for (int i = 0; i < n_cells; i++)
    {
      int color = intern (collector, (gsize) i * step + step / 2);

      if (color < 0)
        return FALSE;
      cells[i] = color;
    }
  return TRUE;
}

/* The greatest common divisor of @side and @place, or 1 if squares of that side are too small. */
static int
fit_side (int side, int place)
{
  while (place != 0)
    {
      const int rest = side % place;

      side = place;
      place = rest;
    }
  return side >= MIN_SQUARE ? side : 1;
}

/* Makes a board with cells of @side pixels, which holds the first @n_read rows of pixels. */
static gboolean
set_side (Collector *collector, int side, int n_read, GError **error)
{
  const int width = collector->raster->width, height = collector->raster->height;
  g_autoptr (ChequerBoard) old = g_steal_pointer (&collector->board);

  if (side == 1 && (gint64) width * height > CHEQUER_MAX_CELLS)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The picture has %d × %d pixels, more than the limit of 67,108,864 cells"),
                   width, height);
      chequer_error_advise (error, CHEQUER_ADVICE_GIVE_CELL_SIZE);
      return FALSE;
    }
  if (!chequer_bare_check_division (width, height, side, error))
    return FALSE;

  collector->board = chequer_board_new (height / side, width / side);
  for (int y = 0; y < n_read; y += side)
    {
      const guint8 *from = chequer_board_row (old, y / collector->side);
      guint8 *to = chequer_board_edit_row (collector->board, y / side);

      for (int x = 0; x < width; x += side)
        to[x / side] = from[x / collector->side];
    }
  collector->side = side;
  return TRUE;
}

/* Reads cells of a known @side. This and the next function fail with no error if there are too many
 * colors. */
static gboolean
collect_cells (Collector *collector, int side, GError **error)
{
  if (!set_side (collector, side, 0, error))
    return FALSE;

  for (int y = 0; y < collector->raster->height; y++)
    if (!chequer_raster_read_row (collector->raster, error) ||
        (y % side == side / 2 && y / side < collector->board->rows &&
         !intern_row (collector, side, chequer_board_edit_row (collector->board, y / side))))
      return FALSE;
  return TRUE;
}

static gboolean
collect_squares (Collector *collector, GError **error)
{
  const int width = collector->raster->width, height = collector->raster->height;
  g_autofree guint8 *two_rows = g_malloc0_n (width, 2);
  int side = (gint64) width * height > MAX_SEARCHED_PIXELS ? 1 : fit_side (width, height);

  if (!set_side (collector, side, 0, error))
    return FALSE;

  for (int y = 0; y < height; y++)
    {
      guint8 *pixels = two_rows + (y % 2 ? width : 0), *cells;

      if (!chequer_raster_read_row (collector->raster, error) || !intern_row (collector, 1, pixels))
        return FALSE;
      if (memcmp (two_rows, two_rows + width, width) != 0)
        side = fit_side (side, y);
      for (int x = 1; x < width && side > 1; x++)
        if (pixels[x] != pixels[x - 1])
          side = fit_side (side, x);
      if (side != collector->side && !set_side (collector, side, y, error))
        return FALSE;

      g_assert (side > 0);
      cells = chequer_board_edit_row (collector->board, y / side);
      for (int x = 0; x < width && y % side == 0; x += side)
        *cells++ = pixels[x];
    }

  /* A picture of one color shows no squares. */
  return collector->n_colors + collector->has_holes > 1 || set_side (collector, 1, height, error);
}

static void
recolor (ChequerBoard *board, const guint8 new_colors[256])
{
  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++)
        cells[column] = new_colors[cells[column]];
    }
}

/* The colors of the file's own palette come first, in its order. */
static void
make_palette (const Collector *collector, ChequerReader *reader)
{
  const ChequerRaster *raster = collector->raster;
  ChequerPalette *palette = &collector->board->palette;
  guint32 taken[CHEQUER_MAX_COLORS] = { 0 };
  gboolean is_exact = TRUE;
  guint8 new_colors[256];

  memset (new_colors, CHEQUER_HOLE, sizeof new_colors);
  for (int entry = 0; entry <= raster->n_palette; entry++)
    for (int color = 0; color < collector->n_colors; color++)
      if (new_colors[color] == CHEQUER_HOLE &&
          (entry == raster->n_palette || raster->palette[entry] == collector->rgbs[color]))
        {
          guint32 rgb =
              chequer_png_find_free_rgb (collector->rgbs[color], taken, palette->n_colors);
          g_autofree char *label = g_strdup_printf ("#%06x", rgb);

          is_exact &= rgb == collector->rgbs[color];
          taken[palette->n_colors] = rgb;
          new_colors[color] = chequer_palette_add (palette, label, -1, NULL);
        }
  recolor (collector->board, new_colors);

  if (!is_exact)
    chequer_reader_notice (
        reader,
        _ ("Some colors are too close for labels of 8 bits a channel, and were moved apart"));
  if (raster->has_translucency)
    chequer_reader_notice (reader, _ ("Partly transparent pixels were laid on white"));
}

ChequerBoard *
chequer_bare_read (ChequerReader *reader, ChequerSpan input, gboolean *is_marked, GError **error)
{
  const ChequerPngNotes notes = chequer_png_read_notes (input);
  g_auto (Collector) collector = { chequer_raster_open (input, reader->progress, error) };
  int side = reader->options.cell_size;

  if (collector.raster == NULL)
    return NULL;
  *is_marked = notes.marked_rows == collector.raster->height &&
               notes.marked_columns == collector.raster->width;
  if (side > 0 || *is_marked ? !collect_cells (&collector, MAX (side, 1), error)
                             : !collect_squares (&collector, error))
    return NULL;
  if (collector.n_colors == 0)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("The picture is empty: all of it is transparent"));
      return NULL;
    }

  make_palette (&collector, reader);
  if (notes.is_drawn_by_chequer)
    chequer_reader_notice (
        reader,
        _ ("This picture was drawn by Chequer, and its numbers and symbols were read as cells too"));
  reader->reading->rewritable &= !notes.has_extras;
  reader->reading->cell_size = collector.side;
  return g_steal_pointer (&collector.board);
}

void
chequer_bare_reduce_colors (ChequerBoard *bare, int n_wanted)
{
  g_autofree ChequerPalette *old = g_memdup2 (&bare->palette, sizeof bare->palette);
  guint32 rgbs[CHEQUER_MAX_COLORS], reduced[CHEQUER_MAX_COLORS], counts[256];
  guint8 new_colors[256];

  for (int i = 0; i < old->n_colors; i++)
    rgbs[i] = old->colors[i].rgb;
  chequer_board_count_cells (bare, counts);
  chequer_colors_reduce (rgbs, counts, old->n_colors, n_wanted, reduced);

  memset (new_colors, CHEQUER_HOLE, sizeof new_colors);
  bare->palette.n_colors = 0;
  for (int i = 0; i < old->n_colors; i++)
    if (reduced[i] == rgbs[i])
      {
        for (int other = 0; other < old->n_colors; other++)
          if (reduced[other] == rgbs[i])
            new_colors[other] = bare->palette.n_colors;
        bare->palette.colors[bare->palette.n_colors++] = old->colors[i];
      }
  recolor (bare, new_colors);
}
