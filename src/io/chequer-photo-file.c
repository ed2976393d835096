/* Finds the picture that a board was read from, and turns it into images that can be drawn. */

#include "config.h"

#include "io/chequer-photo-file.h"

#include "formats/picture/chequer-picture-photo.h"
#include "formats/picture/chequer-pixel.h"
#include "io/chequer-load.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

void
chequer_reading_locate_photo (ChequerReading *reading, GFile *file, gsize n_bytes)
{
  ChequerPhoto *photo = reading->board->photo;
  const char *path = photo != NULL ? g_file_peek_path (file) : NULL;
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;

  g_free (photo->folder);
  photo->folder = g_path_get_dirname (path);
  if (photo->name == NULL)
    {
      photo->name = g_path_get_basename (path);
      photo->n_bytes = (gint64) n_bytes;
    }
  else if (!chequer_photo_check (photo, &error))
    {
      chequer_reading_add_notice (reading, g_strdup (error->message), CHEQUER_ADVICE_NONE);
    }
}

void
chequer_photo_prepare_save (ChequerPhoto *photo, GFile *file)
{
  const char *path = photo != NULL ? g_file_peek_path (file) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  if (folder != NULL)
    chequer_photo_rebase (photo, folder);
}

gboolean
chequer_photo_check (const ChequerPhoto *photo, GError **error)
{
  g_autofree char *path = chequer_photo_get_path (photo);
  g_autofree char *name = g_filename_display_name (photo->name != NULL ? photo->name : "");
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The photo “%s” is missing"), name);
  else if (status.st_size != photo->n_bytes)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("The photo “%s” has changed since the board was read from it"), name);
  else
    return TRUE;
  return FALSE;
}

ChequerPicture *
chequer_photo_load (const ChequerPhoto *photo, ChequerProgress *progress, GError **error)
{
  g_autofree char *path = chequer_photo_get_path (photo);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (photo->bytes != NULL)
    {
      bytes = g_bytes_ref (photo->bytes);
    }
  else if (chequer_photo_check (photo, error))
    {
      file = g_file_new_for_path (path);
      bytes = chequer_load_file (file, progress, error);
    }
  if (bytes == NULL)
    return NULL;
  return chequer_picture_decode (
      chequer_span_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), TRUE, progress,
      error);
}

static guint32
pack (ChequerPixel pixel)
{
  return 0xff000000 | (guint32) pixel[0] << 16 | (guint32) pixel[1] << 8 | (guint32) pixel[2];
}

/* NULL in an image that Cairo could not make. */
static guint32 *
get_row (cairo_surface_t *image, int y)
{
  guchar *data = cairo_image_surface_get_data (image);

  return data != NULL ? (gpointer) (data + (gsize) y * cairo_image_surface_get_stride (image))
                      : NULL;
}

ChequerBackdrop *
chequer_photo_make_backdrop (const ChequerPhoto *photo, const ChequerPicture *picture, int max_side)
{
  const ChequerPictureLevel *level = chequer_picture_get_level (
      picture, MAX (picture->width, picture->height), max_side / 2. + 0.5);
  const ChequerHomography to_picture = chequer_photo_get_homography (photo);
  ChequerBackdrop *backdrop = chequer_backdrop_new (
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, level->width, level->height));

  for (int y = 0; y < level->height; y++)
    {
      guint32 *row = get_row (backdrop->image, y);

      for (int x = 0; row != NULL && x < level->width; x++)
        row[x] = pack (chequer_pixel_get (level, x, y));
    }
  cairo_surface_mark_dirty (backdrop->image);

  for (int i = 0; i < 9; i++)
    backdrop->map[i / 3][i % 3] = to_picture.m[i / 3][i % 3] * (i / 3 == 2 ? level->scale : 1);
  return backdrop;
}

cairo_surface_t *
chequer_photo_straighten (const ChequerBoard *board, const ChequerPicture *picture, int cell_size)
{
  const ChequerHomography to_picture = chequer_photo_get_homography (board->photo);
  const ChequerRect cells =
      chequer_rect_intersect (board->photo->placement.rect, chequer_board_get_bounds (board));
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, board->columns * cell_size, board->rows * cell_size);
  const ChequerPictureLevel *level;
  double size[2];

  chequer_homography_measure_cell (&to_picture, cells.column + cells.columns / 2.,
                                   cells.row + cells.rows / 2., size);
  level = chequer_picture_get_level (picture, MIN (size[0], size[1]), cell_size);
  for (int y = cells.row * cell_size; y < (cells.row + cells.rows) * cell_size; y++)
    {
      guint32 *row = get_row (image, y);

      for (int x = cells.column * cell_size;
           row != NULL && x < (cells.column + cells.columns) * cell_size; x++)
        {
          ChequerPicturePoint p =
              chequer_homography_map (&to_picture, (x + 0.5) / cell_size, (y + 0.5) / cell_size);

          row[x] = pack (chequer_pixel_interpolate (level, (float) (p.x / level->scale),
                                                    (float) (p.y / level->scale)));
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}
