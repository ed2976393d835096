#pragma once

#include "formats/picture/chequer-raster.h"
#include "formats/text/chequer-span.h"

#define CHEQUER_MAX_LEVELS 12

/* A place in the upright picture, in pixels. */
typedef struct
{
  double x;
  double y;
} ChequerPicturePoint;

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

/* A new reference, or NULL. With @may_reduce a very large picture is reduced as it is read, which
 * suits a photo but not a chart whose cells may be small. */
ChequerPicture *chequer_picture_decode (ChequerSpan input,
                                        gboolean may_reduce,
                                        ChequerProgress *progress,
                                        GError **error);

ChequerPicture *chequer_picture_ref (ChequerPicture *picture);
void chequer_picture_unref (ChequerPicture *picture);

/* The smallest level on which something @size pixels long still has @least of them. */
const ChequerPictureLevel *
chequer_picture_get_level (const ChequerPicture *picture, double size, double least);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPicture, chequer_picture_unref)
