#pragma once

#include "core/chequer-plan.h"

typedef enum
{
  CHEQUER_STEP_REPAINT,
  CHEQUER_STEP_SWAP,
} ChequerStepKind;

typedef struct
{
  gint64 index; /* from 0, repaints first */
  union
  {
    ChequerStepKind kind;
    gboolean is_swap;
  };
  ChequerSwap swap;
  ChequerCell cell; /* these three for a repaint; colors index the plan's palette */
  guint8 from;
  guint8 to;
} ChequerStep;

#define CHEQUER_STEP_BEFORE_FIRST ((ChequerStep){ .index = -1 })

/* Move @step along the plan, which answers @board. At either end they return FALSE and leave it.
 * One whose index is the number of steps stands after the last. A walk over the whole plan is one
 * pass over the board. */
gboolean chequer_step_next (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board);
gboolean
chequer_step_previous (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board);

/* "Row 1, column 3: B to A", or "Swap rows 2 and 5". Lines are numbered from @first_number. */
char *chequer_step_describe (const ChequerStep *step, const ChequerPlan *plan, int first_number);

/* What is left of a plan of both kinds of move once @step has been made on its board, which gave
 * @board; or, with no @step, the same plan in @board's palette. A search can resume from it. */
ChequerPlan *
chequer_step_get_rest (const ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board);

/* Finds any step by its number, at four bytes a row. Making one is a pass over the board. */
typedef struct _ChequerStepIndex ChequerStepIndex;

ChequerStepIndex *chequer_step_index_new (const ChequerPlan *plan, const ChequerBoard *board);
void chequer_step_index_free (ChequerStepIndex *self);
ChequerStep chequer_step_index_get (const ChequerStepIndex *self, gint64 index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerStepIndex, chequer_step_index_free)
