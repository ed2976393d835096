#include "config.h"

#include "formats/picture/chequer-least-squares.h"

void
chequer_least_squares_add (ChequerLeastSquares *problem,
                           const double *factors,
                           double value,
                           double weight)
{
  const int n = problem->n_unknowns;

  for (int i = 0; i < n; i++)
    {
      for (int j = 0; j < n; j++)
        problem->sums[i][j] += weight * factors[i] * factors[j];
      problem->sums[i][n] += weight * factors[i] * value;
    }
}

/* Gauss-Jordan elimination. Normal equations are positive definite, and so need no pivoting. */
gboolean
chequer_least_squares_solve (ChequerLeastSquares problem, double *unknowns)
{
  const int n = problem.n_unknowns;

  for (int pivot = 0; pivot < n; pivot++)
    {
      if (!(problem.sums[pivot][pivot] > 1e-12))
        return FALSE;
      for (int i = 0; i < n; i++)
        {
          double factor = i != pivot ? problem.sums[i][pivot] / problem.sums[pivot][pivot] : 0;

          for (int j = pivot; j <= n; j++)
            problem.sums[i][j] -= factor * problem.sums[pivot][j];
        }
    }

  for (int i = 0; i < n; i++)
    unknowns[i] = problem.sums[i][n] / problem.sums[i][i];
  return TRUE;
}
