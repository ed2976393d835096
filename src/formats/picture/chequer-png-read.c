/* Decodes PNG with libpng, a row at a time, so that memory follows the result and not the file's
 * pixels. Gamma and color profiles are ignored: a pixel's numbers are its color. */

#include "config.h"

#include "formats/picture/chequer-png.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>
#include <png.h>

#define SIGNATURE "\x89PNG"
#define SIGNATURE_BYTES 8

/* A chunk is its length, its name, its data and a checksum. */
#define CHUNK_HEAD_BYTES 8
#define CHUNK_TAIL_BYTES 4

typedef struct
{
  png_structp png;
  png_infop info;
  ChequerSpan rest;
  GError **error; /* of the call that is under way */
  guint8 *pixels; /* one row, or all rows of an interlaced picture */
  int n_passes;
} Decoder;

gboolean
chequer_input_is_png (ChequerSpan input)
{
  return chequer_span_has_prefix (input, SIGNATURE);
}

static void
note_text (ChequerPngNotes *notes, ChequerSpan data)
{
  g_autofree char *key = g_strndup (data.start, chequer_span_length (data));
  gsize skipped = MIN (strlen (key) + 1, chequer_span_length (data));
  g_autofree char *value = g_strndup (data.start + skipped, chequer_span_length (data) - skipped);
  char *end;

  notes->is_drawn_by_chequer |= g_str_equal (key, "Software") && g_str_equal (value, "Chequer");
  notes->has_extras |= !g_str_equal (key, CHEQUER_PNG_SIZE_KEY);
  if (g_str_equal (key, CHEQUER_PNG_SIZE_KEY))
    {
      notes->marked_rows = (int) strtol (value, &end, 10);
      notes->marked_columns = (int) strtol (end, NULL, 10);
    }
}

/* libpng shows the chunks after the pixels only once it has decoded them all. */
ChequerPngNotes
chequer_png_read_notes (ChequerSpan input)
{
  const gsize length = chequer_input_is_png (input) ? chequer_span_length (input) : 0;
  ChequerPngNotes notes = { 0 };

  for (gsize at = SIGNATURE_BYTES; at + CHUNK_HEAD_BYTES <= length;)
    {
      const char *name = input.start + at + 4;
      gsize size = png_get_uint_32 ((png_const_bytep) input.start + at);
      ChequerSpan data = chequer_span_head ((ChequerSpan){ name + 4, input.end }, size);

      if (memcmp (name, "tEXt", 4) == 0)
        note_text (&notes, data);
      if (memcmp (name, "eXIf", 4) == 0)
        notes.exif = data;
      for (const char *extra = "zTXtiTXtacTLeXIf"; *extra != '\0'; extra += 4)
        notes.has_extras |= memcmp (name, extra, 4) == 0;
      at += CHUNK_HEAD_BYTES + chequer_span_length (data) + CHUNK_TAIL_BYTES;
    }
  return notes;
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

/* No row of an interlaced picture is complete before the last of its passes. */
static gboolean
decode_interlaced (ChequerRaster *raster, Decoder *decoder, gsize row_bytes)
{
  for (int i = 0; i < decoder->n_passes * raster->height; i++)
    {
      if (!chequer_progress_report (raster->progress, 0, decoder->error))
        return FALSE;
      png_read_row (decoder->png, decoder->pixels + i % raster->height * row_bytes, NULL);
    }
  return TRUE;
}

static gboolean
decode_row (ChequerRaster *raster, Decoder *decoder)
{
  const gsize row_bytes = png_get_rowbytes (decoder->png, decoder->info);
  const guint8 *row = decoder->pixels + (decoder->n_passes > 1 ? raster->y * row_bytes : 0);

  if (decoder->n_passes == 1)
    png_read_row (decoder->png, decoder->pixels, NULL);
  else if (raster->y == 0 && !decode_interlaced (raster, decoder, row_bytes))
    return FALSE;
  if (raster->y == raster->height - 1)
    png_read_end (decoder->png, NULL);

  if (raster->low_bytes == NULL)
    memcpy (raster->row, row, row_bytes);
  for (gsize i = 0; raster->low_bytes != NULL && i < row_bytes / 2; i++)
    {
      raster->row[i] = row[2 * i];
      raster->low_bytes[i] = row[2 * i + 1];
    }
  return TRUE;
}

static gboolean
read_header (ChequerRaster *raster, Decoder *decoder)
{
  png_structp png = decoder->png;
  png_colorp entries = NULL;
  gsize n_held;

  png_set_read_fn (png, decoder, take_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_crc_action (png, PNG_CRC_ERROR_QUIT, PNG_CRC_WARN_DISCARD);
  png_read_info (png, decoder->info);

  raster->width = (int) png_get_image_width (png, decoder->info);
  raster->height = (int) png_get_image_height (png, decoder->info);
  png_get_PLTE (png, decoder->info, &entries, &raster->n_palette);
  for (int i = 0; i < raster->n_palette; i++)
    raster->palette[i] = entries[i].red << 16 | entries[i].green << 8 | entries[i].blue;

  decoder->n_passes = png_set_interlace_handling (png);
  n_held = (gsize) raster->width * (decoder->n_passes > 1 ? raster->height : 1);
  if (MAX (raster->width, raster->height) > CHEQUER_MAX_PIXELS_A_SIDE || n_held > CHEQUER_MAX_CELLS)
    {
      g_set_error (
          decoder->error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
          _ ("The picture has %d × %d pixels, more than the limit of 4,194,304 a side, or of 67,108,864 in all if it is interlaced"),
          raster->width, raster->height);
      return FALSE;
    }

  png_set_expand (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xffff, PNG_FILLER_AFTER);
  png_read_update_info (png, decoder->info);
  if (png_get_bit_depth (png, decoder->info) == 16)
    raster->low_bytes = g_malloc_n (raster->width, 4);
  decoder->pixels = g_try_malloc0_n (n_held, raster->low_bytes != NULL ? 8 : 4);
  return decoder->pixels != NULL || chequer_raster_refuse_for_memory (decoder->error);
}

/* libpng fails by a jump, so nothing between here and there may need to be cleaned up. */
static gboolean
run (ChequerRaster *raster, gboolean (*work) (ChequerRaster *, Decoder *), GError **error)
{
  Decoder *decoder = raster->decoder;

  decoder->error = error;
  if (setjmp (png_jmpbuf (decoder->png)) != 0)
    return FALSE;
  return work (raster, decoder);
}

static gboolean
try_decode_row (ChequerRaster *raster, GError **error)
{
  return run (raster, decode_row, error);
}

static void
decoder_free (gpointer data)
{
  Decoder *decoder = data;

  png_destroy_read_struct (&decoder->png, &decoder->info, NULL);
  g_free (decoder->pixels);
  g_free (decoder);
}

gboolean
chequer_png_open (ChequerRaster *raster, ChequerSpan input, GError **error)
{
  Decoder *decoder = g_new0 (Decoder, 1);

  decoder->rest = input;
  decoder->png = png_create_read_struct (PNG_LIBPNG_VER_STRING, decoder, fail, ignore_warning);
  decoder->info = png_create_info_struct (decoder->png);
  raster->decoder = decoder;
  raster->decode_row = try_decode_row;
  raster->free_decoder = decoder_free;
  return run (raster, read_header, error);
}
