/* A flat board seen through a camera is a homography of its grid, which four corners settle. */

#include "config.h"

#include "formats/picture/chequer-picture-grid.h"

#include <math.h>

/* The cross product of the ways from @origin to @a and to @b. */
static double
cross (ChequerPicturePoint origin, ChequerPicturePoint a, ChequerPicturePoint b)
{
  return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

gboolean
chequer_picture_grid_is_convex (const ChequerPictureGrid *grid)
{
  const ChequerPicturePoint *p = grid->corners;

  for (int i = 0; i < 4; i++)
    if (!(cross (p[i], p[(i + 1) % 4], p[(i + 2) % 4]) * cross (p[0], p[1], p[2]) > 0))
      return FALSE;
  return TRUE;
}

ChequerHomography
chequer_picture_grid_get_homography (const ChequerPictureGrid *grid)
{
  const ChequerPicturePoint *p = grid->corners;

  /* How far the second and the fourth corner are from the camera, relative to the first. */
  double right = cross (p[2], p[0], p[3]) / cross (p[2], p[1], p[3]);
  double below = cross (p[2], p[1], p[0]) / cross (p[2], p[1], p[3]);

  return (ChequerHomography){ {
      { (right * p[1].x - p[0].x) / grid->columns, (below * p[3].x - p[0].x) / grid->rows, p[0].x },
      { (right * p[1].y - p[0].y) / grid->columns, (below * p[3].y - p[0].y) / grid->rows, p[0].y },
      { (right - 1) / grid->columns, (below - 1) / grid->rows, 1 },
  } };
}

ChequerPicturePoint
chequer_picture_grid_map (const ChequerPictureGrid *grid, double row, double column)
{
  ChequerHomography homography = chequer_picture_grid_get_homography (grid);

  return chequer_homography_map (&homography, column, row);
}

ChequerHomography
chequer_homography_multiply (const ChequerHomography *a, const ChequerHomography *b)
{
  ChequerHomography product = { 0 };

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      for (int k = 0; k < 3; k++)
        product.m[i][j] += a->m[i][k] * b->m[k][j];
  return product;
}

/* The scale of a homography does not matter, but the adjugate alone would overflow after a few
 * inversions. */
ChequerHomography
chequer_homography_invert (const ChequerHomography *homography)
{
  const double (*m)[3] = homography->m;
  ChequerHomography inverse;
  double determinant;

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      inverse.m[j][i] = m[(i + 1) % 3][(j + 1) % 3] * m[(i + 2) % 3][(j + 2) % 3] -
                        m[(i + 1) % 3][(j + 2) % 3] * m[(i + 2) % 3][(j + 1) % 3];

  determinant = m[0][0] * inverse.m[0][0] + m[0][1] * inverse.m[1][0] + m[0][2] * inverse.m[2][0];
  for (int i = 0; i < 9; i++)
    inverse.m[i / 3][i % 3] /= determinant;
  return inverse;
}

void
chequer_homography_measure_cell (const ChequerHomography *homography,
                                 double x,
                                 double y,
                                 double size[2])
{
  for (int axis = 0; axis < 2; axis++)
    {
      ChequerPicturePoint a = chequer_homography_map (homography, x + axis / 2., y + !axis / 2.);
      ChequerPicturePoint b =
          chequer_homography_map (homography, x + 1 - axis / 2., y + 1 - !axis / 2.);

      size[axis] = sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
    }
}
