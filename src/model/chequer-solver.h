#pragma once

#include "core/chequer-steps.h"
#include "core/solve/chequer-solve.h"
#include "model/chequer-trail.h"

/* Keeps the answer to a document up to date. Repaints follow an edit in a time that does not
 * depend on the board's size; whatever takes longer runs as a job, which the next edit abandons.
 *
 * Once a step of a plan has been made, that plan is followed: its target stands, and nothing is
 * solved or searched again until the user edits the board or the goal. Undo and Redo come back to
 * it.
 *
 * Signals: changed, when a field has; it has the detail "plan" if the plan is one of them. */
#define CHEQUER_TYPE_SOLVER (chequer_solver_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSolver, chequer_solver, CHEQUER, SOLVER, GObject)

struct _ChequerSolver
{
  GObject parent_instance;

  /* For others to read only. */
  ChequerPlan *plan; /* always answers the board as it is now; NULL while there is no such answer */
  gint64 cost;       /* without a plan it is out of date, or -1 if there is nothing worth showing */
  char *message;     /* why the goal does not suit the board, or NULL */
  ChequerJob *job;   /* while it runs there is either no plan yet, or one that may still improve */

  /* Private. */
  ChequerDocument *document;
  ChequerTally *tally; /* of the board as it is, or NULL */
  ChequerTrail trail;
};

/* Make it before anything else listens to the document, so that no one sees a stale plan. */
ChequerSolver *chequer_solver_new (ChequerDocument *document);

/* While a plan is followed, the first function counts its steps that have been made. The second
 * gives the step that Redo would make or, if there is none, the last one that was made. Otherwise
 * they return 0 and NULL. */
guint chequer_solver_count_made (ChequerSolver *self);
const ChequerStep *chequer_solver_get_nearest_step (ChequerSolver *self);

/* Stopping keeps the best plan so far. Resuming works on from there, with no time limit. */
void chequer_solver_stop (ChequerSolver *self);
void chequer_solver_resume (ChequerSolver *self);
