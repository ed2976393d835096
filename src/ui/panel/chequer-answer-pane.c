#include "config.h"

#include "ui/panel/chequer-answer-pane.h"

#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-match.h"
#include "core/solve/chequer-targets.h"
#include "model/chequer-goal-commands.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* Longer numbers are set smaller, to fit the panel. */
#define MAX_LARGE_COST 999999

struct _ChequerAnswerPane
{
  ChequerPane parent_instance;

  GtkLabel *count;
  GtkBox *notes;
  GtkLabel *unit;
  GtkLabel *parts;
  GtkLabel *remark;
  GtkLabel *report;
  GtkLabel *set_aside;
  GtkProgressBar *progress;
  GtkButton *resume_button;
  GtkWidget *both_button;
};

G_DEFINE_FINAL_TYPE (ChequerAnswerPane, chequer_answer_pane, CHEQUER_TYPE_PANE)

static char *
describe_bound (const ChequerPlan *plan)
{
  int bound = (int) plan->lower_bound;

  if (!chequer_plan_is_optimal (plan))
    return g_strdup_printf (ngettext ("At least %'d is needed", "At least %'d are needed", bound),
                            bound);
  return g_strdup (plan->method->has_price && plan->goal.swap_cost != 1
                       ? _ ("The lowest possible")
                       : _ ("The fewest possible"));
}

/* What the count is made of, if it is made of several things. */
static char *
describe_parts (const ChequerPlan *plan)
{
  g_autofree char *repaints = NULL;
  g_autofree char *swaps = NULL;

  if (plan == NULL || !chequer_plan_is_feasible (plan) || chequer_plan_count_steps (plan) == 0)
    return NULL;
  if (plan->method->moves_pieces)
    return chequer_explain_pieces (plan);
  if (!plan->method->has_price)
    return NULL;

  repaints = g_strdup_printf (ngettext ("%'d repaint", "%'d repaints", plan->n_repaints),
                              (int) plan->n_repaints);
  swaps = g_strdup_printf (ngettext ("%'d swap", "%'d swaps", plan->swaps->len),
                           (int) plan->swaps->len);
  /* Translators: “30 repaints, then 11 swaps”. */
  return g_strdup_printf (_ ("%s, then %s"), repaints, swaps);
}

static char *
describe_obstacle (const ChequerPlan *plan, ChequerEditor *editor)
{
  g_autofree char *reason = chequer_explain (plan, editor->board, editor->numbering);

  if (plan->obstacle != CHEQUER_OBSTACLE_LOCKS)
    return g_steal_pointer (&reason);
  return g_strjoin ("\n\n", reason,
                    _ ("To plan around a cell that need not fit the pattern, erase it."), NULL);
}

static char *
describe_plan (const ChequerPlan *plan, ChequerEditor *editor)
{
  if (!chequer_plan_is_feasible (plan))
    return describe_obstacle (plan, editor);
  if (chequer_goal_asks_nothing (&plan->goal))
    return NULL;
  if (chequer_goal_is_match (&plan->goal))
    return chequer_match_summarize (plan);
  if (chequer_goal_get_algorithm (&plan->goal)->is_a_check)
    return g_strdup (plan->cost == 0 ? _ ("No mistake was found")
                                     : ngettext ("It breaks the chart’s own pattern",
                                                 "They break the chart’s own pattern", plan->cost));
  if (chequer_plan_count_steps (plan) == 0)
    return g_strdup ((gsize) plan->area.rows * plan->area.columns <
                             chequer_board_get_area (editor->board)
                         ? _ ("The outlined part is already right")
                         : _ ("The board is already right"));
  if (chequer_plan_is_optimal (plan) && chequer_solver_count_made (editor->solver) > 0)
    return g_strdup (_ ("Left of the plan that you are following"));
  return describe_bound (plan);
}

static char *
describe_state (ChequerEditor *editor)
{
  ChequerSolver *solver = editor->solver;
  const ChequerPlan *plan = solver->plan;

  if (plan != NULL)
    return describe_plan (plan, editor);
  if (solver->message != NULL)
    return g_strdup (solver->message);
  if (solver->job == NULL)
    return g_strdup (_ ("Stopped before there was an answer"));
  return g_strdup (solver->cost >= 0 ? _ ("Out of date: working on it…") : _ ("Working on it…"));
}

