#include "config.h"

#include "model/chequer-stepper.h"

#include <glib/gi18n.h>

typedef struct
{
  ChequerRevision revision;
  gint64 index; /* of the step to show once that board has a plan, or -1 */
} Place;

struct _ChequerStepper
{
  GObject parent_instance;

  ChequerDocument *document;
  ChequerSolver *solver;
  ChequerStep step;

  Place place;

  ChequerStepIndex *index; /* of the solver's plan, once somebody has asked for it */
  ChequerJob *indexing;
  gboolean has_failed; /* indexing this plan failed, so it is not tried again */
  void (*when_indexed) (ChequerStepper *self);
};

G_DEFINE_FINAL_TYPE (ChequerStepper, chequer_stepper, G_TYPE_OBJECT)

static guint changed_signal;
static guint stepped_signal;

static void
forget_index (ChequerStepper *self)
{
  g_clear_pointer (&self->indexing, chequer_job_abandon);
  g_clear_pointer (&self->index, chequer_step_index_free);
  self->has_failed = FALSE;
  self->when_indexed = NULL;
}

static void
chequer_stepper_finalize (GObject *object)
{
  ChequerStepper *self = CHEQUER_STEPPER (object);

  forget_index (self);
  g_object_unref (self->document);
  g_object_unref (self->solver);

  G_OBJECT_CLASS (chequer_stepper_parent_class)->finalize (object);
}

