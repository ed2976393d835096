#pragma once

#include "model/chequer-solver.h"

/* The user's place in the solver's plan. It lasts while a search improves the plan, and through
 * the plan's own steps, made or undone; after any other change to the board no step is chosen.
 *
 * Signals: changed; stepped (const ChequerStep *), when the user has chosen a step. */
#define CHEQUER_TYPE_STEPPER (chequer_stepper_get_type ())
G_DECLARE_FINAL_TYPE (ChequerStepper, chequer_stepper, CHEQUER, STEPPER, GObject)

ChequerStepper *chequer_stepper_new (ChequerDocument *document, ChequerSolver *solver);

/* NULL if none is chosen. */
const ChequerStep *chequer_stepper_get_step (ChequerStepper *self);
gint64 chequer_stepper_count_steps (ChequerStepper *self);

/* The solver's plan holds only the steps that are left. Adding the steps
 * that were made gives the numbers that the user knows: “Step 2 of 4”, not “Step 1 of 3”. */
gint64 chequer_stepper_count_made (ChequerStepper *self);

/* “Step 2 of 4”, or “4 steps” while none is chosen. */
char *chequer_stepper_describe_place (ChequerStepper *self);

/* Finds steps by their numbers. It is NULL until a worker has made it, which emits changed. */
const ChequerStepIndex *chequer_stepper_request_index (ChequerStepper *self);

/* After the last step comes the first again. */
void chequer_stepper_next (ChequerStepper *self);
void chequer_stepper_previous (ChequerStepper *self);
void chequer_stepper_choose (ChequerStepper *self, const ChequerStep *step);
void chequer_stepper_clear (ChequerStepper *self);

/* Makes the chosen step, or the first, and goes on to the one after it. */
void chequer_stepper_apply_step (ChequerStepper *self);
void chequer_stepper_apply_all (ChequerStepper *self);