static char *
format_count (ChequerEditor *editor)
{
  ChequerSolver *solver = editor->solver;
  const ChequerPlan *plan = solver->plan;
  int cost = (int) solver->cost;

  if (plan != NULL && (!chequer_plan_is_feasible (plan) || chequer_goal_asks_nothing (&plan->goal)))
    return chequer_explain_cost (plan);
  if (cost >= 0)
    return g_strdup_printf ("%'d", cost);
  return g_strdup (solver->job != NULL ? "…" : _ ("No answer"));
}

/* The report of a match that is unfinished begins with its summary, which is on show already. */
static char *
describe_findings (const ChequerPlan *plan, ChequerEditor *editor)
{
  g_autofree char *report = chequer_explain_report (plan, editor->board, editor->numbering);
  const char *end;

  if (report == NULL || plan->n_to_do == 0)
    return g_steal_pointer (&report);
  end = strchr (report, '\n');
  return end != NULL ? g_strdup (end + 1) : NULL;
}

/* Takes @text over, which may be NULL. */
static void
show_note (GtkLabel *label, char *text)
{
  chequer_label_show (label, text);
  g_free (text);
}

static void
update_notes (ChequerAnswerPane *self, ChequerEditor *editor)
{
  const ChequerPlan *plan = chequer_editor_get_plan (editor);

  show_note (self->set_aside, chequer_command_explain_set_aside (editor));
  if (chequer_editor_awaits_plan (editor))
    return;

  show_note (self->parts, describe_parts (plan));
  show_note (self->report, plan != NULL ? describe_findings (plan, editor) : NULL);
}

static void
update_search (ChequerAnswerPane *self, ChequerSolver *solver)
{
  const ChequerPlan *plan = solver->plan;
  gboolean working = solver->job != NULL;
  gboolean unfinished = plan != NULL ? !chequer_plan_is_optimal (plan) : solver->message == NULL;

  chequer_progress_bar_follow (self->progress, solver->job);
  gtk_widget_set_visible (GTK_WIDGET (self->resume_button), !working && unfinished);
  gtk_widget_set_visible (self->both_button, plan != NULL && !chequer_plan_is_feasible (plan) &&
                                                 !plan->method->changes_cells);
}

static void
chequer_answer_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerAnswerPane *self = CHEQUER_ANSWER_PANE (pane);
  ChequerSolver *solver = editor->solver;
  const ChequerGoal *goal = &editor->board->goal;
  int cost = (int) solver->cost;
  g_autofree char *count = format_count (editor);
  g_autofree char *remark = describe_state (editor);
  gboolean has_unit = !chequer_goal_asks_nothing (goal) && (cost >= 0 || solver->job != NULL);

  chequer_label_update (self->count, count);
  chequer_widget_set_css_class (self->count, "long", !has_unit || cost > MAX_LARGE_COST);
  chequer_widget_set_css_class (self->count, "dim-label", solver->plan == NULL);
  chequer_label_update (self->unit, chequer_goal_get_method (goal)->get_unit (goal, MAX (cost, 0)));
  gtk_widget_set_visible (GTK_WIDGET (self->unit), has_unit);
  chequer_label_show (self->remark, remark);
  chequer_widget_set_css_class (self->remark, "dim-label",
                                has_unit && !chequer_goal_is_match (goal));
  update_notes (self, editor);
  update_search (self, solver);
}

static void
chequer_answer_pane_class_init (ChequerAnswerPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_answer_pane_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-answer-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, count);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, notes);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, progress);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, resume_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, both_button);
}

static void
chequer_answer_pane_init (ChequerAnswerPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->unit = chequer_box_append_note (self->notes, "heading");
  self->parts = chequer_box_append_note (self->notes, "numeric");
  self->remark = chequer_box_append_note (self->notes, "remark numeric");
  self->report = chequer_box_append_note (self->notes, "note");
  self->set_aside = chequer_box_append_note (self->notes, "note dim-label");
}
