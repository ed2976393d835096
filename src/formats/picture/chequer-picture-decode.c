/* Turns a picture file into pixels. PNG goes through libpng, which can hand over a row at a time;
 * the other formats go through gdk-pixbuf, and only through the loader that their signature names.
 */

#include "config.h"

#include "formats/picture/chequer-picture-decode.h"

#include "formats/picture/chequer-png.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define SIGNATURE_BYTES 16

/* Between two looks at whether the user has cancelled. */
#define CHUNK_BYTES (1 << 16)

/* Only JPEG is reduced as it is decoded. The other loaders hold all pixels, some of them twice. */
#define MAX_UNREDUCED_PIXELS 52000000

typedef struct
{
  gboolean (*recognize) (ChequerSpan input);
  const char *name;
  const char *mime_type;
  gboolean is_lossless;
} Kind;

static const Kind kinds[] = {
  { chequer_input_is_jpeg, "JPEG", "image/jpeg" },
  { chequer_input_is_gif, "GIF", "image/gif", TRUE },
  { chequer_input_is_bmp, "BMP", "image/bmp", TRUE },
  { chequer_input_is_tiff, "TIFF", "image/tiff", TRUE },
  { chequer_input_is_webp, "WebP", "image/webp" },
  { chequer_input_is_heic, "HEIC", "image/heif" },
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
         chequer_span_find (chequer_span_head (input, SIGNATURE_BYTES), '\0') != NULL;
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

static const Kind *
find_kind (ChequerSpan input)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].recognize (input))
      return &kinds[i];
  return NULL;
}

/* Lossy pixels would be in a chunk of this name. */
static gboolean
is_lossless_webp (ChequerSpan input)
{
  return chequer_input_is_webp (input) &&
         memmem (input.start, chequer_span_length (input), "VP8 ", 4) == NULL;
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
  if (chequer_picture_check_size (width, height, &loading->refusal) && loading->kind != jpeg &&
      (gint64) width * height > MAX_UNREDUCED_PIXELS)
    g_set_error (
        &loading->refusal, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
        _ ("The picture has %d × %d pixels, more than the limit of 52 million for %s: save it as JPEG or PNG"),
        width, height, loading->kind->name);

  if (loading->refusal != NULL)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (loading->kind == jpeg)
    {
      int scale = loading->scale = chequer_picture_choose_scale (width, height);

      gdk_pixbuf_loader_set_size (loader, (width + scale - 1) / scale,
                                  (height + scale - 1) / scale);
    }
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
  else if (failure != NULL || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                 _ ("The %s picture is damaged or cut off"), name);
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

ChequerPicture *
chequer_picture_decode (ChequerSpan input, ChequerProgress *progress, GError **error)
{
  Loading loading = { find_kind (input), 1 };
  g_autoptr (GdkPixbuf) stored = NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  ChequerPicture *picture;

  if (loading.kind == NULL)
    return chequer_png_decode (input, progress, error);
  if (loading.kind == jpeg && !is_whole_jpeg (input))
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
                           _ ("The JPEG picture is cut off"));
      return NULL;
    }

  stored = load (&loading, input, progress, error);
  if (stored == NULL)
    return NULL;
  upright = gdk_pixbuf_apply_embedded_orientation (stored);
  g_clear_object (&stored);
  if (upright == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                           _ ("There is not enough memory for a file of this size"));
      return NULL;
    }

  picture =
      chequer_picture_new (gdk_pixbuf_get_width (upright), gdk_pixbuf_get_height (upright),
                           loading.scale, loading.kind->is_lossless || is_lossless_webp (input));
  for (int y = 0; y < gdk_pixbuf_get_height (upright); y++)
    chequer_picture_add_row (picture, y, 0, 1,
                             gdk_pixbuf_read_pixels (upright) +
                                 (gsize) y * gdk_pixbuf_get_rowstride (upright),
                             gdk_pixbuf_get_n_channels (upright));
  chequer_picture_finish (picture);
  return picture;
}
