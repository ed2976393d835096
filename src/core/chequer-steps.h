#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-plan.h"
#include "core/chequer-progress.h"
#include "core/chequer-step.h"

/* Move @step along the plan, which answers @board. At either end they return FALSE and leave it.
 * One whose index is the number of steps stands after the last. A walk over the whole plan is one
 * pass over the board. */
gboolean chequer_step_next (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board);
gboolean
chequer_step_previous (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board);

/* Pieces are routed when a plan's steps are first asked for, which takes seconds for millions.
 * Until the steps are ready, prepare them before walking: that can be cancelled, and fails with a
 * message where memory is short. */
gboolean chequer_steps_are_ready (const ChequerPlan *plan);
gboolean chequer_steps_prepare (const ChequerPlan *plan,
                                const ChequerBoard *board,
                                ChequerProgress *progress,
                                GError **error);

/* "Row 1, column 3: B to A", or "Swap rows 2 and 5". The caller frees it. */
char *chequer_step_describe (const ChequerStep *step,
                             const ChequerPlan *plan,
                             ChequerNumbering numbering);

/* Where the piece that was at the step's cell is once the step has been applied to the board, such
 * as "Navy joins the spares"; NULL where the step itself says it all. The caller frees it. */
char *chequer_step_describe_lifted (const ChequerStep *step, const ChequerPlan *plan);

/* What is left of @plan once @steps have been made, which gave @board. The first is a step of
 * @plan, and each later one of what was left by then. The rest has the same target, so it leads to
 * the same board, spares and purchases. With no steps it is the same plan in @board's palette.
 *
 * The rest of a proved plan counts as proved, and has is_target_held where that holds only for its
 * own target. Any other rest has a true lower bound, and a search can resume from it. The caller
 * unrefs the plan. */
ChequerPlan *chequer_plan_get_rest (const ChequerPlan *plan,
                                    const ChequerStep *steps,
                                    guint n_steps,
                                    const ChequerBoard *board);

/* Finds any step by its number, at four bytes a row. Making one is a pass over the board. */
typedef struct _ChequerStepIndex ChequerStepIndex;

/* Keeps a reference to @plan and a snapshot of @board. The caller frees the result. */
ChequerStepIndex *chequer_step_index_new (const ChequerPlan *plan, const ChequerBoard *board);
void chequer_step_index_free (ChequerStepIndex *self);
ChequerStep chequer_step_index_get (const ChequerStepIndex *self, gint64 index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerStepIndex, chequer_step_index_free)
