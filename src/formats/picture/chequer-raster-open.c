/* Opens a picture file as a raster. PNG goes through libpng, which can hand over a row at a time.
 * The other formats, and a PNG that has to be turned, go through gdk-pixbuf, and only through the
 * loader that their signature names. */

#include "config.h"

#include "formats/picture/chequer-raster-open.h"

#include "core/chequer-error.h"
#include "formats/picture/chequer-png.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* Between two looks at whether the user has cancelled. */
#define CHUNK_BYTES (1 << 16)

/* Only JPEG is reduced as it is decoded. The other loaders hold all pixels, some of them twice. */
#define MAX_UNREDUCED_PIXELS 52000000

#define EXIF_ORIENTATION_TAG 0x112
#define EXIF_ENTRY_BYTES 12

typedef struct
{
  gboolean (*recognize) (ChequerSpan input);
  const char *name;
  const char *mime_type;
  gboolean is_lossless;
  gboolean needs_codec; /* which is installed apart from the loader */
} Kind;

static const Kind kinds[] = {
  { chequer_input_is_jpeg, "JPEG", "image/jpeg" },
  { chequer_input_is_gif, "GIF", "image/gif", TRUE },
  { chequer_input_is_bmp, "BMP", "image/bmp", TRUE },
  { chequer_input_is_tiff, "TIFF", "image/tiff", TRUE },
  { chequer_input_is_webp, "WebP", "image/webp" },
  { chequer_input_is_heic, "HEIC", "image/heif", .needs_codec = TRUE },
  { chequer_input_is_avif, "AVIF", "image/avif", .needs_codec = TRUE },
  { chequer_input_is_png, "PNG", "image/png", TRUE },
};

static const Kind *const jpeg = &kinds[0];

typedef struct
{
  const Kind *kind;
  int scale;
  GError *refusal;
} Loading;

/* A signature of letters could also begin a board, which never has a zero byte. */
static gboolean
has_signature (ChequerSpan input, gsize offset, const char *signature)
{
  return chequer_span_length (input) > offset &&
         chequer_span_has_prefix ((ChequerSpan){ input.start + offset, input.end }, signature) &&
         chequer_span_find (input, '\0') != NULL;
}

gboolean
chequer_input_is_jpeg (ChequerSpan input)
{
  return chequer_span_has_prefix (input, "\xff\xd8\xff");
}

gboolean
chequer_input_is_gif (ChequerSpan input)
{
  return has_signature (input, 0, "GIF8");
}

gboolean
chequer_input_is_bmp (ChequerSpan input)
{
  return has_signature (input, 0, "BM");
}

gboolean
chequer_input_is_tiff (ChequerSpan input)
{
  return has_signature (input, 0, "II*") ||
         (has_signature (input, 0, "MM") && has_signature (input, 3, "*"));
}

gboolean
chequer_input_is_webp (ChequerSpan input)
{
  return has_signature (input, 0, "RIFF") && has_signature (input, 8, "WEBP");
}

gboolean
chequer_input_is_heic (ChequerSpan input)
{
  return has_signature (input, 4, "ftyphei") || has_signature (input, 4, "ftypmif1");
}

gboolean
chequer_input_is_avif (ChequerSpan input)
{
  return has_signature (input, 4, "ftypavi");
}

static const Kind *
find_kind (ChequerSpan input)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].recognize (input))
      return &kinds[i];
  return NULL;
}

/* A WebP's lossy pixels would be in a chunk named "VP8 ". */
gboolean
chequer_input_is_lossless (ChequerSpan input)
{
  if (chequer_input_is_webp (input))
    return memmem (input.start, chequer_span_length (input), "VP8 ", 4) == NULL;
  return find_kind (input)->is_lossless;
}

/* Exif is a small TIFF file, whose first byte gives its byte order. 0 beyond its end. */
static guint32
get_exif_number (ChequerSpan exif, gsize at, int n_bytes)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes && at + n_bytes <= chequer_span_length (exif); i++)
    number = number << 8 | (guint8) exif.start[at + (*exif.start == 'M' ? i : n_bytes - 1 - i)];
  return number;
}

/* From 2 to 8 for a PNG or WebP that is not stored upright. Their loaders do not look. */
static guint32
find_orientation (ChequerSpan input)
{
  ChequerSpan exif = chequer_png_read_notes (input).exif;
  const char *chunk = NULL;
  gsize directory;

  if (chequer_input_is_webp (input))
    chunk = memmem (input.start, chequer_span_length (input), "EXIF", 4);
  if (chunk != NULL && input.end - chunk > 8)
    exif = (ChequerSpan){ chunk + 8, input.end };
  if (chequer_span_length (exif) > sizeof "Exif\0" && chequer_span_has_prefix (exif, "Exif"))
    exif.start += sizeof "Exif\0";

  directory = get_exif_number (exif, 4, 4);
  for (gsize i = 0; i < get_exif_number (exif, directory, 2); i++)
    if (get_exif_number (exif, directory + 2 + i * EXIF_ENTRY_BYTES, 2) == EXIF_ORIENTATION_TAG)
      return get_exif_number (exif, directory + 10 + i * EXIF_ENTRY_BYTES, 2);
  return 0;
}

/* The loader fills in the rest of a truncated JPEG without a word. So this looks for the end
 * marker, past the header's segments, which may hold a thumbnail with an end of its own. */
