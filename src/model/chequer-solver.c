/* After each edit the tally is updated, and the board is solved at once if that is quick, or else
 * by a job on a snapshot. A search sends its better plans through the main loop. They are dropped
 * if their job has been abandoned by then, since the board has changed. */

#include "config.h"

#include "model/chequer-solver.h"

#include <math.h>

/* How long a search may hold up the main thread before it goes on as a job. */
#define DIRECT_SEARCH_SECONDS 0.002

G_DEFINE_FINAL_TYPE (ChequerSolver, chequer_solver, G_TYPE_OBJECT)

typedef struct
{
  ChequerJob *job;
  ChequerPlan *plan;
} Improvement;

/* Takes @plan over, which may be NULL. Call this last, since it emits "changed". */
static void
publish_plan (ChequerSolver *self, ChequerPlan *plan)
{
  g_autoptr (ChequerPlan) old = self->plan;

  self->plan = plan;
  if (plan != NULL)
    self->cost = plan->cost;
  g_signal_emit_by_name (self, plan != old ? "changed::plan" : "changed");
}

static void
set_message (ChequerSolver *self, const GError *error)
{
  g_clear_pointer (&self->message, g_free);
  if (error != NULL)
    self->cost = -1;
  if (error != NULL && !chequer_error_is_cancellation (error))
    self->message = g_strdup (error->message);
}

static gboolean
is_better (const ChequerPlan *plan, const ChequerPlan *shown)
{
  if (chequer_plan_is_feasible (plan) != chequer_plan_is_feasible (shown))
    return chequer_plan_is_feasible (plan);
  if (plan->cost != shown->cost)
    return plan->cost < shown->cost;
  if (chequer_plan_is_optimal (plan) != chequer_plan_is_optimal (shown))
    return chequer_plan_is_optimal (plan);
  return plan->lower_bound > shown->lower_bound || plan->n_bought < shown->n_bought;
}

static void
offer_plan (ChequerSolver *self, const ChequerPlan *plan)
{
  if (self->plan != NULL && !is_better (plan, self->plan))
    return;

  /* While a plan is followed, a search runs only at the user's request. */
  if (chequer_trail_is_followed (&self->trail))
    chequer_trail_forget (&self->trail);
  publish_plan (self, chequer_plan_ref (plan));
}

static gboolean
deliver_improvement (gpointer user_data)
{
  Improvement *improvement = user_data;

  if (improvement->job->owner != NULL)
    offer_plan (CHEQUER_SOLVER (improvement->job->owner), improvement->plan);

  g_object_unref (improvement->job);
  chequer_plan_unref (improvement->plan);
  g_free (improvement);
  return G_SOURCE_REMOVE;
}

static void
on_improved (const ChequerPlan *plan, gpointer job)
{
  Improvement improvement = { g_object_ref (job), chequer_plan_ref (plan) };

  g_idle_add_full (G_PRIORITY_DEFAULT, deliver_improvement,
                   g_memdup2 (&improvement, sizeof improvement), NULL);
}

/* The job's data is the tally. Its plan is the one to go on from, and then the one that was found.
 */
static gboolean
search_for (ChequerJob *job, double seconds, GError **error)
{
  g_autoptr (ChequerPlan) start = g_steal_pointer (&job->plan);
  ChequerTally *tally = job->data;
  ChequerSearch search = {
    .progress = &job->progress,
    .time_limit = seconds,
    .resume = start != NULL && chequer_plan_is_feasible (start) ? start : NULL,
    .improved = on_improved,
    .user_data = job,
    .tally = &tally,
  };

  if (chequer_progress_report (&job->progress, 0, error))
    job->plan = chequer_solve (job->board, &search, error);
  job->data = tally;
  return job->plan != NULL;
}

static gboolean
search_briefly (ChequerJob *job, GError **error)
{
  return search_for (job, CHEQUER_DEFAULT_TIME_LIMIT, error);
}

static gboolean
search_until_stopped (ChequerJob *job, GError **error)
{
  return search_for (job, INFINITY, error);
}

static void
search_done (gpointer owner, ChequerJob *job)
{
  ChequerSolver *self = owner;

  g_clear_object (&self->job);
  g_clear_pointer (&self->tally, chequer_tally_free);
  self->tally = g_steal_pointer (&job->data);

  if (job->plan != NULL)
    offer_plan (self, job->plan);
  else if (self->plan == NULL)
    set_message (self, job->error);
  g_signal_emit_by_name (self, "changed");
}

static void
start_job (ChequerSolver *self, const ChequerPlan *start, ChequerRunFunc search)
{
  ChequerJob *job = chequer_job_new (self->document->board, start);

  chequer_job_set_data (job, self->tally != NULL ? chequer_tally_copy (self->tally) : NULL,
                        (GDestroyNotify) chequer_tally_free);
  self->job = chequer_job_start (job, NULL, search, search_done, self);
}

/* Solves the board at once if that is quick, and otherwise starts a job. Takes over @head_start, a
 * plan for the board as it is now to show and to search on from, which may be NULL. */
