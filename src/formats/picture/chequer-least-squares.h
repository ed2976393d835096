#pragma once

#include <glib.h>

#define CHEQUER_MAX_UNKNOWNS 8

/* A linear least-squares problem, as its normal equations. Start from { n_unknowns }. */
typedef struct
{
  int n_unknowns;
  double sums[CHEQUER_MAX_UNKNOWNS][CHEQUER_MAX_UNKNOWNS + 1];
} ChequerLeastSquares;

/* Asks that the unknowns, multiplied by @factors, add up to @value. */
void chequer_least_squares_add (ChequerLeastSquares *problem,
                                const double *factors,
                                double value,
                                double weight);

/* FALSE if the equations leave an unknown open. */
gboolean chequer_least_squares_solve (ChequerLeastSquares problem, double *unknowns);
