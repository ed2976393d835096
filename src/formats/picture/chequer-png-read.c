/* Reads PNG with libpng, a row at a time, so that memory follows the result and not the file's
 * pixels. The rows go straight into a board for a bare picture, and into a ChequerPicture for any
 * other. Gamma and color profiles are ignored: a pixel's numbers are its color. */

#include "config.h"

#include "formats/picture/chequer-png.h"

#include "formats/picture/chequer-bare.h"
#include "formats/picture/chequer-png-colors.h"
#include "formats/picture/chequer-squares.h"

#include <glib/gi18n.h>
#include <png.h>

#define SIGNATURE "\x89PNG"

/* The most that is unpacked in search of squares, so that a vast picture is refused at once. */
#define MAX_SURVEYED_BYTES (1 << 29)

/* With a cell size given, pictures are streamed, and only a row of pixels has to fit. */
#define MAX_PIXELS_A_SIDE (1 << 22)

typedef struct
{
  ChequerProgress *progress;
  ChequerSpan rest;
  GError **error;
  png_structp png;
  png_infop info;

  int width;
  int height;
  int bytes_per_pixel; /* 1 where pixels are indices */
  int step;            /* pixels to a cell of the board below */
  guint8 *row;
  guint8 *survey_rows;
  ChequerBoard *board;
  ChequerPicture *picture; /* in place of the board, for a photo or a chart */

  ChequerPngColors colors;
  gboolean has_too_many_colors;
} Decoder;

gboolean
chequer_input_is_png (ChequerSpan input)
{
  return chequer_span_has_prefix (input, SIGNATURE);
}

static void
fail (png_structp png, png_const_charp message)
{
  Decoder *decoder = png_get_error_ptr (png);

  if (chequer_span_is_empty (decoder->rest))
    g_set_error_literal (decoder->error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                         _ ("The PNG picture is cut off"));
  else
    g_set_error (decoder->error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                 _ ("The PNG picture is damaged: %s"), message);
  png_longjmp (png, 1);
}

static void
ignore_warning (png_structp png, png_const_charp message)
{
}

static void
take_bytes (png_structp png, png_bytep data, size_t length)
{
  Decoder *decoder = png_get_io_ptr (png);

  if (length > chequer_span_length (decoder->rest))
    {
      decoder->rest.start = decoder->rest.end;
      png_error (png, "end of file");
    }
  memcpy (data, decoder->rest.start, length);
  decoder->rest.start += length;
}

static inline ChequerPngPixel
get_pixel (const Decoder *decoder, gsize x)
{
  const guint8 *p = decoder->row + x * decoder->bytes_per_pixel;
  ChequerPngPixel pixel;

  if (decoder->bytes_per_pixel == 1)
    return decoder->colors.entries[*p];
  if (decoder->bytes_per_pixel < (int) sizeof pixel)
    return chequer_png_pixel_widen (p[0], p[1], p[2], p[3]);

  memcpy (&pixel, p, sizeof pixel);
  return GUINT64_FROM_BE (pixel);
}

static gboolean
check_size (Decoder *decoder, GError **error)
{
  int step = decoder->step;

  if (step == 1 && (gint64) decoder->width * decoder->height > CHEQUER_MAX_CELLS)
    {
      g_set_error (
          error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
          _ ("The picture has %d × %d pixels, more than the limit of 67,108,864 cells; if a cell is several pixels, give the cell size, or the grid’s --corners"),
          decoder->width, decoder->height);
      return FALSE;
    }
  if (!chequer_bare_check_division (decoder->width, decoder->height, step, error))
    return FALSE;
  if (MAX (decoder->width, decoder->height) <= MAX_PIXELS_A_SIDE)
    return TRUE;

  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                       _ ("The picture is larger than the limit of 4,194,304 pixels a side"));
  return FALSE;
}

static void
read_palette (Decoder *decoder)
{
  png_colorp entries = NULL;
  png_bytep alphas = NULL;
  int n_alphas = 0;

  png_get_PLTE (decoder->png, decoder->info, &entries, &decoder->colors.n_entries);
  png_get_tRNS (decoder->png, decoder->info, &alphas, &n_alphas, NULL);
  for (int i = 0; i < decoder->colors.n_entries; i++)
    decoder->colors.entries[i] = chequer_png_pixel_widen (
        entries[i].red, entries[i].green, entries[i].blue, i < n_alphas ? alphas[i] : 0xff);
}

/* Pixels come as a byte's index, or as RGBA at their own depth: nothing is rounded together. */
static void
choose_pixel_format (Decoder *decoder, gboolean keeps_indices)
{
  png_structp png = decoder->png;

  if (keeps_indices && png_get_color_type (png, decoder->info) == PNG_COLOR_TYPE_PALETTE)
    {
      png_set_packing (png);
      read_palette (decoder);
    }
  else
    {
      png_set_expand (png);
      png_set_gray_to_rgb (png);
      png_set_add_alpha (png, 0xffff, PNG_FILLER_AFTER);
    }
  png_read_update_info (png, decoder->info);
  decoder->bytes_per_pixel =
      png_get_channels (png, decoder->info) * png_get_bit_depth (png, decoder->info) / 8;
  decoder->row = g_malloc ((gsize) decoder->width * decoder->bytes_per_pixel);
}

