#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-homography-fit.h"
#include "formats/picture/chequer-relief.h"

typedef struct
{
  int at[2];                  /* its column and row */
  ChequerPicturePoint middle; /* where it was found */
  ChequerPixel color;
  gboolean is_good; /* it is part of the texture */
  float match;      /* see chequer_template_match() */
  float support;    /* the same, smoothed with its neighbors' */
} ChequerMeshCell;

/* Cells that were found one by one, each beside the last, by their likeness to a template. It
 * follows cloth that sags and paper that bends, which a homography cannot. */
typedef struct
{
  const ChequerPicture *picture;
  ChequerHomographyFit fit; /* the nearest that a homography comes to it */
  ChequerTemplate template;
  gboolean is_bounded; /* by these rows and columns, all of which are visited */
  int rows;
  int columns;
  GArray *cells;       /* of ChequerMeshCell, in the order of their finding */
  GHashTable *indices; /* from a cell's place to its index + 1 */
  guint n_expanded;    /* cells whose neighbors have been visited */
} ChequerMesh;

/* Begins in the middle of @grid, with the template of its cells. */
ChequerMesh chequer_mesh_new (const ChequerPicture *picture,
                              const ChequerPictureGrid *grid,
                              gboolean is_bounded);
void chequer_mesh_clear (ChequerMesh *mesh);

/* Visits cells until the texture ends, or there are @n_cells. It may be called again for more. */
void chequer_mesh_grow (ChequerMesh *mesh, int n_cells, ChequerProgress *progress);

/* A texture does not say where one cell ends and the next begins, but its lines or its changes of
 * color do. The argument of the result is how far along @axis those lie from the mesh's own lines,
 * with a whole turn for a cell. Its magnitude is how clearly they show: 0.15 or more if cleanly. */
double complex chequer_mesh_find_phase (const ChequerMesh *mesh, int axis);

/* Where each cell of @grid truly lies, row by row: its top left corner in columns and rows. The
 * caller frees it. */
ChequerPicturePoint *chequer_mesh_locate_cells (const ChequerPicture *picture,
                                                const ChequerPictureGrid *grid,
                                                ChequerProgress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChequerMesh, chequer_mesh_clear)
