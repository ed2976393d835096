#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"

/* A grid that may be the board, with how well it explains the picture. */
typedef struct
{
  double score;            /* against other grids; this and the merit are left to the caller */
  double merit;            /* see ChequerMerit */
  ChequerPictureGrid grid; /* its first corner may be any of the four */
  double density; /* the length of the edges that it explains, to a square pixel; 0 for no grid */
  double clarity; /* 1 if it has no gaps, and all sides of all its cells are plain to see */
  int block_side; /* each of its cells is a block of so many true ones each way, if above 1 */
  int n_traced;   /* cells, as a measure of the work done */
} ChequerLattice;

/* Grows a grid from the four cells around the origin of @seed, for as far as the picture bears it
 * out. It gives up if its first cells fall short of @min_density, or when cancelled. */
ChequerLattice chequer_lattice_grow (const ChequerPicture *picture,
                                     const ChequerHomography *seed,
                                     double min_density,
                                     ChequerProgress *progress);
