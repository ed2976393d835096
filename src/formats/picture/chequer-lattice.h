#pragma once

#include "core/chequer-progress.h"
#include "formats/picture/chequer-picture-grid.h"
#include "formats/picture/chequer-picture.h"

/* A grid that may be the board, with how well it explains the picture. */
typedef struct
{
  ChequerPictureGrid grid; /* its first corner may be any of the four */
  double score;            /* about the length of the edges that it explains; 0 if it is no grid */
  double density;          /* the score to a square pixel */
  double clarity; /* 1 if it has no gaps, and all sides of all its cells are plain to see */
  int n_traced;   /* cells, as a measure of the work done */
} ChequerLattice;

/* Grows a grid from @seed, a few cells that are about right, for as far as the picture bears it
 * out. It gives up if its first cells fall short of @min_density, or when cancelled. */
ChequerLattice chequer_lattice_grow (const ChequerPicture *picture,
                                     const ChequerPictureGrid *seed,
                                     double min_density,
                                     ChequerProgress *progress);
