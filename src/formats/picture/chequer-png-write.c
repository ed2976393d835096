/* Writes a board as a PNG with a palette, a pixel to a cell. */

#include "config.h"

#include "formats/picture/chequer-png.h"

#include "formats/picture/chequer-raster.h"

#include <png.h>

/* For a large board, time matters more than the size of the file. */
#define FAST_COMPRESSION 2

guint32
chequer_png_find_free_rgb (guint32 rgb, const guint32 *taken, int n_taken)
{
  /* Flips the low bits of the three channels in turn; three bits each give 512 colors. */
  for (guint32 attempt = 0;; attempt++)
    {
      guint32 candidate = rgb;
      int i = 0;

      for (int bit = 0; attempt >> bit != 0; bit++)
        candidate ^= ((attempt >> bit) & 1) << (8 * (bit % 3) + bit / 3);
      while (i < n_taken && taken[i] != candidate)
        i++;
      if (i == n_taken)
        return candidate;
    }
}

static void
append_bytes (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
flush_nothing (png_structp png)
{
}

/* The entry after the colors is transparent, for holes. */
static void
set_palette (png_structp png, png_infop info, const ChequerPalette *palette, gboolean has_holes)
{
  png_color entries[PNG_MAX_PALETTE_LENGTH] = { { 0xff, 0xff, 0xff } };
  png_byte alphas[PNG_MAX_PALETTE_LENGTH] = { 0 };
  guint32 rgbs[CHEQUER_MAX_COLORS] = { 0 };

  for (int i = 0; i < palette->n_colors; i++)
    {
      rgbs[i] = chequer_png_find_free_rgb (palette->colors[i].rgb, rgbs, i);
      entries[i] = (png_color){ rgbs[i] >> 16, (rgbs[i] >> 8) & 0xff, rgbs[i] & 0xff };
      alphas[i] = 0xff;
    }
  png_set_PLTE (png, info, entries, palette->n_colors + has_holes);
  if (has_holes)
    png_set_tRNS (png, info, alphas, palette->n_colors + 1, NULL);
}

/* libpng fails by a jump, and here only for want of memory. */
static gboolean
write_picture (png_structp png,
               png_infop info,
               const ChequerBoard *board,
               guint8 *pixels,
               ChequerProgress *progress,
               GError **error)
{
  char size[2 * sizeof G_STRINGIFY (CHEQUER_MAX_SIDE)];
  png_text note = { .compression = PNG_TEXT_COMPRESSION_NONE,
                    .key = (png_charp) CHEQUER_PNG_SIZE_KEY,
                    .text = size };
  const guint8 hole = board->palette.n_colors;

  if (setjmp (png_jmpbuf (png)) != 0)
    return chequer_raster_refuse_for_memory (error);

  g_snprintf (size, sizeof size, "%d %d", board->rows, board->columns);
  png_set_IHDR (png, info, board->columns, board->rows, 8, PNG_COLOR_TYPE_PALETTE,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  set_palette (png, info, &board->palette, chequer_board_has_holes (board));
  png_set_text (png, info, &note, 1);
  png_set_compression_level (png, FAST_COMPRESSION);
  png_write_info (png, info);

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      if (!chequer_progress_report (progress, (double) row / board->rows, error))
        return FALSE;
      for (int column = 0; column < board->columns; column++)
        pixels[column] = MIN (cells[column], hole);
      png_write_row (png, pixels);
    }
  png_write_end (png, NULL);
  return TRUE;
}

GBytes *
chequer_write_png (const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autofree guint8 *pixels = g_malloc (board->columns);
  gboolean is_written;

  png_set_write_fn (png, out, append_bytes, flush_nothing);
  is_written = write_picture (png, info, board, pixels, progress, error);
  png_destroy_write_struct (&png, &info);
  return is_written ? g_byte_array_free_to_bytes (g_steal_pointer (&out)) : NULL;
}
