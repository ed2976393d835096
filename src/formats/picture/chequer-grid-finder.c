#include "config.h"

#include "formats/picture/chequer-grid-finder.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>

gboolean
chequer_picture_find_grid (const ChequerPicture *picture,
                           const ChequerPictureOptions *given,
                           ChequerPictureGrid *grid,
                           ChequerProgress *progress,
                           GError **error)
{
  if (!given->has_corners || given->rows == 0)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID,
                           _ ("No grid was found in the picture"));
      return FALSE;
    }

  memcpy (grid->corners, given->corners, sizeof grid->corners);
  grid->rows = given->rows;
  grid->columns = given->columns;
  return TRUE;
}
