/* The correction takes a point (u, v) to ((1 + a) u + b v + c, d u + (1 + e) v + f) over
 * (g u + h v + 1). That a point lands on a given line is an equation that is linear in a to h. */

#include "config.h"

#include "formats/picture/chequer-homography-fit.h"

/* How strongly each term of the correction is held to 0, against a weight of 1 for a point. */
#define SHIFT_PRIOR 0.1
#define SLANT_PRIOR 0.4
#define PERSPECTIVE_PRIOR 3
#define FAR_PERSPECTIVE_PRIOR 0.03

#define FIRST_PERSPECTIVE_TERM 6

ChequerHomographyFit
chequer_homography_fit_new (ChequerHomography to_picture, double x, double y, double reach)
{
  ChequerHomography centered = chequer_homography_shift (&to_picture, x, y);
  ChequerHomographyFit fit = { to_picture,
                               chequer_homography_invert (&to_picture),
                               chequer_homography_invert (&centered),
                               { x, y },
                               { CHEQUER_MAX_UNKNOWNS } };
  const double square = reach * reach;

  for (int i = 0; i < CHEQUER_MAX_UNKNOWNS; i++)
    fit.correction.sums[i][i] = i % 3 == 2 ? SHIFT_PRIOR : SLANT_PRIOR * square;
  for (int i = FIRST_PERSPECTIVE_TERM; i < CHEQUER_MAX_UNKNOWNS; i++)
    fit.correction.sums[i][i] = PERSPECTIVE_PRIOR + FAR_PERSPECTIVE_PRIOR * square * square;
  return fit;
}

void
chequer_homography_fit_add (
    ChequerHomographyFit *fit, ChequerPicturePoint point, int axis, double place, double weight)
{
  ChequerPicturePoint p = chequer_homography_map (&fit->guess, point.x, point.y);
  double line = place - fit->origin[axis];
  double factors[CHEQUER_MAX_UNKNOWNS] = { [6] = -line * p.x, [7] = -line * p.y };

  memcpy (factors + (axis ? 3 : 0), (double[]){ p.x, p.y, 1 }, 3 * sizeof (double));
  chequer_least_squares_add (&fit->correction, factors, line - (axis ? p.y : p.x), weight);
}

void
chequer_homography_fit_solve (ChequerHomographyFit *fit)
{
  double c[CHEQUER_MAX_UNKNOWNS];
  ChequerHomography centered;

  if (!chequer_least_squares_solve (fit->correction, c))
    return;

  centered = chequer_homography_multiply (
      &(ChequerHomography){
          { { 1 + c[0], c[1], c[2] }, { c[3], 1 + c[4], c[5] }, { c[6], c[7], 1 } } },
      &fit->guess);
  centered = chequer_homography_invert (&centered);
  fit->to_picture = chequer_homography_shift (&centered, -fit->origin[0], -fit->origin[1]);
  fit->to_grid = chequer_homography_invert (&fit->to_picture);
}
