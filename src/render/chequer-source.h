#pragma once

#include "core/chequer-plan.h"

/* Reads part of a row as it is before and after the plan. */
typedef struct
{
  const ChequerBoard *board;
  const ChequerPlan *plan; /* feasible, or NULL */
  gboolean finished;       /* shows the board after the plan */

  /* On a board finished by swaps, where the line at each place came from; else NULL. */
  const int *origins[2];
} ChequerSource;

/* A cell is repainted where before and after differ. */
typedef struct
{
  const guint8 *before;
  const guint8 *after;
  const guint8 *shown; /* one of the two */
} ChequerStretch;

/* @scratch has room for 2 * @n_columns bytes, and the result may point into it. */
ChequerStretch chequer_source_read (
    const ChequerSource *self, int row, int column, int n_columns, guint8 *scratch);

/* The shown cells alone, which is cheaper. */
const guint8 *chequer_source_read_shown (
    const ChequerSource *self, int row, int column, int n_columns, guint8 *scratch);

/* For each line, the one that it changes places with, or itself. */
int *chequer_plan_list_partners (const ChequerPlan *plan, ChequerAxis axis, int n_lines);
