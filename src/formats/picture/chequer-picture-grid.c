/* A flat board seen through a camera is a homography of its grid, which four corners settle. */

#include "config.h"

#include "formats/picture/chequer-picture-grid.h"

/* A score is divided by this power of a cell's area: by 1.23 for twice the pitch. */
#define COARSENESS_PENALTY 0.15

/* And by this power of its aspect ratio: by 1.32 for a cell twice as long as wide. */
#define ASPECT_PENALTY 0.4

/* In cells: how far apart the corners of two grids may be that are taken for one. */
#define SAME_PLACE 0.22

/* How much of a cell the picture's border may cut off. */
#define CUT_RIM 0.2

/* The cross product of the ways from @origin to @a and to @b. */
static double
cross (ChequerPicturePoint origin, ChequerPicturePoint a, ChequerPicturePoint b)
{
  return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

static gint64
gcd (gint64 a, gint64 b)
{
  return b == 0 ? a : gcd (b, a % b);
}

int
chequer_compare_scores (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a < *(const double *) b) - (*(const double *) a > *(const double *) b);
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

ChequerGridRelation
chequer_picture_grid_relate (const ChequerPictureGrid *grid, const ChequerPictureGrid *other)
{
  const ChequerHomography own = chequer_picture_grid_get_homography (grid);
  const ChequerHomography others = chequer_picture_grid_get_homography (other);
  const ChequerHomography to_other = chequer_homography_invert (&others);
  const ChequerHomography map = chequer_homography_multiply (&to_other, &own);
  const int x = grid->columns / 2, y = grid->rows / 2;
  const ChequerPicturePoint middle = chequer_homography_map (&map, x, y);

  if (!(fabs (2 * middle.x - other->columns) < other->columns + 3 &&
        fabs (2 * middle.y - other->rows) < other->rows + 3))
    return CHEQUER_GRID_OUTSIDE;

  for (int axis = 0; axis < 2; axis++)
    {
      ChequerPicturePoint next = chequer_homography_map (&map, x + !axis, y + axis);
      double right = fabs (next.x - middle.x), down = fabs (next.y - middle.y);

      if (!(hypot (MAX (right, down) - 1, MIN (right, down)) < SAME_PLACE))
        return CHEQUER_GRID_RIVAL;
    }
  return MAX (fabs (remainder (middle.x, 1)), fabs (remainder (middle.y, 1))) < SAME_PLACE
             ? CHEQUER_GRID_PART
             : CHEQUER_GRID_SHIFTED;
}

/* Steps of about the golden ratio spread best, and reach every cell if they share no factor with
 * the number of cells. */
void
chequer_picture_grid_pick_cell (const ChequerPictureGrid *grid, int index, int at[2])
{
  const gint64 area = (gint64) grid->rows * grid->columns;
  gint64 step = (gint64) (CHEQUER_GOLDEN_SHARE * (double) area), cell;

  while (gcd (step, area) != 1)
    step++;
  cell = index * step % area;
  at[0] = (int) (cell % grid->columns);
  at[1] = (int) (cell / grid->columns);
}

double
chequer_picture_grid_get_area (const ChequerPictureGrid *grid)
{
  const ChequerPicturePoint *p = grid->corners;

  return fabs (cross (p[0], p[1], p[2]) + cross (p[0], p[2], p[3])) / 2;
}

double
chequer_picture_grid_get_prior (const ChequerPictureGrid *grid)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  double size[2];

  chequer_homography_measure_cell (&to_picture, grid->columns / 2., grid->rows / 2., size);
  return pow (size[0] * size[1], -COARSENESS_PENALTY) *
         exp (-ASPECT_PENALTY * fabs (log (size[0] / size[1])));
}

ChequerPictureGrid
chequer_homography_get_grid (const ChequerHomography *to_picture, ChequerExtent extent)
{
  ChequerPictureGrid grid = { .rows = chequer_extent_count (extent, 1),
                              .columns = chequer_extent_count (extent, 0) };

  for (int corner = 0; corner < 4; corner++)
    grid.corners[corner] = chequer_homography_map (
        to_picture, corner == 1 || corner == 2 ? extent.end[0] : extent.first[0],
        corner >= 2 ? extent.end[1] : extent.first[1]);
  return grid;
}

ChequerHomography
chequer_homography_shift (const ChequerHomography *homography, double x, double y)
{
  return chequer_homography_multiply (
      homography, &(ChequerHomography){ { { 1, 0, x }, { 0, 1, y }, { 0, 0, 1 } } });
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

gboolean
chequer_picture_has_cell (const ChequerPicture *picture,
                          const ChequerHomography *to_picture,
                          double x,
                          double y)
{
  double size[2];

  for (int corner = 0; corner < 4; corner++)
    {
      ChequerPicturePoint p =
          chequer_homography_map (to_picture, x + (corner % 2 ? 1 - CUT_RIM : CUT_RIM),
                                  y + (corner / 2 ? 1 - CUT_RIM : CUT_RIM));

      if (!(p.x >= 0 && p.y >= 0 && p.x <= picture->width && p.y <= picture->height))
        return FALSE;
    }
  chequer_homography_measure_cell (to_picture, x, y, size);
  return MIN (size[0], size[1]) >= CHEQUER_MIN_CELL_PIXELS * picture->levels[0].scale;
}

void
chequer_sample_cell (const ChequerPicture *picture,
                     const ChequerHomography *to_picture,
                     ChequerPicturePoint place,
                     ChequerSampling sampling,
                     ChequerPixel *colors)
{
  const ChequerPictureLevel *level;
  double size[2];

  chequer_homography_measure_cell (to_picture, place.x, place.y, size);
  level = chequer_picture_get_level (picture, sqrt (size[0] * size[1]), sampling.cell_pixels);
  for (int row = 0; row < sampling.counts[1]; row++, colors += sampling.counts[0])
    {
      const double beside = 0.5 + sampling.spans[1] * (row / (sampling.counts[1] - 1.) - 0.5);
      ChequerPicturePoint ends[2];

      for (int end = 0; end < 2; end++)
        {
          const double along = 0.5 + sampling.spans[0] * (end - 0.5);

          ends[end] =
              chequer_homography_map (to_picture, place.x + (sampling.axis ? beside : along),
                                      place.y + (sampling.axis ? along : beside));
        }
      chequer_pixel_sample_line (level, ends[0], ends[1], colors, sampling.counts[0]);
    }
}
