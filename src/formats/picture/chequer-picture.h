#pragma once

#include <glib.h>

#define CHEQUER_MAX_PIXELS 200000000
#define CHEQUER_MAX_LEVELS 12

typedef struct
{
  guint8 *pixels; /* RGBA, not premultiplied, rows of 4 * width bytes; transparency is white */
  int width;
  int height;
  int scale; /* pixels of the file to one of these, each way */
} ChequerPictureLevel;

/* The upright pixels of a picture file. It never changes, so threads may share it. */
typedef struct
{
  int width; /* in the file's own pixels, as all coordinates are */
  int height;
  gboolean is_lossless;

  /* The first is for display, and is already reduced for a very large picture. Each of the others
   * is half as wide and high as the one before. */
  ChequerPictureLevel levels[CHEQUER_MAX_LEVELS];
  int n_levels;
} ChequerPicture;

ChequerPicture *chequer_picture_ref (ChequerPicture *picture);
void chequer_picture_unref (ChequerPicture *picture);

/* The smallest level on which something @size pixels long still has @least of them. */
const ChequerPictureLevel *
chequer_picture_get_level (const ChequerPicture *picture, double size, double least);

/* For decoders: whether a picture is within the limits, and by how much to reduce it. */
gboolean chequer_picture_check_size (int width, int height, GError **error);
int chequer_picture_choose_scale (int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPicture, chequer_picture_unref)
