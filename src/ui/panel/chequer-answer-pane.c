#include "config.h"

#include "ui/panel/chequer-answer-pane.h"

#include "core/solve/chequer-explain.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* Work that ends within one tick shows no progress at all. */
#define TICK_MS 150

/* Longer numbers are set smaller, to fit the panel. */
#define MAX_LARGE_COST 999999

struct _ChequerAnswerPane
{
  ChequerPane parent_instance;

  GtkLabel *count;
  GtkLabel *unit;
  GtkLabel *remark;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkButton *resume_button;
  GtkWidget *both_button;

  guint tick_id;
};

G_DEFINE_FINAL_TYPE (ChequerAnswerPane, chequer_answer_pane, CHEQUER_TYPE_PANE)

static char *
describe_repaints (const ChequerPlan *plan)
{
  int n_cells = (int) plan->n_repaints;

  for (int role = 0; role < plan->n_roles; role++)
    n_cells += (int) plan->kept[plan->role_colors[role]];
  return g_strdup_printf (ngettext ("The fewest possible, out of %'d cell",
                                    "The fewest possible, out of %'d cells", n_cells),
                          n_cells);
}

static char *
describe_mix (const ChequerPlan *plan)
{
  int n_repaints = (int) plan->n_repaints;
  int n_swaps = (int) plan->swaps->len;
  int bound = (int) plan->lower_bound;
  g_autofree char *repaints =
      g_strdup_printf (ngettext ("%'d repaint", "%'d repaints", n_repaints), n_repaints);
  g_autofree char *swaps = g_strdup_printf (ngettext ("%'d swap", "%'d swaps", n_swaps), n_swaps);
  g_autofree char *proof =
      chequer_plan_is_optimal (plan)
          ? g_strdup (plan->goal.swap_cost == 1 ? _ ("The fewest possible")
                                                : _ ("The lowest possible"))
          : g_strdup_printf (ngettext ("At least %'d is needed", "At least %'d are needed", bound),
                             bound);

  /* Translators: “At least 38 are needed”, “30 repaints”, “11 swaps”. */
  return g_strdup_printf (_ ("%s\n%s, then %s"), proof, repaints, swaps);
}

static char *
describe_obstacle (const ChequerPlan *plan, ChequerEditor *editor)
{
  g_autofree char *reason = chequer_explain_obstacle (plan, chequer_editor_get_board (editor),
                                                      chequer_editor_get_first_number (editor));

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
  if (chequer_plan_count_steps (plan) == 0)
    return g_strdup (plan->method->cuts_part ? _ ("The outlined part is already right")
                                             : _ ("The board is already right"));
  if (!plan->method->swaps_lines)
    return describe_repaints (plan);
  if (!plan->method->changes_cells)
    return g_strdup (_ ("The fewest possible"));
  return describe_mix (plan);
}

static char *
describe_state (ChequerEditor *editor)
{
  ChequerSolver *solver = chequer_editor_get_solver (editor);
  const ChequerPlan *plan = chequer_solver_get_plan (solver);

  if (plan != NULL)
    return describe_plan (plan, editor);
  if (chequer_solver_get_message (solver) != NULL)
    return g_strdup (chequer_solver_get_message (solver));
  if (!chequer_solver_get_working (solver))
    return g_strdup (_ ("Stopped before there was an answer"));
  return g_strdup (chequer_solver_get_cost (solver) >= 0 ? _ ("Out of date: working on it…")
                                                         : _ ("Working on it…"));
}

static char *
format_count (ChequerEditor *editor)
{
  ChequerSolver *solver = chequer_editor_get_solver (editor);
  const ChequerPlan *plan = chequer_solver_get_plan (solver);
  int cost = (int) chequer_solver_get_cost (solver);

  if (plan != NULL && !chequer_plan_is_feasible (plan))
    return chequer_explain_cost (plan);
  if (cost >= 0)
    return g_strdup_printf ("%'d", cost);
  return g_strdup (chequer_solver_get_working (solver) ? "…" : _ ("No answer"));
}

static void
set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static gboolean
on_tick (gpointer user_data)
{
  ChequerAnswerPane *self = user_data;
  double fraction =
      chequer_solver_get_fraction (chequer_editor_get_solver (chequer_pane_get_editor (self)));

  gtk_widget_show (self->progress_box);
  chequer_progress_bar_show (self->progress, fraction);
  return G_SOURCE_CONTINUE;
}

static void
update_search (ChequerAnswerPane *self, ChequerSolver *solver)
{
  const ChequerPlan *plan = chequer_solver_get_plan (solver);
  gboolean working = chequer_solver_get_working (solver);
  gboolean unfinished =
      plan != NULL ? !chequer_plan_is_optimal (plan) : chequer_solver_get_message (solver) == NULL;

  if (working && self->tick_id == 0)
    self->tick_id = g_timeout_add (TICK_MS, on_tick, self);
  if (!working)
    {
      g_clear_handle_id (&self->tick_id, g_source_remove);
      gtk_widget_hide (self->progress_box);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->resume_button), !working && unfinished);
  gtk_widget_set_visible (self->both_button, plan != NULL && !chequer_plan_is_feasible (plan) &&
                                                 !plan->method->changes_cells);
}

static void
chequer_answer_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerAnswerPane *self = CHEQUER_ANSWER_PANE (pane);
  ChequerSolver *solver = chequer_editor_get_solver (editor);
  const ChequerGoal *goal = &chequer_editor_get_board (editor)->goal;
  int cost = (int) chequer_solver_get_cost (solver);
  g_autofree char *count = format_count (editor);
  g_autofree char *remark = describe_state (editor);
  gboolean has_unit = cost >= 0 || chequer_solver_get_working (solver);

  chequer_label_update (self->count, count);
  set_css_class (self->count, "long", !has_unit || cost > MAX_LARGE_COST);
  set_css_class (self->count, "dim-label", chequer_solver_get_plan (solver) == NULL);
  chequer_label_update (self->unit, chequer_goal_get_method (goal)->get_unit (goal, MAX (cost, 0)));
  gtk_widget_set_visible (GTK_WIDGET (self->unit), has_unit);
  chequer_label_update (self->remark, remark);
  set_css_class (self->remark, "dim-label", has_unit);
  update_search (self, solver);
}

static void
chequer_answer_pane_dispose (GObject *object)
{
  g_clear_handle_id (&CHEQUER_ANSWER_PANE (object)->tick_id, g_source_remove);

  G_OBJECT_CLASS (chequer_answer_pane_parent_class)->dispose (object);
}

static void
chequer_answer_pane_class_init (ChequerAnswerPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_answer_pane_dispose;
  CHEQUER_PANE_CLASS (klass)->update = chequer_answer_pane_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-answer-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, count);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, unit);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, remark);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, progress_box);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, progress);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, resume_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerPane, both_button);
}

static void
chequer_answer_pane_init (ChequerAnswerPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