static gboolean
is_whole_jpeg (ChequerSpan input)
{
  const guint8 *data = (const guint8 *) input.start;
  gsize length = chequer_span_length (input);
  gsize at = 2;

  while (at + 4 <= length && data[at] == 0xff && data[at + 1] != 0xda && data[at + 1] != 0xff)
    at += 2 + (data[at + 2] << 8 | data[at + 3]);
  return at < length && memmem (data + at, length - at, "\xff\xd9", 2) != NULL;
}

static void
choose_size (GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
  if (chequer_raster_check_size (width, height, &loading->refusal) && loading->kind != jpeg &&
      (gint64) width * height > MAX_UNREDUCED_PIXELS)
    g_set_error (
        &loading->refusal, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
        _ ("The picture has %d × %d pixels, more than the limit of 52 million for %s: save it upright as JPEG or PNG"),
        width, height, loading->kind->name);

  if (loading->refusal != NULL)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (loading->kind == jpeg)
    {
      int scale = loading->scale = chequer_raster_choose_scale (width, height);

      gdk_pixbuf_loader_set_size (loader, (width + scale - 1) / scale,
                                  (height + scale - 1) / scale);
    }
}

/* A progressive JPEG is held whole. Where that is more than the loader allows it, libjpeg asks for
 * a backing store, and the loader reports that as corruption. */
static gboolean
is_lack_of_memory (const GError *failure)
{
  return g_error_matches (failure, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY) ||
         strstr (failure->message, "Backing store") != NULL;
}

static GdkPixbuf *
load (Loading *loading, ChequerSpan input, ChequerProgress *progress, GError **error)
{
  const gsize length = chequer_span_length (input);
  const char *name = loading->kind->name;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_mime_type (loading->kind->mime_type, NULL);

  if (loader == NULL)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                   _ ("The gdk-pixbuf loader for %s pictures is not installed"), name);
      return NULL;
    }

  g_signal_connect (loader, "size-prepared", G_CALLBACK (choose_size), loading);
  for (gsize at = 0; at < length && failure == NULL && loading->refusal == NULL; at += CHUNK_BYTES)
    if (chequer_progress_report (progress, (double) at / (double) length, &loading->refusal))
      gdk_pixbuf_loader_write (loader, (const guint8 *) input.start + at,
                               MIN (CHUNK_BYTES, length - at), &failure);
  gdk_pixbuf_loader_close (loader, failure == NULL ? &failure : NULL);

  if (loading->refusal != NULL)
    g_propagate_error (error, loading->refusal);
  else if (failure == NULL && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  else if (failure != NULL && is_lack_of_memory (failure))
    chequer_raster_refuse_for_memory (error);
  else
    g_set_error (
        error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
        loading->kind->needs_codec
            ? _ ("The decoder for this %s picture is not installed, or the picture is damaged")
            : _ ("The %s picture is damaged or cut off"),
        name);
  return NULL;
}

static gboolean
copy_pixbuf_row (ChequerRaster *raster, GError **error)
{
  const int n_channels = gdk_pixbuf_get_n_channels (raster->decoder);
  const guint8 *from = gdk_pixbuf_read_pixels (raster->decoder) +
                       (gsize) raster->y * gdk_pixbuf_get_rowstride (raster->decoder);
  const guint8 *end = from + (gsize) raster->width * n_channels;

  for (guint8 *to = raster->row; from < end; from += n_channels, to += 4)
    {
      memcpy (to, from, 3);
      to[3] = n_channels == 4 ? from[3] : 0xff;
    }
  return TRUE;
}

static gboolean
open_pixbuf (ChequerRaster *raster, ChequerSpan input, guint32 orientation, GError **error)
{
  Loading loading = { find_kind (input), 1 };
  g_autoptr (GdkPixbuf) stored = NULL;

  if (loading.kind == jpeg && !is_whole_jpeg (input))
    return chequer_refuse (error, _ ("The JPEG picture is cut off"));
  stored = load (&loading, input, raster->progress, error);
  if (stored == NULL)
    return FALSE;

  if (orientation > 1)
    gdk_pixbuf_set_option (stored, "orientation", (char[]){ (char) ('0' + orientation % 10), 0 });
  raster->decoder = gdk_pixbuf_apply_embedded_orientation (stored);
  if (raster->decoder == NULL)
    return chequer_raster_refuse_for_memory (error);

  raster->decode_row = copy_pixbuf_row;
  raster->free_decoder = g_object_unref;
  raster->width = gdk_pixbuf_get_width (raster->decoder);
  raster->height = gdk_pixbuf_get_height (raster->decoder);
  raster->scale = loading.scale;
  return TRUE;
}

ChequerRaster *
chequer_raster_open (ChequerSpan input, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerRaster) raster = g_new0 (ChequerRaster, 1);
  guint32 orientation = find_orientation (input);

  /* A .chequer file may name any file as its photo. */
  if (find_kind (input) == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("The file is not a picture"));
      return NULL;
    }

  raster->scale = 1;
  raster->progress = progress;
  if (chequer_input_is_png (input) && orientation <= 1
          ? !chequer_png_open (raster, input, error)
          : !open_pixbuf (raster, input, orientation, error))
    return NULL;

  raster->row = g_malloc_n (raster->width, 4);
  return g_steal_pointer (&raster);
}
