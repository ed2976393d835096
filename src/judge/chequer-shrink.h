#pragma once

#include "judge/chequer-trials.h"

typedef enum
{
  CHEQUER_SHRINK_PASSES,
  CHEQUER_SHRINK_FAILS,
  CHEQUER_SHRINK_STOP,
} ChequerShrinkResult;

typedef ChequerShrinkResult (*ChequerShrinkFunc) (const ChequerBoard *board, gpointer user_data);

/* Tries ever smaller parts of a failing board, within the problem's bounds, until no line can go.
 * The last board that fails @check is the smallest. */
void chequer_shrink (const ChequerBoard *failing,
                     const ChequerProblem *problem,
                     ChequerShrinkFunc check,
                     gpointer user_data);
