#include "config.h"

#include "ui/board/chequer-photo-images.h"

#include "io/chequer-photo-file.h"

#include <glib/gi18n.h>

/* The longest sides, in pixels. The straight image is scaled anew whenever the pointer moves to
 * another cell, which is quick only while it is not much larger than the window. */
#define STRAIGHT_SIDE 1400
#define TAKEN_SIDE 3000

void
chequer_photo_images_free (ChequerPhotoImages *images)
{
  chequer_board_free (images->board);
  chequer_backdrop_unref (images->straight);
  chequer_backdrop_unref (images->as_taken);
  g_free (images);
}

static gboolean
load_run (ChequerJob *job, GError **error)
{
  const ChequerBoard *board = job->board;
  const int cell_size = MAX (STRAIGHT_SIDE / MAX (board->rows, board->columns), 1);
  g_autoptr (ChequerPicture) picture = chequer_photo_load (board->photo, &job->progress, error);
  ChequerPhotoImages *images;

  if (picture == NULL)
    return FALSE;

  images = g_new0 (ChequerPhotoImages, 1);
  images->as_taken = chequer_photo_make_backdrop (board->photo, picture, TAKEN_SIDE);
  images->straight = chequer_backdrop_new (chequer_photo_straighten (board, picture, cell_size));
  images->straight->map[0][0] = images->straight->map[1][1] = cell_size;
  images->straight->map[2][2] = 1;
  images->board = chequer_board_copy (board);
  chequer_job_set_data (job, images, (GDestroyNotify) chequer_photo_images_free);
  return TRUE;
}

ChequerJob *
chequer_photo_images_start (const ChequerBoard *board, ChequerDoneFunc done, gpointer owner)
{
  return chequer_job_start (chequer_job_new (board, NULL), _ ("Reading the photo…"), load_run, done,
                            owner);
}

gboolean
chequer_photo_images_fit (const ChequerBoard *earlier, const ChequerBoard *board)
{
  return earlier->rows == board->rows && earlier->columns == board->columns &&
         chequer_photo_equal (earlier->photo, board->photo);
}
