#pragma once

#include "core/chequer-plan.h"

/* Reads part of a row as it is before and after the plan. */
typedef struct
{
  const ChequerBoard *board;
  const ChequerPlan *plan; /* feasible, or NULL */
  gboolean finished;       /* shows the board after the plan */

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

/* Whether lines are shown where swaps have put them, and not where the board has them. */
static inline gboolean
chequer_source_is_swapped (const ChequerSource *self)
{
  return self->finished && self->plan->swaps->len > 0;
}