static void
solve_afresh (ChequerSolver *self, ChequerPlan *head_start, const ChequerDelta *delta)
{
  const ChequerSearch glance = {
    .time_limit = DIRECT_SEARCH_SECONDS,
    .n_threads = 1,
    .tally = &self->tally,
    .previous = delta->any_cell ? NULL : self->plan,
    .changes = delta->changes,
    .n_changes = delta->n_edits,
  };
  const ChequerGoal *goal = &self->document->board->goal;
  g_autoptr (GError) error = NULL;
  ChequerPlan *plan = head_start;

  g_clear_pointer (&self->job, chequer_job_abandon);

  if (plan == NULL && chequer_solve_is_quick (self->document->board, &glance))
    plan = chequer_solve (self->document->board, &glance, &error);
  set_message (self, error);

  /* While a worker solves, the old cost usually stays on show. With swaps one edit can change it
   * too much for that. */
  if (plan == NULL && chequer_goal_get_algorithm (goal)->is_anytime &&
      chequer_goal_get_method (goal)->swaps_lines)
    self->cost = -1;
  if (error == NULL && !chequer_trail_is_followed (&self->trail) &&
      (plan == NULL || !chequer_plan_is_optimal (plan)))
    start_job (self, head_start, search_briefly);

  publish_plan (self, plan);
}

static void
update_tally (ChequerSolver *self, const ChequerDelta *delta)
{
  if (delta->any_cell)
    g_clear_pointer (&self->tally, chequer_tally_free);

  for (guint i = 0; self->tally != NULL && i < delta->n_edits; i++)
    {
      const ChequerCellChange *change = &delta->changes[i];

      chequer_tally_add (self->tally, change->cell, change->old_color, change->was_locked, -1);
      chequer_tally_add (self->tally, change->cell, change->color, change->locked, 1);
    }
}

/* Whether @delta only renamed or recolored colors, or added one that @plan has no use for. */
static gboolean
leaves_question_alone (const ChequerDelta *delta,
                       const ChequerPlan *plan,
                       const ChequerBoard *board)
{
  const ChequerEdit *edit = delta->edit;
  ChequerGoal goal = chequer_goal_get_heeded (&board->goal);
  gboolean edits_palette =
      edit != NULL && edit->kind == CHEQUER_EDIT_SETTINGS && edit->goal == NULL;

  /* Comparing the goals is not enough for an edit of the palette: a plan that found a repeat has
   * that tile in its goal, and so always differs from the board's. */
  if (delta->any_cell || delta->n_edits > 0 || !chequer_plan_is_feasible (plan) ||
      !(edits_palette || (edit == NULL && chequer_goal_equal (&plan->goal, &goal))))
    return FALSE;

  for (int i = 0; i < board->palette.n_colors; i++)
    {
      const ChequerColor *now = &board->palette.colors[i];
      ChequerColor before =
          i < plan->palette.n_colors ? plan->palette.colors[i] : (ChequerColor){ 0 };

      if (now->spares != before.spares || now->in_stock != before.in_stock ||
          now->order != before.order || now->look != before.look)
        return FALSE;
    }
  return TRUE;
}

static void
on_document_changed (ChequerSolver *self, const ChequerDelta *delta)
{
  const ChequerBoard *board = self->document->board;
  ChequerRevision revision = chequer_document_get_revision (self->document);
  gboolean same_question = self->plan != NULL && leaves_question_alone (delta, self->plan, board);
  ChequerPlan *rest = NULL;

  chequer_trail_update (&self->trail, delta, revision, same_question);

  /* A search's plan is worth keeping even if nobody follows it, as it might not be found again. */
  if (chequer_trail_is_followed (&self->trail))
    rest = chequer_plan_get_rest (self->trail.plan, (ChequerStep *) self->trail.steps->data,
                                  chequer_solver_count_made (self), board);
  else if (same_question && chequer_goal_get_algorithm (&board->goal)->is_anytime)
    rest = chequer_plan_get_rest (self->plan, NULL, 0, board);

  update_tally (self, delta);
  solve_afresh (self, rest, delta);
}

static void
on_document_opened (ChequerSolver *self)
{
  chequer_trail_forget (&self->trail);
  if (self->plan == NULL)
    self->cost = -1;
}

static void
chequer_solver_finalize (GObject *object)
{
  ChequerSolver *self = CHEQUER_SOLVER (object);

  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_pointer (&self->tally, chequer_tally_free);
  g_clear_pointer (&self->plan, chequer_plan_unref);
  chequer_trail_clear (&self->trail);
  g_object_unref (self->document);
  g_free (self->message);

  G_OBJECT_CLASS (chequer_solver_parent_class)->finalize (object);
}

static void
chequer_solver_class_init (ChequerSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_solver_finalize;
  g_signal_new ("changed", CHEQUER_TYPE_SOLVER, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
}

static void
chequer_solver_init (ChequerSolver *self)
{
  self->cost = -1;
}

ChequerSolver *
chequer_solver_new (ChequerDocument *document)
{
  ChequerSolver *self = g_object_new (CHEQUER_TYPE_SOLVER, NULL);

  self->document = g_object_ref (document);
  chequer_trail_init (&self->trail, chequer_document_get_revision (document));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "opened", G_CALLBACK (on_document_opened), self,
                           G_CONNECT_SWAPPED);
  solve_afresh (self, NULL, &(ChequerDelta){ .any_cell = TRUE });
  return self;
}

guint
chequer_solver_count_made (ChequerSolver *self)
{
  return chequer_trail_count_made (&self->trail);
}

const ChequerStep *
chequer_solver_get_nearest_step (ChequerSolver *self)
{
  if (!chequer_trail_is_followed (&self->trail) || self->trail.steps->len == 0)
    return NULL;
  return &g_array_index (self->trail.steps, ChequerStep,
                         MIN (chequer_solver_count_made (self), self->trail.steps->len - 1));
}

void
chequer_solver_stop (ChequerSolver *self)
{
  if (self->job != NULL)
    chequer_job_cancel (self->job);
}

void
chequer_solver_resume (ChequerSolver *self)
{
  if (self->job != NULL || (self->plan != NULL && chequer_plan_is_optimal (self->plan)))
    return;

  start_job (self, self->plan, search_until_stopped);
  g_signal_emit_by_name (self, "changed");
}
