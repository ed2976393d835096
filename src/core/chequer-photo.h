#pragma once

#include "core/chequer-grid.h"
#include "core/chequer-placement.h"

/* Where a board lies in the picture that it was read from. Its pixels are never saved. */
typedef struct
{
  /* The picture's file, as a path relative to a folder. Only the name is saved. A picture that was
   * pasted or piped in has neither. */
  char *name;
  char *folder;
  gint64 n_bytes; /* of the file, which tells when another picture has taken its name */
  GBytes *bytes;  /* what a file would hold, for a picture that was pasted; otherwise NULL */

  /* The x and y of the outer corners of the cells that were read, in pixels of the upright picture,
   * from their top left clockwise. Turning the board changes the placement, and not these. */
  double corners[4][2];
  ChequerPlacement placement;

  /* 1 for each of the cells that were read whose color is in doubt; NULL for none. */
  ChequerGrid *doubts;
} ChequerPhoto;

/* All of these accept NULL. */
ChequerPhoto *chequer_photo_copy (const ChequerPhoto *photo);
void chequer_photo_free (ChequerPhoto *photo);
gboolean chequer_photo_equal (const ChequerPhoto *a, const ChequerPhoto *b);

/* The absolute path of the picture's file, or NULL. The caller frees it. */
char *chequer_photo_get_path (const ChequerPhoto *photo);

/* Makes the name relative to the absolute @folder, for a board that is saved there. */
void chequer_photo_rebase (ChequerPhoto *photo, const char *folder);

/* Each takes a cell of the board. Setting needs one that the photo shows. */
gboolean chequer_photo_is_in_doubt (const ChequerPhoto *photo, ChequerCell cell);
void chequer_photo_set_in_doubt (ChequerPhoto *photo, ChequerCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPhoto, chequer_photo_free)