static void
chequer_stepper_class_init (ChequerStepperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_stepper_finalize;

  changed_signal = g_signal_new ("changed", CHEQUER_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  stepped_signal = g_signal_new ("stepped", CHEQUER_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chequer_stepper_init (ChequerStepper *self)
{
  self->step = CHEQUER_STEP_BEFORE_FIRST;
  self->place.index = -1;
}

static gboolean
indexing_run (ChequerJob *job, GError **error)
{
  if (!chequer_steps_prepare (job->plan, job->board, &job->progress, error))
    return FALSE;

  job->data = chequer_step_index_new (job->plan, job->board);
  return TRUE;
}

static void
indexing_done (gpointer owner, ChequerJob *job)
{
  ChequerStepper *self = owner;
  void (*action) (ChequerStepper *) = self->when_indexed;

  g_clear_object (&self->indexing);
  self->index = g_steal_pointer (&job->data);
  self->has_failed = job->error != NULL;
  self->when_indexed = NULL;
  g_signal_emit (self, changed_signal, 0);
  if (job->error != NULL)
    g_signal_emit_by_name (self->document, "refused", job->error->message);
  else if (action != NULL)
    action (self);
}

const ChequerStepIndex *
chequer_stepper_request_index (ChequerStepper *self)
{
  if (self->index == NULL && self->indexing == NULL && !self->has_failed &&
      chequer_stepper_count_steps (self) > 0)
    {
      ChequerJob *job = chequer_job_new (self->document->board, self->solver->plan);

      chequer_job_set_data (job, NULL, (GDestroyNotify) chequer_step_index_free);
      self->indexing = chequer_job_start (job, NULL, indexing_run, indexing_done, self);
    }
  return self->index;
}

/* Whether there are steps to walk now. If a worker must route them first, @action follows that. */
static gboolean
can_walk (ChequerStepper *self, void (*action) (ChequerStepper *))
{
  if (chequer_stepper_count_steps (self) == 0)
    return FALSE;
  if (chequer_steps_are_ready (self->solver->plan))
    return TRUE;

  /* The user asks again, and there may be more memory by now. */
  self->has_failed = FALSE;
  chequer_stepper_request_index (self);
  self->when_indexed = action;
  g_signal_emit (self, changed_signal, 0);
  return FALSE;
}

static ChequerStep
find_step (ChequerStepper *self, gint64 index)
{
  const ChequerPlan *plan = self->solver->plan;
  const ChequerBoard *board = self->document->board;
  g_autoptr (ChequerStepIndex) steps = NULL;
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  if (index == 0)
    {
      chequer_step_next (&step, plan, board);
      return step;
    }

  steps = chequer_step_index_new (plan, board);
  return chequer_step_index_get (steps, index);
}

static void
mark_place (ChequerStepper *self, gint64 index)
{
  self->place = (Place){ chequer_document_get_revision (self->document), index };
}

static void
return_to_place (ChequerStepper *self)
{
  ChequerRevision now = chequer_document_get_revision (self->document);
  gint64 index = chequer_revision_equal (now, self->place.revision) ? self->place.index : -1;
  gint64 n_steps = chequer_stepper_count_steps (self);
  gboolean had_step = self->step.index >= 0;

  self->step = CHEQUER_STEP_BEFORE_FIRST;
  if (index >= 0 && can_walk (self, return_to_place))
    self->step = find_step (self, index < n_steps ? index : 0);

  g_signal_emit (self, changed_signal, 0);
  /* When a search improves the plan, the chosen step stays chosen without moving the view. */
  if (self->step.index >= 0 && !had_step)
    g_signal_emit (self, stepped_signal, 0, &self->step);
}

static void
on_plan_changed (ChequerStepper *self)
{
  forget_index (self);
  return_to_place (self);
}

/* Once a step is made, the one that takes its place in the list is chosen. After Undo, the step
 * that was undone is chosen again. */
static void
on_document_changed (ChequerStepper *self)
{
  const ChequerStep *step = chequer_solver_get_nearest_step (self->solver);

  mark_place (self, step != NULL ? step->index : -1);
  if (step != NULL)
    return_to_place (self);
}

ChequerStepper *
chequer_stepper_new (ChequerDocument *document, ChequerSolver *solver)
{
  ChequerStepper *self = g_object_new (CHEQUER_TYPE_STEPPER, NULL);

  self->document = g_object_ref (document);
  self->solver = g_object_ref (solver);
  g_signal_connect_object (solver, "changed::plan", G_CALLBACK (on_plan_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const ChequerStep *
chequer_stepper_get_step (ChequerStepper *self)
{
  return self->step.index >= 0 ? &self->step : NULL;
}

gint64
chequer_stepper_count_made (ChequerStepper *self)
{
  return chequer_solver_count_made (self->solver);
}

gint64
chequer_stepper_count_steps (ChequerStepper *self)
{
  const ChequerPlan *plan = self->solver->plan;

  return plan != NULL && chequer_plan_is_feasible (plan) ? chequer_plan_count_steps (plan) : 0;
}

char *
chequer_stepper_describe_place (ChequerStepper *self)
{
  int n_steps = (int) chequer_stepper_count_steps (self);
  int n_made = (int) chequer_solver_count_made (self->solver);

  if (self->when_indexed != NULL)
    return g_strdup (_ ("Finding the steps…"));
  if (self->step.index < 0)
    return g_strdup_printf (ngettext ("%'d step", "%'d steps", n_steps), n_steps);
  return g_strdup_printf (_ ("Step %'d of %'d"), n_made + (int) self->step.index + 1,
                          n_made + n_steps);
}

void
chequer_stepper_choose (ChequerStepper *self, const ChequerStep *step)
{
  self->step = *step;
  mark_place (self, step->index);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, stepped_signal, 0, &self->step);
}

void
chequer_stepper_clear (ChequerStepper *self)
{
  self->step = CHEQUER_STEP_BEFORE_FIRST;
  self->when_indexed = NULL;
  mark_place (self, -1);
  g_signal_emit (self, changed_signal, 0);
}

void
chequer_stepper_next (ChequerStepper *self)
{
  ChequerStep step = self->step;

  if (!can_walk (self, chequer_stepper_next))
    return;

  if (!chequer_step_next (&step, self->solver->plan, self->document->board))
    step = find_step (self, 0);
  chequer_stepper_choose (self, &step);
}

void
chequer_stepper_previous (ChequerStepper *self)
{
  gint64 n_steps = chequer_stepper_count_steps (self);
  ChequerStep step = self->step;

  if (!can_walk (self, chequer_stepper_previous))
    return;

  if (step.index <= 0)
    step = (ChequerStep){ .index = n_steps };
  chequer_step_previous (&step, self->solver->plan, self->document->board);
  chequer_stepper_choose (self, &step);
}

void
chequer_stepper_apply_step (ChequerStepper *self)
{
  g_autoptr (ChequerPlan) plan = NULL;
  ChequerStep step;
  ChequerEdit edit;

  if (!can_walk (self, chequer_stepper_apply_step))
    return;

  plan = chequer_plan_ref (self->solver->plan);
  step = self->step.index >= 0 ? self->step : find_step (self, 0);
  edit = chequer_edit_for_step (&step, plan);
  chequer_document_apply (self->document, &edit);
}

void
chequer_stepper_apply_all (ChequerStepper *self)
{
  ChequerEdit edit = { .kind = CHEQUER_EDIT_APPLY_PLAN, .plan = self->solver->plan };

  if (chequer_stepper_count_steps (self) > 0)
    chequer_document_apply (self->document, &edit);
}