/* The decoder's row has the pixels from @first_x on, @x_step apart. Those in the middle of a cell
 * are taken, which passes over any lines of a grid. */
static gboolean
sample_row (Decoder *decoder, guint8 *cells, int first_x, int x_step)
{
  const int step = decoder->step;
  const int columns = decoder->width / step;
  const int shift = g_bit_nth_lsf (x_step, -1);

  for (int column = 0; column < columns; column++)
    {
      int offset = column * step + step / 2 - first_x;
      int color;

      if (offset < 0 || (offset & (x_step - 1)) != 0)
        continue;
      if (decoder->bytes_per_pixel == 1 &&
          decoder->row[offset >> shift] >= decoder->colors.n_entries)
        png_error (decoder->png, "index beyond the palette");

      color = chequer_png_colors_intern (&decoder->colors, get_pixel (decoder, offset >> shift));
      if (color < 0)
        {
          decoder->has_too_many_colors = TRUE;
          return FALSE;
        }
      cells[column] = color;
    }
  return TRUE;
}

/* An interlaced picture is seven smaller ones, which are placed here as they come, since libpng
 * would need all pixels in memory to do it. */
static gboolean
read_pass (Decoder *decoder, int pass, gboolean is_interlaced, GError **error)
{
  int first_x = is_interlaced ? PNG_PASS_START_COL (pass) : 0;
  int first_y = is_interlaced ? PNG_PASS_START_ROW (pass) : 0;
  int x_step = is_interlaced ? PNG_PASS_COL_OFFSET (pass) : 1;
  int y_step = is_interlaced ? PNG_PASS_ROW_OFFSET (pass) : 1;
  const int step = decoder->step;

  for (int y = first_y; y < decoder->height && first_x < decoder->width; y += y_step)
    {
      if (!chequer_progress_report (decoder->progress, (double) y / decoder->height, error))
        return FALSE;

      png_read_row (decoder->png, decoder->row, NULL);
      if (decoder->picture != NULL)
        chequer_picture_add_row (decoder->picture, y, first_x, x_step, decoder->row, 4);
      else if (y % step == step / 2 && y / step < decoder->board->rows &&
               !sample_row (decoder, chequer_board_edit_row (decoder->board, y / step), first_x,
                            x_step))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_interlaced (const Decoder *decoder)
{
  return png_get_interlace_type (decoder->png, decoder->info) != PNG_INTERLACE_NONE;
}

static void
read_header (Decoder *decoder)
{
  static const png_byte compressed_chunks[] = "zTXt\0iTXt\0iCCP";
  png_structp png = decoder->png;

  png_set_read_fn (png, decoder, take_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, compressed_chunks, 3);
  png_set_crc_action (png, PNG_CRC_ERROR_QUIT, PNG_CRC_WARN_DISCARD);
  png_read_info (png, decoder->info);

  decoder->width = (int) png_get_image_width (png, decoder->info);
  decoder->height = (int) png_get_image_height (png, decoder->info);
}

/* Sets the step for a picture that is too large at a pixel a cell, if it is made of squares. */
static gboolean
survey (Decoder *decoder, GError **error)
{
  gsize width = decoder->width;
  int side = chequer_squares_begin (decoder->width, decoder->height);
  gsize row_bytes;
  guint8 *cells, *cells_above, *pixels_above;

  if (side == 1 || is_interlaced (decoder) || width > MAX_PIXELS_A_SIDE ||
      chequer_board_check_size (decoder->height, decoder->width, NULL))
    return FALSE;

  choose_pixel_format (decoder, TRUE);
  row_bytes = width * decoder->bytes_per_pixel;
  if ((guint64) row_bytes * decoder->height > MAX_SURVEYED_BYTES)
    return FALSE;

  cells = decoder->survey_rows = g_malloc0 (2 * width + row_bytes);
  cells_above = cells + width;
  pixels_above = cells_above + width;
  for (int y = 0; y < decoder->height && side > 1; y++)
    {
      if (!chequer_progress_report (decoder->progress, 0, error))
        return FALSE;

      png_read_row (decoder->png, decoder->row, NULL);
      if (y > 0 && memcmp (decoder->row, pixels_above, row_bytes) == 0)
        continue;
      if (!sample_row (decoder, cells, 0, 1))
        return FALSE;

      side = chequer_squares_add_row (side, y, cells, cells_above, decoder->width);
      memcpy (cells_above, cells, width);
      memcpy (pixels_above, decoder->row, row_bytes);
    }
  decoder->step = side;
  return chequer_png_colors_are_several (&decoder->colors);
}

static gboolean
read_rows (Decoder *decoder, GError **error)
{
  for (int pass = 0; pass < (is_interlaced (decoder) ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
    if (!read_pass (decoder, pass, is_interlaced (decoder), error))
      return FALSE;

  png_read_end (decoder->png, NULL);
  return TRUE;
}

static gboolean
decode_picture (Decoder *decoder, GError **error)
{
  if (!chequer_picture_check_size (decoder->width, decoder->height, error))
    return FALSE;

  png_set_strip_16 (decoder->png);
  choose_pixel_format (decoder, FALSE);
  decoder->picture = chequer_picture_new (decoder->width, decoder->height, 1, TRUE);
  return read_rows (decoder, error);
}

static gboolean
decode_board (Decoder *decoder, GError **error)
{
  if (!check_size (decoder, error))
    return FALSE;

  choose_pixel_format (decoder, TRUE);
  decoder->board =
      chequer_board_new (decoder->height / decoder->step, decoder->width / decoder->step);
  if (!read_rows (decoder, error))
    return FALSE;
  if (decoder->colors.n_colors == 0)
    return chequer_refuse (error, _ ("The picture is empty: all of it is transparent"));
  return TRUE;
}

/* libpng fails by a jump, so nothing between here and there may need to be cleaned up. */
static gboolean
run (Decoder *decoder, gboolean (*work) (Decoder *, GError **))
{
  if (setjmp (png_jmpbuf (decoder->png)) != 0)
    return FALSE;
  read_header (decoder);
  return work (decoder, decoder->error);
}

static gboolean
has_text (const Decoder *decoder, const char *key, const char *value)
{
  png_textp texts = NULL;
  int n_texts = png_get_text (decoder->png, decoder->info, &texts, NULL);

  for (int i = 0; i < n_texts; i++)
    if (g_str_equal (texts[i].key, key) && g_strcmp0 (texts[i].text, value) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_marked_as_cells (const Decoder *decoder)
{
  g_autofree char *size = g_strdup_printf ("%d %d", decoder->height, decoder->width);

  return has_text (decoder, CHEQUER_PNG_SIZE_KEY, size);
}

static ChequerBoard *
build_board (Decoder *decoder, ChequerReader *reader)
{
  const ChequerBoard *samples = decoder->board;
  gboolean may_guess = reader->options.cell_size <= 0 &&
                       chequer_png_colors_are_several (&decoder->colors) &&
                       !is_marked_as_cells (decoder);
  int square = may_guess ? chequer_squares_find (samples) : 1;
  ChequerBoard *board = chequer_board_new (samples->rows / square, samples->columns / square);
  guint8 new_colors[256];

  if (!chequer_png_colors_build_palette (&decoder->colors, &board->palette, new_colors))
    chequer_reader_notice (
        reader,
        _ ("Some colors are too close for labels of 8 bits a channel, and were moved apart"));
  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *from = chequer_board_row (samples, row * square);
      guint8 *to = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++, from += square)
        to[column] = new_colors[*from];
    }

  if (has_text (decoder, "Software", "Chequer"))
    chequer_reader_notice (
        reader,
        _ ("This picture was drawn by Chequer, and its numbers and symbols were read as cells too"));
  if (decoder->colors.has_translucency)
    chequer_reader_notice (reader, _ ("Partly transparent pixels were read as solid"));

  reader->reading->cell_size = square * decoder->step;
  return board;
}

static Decoder *
decoder_new (ChequerSpan input, int step, ChequerProgress *progress, GError **error)
{
  Decoder *decoder = g_new0 (Decoder, 1);

  decoder->progress = progress;
  decoder->rest = input;
  decoder->error = error;
  decoder->step = step;
  decoder->png = png_create_read_struct (PNG_LIBPNG_VER_STRING, decoder, fail, ignore_warning);
  decoder->info = png_create_info_struct (decoder->png);
  return decoder;
}

static void
decoder_free (Decoder *decoder)
{
  png_destroy_read_struct (&decoder->png, &decoder->info, NULL);
  chequer_board_free (decoder->board);
  g_clear_pointer (&decoder->picture, chequer_picture_unref);
  g_free (decoder->row);
  g_free (decoder->survey_rows);
  g_free (decoder);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Decoder, decoder_free)

/* Where the survey fails, decoding says why: the picture is too large, or damaged. */
static int
find_step (ChequerReader *reader, ChequerSpan input)
{
  g_autoptr (Decoder) decoder = decoder_new (input, 1, reader->progress, NULL);

  return run (decoder, survey) ? decoder->step : 1;
}

ChequerBoard *
chequer_png_read_bare (ChequerReader *reader,
                       ChequerSpan input,
                       ChequerPngFindings *findings,
                       GError **error)
{
  int step = reader->options.cell_size > 0 ? reader->options.cell_size : find_step (reader, input);
  g_autoptr (Decoder) decoder = decoder_new (input, step, reader->progress, error);
  gboolean is_read =
      chequer_progress_report (reader->progress, 0, error) && run (decoder, decode_board);

  *findings = (ChequerPngFindings){ is_marked_as_cells (decoder), decoder->has_too_many_colors };
  return is_read ? build_board (decoder, reader) : NULL;
}

ChequerPicture *
chequer_png_decode (ChequerSpan input, ChequerProgress *progress, GError **error)
{
  g_autoptr (Decoder) decoder = decoder_new (input, 1, progress, error);

  if (!run (decoder, decode_picture))
    return NULL;
  chequer_picture_finish (decoder->picture);
  return g_steal_pointer (&decoder->picture);
}
