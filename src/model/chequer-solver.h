#pragma once

#include "core/chequer-steps.h"
#include "model/chequer-document.h"

/* Keeps the answer to a document up to date. Repaints follow an edit in a time that does not
 * depend on the board's size; whatever takes longer runs as a job, which the next edit abandons.
 *
 * Once a step of a plan has been made, that plan is followed: its target stands, and nothing is
 * solved or searched again until the user edits the board or the goal. Undo and Redo come back to
 * it.
 *
 * Properties: plan (a pointer), cost, working, message. */
#define CHEQUER_TYPE_SOLVER (chequer_solver_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSolver, chequer_solver, CHEQUER, SOLVER, GObject)

/* Make it before anything else listens to the document, so that no one sees a stale plan. */
ChequerSolver *chequer_solver_new (ChequerDocument *document);

/* Always answers the document's board as it is now; NULL while there is no such answer. */
const ChequerPlan *chequer_solver_get_plan (ChequerSolver *self);

/* The plan's cost. Without a plan it is out of date, or -1 if there is nothing worth showing. */
gint64 chequer_solver_get_cost (ChequerSolver *self);

/* While a plan is followed, the first function counts its steps that have been made. The second
 * gives the step that Redo would make or, if there is none, the last one that was made. Otherwise
 * they return 0 and NULL. */
guint chequer_solver_count_made (ChequerSolver *self);
const ChequerStep *chequer_solver_get_nearest_step (ChequerSolver *self);

/* Why the goal does not suit the board, or NULL. */
const char *chequer_solver_get_message (ChequerSolver *self);

/* While it works there is either no plan yet, or one that may still improve. */
gboolean chequer_solver_get_working (ChequerSolver *self);
ChequerJob *chequer_solver_get_job (ChequerSolver *self);

/* Stopping keeps the best plan so far. Resuming works on from there, with no time limit. */
void chequer_solver_stop (ChequerSolver *self);
void chequer_solver_resume (ChequerSolver *self);
